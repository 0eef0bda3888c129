import re

import pytest

from lisible.files.subtitles import read_subtitles
from lisible.rating.summary.scale import ceiling_of, scores_of
from tests.subtitles.talks import LECTURES, LESSONS
from tests.subtitles.tracks import automatic_json3, bare, cues_of, in_turn, spoken, srt

TALKS = LESSONS | LECTURES


def sentences_of(talk):
    return re.split(r"(?<=[.?!]) (?=\w)", talk)


def post(client, track, query=""):
    return client.post(f"/v1/subtitles{query}", data=track.encode(), content_type="application/octet-stream")


@pytest.mark.parametrize("times", [1, 12], ids=["clip", "long"])
@pytest.mark.parametrize("name", TALKS)
def test_both_ends_of_the_scale_hold_with_and_without_punctuation(rater, name, times):
    pace, levels = ((450, 900), {"A1", "A2"}) if name in LESSONS else ((300, 400), {"C1", "C2"})
    words = spoken(sentences_of(TALKS[name]) * times, *pace)
    stripped = [(ms, bare(word)) for ms, word in words if bare(word)]
    tracks = [automatic_json3(words), automatic_json3(stripped), srt(cues_of(stripped))]
    rated = [rater.rate_track(read_subtitles(track.encode())) for track in tracks]
    assert {each.lang for each in rated} == {name[:2]}
    assert {each.summary.level for each in rated} <= levels
    # Only the rule that a twentieth of the sentences reach the level depends on where they are cut.
    scores = [each.summary.score for each in rated]
    held = [min(max(scores), ceiling_of(scores_of(each.sentences))) for each in rated]
    assert scores == pytest.approx(held, abs=0.25)


def test_the_summary_says_how_sure_it_is(rater):
    def summary(name, times):
        return rater.rate_track(
            read_subtitles(automatic_json3(spoken([TALKS[name]] * times)).encode())
        ).summary

    film = summary("en-house", 30)
    assert film.low <= film.level <= film.high
    assert [each.thin for each in (film, summary("en-house", 1))] == [False, True]
    assert [each.confidence for each in (film, summary("en-house", 1), summary("fr-family", 30))] == [
        "medium",
        "low",
        "low",
    ]


def test_the_route_rates_whole_sentences_as_the_other_routes_do(client):
    reply = post(client, srt(in_turn("Quand nous étions petits,", "nous venions ici.", "Oui", "- 42"))).json
    text = "Quand nous étions petits, nous venions ici."
    alone = client.post("/v1/sentences", json={"sentences": [text], "lang": "fr"}).json["results"][0]
    first, short, number = reply["sentences"]
    assert first.items() >= {**alone, "text": text, "start_ms": 1000, "end_ms": 5000}.items()
    assert (short["level"], number["level"], number["reason"]) == ("A1", None, "numbers")
    assert reply["lang"] == "fr"
    assert sum(reply["summary"]["shares"].values()) == pytest.approx(1)


@pytest.mark.parametrize("cue", ["Hoy vamos a hablar del clima en las ciudades grandes.", "[Musique]"])
def test_no_level_is_invented(client, cue):
    reply = post(client, srt(in_turn(cue)), "?words=true").json
    assert (reply["lang"], reply["summary"], reply["fit"]) == (None, None, None)
    assert not any(sentence["level"] for sentence in reply["sentences"])


def test_a_lesson_in_two_languages_is_rated_sentence_by_sentence(client):
    cues = in_turn(*sentences_of(LESSONS["en-house"]), "Je voudrais un café avec du lait, s'il vous plaît.")
    reply = post(client, srt(cues), "?scale=course").json
    assert (reply["lang"], reply["sentences"][-1]["lang"]) == ("en", "fr")


def test_words_and_fit_follow_the_learner(client):
    client.post("/v1/learner", json={"lang": "fr", "level": "A1"})
    reply = post(client, srt(in_turn("La 🙂 jurisprudence évolue.")), "?words=true&lang_hint=fr").json
    hard = next(word for word in reply["sentences"][0]["words"] if word["lemma"] == "jurisprudence")
    assert (hard["start"], hard["unknown"], reply["fit"]["verdict"]) == (6, True, "hard")


@pytest.mark.parametrize(
    ("track", "query", "status", "code"),
    [
        ("", "", 400, "empty_file"),
        ("Bonjour.", "", 422, "not_subtitles"),
        ("WEBVTT", "?lang=de", 400, "invalid_request"),
    ],
)
def test_bad_requests_get_a_json_error(client, track, query, status, code):
    reply = post(client, track, query)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)
