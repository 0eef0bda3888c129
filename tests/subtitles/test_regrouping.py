from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.errors import LisibleError
from lisible.files.subtitles import read_subtitles
from lisible.text.spoken import MOST_PUNCTUATED_WORDS, MOST_UNPUNCTUATED_WORDS
from tests.subtitles import tracks
from tests.subtitles.tracks import automatic_json3, bare, cues_of, in_turn, spoken, srt

SENTENCES = [
    "Ce matin, M. Martin parle du climat dans les grandes villes.",
    "Tu connais bien ce sujet ?",
    "Les étés deviennent de plus en plus chauds.",
]
WORDS = [
    "non",
    "Non.",
    "oui",
    "l'été",
    "cœur",
    "ville,",
    "Paris",
    "42",
    "vraiment ?",
    "so",
    "the",
    "wait...",
    "R&D",
]
seeded = settings(max_examples=60, derandomize=True, deadline=None)


def read(track):
    return read_subtitles(track.encode())


def texts(track):
    return [sentence.text for sentence in read(track).sentences]


@pytest.mark.parametrize("write", tracks.AUTOMATIC_FORMATS)
@pytest.mark.parametrize("sentences", [SENTENCES, [*map(bare, SENTENCES)]], ids=["punctuated", "bare"])
@pytest.mark.parametrize(("word_ms", "pause_ms"), [(280, 700), (900, 1500)], ids=["brisk", "slow"])
def test_automatic_tracks_are_regrouped_by_sentence_and_not_by_row(write, sentences, word_ms, pause_ms):
    words = spoken(sentences, word_ms, pause_ms)
    subtitles = read(write(words))
    assert [each.text for each in subtitles.sentences] == sentences
    assert subtitles.sentences[1].start_ms == words[11][0]
    assert subtitles.punctuated == (sentences is SENTENCES)


def test_a_question_mark_alone_on_its_row_ends_its_sentence():
    assert texts(tracks.json3(in_turn("Tu veux parler", "?", "Mais oui."))) == [
        "Tu veux parler ?",
        "Mais oui.",
    ]


def test_a_word_that_youtube_times_late_stays_with_its_sentence():
    words = [
        *spoken(["elle est plus grande que la"]),
        (8000, "mienne"),
        *spoken(["bon on y va"], start_ms=9000),
    ]
    assert texts(automatic_json3(words)) == ["elle est plus grande que la mienne", "bon on y va"]


def test_speech_without_a_pause_is_capped_and_not_cut_after_an_article():
    found = texts(automatic_json3(spoken(["so we looked at the results of the study"] * 30, pause_ms=0)))
    assert max(len(text.split()) for text in found) <= MOST_UNPUNCTUATED_WORDS
    assert all(text.endswith("study") for text in found)


def test_rows_without_word_times_are_regrouped_by_the_gaps_between_them():
    cues = [(0, 1500, "hello and welcome to"), (1500, 2400, "our lesson"), (4000, 6000, "today we cook rice")]
    assert texts(srt(cues)) == ["hello and welcome to our lesson", "today we cook rice"]


def test_the_rate_leaves_long_silences_out():
    cues = in_turn(*["one two three four five"] * 20)
    assert read(srt(cues)).words_per_minute == 150
    after_a_break = [(start + 600_000, end + 600_000, text) for start, end, text in cues]
    assert read(srt([*cues, (100_000, 200_000, "[Music]"), *after_a_break])).words_per_minute == 148


@seeded
@given(
    st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=90).map(" ".join), min_size=1, max_size=4),
    st.sampled_from(tracks.AUTOMATIC_FORMATS + tracks.MANUAL_FORMATS),
    st.integers(150, 900),
    st.integers(0, 9000),
)
def test_no_word_is_lost_added_or_moved(sentences, write, word_ms, pause_ms):
    words = spoken(sentences, word_ms, pause_ms)
    found = read(write(words if write in tracks.AUTOMATIC_FORMATS else cues_of(words))).sentences
    assert " ".join(each.text for each in found) == " ".join(sentences)
    assert all(len(bare(each.text).split()) <= 2 * MOST_PUNCTUATED_WORDS for each in found)
    assert all(each.start_ms <= each.end_ms for each in found)
    assert all(first.start_ms <= second.start_ms for first, second in pairwise(found))


@seeded
@given(st.sampled_from(tracks.AUTOMATIC_FORMATS + tracks.MANUAL_FORMATS), st.data())
def test_a_damaged_track_is_read_or_refused_with_a_message(write, data):
    words = spoken(SENTENCES)
    track = write(words if write in tracks.AUTOMATIC_FORMATS else cues_of(words))
    at = data.draw(st.integers(0, len(track)))
    noise = data.draw(st.text('<>{}[]()"\\-:.,09e²\n &;♪', max_size=6))
    try:
        found = read(track[:at] + noise + track[at + data.draw(st.integers(0, 9)) :]).sentences
    except LisibleError as error:
        found = error.code
    assert found in ("not_subtitles", "no_cues", "damaged_file") or all(each.text.strip() for each in found)
