import json
import time
from itertools import pairwise

import pytest

from tests.browser.harness import wait_until
from tests.browser.pages import painted
from tests.browser.youtube import RECORD, part_text, seek, word_levels
from tests.browser.youtube.talks import AUTOMATIC, EASY, ENGLISH, HARD, LAST, MANUAL, levels_by_word
from tests.subtitles.tracks import in_turn, json3

CAPTION_MARKUP = "() => document.querySelector('.ytp-caption-window-container').outerHTML"


def ratings(wire):
    return [request for request in wire.requests if request.path.startswith("/v1/subtitles")]


def wait_for_words(tab, expected, **where):
    wait_until(lambda: word_levels(tab, **where) == expected)


def test_every_frame_of_a_roll_up_shows_each_word_in_its_sentences_colour(youtube, wire, live_server):
    tab = youtube.open("/watch?v=auto")
    wait_until(lambda: part_text(tab, "chip"))
    frames = tab.evaluate(RECORD, [13, 3])
    expected = levels_by_word(live_server.client, EASY, HARD, LAST)
    assert len({level for _, level in expected}) > 1
    assert len(frames) > 3
    assert {tuple(pair) for frame in frames for pair in frame} <= set(expected)
    assert len(ratings(wire)) == len(youtube.requests) == 1
    assert tab.evaluate("() => standIn.errors") == []


def test_only_speech_is_coloured_and_the_switch_leaves_no_trace(youtube, browser, backend):
    tab = youtube.open("/watch?v=manual", on=False)
    seek(tab, 6)
    untouched = tab.evaluate(CAPTION_MARKUP)
    browser.store(sites={"https://www.youtube.com": True})
    wait_for_words(tab, [("[Musique]", None), *levels_by_word(backend.client, HARD)[-5:]])
    assert tab.evaluate(CAPTION_MARKUP) == untouched
    assert browser.badge(tab) == youtube.status(tab)["summary"]["level"]
    browser.turn_on()
    wait_until(lambda: not tab.highlights())
    assert tab.evaluate("() => document.querySelector('[data-lisible]')") is None


def test_the_tint_suits_the_users_own_caption_style(youtube):
    tab = youtube.open("/watch?v=manual")
    seek(tab, 2)
    wait_until(lambda: any("dark" in name for name in tab.highlights()))
    tab.evaluate("() => { standIn.layer.style = 'background: #ff0; color: #000' }")
    seek(tab, 8)
    assert painted(tab) == [LAST]
    assert not any("dark" in name for name in tab.highlights())


def test_a_late_reply_for_the_last_video_is_dropped(youtube, wire, live_server):
    wire.delay = 2
    tab = youtube.open("/watch?v=manual")
    wait_until(lambda: ratings(wire))
    wire.delay = 0
    tab.evaluate("() => standIn.navigate('/watch?v=english', 'english')")
    seek(tab, 2)
    expected = levels_by_word(live_server.client, ENGLISH, lang="en")
    wait_for_words(tab, expected)
    time.sleep(2)
    assert (word_levels(tab), youtube.status(tab)["lang"]) == (expected, "en")
    # The address changes before the player does.
    tab.evaluate("() => history.pushState(null, '', '/watch?v=next')")
    youtube.wait_for_state(tab, "waiting")
    assert word_levels(tab) == [(word, None) for word, _ in expected]
    assert not part_text(tab, "chip")


@pytest.mark.parametrize("trouble", [{"delay": 5}, {"cut": True}], ids=["slow", "down"])
def test_captions_stay_visible_and_in_time_without_the_server(youtube, wire, trouble):
    vars(wire).update(trouble)
    tab = youtube.open("/watch?v=manual")
    seek(tab, 8)
    assert tab.text(".caption-window") == f"- {LAST}"
    wire.cut = False
    wait_until(lambda: painted(tab) == [LAST])


