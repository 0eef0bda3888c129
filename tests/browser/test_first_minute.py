"""A new user in a real window: the manifest as shipped, and a real pointer, toolbar, popup and prompt."""

import contextlib
import sys

import pytest

from tests.browser.harness import ChromiumWindow, Desktop, copy_extension, wait_until
from tests.browser.pages import card_title, painted, tints
from tests.browser.samples import FRENCH_ARTICLE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb and xdotool run only on Linux")

SITE = "https://journal.test"


@pytest.fixture
def chromium(tmp_path, web, live_server):
    extension = copy_extension(tmp_path / "extension", hosts=[], default_port=live_server.port)
    with contextlib.closing(Desktop()) as desktop:
        window = ChromiumWindow(extension, web, tmp_path, desktop)
        yield window
        desktop.screenshot().save(tmp_path / "screen.png")
        window.quit()


@pytest.fixture
def article(chromium, web):
    return chromium.open(web.serve(f"{SITE}/article", FRENCH_ARTICLE))


def flip_switch(chromium):
    chromium.open_popup()
    chromium.click_in_popup("#site-switch")


def tints_on_screen(chromium):
    page = chromium.desktop.screenshot().crop((0, 90, 700, 400))
    return {colour for count, colour in page.getcolors(2**24) if count > 500} & set(tints("light"))


def test_switch_then_allow_colours_the_site_from_then_on(chromium, article, web):
    flip_switch(chromium)
    chromium.answer_prompt("Allow")
    wait_until(lambda: len(tints_on_screen(chromium)) >= 2)
    assert chromium.stored("sites") == {SITE: True}

    article.goto(web.serve(f"{SITE}/next", FRENCH_ARTICLE))
    wait_until(lambda: painted(article))
    chromium.open_popup()
    wait_until(lambda: chromium.popup_text("#level") == chromium.badge(article) != "")
    assert chromium.popup_text("#site-state") == "On for this site"

    chromium.click_in_popup("#site-switch")
    wait_until(lambda: not tints_on_screen(chromium))
    # The browser has no need to ask again.
    chromium.click_in_popup("#site-switch")
    wait_until(lambda: tints_on_screen(chromium))


def test_allow_counts_though_the_background_was_stopped_during_the_prompt(chromium, article):
    flip_switch(chromium)
    wait_until(chromium.is_prompting)
    chromium.stop_background()
    chromium.answer_prompt("Allow")
    wait_until(lambda: painted(article))


@pytest.mark.parametrize("site", ["http://journal.test:8080", "https://www.youtube.com"])
def test_the_switch_wakes_a_stopped_background_for_any_kind_of_site(chromium, web, site):
    article = chromium.open(web.serve(f"{site}/first-minute", FRENCH_ARTICLE))
    chromium.open_popup()
    wait_until(lambda: chromium.popup_text("#open-in-app"))
    chromium.stop_background()
    chromium.click_in_popup("#site-switch")
    chromium.answer_prompt("Allow")
    wait_until(lambda: painted(article))
    assert chromium.stored("sites") == {site: True}


def test_after_deny_the_site_is_off_and_this_page_only_starts_and_stops(chromium, article):
    flip_switch(chromium)
    chromium.answer_prompt("Deny")
    chromium.open_popup()
    assert chromium.popup_text("#site-state") == "Off for this site"
    assert not chromium.stored("sites")

    chromium.click_in_popup("#page-only")
    wait_until(lambda: tints_on_screen(chromium))
    wait_until(lambda: chromium.popup_text("#page-only") == "Stop colouring this page")
    chromium.click_in_popup("#page-only")
    wait_until(lambda: not tints_on_screen(chromium))

    chromium.click_in_popup("#site-switch")
    chromium.answer_prompt("Allow")
    wait_until(lambda: tints_on_screen(chromium))


def test_the_real_keys_colour_a_page_open_the_card_and_turn_a_site_on_and_off(chromium, article):
    chromium.wait_for_keyboard(article)
    chromium.desktop.press("alt+shift+o")
    wait_until(lambda: painted(article))
    chromium.desktop.press("alt+shift+k")
    wait_until(lambda: card_title(article))
    chromium.desktop.press("Escape")
    wait_until(lambda: not card_title(article))
    chromium.desktop.press("alt+shift+o")
    wait_until(lambda: not painted(article))

    chromium.desktop.press("alt+shift+l")
    chromium.answer_prompt("Allow")
    wait_until(lambda: painted(article))
    chromium.desktop.press("alt+shift+l")
    wait_until(lambda: not painted(article))


def test_held_shortcut_toggles_once(chromium, article):
    chromium.in_extension("""() => {
      window.states = [];
      chrome.runtime.onMessage.addListener(({ type, payload }) => {
        if (type === "status" && payload.on !== (states.at(-1) ?? false)) states.push(payload.on);
      });
    }""")
    chromium.wait_for_keyboard(article)
    chromium.desktop.repeat_key("alt+shift", "o", 21)
    wait_until(lambda: chromium.badge(article))
    assert chromium.in_extension("() => states") == [True]
