"""The card over a player, whose text comes and goes and whose keys are many."""

import pytest

from tests.browser.harness import wait_until
from tests.browser.page.cards import enter_card, open_card
from tests.browser.pages import card_title, click_in_card, hover, underlined, wait_for_card
from tests.browser.youtube import click_in_part, part_text, seek
from tests.browser.youtube.talks import HARD
from tests.subtitles.tracks import in_turn, json3


def hover_caption(youtube, address="/watch?v=manual", at=4, word="éboulements"):
    tab = youtube.watch(address)
    tab.evaluate("() => standIn.video.pause()")
    seek(tab, at)
    wait_until(lambda: word in underlined(tab))
    hover(tab, word)
    wait_for_card(youtube.browser, tab, "add a dictionary")
    return tab


@pytest.mark.parametrize("address", ["/watch?v=manual", "/embed/manual"])
def test_a_saved_word_leads_to_its_moment(youtube, browser, viewer, address):
    tab = hover_caption(youtube, address)
    click_in_card(browser, tab, "#key-v")
    [saved] = wait_until(viewer.saved)
    assert [saved[key] for key in ("lemma", "sentence", "source", "title")] == [
        "éboulement",
        HARD,
        "https://www.youtube.com/watch?v=manual&t=3s",
        "Video manual",
    ]
    tab.press("Space")
    assert tab.evaluate("() => [standIn.video.paused, standIn.received]") == [False, [" "]]


@pytest.mark.usefixtures("viewer")
def test_the_card_goes_with_its_caption(youtube):
    tab = hover_caption(youtube)
    seek(tab, 6)
    assert not card_title(tab)


@pytest.mark.usefixtures("viewer")
def test_the_card_stays_while_its_caption_is_only_redrawn(youtube):
    tab = hover_caption(youtube)
    tab.evaluate("() => { standIn.layer.clear(); standIn.draw() }")
    assert card_title(tab)
    seek(tab, 8)
    assert not card_title(tab)


def test_a_card_in_use_waits_for_the_click_and_then_goes(youtube, browser, viewer):
    tab = hover_caption(youtube)
    enter_card(browser, tab)
    seek(tab, 8)
    click_in_card(browser, tab, "#key-v")
    assert [word["sentence"] for word in wait_until(viewer.saved)] == [HARD]
    wait_until(lambda: not card_title(tab))


@pytest.mark.usefixtures("viewer")
def test_no_card_outlives_its_video(youtube, browser):
    tab = hover_caption(youtube, "/watch?v=manual&seconds=30&autoplay=english")
    open_card(browser, tab)
    card_when_next_video_loads = """() => new Promise((resolve) => {
      const card = () => document.querySelector("[data-lisible=card]");
      standIn.video.onloadedmetadata = () => resolve([standIn.id, card()]);
      standIn.video.currentTime = 29.9;
      standIn.video.play();
    })"""
    assert tab.evaluate(card_when_next_video_loads) == ["english", None]


@pytest.mark.parametrize("has_focus", [False, True], ids=["hovered", "focused"])
def test_youtube_keeps_its_keys(youtube, browser, viewer, has_focus):
    tab = hover_caption(youtube)
    if has_focus:
        open_card(browser, tab)
    keys = [key for key in tab.evaluate("() => standIn.keys") if key.isalnum() and len(key) == 1]
    for key in [*keys, "Space", "Shift+P", "Shift+T"]:
        tab.press(key)
    received = [key for key in tab.evaluate("() => standIn.received") if key != "Shift"]
    assert received == [*keys, " ", "P", "T"]
    assert (viewer.marks(), viewer.saved()) == ({}, [])


def test_the_command_opens_the_card_on_a_caption(youtube, browser, viewer):
    tab = youtube.watch()
    seek(tab, 4)
    wait_until(lambda: "fonte" in underlined(tab))
    open_card(browser, tab)
    tab.press("y")
    wait_until(lambda: "fonte" not in underlined(tab))
    assert tab.highlights()["lisible-focus"] == ["fonte"]
    tab.press("z")
    wait_until(lambda: not viewer.marks())


def test_an_expression_split_between_captions_is_one_item(youtube, browser, viewer):
    youtube.tracks["idiom"] = json3(in_turn("Il fait beau. Marie a posé hier", "un lapin à son ami."))
    tab = hover_caption(youtube, "/watch?v=idiom", at=4, word="un lapin")
    click_in_card(browser, tab, "#key-v")
    [saved] = wait_until(viewer.saved)
    assert (saved["lemma"], saved["sentence"]) == ("poser un lapin", "Marie a posé hier un lapin à son ami.")
    tab.press("Escape")
    seek(tab, 2)
    wait_until(lambda: "posé" in underlined(tab))
    hover(tab, "Marie")
    wait_for_card(browser, tab, "Passé composé")
    assert tab.highlights()["lisible-structure"] == ["a posé"]
    click_in_part(tab, "chip", "#chip")
    wait_until(lambda: "poser un lapin" in part_text(tab, "panel"))
    assert "Too few words to be sure" in part_text(tab, "panel")