@pytest.mark.parametrize("kind", ["", "&live"], ids=["empty reply", "live stream"])
def test_without_a_track_captions_are_rated_as_they_grow(youtube, wire, live_server, kind):
    youtube.onscreen["stream"] = AUTOMATIC
    youtube.tracks["stream"] = MANUAL if kind else ""
    tab = youtube.open(f"/watch?v=stream&onscreen{kind}")
    seek(tab, 2)
    wait_until(lambda: painted(tab))
    wire.delay = 1 if kind else 0
    frames = [dict(frame) for frame in tab.evaluate(RECORD, [10, 2])]
    for before, after in pairwise(frames):
        assert all(after[word] for word in before.keys() & after.keys() if before[word])
    seen_whole = dict(levels_by_word(live_server.client, HARD))
    tab.evaluate(RECORD, [11, 1])
    wait_until(lambda: dict(word_levels(tab)).get("légiférer.") == seen_whole["légiférer."])
    assert (youtube.status(tab)["state"], youtube.status(tab).get("summary")) == ("live", None)
    assert not part_text(tab, "chip")


def test_it_follows_a_translation_and_the_way_back(youtube, backend):
    tab = youtube.open("/watch?v=manual")
    seek(tab, 2)
    french = levels_by_word(backend.client, EASY)
    wait_for_words(tab, french)
    tab.evaluate("() => standIn.showTrack({ lang: 'fr', tlang: 'en' })")
    wait_for_words(tab, levels_by_word(backend.client, ENGLISH, lang="en"))
    tab.evaluate("() => standIn.showTrack({ lang: 'fr' })")
    assert word_levels(tab) == french
    wait_until(lambda: youtube.status(tab)["lang"] == "fr")
    assert len(youtube.requests) == 2


@pytest.mark.parametrize(("at", "player"), [(0, ""), (2, "&secretive")], ids=["no caption", "one word"])
def test_the_chip_follows_the_way_back_while_paused(youtube, at, player):
    youtube.tracks["short"] = json3(in_turn("Bonjour.", EASY, HARD))
    youtube.tracks["short", "en"] = youtube.tracks["english"]
    tab = youtube.watch(f"/watch?v=short{player}")
    seek(tab, at)
    french = part_text(tab, "chip")
    tab.evaluate("() => standIn.showTrack({ lang: 'fr', tlang: 'en' })")
    wait_until(lambda: part_text(tab, "chip") not in ("", french))
    tab.evaluate("() => standIn.showTrack({ lang: 'fr' })")
    wait_until(lambda: part_text(tab, "chip") == french)


def test_an_ad_is_left_alone(youtube, browser):
    browser.store(slowAbove="A1")
    tab = youtube.open("/watch?v=manual")
    seek(tab, 4)
    tab.wait_for("() => standIn.video.playbackRate < 1")
    tab.evaluate("(text) => standIn.startAd(text)", EASY)
    assert (painted(tab), part_text(tab, "chip")) == ([], "")
    assert tab.evaluate("() => standIn.video.playbackRate") == 1
    tab.evaluate("() => standIn.endAd()")
    assert painted(tab)
    assert part_text(tab, "chip")


@pytest.mark.parametrize("address", ["/shorts/manual", "https://m.youtube.com/watch?v=manual"])
def test_shorts_and_the_mobile_site(youtube, address):
    tab = youtube.open(address)
    seek(tab, 8)
    wait_until(lambda: painted(tab) == [LAST])
    tab.evaluate("(address) => standIn.navigate(address, 'english')", address.replace("manual", "english"))
    seek(tab, 2)
    wait_until(lambda: painted(tab) == [ENGLISH])


def test_youtubes_switch_governs_an_embed_on_a_site_that_is_off(youtube, browser, web):
    youtube.turn_on()
    embed = youtube.serve("https://www.youtube-nocookie.com/embed/manual")
    tab = browser.open(
        web.serve("https://blog.test/", f"<p>{EASY}</p><iframe width=700 height=420 src={embed}>")
    )
    tab.wait_for("() => Boolean(window.standIn)", frame="iframe")
    seek(tab, 8, frame="iframe")
    wait_until(lambda: painted(tab, frame="iframe") == [LAST])
    assert not painted(tab)
    tab.evaluate("() => standIn.navigate(null, 'english').then(() => standIn.seek(2))", frame="iframe")
    wait_until(lambda: painted(tab, frame="iframe") == [ENGLISH])


