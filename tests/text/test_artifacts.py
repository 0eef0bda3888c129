import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.text.artifacts import mask_artifacts
from lisible.text.mojibake import repair_mojibake
from lisible.text.normalise import normalise
from lisible.text.transcripts import remove_timestamps
from lisible.text.words import find_words

FRENCH_WORDS = ["où", "déjà", "l’été", "sœur", "École", "ça", "«\xa0Noël\xa0»", "“île”", "5\xa0€…", "et", "—"]
FRAGMENTS = [*"_*\n .,Ã©â€™1'í", "mot", "0:12", "don", "t"]

seeded = settings(max_examples=150, derandomize=True, deadline=None)


def misdecode(text, encoding):
    return "".join(bytes([byte]).decode(encoding, "ignore") or chr(byte) for byte in text.encode())


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "mac-roman"])
@seeded
@given(st.lists(st.tuples(st.sampled_from(FRENCH_WORDS), st.booleans()), max_size=8))
def test_mojibake_gives_the_original_words_at_valid_offsets(encoding, words):
    clean = " ".join(word for word, _ in words)
    text = " ".join(misdecode(word, encoding) if is_garbled else word for word, is_garbled in words)
    assert repair_mojibake(text) == clean
    assert normalise(text) == normalise(clean)
    assert [(repair_mojibake(text[start:end]), form) for start, end, form in find_words(text, "fr")] == [
        (clean[start:end], form) for start, end, form in find_words(clean, "fr")
    ]


@seeded
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join))
def test_masking_preserves_length(text):
    assert len(mask_artifacts(text)) == len(text)


@pytest.mark.parametrize(
    "text",
    [
        "Un BÂTIMENT à SÃO Paulo, vu par Luís et Tomás.",
        "Open example.org/?page=2&_session=a now.",
        "Take √π and 2*3*4.",
        "Call get_user_name on an mp3 in utf8, for COVID-19 and level B2.",
        "Il ____ au marché. * Un point.",
        "Ōsaka a 3,5 millions de visiteurs à 12:30",
    ],
)
def test_ordinary_text_is_unchanged(text):
    assert normalise(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0:00\nHello there. We\n0:04\nhave moved.\n0:09\nCome in.", "Hello there. We have moved. Come in."),
        ("[00:00:01] Hello, we\r\n[00:00:05] have moved.", "Hello, we have moved."),
        ("12:03 we have\n12:07 moved.", "we have moved."),
        ("[00:00.000 --> 00:02.500]  We have\n[00:02.500 --> 00:04.000]  moved.", "We have moved."),
        ("0:022 secondsWe have\n1:051 minute, 5 secondsmoved.", "We have moved."),
        ("0:02\n2 secondes\nNous avons\n0:05\n5 secondes\ndéménagé.", "Nous avons déménagé."),
        ("0:00 We waited\n0:03 5 minutes for the bus.", "We waited 5 minutes for the bus."),
        (
            "Intro\n0:00\nOne\n0:02\ntwo.\nThe house\n0:04\nThree\n0:06\nfour\n0:08\nfive.",
            "Intro\n\nOne two.\n\nThe house\n\nThree four five.",
        ),
    ],
)
def test_transcript_becomes_prose(text, expected):
    assert remove_timestamps(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "8:30 Breakfast\n9:15 Walk\n12:00 Lunch",
        "[00:12.10]La nuit tombe\n[00:15.42]Sur la ville",
        "We left at\n10:42 and came back late.",
        "",
    ],
)
def test_timetable_lyrics_and_prose_are_not_transcripts(text):
    assert remove_timestamps(text) == text
