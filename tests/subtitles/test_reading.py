import json

import pytest

from lisible.errors import LisibleError
from lisible.files.subtitles import read_subtitles, reader, subtitle_format
from tests.subtitles import tracks
from tests.subtitles.tracks import ass, in_turn, json3, srt, vtt


def texts(track):
    data = track.encode() if isinstance(track, str) else track
    return [sentence.text for sentence in read_subtitles(data).sentences]


def said(*cues):
    return texts(srt(in_turn(*cues)))


@pytest.mark.parametrize("write", tracks.MANUAL_FORMATS)
def test_every_format_gives_whole_sentences_with_their_times(write):
    track = write(
        in_turn("Si l'État veut construire\ndes écoles & des routes,", "il emprunte.", "Pourquoi ?")
    )
    subtitles = read_subtitles(track.encode())
    assert subtitles.format == subtitle_format(track) == write.__name__
    assert [(each.text, each.start_ms, each.end_ms) for each in subtitles.sentences] == [
        ("Si l'État veut construire des écoles & des routes, il emprunte.", 1000, 5000),
        ("Pourquoi ?", 5000, 7000),
    ]


@pytest.mark.parametrize("write", [srt, vtt])
def test_rows_that_roll_up_count_once_and_words_said_twice_count_twice(write):
    rolling = ["on va parler", "on va parler\ndu climat", "du climat\nen ville"]
    assert texts(write(in_turn(*rolling, cue_ms=1200))) == ["on va parler du climat en ville"]
    assert " ".join(texts(write(in_turn(*rolling, "Non.", "Non.")))).count("Non.") == 2
    assert texts(write(in_turn("Non.", "Non."))) == ["Non.", "Non."]
    assert texts(write(in_turn("Tu viens ?\nNon.", "Non.\nNon.", "Non.\nBon."))).count("Non.") == 2


def test_a_row_that_comes_back_in_a_film_is_said_twice():
    dialogue = ["- Ready?\n- No.", "- No.\n- Why not?", *(f"Wait for\n{count} days." for count in range(5))]
    assert said(*dialogue).count("No.") == 2


def test_styled_copies_count_once():
    assert texts(ass([(1000, 3000, "{\\blur3}Bonjour."), (1000, 3000, "Bonjour.")])) == ["Bonjour."]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8"])
def test_byte_order_marks_give_the_same_report(encoding):
    track = srt(in_turn("Où est ma clé ?"))
    assert read_subtitles(f"\ufeff{track}".encode(encoding)) == read_subtitles(track.encode())


def test_windows_1252_is_read_exactly():
    assert texts(srt(in_turn("Ma sœur a déjà payé 5 €…")).encode("cp1252")) == ["Ma sœur a déjà payé 5 €…"]


def test_a_row_garbled_by_an_editor_is_mended():
    assert said("Sheâ€™s my fiancÃ©e.") == ["She’s my fiancée."]


def test_tags_and_drawings_are_not_dialogue():
    assert said("{\\an8}<i>Ferme la porte.</i>") == ["Ferme la porte."]
    drawn = in_turn("{\\p1}m 0 0 l 9 9{\\p0}", "{\\p2}m 1 1{\\p0\\i1}Ferme\\hla {a note}porte.")
    assert texts(ass(drawn)) == ["Ferme la porte."]
    assert said("<font color=#FF0>Fer<b>me</b><br/>la &lt;i&gt;porte.", "Si a < b et c > d.") == [
        "Ferme la porte.",
        "Si a < b et c > d.",
    ]


