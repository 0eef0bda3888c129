import json
import socket
import sys

import pytest
from click.testing import CliRunner

import lisible
from lisible.cli import main
from lisible.sources.youtube import video_id
from tests.files.makers import SENTENCES
from tests.files.youtube_stand_in import YouTube

EASY = ["Je mange du pain.", "Il est bon.", "Tu as un chat."] * 8
HARD = [SENTENCES[3], "Cette conjecture épistémologique présuppose une herméneutique rigoureuse."] * 8
ENGLISH = ["The cat sleeps on the bed.", "I like to eat bread."] * 8


@pytest.fixture(autouse=True)
def youtube(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("A connection was attempted."))
    return YouTube(monkeypatch)


def code_of(action):
    with pytest.raises(lisible.LisibleError) as caught:
        action()
    return caught.value.code


def easy_level(youtube):
    level = lisible.rate_video(youtube.add("probe", {".fr": EASY})).level
    youtube.videos.clear()
    return level


@pytest.mark.parametrize(
    "address",
    [
        "https://www.youtube.com/watch?list=x&v=abcDEF12345&t=3",
        "youtu.be/abcDEF12345?si=x",
        "https://m.youtube.com/shorts/abcDEF12345",
    ],
)
def test_addresses(address):
    assert video_id(address) == "abcDEF12345"
    assert video_id(f"https://a.test/{address}") is None


@pytest.mark.parametrize(
    ("tracks", "audio", "first"),
    [
        ({"a.fr": EASY}, (), EASY[0]),
        ({".en": ENGLISH, "a.fr": EASY, ".fr": HARD}, (), HARD[0]),
        ({".fr": EASY, "a.en": ENGLISH}, (), ENGLISH[0]),
        ({"a.en": ENGLISH, "a.fr": EASY}, ("fr", "en"), EASY[0]),
    ],
    ids=["automatic", "written first", "not a translation", "not a dub"],
)
def test_the_track_is_in_the_language_spoken(youtube, tracks, audio, first):
    report = lisible.rate_video(youtube.add("video", tracks, audio=audio))
    assert (report.sentences[0].text, report.title) == (first, "Titre video______")


def test_results_arrive_one_by_one_and_are_cached(youtube):
    level = easy_level(youtube)
    first = youtube.add("first", {"a.fr": EASY})
    youtube.add("hard", {"a.fr": HARD})
    youtube.add("english", {"a.en": ENGLISH})
    youtube.add("private", {}, refusal="Private video")
    youtube.add("silent", {})
    last = youtube.add("last", {".fr": EASY})
    results = lisible.find_videos("fr", level, "cuisine")
    found = next(results)
    assert (found.url, found.level, found.duration_s, found.description) == (first, level, 300, "Une vidéo.")
    assert not any("last" in url for url in youtube.requests)
    assert [each.url for each in results] == [last]
    del youtube.videos["private____"]
    youtube.offline = True
    assert [each.url for each in lisible.find_videos("fr", level, "cuisine", limit=2)] == [first, last]


def test_each_failure_has_its_own_message(youtube, monkeypatch):
    spanish = youtube.add("spanish", {"a.es": ["Hola a todos."], ".fr": EASY})
    assert code_of(lambda: lisible.rate_video(spanish)) == "no_captions"
    assert code_of(lambda: list(lisible.find_videos("fr", "A1"))) == "no_captions"
    assert code_of(lambda: lisible.rate_video(youtube.add("empty", {".fr": []}))) == "captions_withheld"
    youtube.add("easy", {".fr": EASY})
    assert code_of(lambda: list(lisible.find_videos("fr", "C2"))) == "no_videos"
    with pytest.raises(lisible.LisibleError, match="Private video"):
        lisible.rate_video(youtube.add("private", {}, refusal="Private video"))
    youtube.offline = True
    assert code_of(lambda: list(lisible.find_videos("en", "B1"))) == "offline"
    assert code_of(lambda: lisible.rate_video(youtube.add("new", {}))) == "offline"
    monkeypatch.setitem(sys.modules, "yt_dlp", None)
    assert code_of(lambda: list(lisible.find_videos("en", "B1"))) == "missing_extra"


@pytest.mark.parametrize(
    "refusal", [None, "Sign in to confirm you’re not a bot", "This content isn't available, try again later."]
)
def test_a_block_stops_all_requests(youtube, refusal):
    youtube.caption_status = 429
    youtube.add("first", {"a.fr": EASY}, refusal)
    second = youtube.add("second", {"a.fr": EASY})
    assert code_of(lambda: list(lisible.find_videos("fr", "A1"))) == "blocked"
    assert code_of(lambda: lisible.rate_video(second)) == "blocked"
    assert not any("second" in url for url in youtube.requests)


def test_the_commands(youtube, home):
    level = easy_level(youtube)
    url = youtube.add("first", {"a.fr": EASY})
    run = CliRunner().invoke
    assert json.loads(run(main, ["rate", url, "--format", "json"]).stdout)["summary"]["level"] == level
    assert json.loads(run(main, ["videos", "fr", level, "--format", "json"]).stdout)["url"] == url
    shown = run(main, ["videos", "fr", level.lower(), "le", "pain"]).stdout
    assert all(fact in shown for fact in (url, "Titre first", "0:05:00", "Une vidéo.", level))
    assert run(main, ["videos", "--clear-cache"]).exit_code == 0
    assert not list(home.rglob("*.json"))


@pytest.mark.parametrize("track", [".fr", "a.fr"])
def test_captions_that_require_a_po_token_are_reported_as_withheld_and_not_cached(youtube, track):
    url = youtube.add("token", {track: EASY})
    youtube.requires_po_token = True
    assert code_of(lambda: lisible.rate_video(url)) == "captions_withheld"
    youtube.requires_po_token = False
    assert lisible.rate_video(url).lang == "fr"
