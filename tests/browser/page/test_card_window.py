"""The card in a real window, where the browser's shortcut, the popup and a frame's edge are real too."""

import contextlib
import sys

import pytest

from tests.browser.harness import ChromiumWindow, Desktop, copy_extension, wait_until
from tests.browser.page.cards import box_in_card
from tests.browser.pages import LOCATE, card_title, open_page, underlined, wait_for_card

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb and xdotool run only on Linux")

SENTENCE = "Le chat dort sur un grimoire."
POPUP_LEFT = "() => chrome.extension.getViews({ type: 'popup' })[0].screenX"


@pytest.fixture(scope="module")
def browser(tmp_path_factory, web, live_server):
    folder = tmp_path_factory.mktemp("window")
    extension = copy_extension(folder / "extension", default_port=live_server.port)
    with contextlib.closing(Desktop()) as desktop:
        window = ChromiumWindow(extension, web, folder, desktop)
        yield window
        window.quit()


@pytest.fixture
def tab(browser, web, learner):
    learner.set_level("B1")
    inner = web.serve("/inner", f"<meta charset=utf-8><html lang=fr><p>{SENTENCE}")
    frame = f"<iframe style='position: fixed; top: 0; left: 0; border: 0' src={inner}></iframe>"
    text = f"<p style='margin-top: 300px; text-align: right'>Nous aimons lire le soir. {SENTENCE}"
    tab = open_page(browser, web, f"{frame}{text}<p>Elle mange une pomme. Il fait beau et nous sortons.")
    wait_until(lambda: underlined(tab) and tab.highlights(frame="iframe"))
    yield tab
    browser.reset()


def point_at(browser, tab, text, **where):
    left, top, _, _ = tab.evaluate(LOCATE, text, **where)
    toolbars = tab.evaluate("() => screenY + outerHeight - innerHeight")
    browser.desktop.move_mouse(left + 9, toolbars + top + 9)


def test_the_browsers_shortcut_gives_the_keys_to_the_card_under_the_pointer(browser, tab, learner):
    point_at(browser, tab, "grimoire")
    wait_for_card(browser, tab, "I know this")
    browser.desktop.press("alt+shift+k")
    wait_until(lambda: tab.highlights().get("lisible-focus") == ["grimoire"])
    browser.desktop.press("y")
    wait_until(lambda: learner.marks() == {"grimoire": "known"})


def test_a_frames_card_closes_when_the_pointer_leaves_the_frame(browser, tab):
    is_open = "() => document.querySelector('[data-lisible=card]') !== null"
    point_at(browser, tab, "grimoire", frame="iframe")
    tab.wait_for(is_open, frame="iframe")
    point_at(browser, tab, "pomme")
    wait_until(lambda: card_title(tab) and not tab.evaluate(is_open, frame="iframe"))


def test_the_popups_stepper_opens_the_card_clear_of_the_popup(browser, tab):
    browser.open_popup()
    browser.click_in_popup("#step-on")
    wait_for_card(browser, tab, "add a dictionary")
    assert box_in_card(browser, tab)["right"] <= browser.in_extension(POPUP_LEFT)