def test_loose_srt_is_read_and_skipped_cues_are_counted():
    subtitles = read_subtitles(
        b"1\n00:00:05 --> 00:00:07\nIl pleut.\n2\n0:00:08.5 --> 0:00:09.5 X1:0\nJe rentre.\n\n"
        b"3\n00:00:10,000 --> 00:00:11,000\n\n4\n00:00:12,000-->00:00:13,000\n42\n\n"
        b"5\n00:xx:14,000 --> 00:00:15,000\nPerdu.\n"
    )
    assert [(each.text, each.start_ms, each.end_ms) for each in subtitles.sentences] == [
        ("Il pleut.", 5000, 7000),
        ("Je rentre.", 8500, 9500),
        ("42", 12000, 13000),
    ]
    assert (subtitles.cues, subtitles.skipped_cues) == (5, 3)


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n", " \n"])
@pytest.mark.parametrize("write", [srt, vtt, ass])
def test_line_ends_do_not_matter(write, line_end):
    track = write(in_turn("Il a\n12 ans.", "Elle en a", "15"))
    assert texts(track.replace("\n", line_end)) == ["Il a 12 ans.", "Elle en a 15"]


def test_vtt_names_notes_and_voices_are_not_speech():
    track = (
        "WEBVTT\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.000 line:0\n"
        "<v Anne>Bonjour.</v>\n\n"
        "NOTE relire\nce passage\n\nsuite\n00:02.000 --> 00:03.000\n<c.yellow>Ça va ?</c>\n\nNOTE fin\n"
    )
    assert texts(track) == ["Bonjour.", "Ça va ?"]


@pytest.mark.parametrize(
    ("cue", "speech"),
    [
        ("[Musique]", []),
        ("(Un oiseau gazouille)", []),
        ("* soupir *", []),
        ("Well. [clears", ["Well."]),
        ("\x1b[31mIl pleut.\x1b[0m", ["Il pleut."]),
        ("DOOR SLAMS\nWho is there?", ["Who is there?"]),
        ("I was [music] exploring (laughs) the town.", ["I was exploring the town."]),
        ("(MEN CONTINUE\nSHOUTING) Run!", ["Run!"]),
        ("[There's] a lot to say.", ["There's a lot to say."]),
        ("Des églises (ah non, plus maintenant).", ["Des églises (ah non, plus maintenant)."]),
        ("&amp;gt;&amp;gt; It&amp;#39;s me >> Hello.", ["It's me", "Hello."]),
        ("- Quel âge ?\n-12 ans.", ["Quel âge ?", "12 ans."]),
        ("-5 degrés, ce matin.", ["-5 degrés, ce matin."]),
        ("MAN 2 [ON TV]: Good evening.\nMlKE: Hi.", ["Good evening.", "Hi."]),
        ("[SPEAKER_03]: Who is it?\n[Speaker 4]: Nobody.", ["Who is it?", "Nobody."]),
        ("SPEAKER_01: Hello.", ["Hello."]),
        ("PILOT 2 (over the radio): We land soon.", ["We land soon."]),
        ("Nurse (to the boy): Sit down.", ["Sit down."]),
        ("HOMME (à la radio) : Il neige.", ["Il neige."]),
        ("TOM & SUE: Yes!\nNURSE 2 ON PA:Come here.", ["Yes!", "Come here."]),
        ("Marie : Bonjour !", ["Bonjour !"]),
        ("Attention : le train part à 8:30.", ["Attention : le train part à 8:30."]),
        ("♪ Let it snow ♪\n♪ all night long ♪", ["Let it snow", "all night long"]),
        ("Subtitles by\nSDI Media Group", []),
        ("== sync, corrected by someone ==\n@some_one", []),
        ("Sous-titres réalisés par la communauté d'Amara.org", []),
        ("Sous-titrage Société Radio-Canada", []),
        ("Traduction: Anne Martin\nRelecture: Paul Roux", []),
        ("Turn the subtitles on by clicking here.", ["Turn the subtitles on by clicking here."]),
        ("It was translated by Baudelaire.", ["It was translated by Baudelaire."]),
        ("Look it up on www.example.org tonight.", ["Look it up on www.example.org tonight."]),
    ],
)
def test_only_speech_is_kept(cue, speech):
    assert said(cue) == speech


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty_file"),
        (b" \r\n", "empty_file"),
        (b"Just a letter, with no times.", "not_subtitles"),
        (bytes(range(256)) * 4, "not_text"),
        (b"WEBVTT\n\n", "no_cues"),
        (b'{"events": [{"tStartMs": "soon", "segs": 3}]}', "no_cues"),
        (b'{"events": 3}', "damaged_file"),
        (json3(in_turn("Bonjour."))[:-9].encode(), "damaged_file"),
        (b"<transcript><text start='1'>Bonjour", "damaged_file"),
        (b"<tt xmlns='x'><body><p begin='1s'>Bonjour", "damaged_file"),
        (b"<tt frameRate='0'><body/></tt>", "damaged_file"),
        pytest.param(
            b"<tt xmlns='x'>" + b"<div>" * 5000 + b"</div>" * 5000 + b"</tt>", "damaged_file", id="deep"
        ),
    ],
)
def test_bad_input_names_its_cause(data, code):
    with pytest.raises(LisibleError) as raised:
        read_subtitles(data)
    assert raised.value.code == code


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_CUES", "MAX_CHARACTERS"])
def test_input_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(reader, limit, 2)
    with pytest.raises(LisibleError, match="may hold up to"):
        said("Un.", "Deux.", "Trois.")


