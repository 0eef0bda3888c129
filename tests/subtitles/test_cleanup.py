"""What OCR, karaoke tools and streaming services do to subtitles."""

import pytest

import lisible
from lisible.files.subtitles import read_subtitles
from tests.subtitles.tracks import ass, in_turn, sbv, srt, ttml


def read_sentences(track):
    return [sentence.text for sentence in read_subtitles(track.encode()).sentences]


@pytest.mark.parametrize(
    "expected",
    [
        {"lls ont vu I'hôteI.": "Ils ont vu l'hôtel.", "II pIeut sur Ies toits.": "Il pleut sur les toits."},
        {
            "lt's late, and l'm tired.": "It's late, and I'm tired.",
            "We'II caII the FBl.": "We'll call the FBI.",
        },
    ],
)
def test_ocr_confusion_of_l_and_i_is_corrected(expected):
    assert read_sentences(srt(in_turn(*expected))) == list(expected.values())


@pytest.mark.parametrize(
    "sentences",
    [
        ["Henri II et Napoléon III sont là.", "Il lit l'histoire de l'IA."],
        ["Ian McIntyre told Iago about World War II.", "I think Al likes AI."],
        ["We need 2 l of milk.", "I think that it is enough."],
        ["Al Capone est dans la voiture.", "I love you, c'est le titre de la chanson."],
    ],
)
def test_names_and_numerals_are_not_ocr_errors(sentences):
    assert read_sentences(srt(in_turn(*sentences))) == sentences


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (["If you leave now...", "...I will follow."], ["If you leave now I will follow."]),
        (["Je pensais …", "… que tu dormais,", "…mais non."], ["Je pensais que tu dormais, mais non."]),
        (["I wonder...", "- ...why not?"], ["I wonder...", "...why not?"]),
        (["Well... maybe."], ["Well... maybe."]),
    ],
)
def test_continuation_ellipses_are_removed(cues, expected):
    assert read_sentences(srt(in_turn(*cues))) == expected


@pytest.mark.parametrize("effect", ["fx", ""])
def test_karaoke_syllables_are_not_words(effect):
    syllables = "".join(
        f"Dialogue: 0,0:00:05.{index}0,0:00:08.00,Song,,0,0,0,{effect},{{\\pos({index},9)}}{syllable}\n"
        for index, syllable in enumerate(["La", "ri", "viè", "re", "chan", "te"])
    )
    track = ass(in_turn("Viens ici.")) + syllables
    assert read_sentences(track) == ["Viens ici."]
    source = "Comment: 0,0:00:05.00,0:00:08.00,Song,,0,0,0,karaoke,{\\k9}La {\\k9}ri{\\k9}vière chante\n"
    template = "Comment: 0,0:00:00.00,0:00:00.00,Song,,0,0,0,template syl,{\\pos($x,$y)}effet\n"
    assert read_sentences(track + source + template) == ["Viens ici.", "La rivière chante"]


@pytest.mark.parametrize(
    ("parameters", "body"),
    [
        ('p:tickRate="10000000"', '<t:p begin="25000000t" end="40000000t">Il neige.</t:p>'),
        ('p:frameRate="24"', '<t:p begin="00:00:02:12" end="96f">Il neige.</t:p>'),
        ("", '<t:div begin="2s"><t:p begin="500ms" dur="1.5s">Il\n  <t:span>nei</t:span>ge.</t:p></t:div>'),
        ("", '<t:p><t:metadata>Note</t:metadata><t:span begin="2.5s" end="4s">Il neige.</t:span></t:p>'),
        ("", '<t:p begin="soon">Perdu.</t:p><t:p begin="00:00:02.5" end="00:00:04">Il neige.</t:p>'),
    ],
)
def test_ttml_time_expressions(parameters, body):
    namespaces = 'xmlns:t="http://www.w3.org/ns/ttml" xmlns:p="http://www.w3.org/ns/ttml#parameter"'
    track = f"<!-- Export --><t:tt {namespaces} {parameters}><t:body>{body}</t:body></t:tt>"
    [sentence] = read_subtitles(track.encode()).sentences
    assert (sentence.text, sentence.start_ms, sentence.end_ms) == ("Il neige.", 2500, 4000)


@pytest.mark.parametrize(
    ("write", "name"), [(ttml, "a.ttml"), (ttml, "a.dfxp"), (ttml, "a.xml"), (sbv, "a.sbv"), (sbv, "a.txt")]
)
def test_ttml_and_sbv_files_are_rated_as_films(write, name):
    report = lisible.rate_bytes(write(in_turn("Il neige sur\nla ville.", "Je reste ici.")).encode(), name)
    assert report.kind == "film"
    assert [sentence.text for sentence in report.sentences] == ["Il neige sur la ville.", "Je reste ici."]


def test_ttml_is_decoded_with_its_declared_encoding():
    track = (
        '<?xml version="1.0" encoding="ISO-8859-1"?><tt xmlns="http://www.w3.org/ns/ttml">'
        '<body><div><p begin="1s" end="3s">TU ES DÉJÀ LÀ ?</p></div></body></tt>'
    )
    assert [sentence.text for sentence in read_subtitles(track.encode("latin-1")).sentences] == [
        "TU ES DÉJÀ LÀ ?"
    ]