def test_the_level_is_known_before_captions_are_turned_on(youtube):
    tab = youtube.open("/watch?v=manual&off")
    wait_until(lambda: part_text(tab, "chip"))
    assert len(youtube.requests) == 1
    youtube.wait_for_state(youtube.open("/watch?v=manual&off&langs=es"), "no-captions")


@pytest.mark.parametrize(
    ("tracks", "wanted"),
    [
        ("langs=en:dub,fr,de:dub", ("fr", "asr")),
        ("langs=en,fr,fr-CA:written&audio=en-US.10,fr-FR.4", ("fr-CA", None)),
        ("langs=fr,en:dub&audio=fr.4,en-US.10&playing=en-US.10", ("en", "asr")),
        ("langs=en:written,fr:written&default=1", ("fr", None)),
        ("langs=en:written,fr&default=0", ("fr", "asr")),
    ],
    ids=["dubs", "original audio", "a dub is playing", "default track", "default translation"],
)
def test_with_captions_off_the_heard_language_is_rated(youtube, tracks, wanted):
    youtube.watch(f"/watch?v=manual&off&{tracks}")
    assert [(query["lang"], query.get("kind"), query["c"]) for query in youtube.requests] == [
        (*wanted, "WEB")
    ]


def test_the_mobile_site_asks_in_its_own_name(youtube):
    youtube.watch("https://m.youtube.com/watch?v=manual&off")
    assert [query["c"] for query in youtube.requests] == ["MWEB"]


@pytest.mark.parametrize("change", ["segment=renamed", "player=renamed"])
def test_changed_markup_is_reported_and_harms_nothing(youtube, browser, change):
    tab = youtube.open(f"/watch?v=manual&{change}")
    seek(tab, 8)
    youtube.wait_for_state(tab, "unreadable")
    assert (tab.text(".caption-window"), tab.evaluate("() => standIn.errors")) == (f"- {LAST}", [])
    browser.open_extension("popup").wait_for_text("captions could not be read")


def test_forged_messages_change_nothing(youtube, wire):
    tab = youtube.open("/watch?v=manual")
    seek(tab, 8)
    wait_until(lambda: painted(tab))
    url = "https://www.youtube.com/api/timedtext?v="
    forged = [None, 7, "{", "null", "[]", json.dumps({"url": 1, "body": "x"})]
    forged += [
        json.dumps({"url": url + "manual", "body": {}}),
        json.dumps({"url": url + "other", "body": MANUAL}),
    ]
    send = """(all) => {
      for (const detail of all) document.dispatchEvent(new CustomEvent("lisible-track", { detail }));
    }"""
    tab.evaluate(send, forged)
    seek(tab, 2)
    assert (len(painted(tab)), len(ratings(wire))) == (2, 1)
    assert tab.evaluate("() => standIn.errors") == []


@pytest.mark.parametrize("player", ["", "&secretive"])
def test_empty_track_removes_the_previous_chip_and_transcript(youtube, player):
    tab = youtube.watch(f"/watch?v=manual{player}")
    seek(tab, 2)
    tab.press("x")
    wait_until(lambda: EASY in part_text(tab, "panel"))
    tab.evaluate("() => standIn.showTrack({ lang: 'fr', tlang: 'de' })")
    assert (part_text(tab, "chip"), part_text(tab, "panel")) == ("", "")
    assert not youtube.status(tab).get("summary")
    tab.evaluate("() => standIn.showTrack({ lang: 'fr' })")
    wait_until(lambda: part_text(tab, "chip") and EASY in part_text(tab, "panel"))