def test_a_speaker_change_without_a_mark_ends_the_sentence():
    segments = [{"utf8": "tu veux"}, {"utf8": " oui", "tOffsetMs": 400, "isSpeakerChange": 1}]
    assert texts(json.dumps([{"tStartMs": 0, "segs": segments}])) == ["tu veux", "oui"]


@pytest.mark.parametrize("lengths", [(2000, 300), (200, 2000), (2000, 550)])
def test_a_row_that_stays_in_a_cue_too_short_to_say_counts_once(lengths):
    first, second = lengths
    film = in_turn(*(f"Il attend\ndepuis {count} jours." for count in range(9)))
    cues = [(60_000 - first, 60_000, "on verra ça"), (60_000, 60_000 + second, "on verra ça\ndemain matin")]
    assert " ".join(texts(srt([*film, *cues]))).count("on verra ça") == 1


FRENCH = ["Tu as fermé la porte ?", "Non.", "Je voudrais savoir\npourquoi tu pars.", "Nous sommes en retard."]
ENGLISH = [
    "Did you close the door?",
    "No.",
    "I would like to know why you leave.",
    "We are running\nvery late.",
]
SPANISH = ["¿Has cerrado la puerta?", "No.", "Quiero saber por qué te vas.", "Llegamos muy tarde."]
CHINESE = ["你关门了吗？", "没有。", "我想知道你为什么要走。", "我们迟到了。"]


def stacked(upper, lower):
    return srt(in_turn(*map("\n".join, zip(upper, lower, strict=True))))


def in_two_tracks(upper, lower):
    return ass(in_turn(*upper) + [(start + 40, end + 40, text) for start, end, text in in_turn(*lower)])


@pytest.mark.parametrize("write", [stacked, in_two_tracks])
@pytest.mark.parametrize(
    ("upper", "lower", "wanted", "kept", "left_out"),
    [
        (FRENCH, ENGLISH, None, FRENCH, "en"),
        (ENGLISH, FRENCH, None, ENGLISH, "fr"),
        (ENGLISH, FRENCH, "fr-CA", FRENCH, "en"),
        (SPANISH, FRENCH, None, FRENCH, "es"),
        (CHINESE, ENGLISH, None, ENGLISH, "und"),
    ],
)
def test_one_language_of_a_bilingual_track_is_read(write, upper, lower, wanted, kept, left_out):
    both, alone = read_subtitles(write(upper, lower).encode(), wanted), srt(in_turn(*kept))
    assert [each.text for each in both.sentences] == texts(alone)
    assert both.words_per_minute == read_subtitles(alone.encode()).words_per_minute
    assert [(each.code, each.lang) for each in both.unread] == [("second_language", left_out)]


def test_a_film_whose_people_speak_two_languages_is_read_whole():
    assert read_subtitles(srt(in_turn(*FRENCH, *ENGLISH)).encode()).unread == []
