"""The position, timing and focus of the card for "Rate this text"."""

import pytest

from tests.browser.harness import wait_until
from tests.browser.page.cards import box_in_card
from tests.browser.pages import STYLE, card_text, card_title, sent

SENTENCE = "Nous allons à la plage avec les enfants."
SELECT_PARAGRAPH = "() => getSelection().selectAllChildren(document.querySelector('p'))"
# No driver can open the browser's context menu, so this calls its handler, without awaiting it.
CLICK_MENU_ITEM = """async ([click, id]) => {
  const { rateSelection } = await import("/extension/background/menu.js");
  window.menuClick = rateSelection(click, { id });
}"""


def open_site(browser, web, body):
    return browser.open(web.serve("https://journal.test/selection", f"<!doctype html>{STYLE}<body>{body}"))


def click_menu_item(browser, tab, **click):
    browser.in_extension(CLICK_MENU_ITEM, [{"selectionText": SENTENCE, **click}, browser.tab_id(tab)])


def wait_for_rating(tab):
    wait_until(lambda: card_title(tab).startswith(("A1", "A2")))


def assert_card_is_above(browser, tab, left, top):
    card = box_in_card(browser, tab)
    assert 0 <= top - card["bottom"] < 20
    assert card["left"] <= left <= card["right"]


def test_placeholder_shows_at_once_and_the_rating_leaves_the_focus_in_a_field(browser, web, wire):
    tab = open_site(browser, web, f"<p>{SENTENCE}</p><input id=field style='margin-top: 300px'>")
    tab.evaluate(SELECT_PARAGRAPH)
    with wire.defer_requests():
        click_menu_item(browser, tab)
        wait_until(lambda: card_title(tab) == "Rating…")
        tab.click("#field")
        tab.type("avant ")
    wait_for_rating(tab)
    tab.type("après")
    assert tab.evaluate("() => field.value") == "avant après"


def test_closed_placeholder_is_not_reopened(browser, web, wire):
    tab = open_site(browser, web, f"<p>{SENTENCE}</p>")
    tab.evaluate(SELECT_PARAGRAPH)
    with wire.defer_requests():
        click_menu_item(browser, tab)
        wait_until(lambda: card_title(tab))
        tab.press("Escape")
    browser.in_extension("() => menuClick")
    assert not card_title(tab)


@pytest.mark.parametrize("scroll_top", [0, 60])
def test_card_opens_at_a_selection_in_a_text_area(browser, web, wire, scroll_top):
    style = "position: fixed; left: 500px; top: 100px; padding: 0; border: 0; font: 16px/20px monospace"
    lines = "Ligne\n" * 15
    tab = open_site(
        browser,
        web,
        f"<textarea id=field cols=60 rows=25 style='{style}'>{lines}{SENTENCE}\n{lines}</textarea>",
    )
    tab.evaluate(
        """([start, length, scrollTop]) => {
          field.focus();
          field.setSelectionRange(start, start + length);
          field.scrollTop = scrollTop;
        }""",
        [len(lines), len(SENTENCE), scroll_top],
    )
    click_menu_item(browser, tab)
    wait_for_rating(tab)
    assert_card_is_above(browser, tab, 500, 100 + 15 * 20 - scroll_top + 2)
    assert sent(wire) == [[SENTENCE]]
    assert tab.evaluate("() => document.activeElement.id") == "field"


def test_selection_in_an_inaccessible_frame_is_rated_at_that_frame(browser, web):
    # The extension has no permission for `.example` hosts.
    frame_url = web.serve("https://widget.example/", f"{STYLE}<p>{SENTENCE}")
    style = "position: fixed; left: 500px; top: 400px"
    tab = open_site(browser, web, f"<iframe></iframe><iframe style='{style}' src={frame_url}></iframe>")
    click_menu_item(browser, tab, frameId=999_999, frameUrl=frame_url)
    wait_for_rating(tab)
    assert_card_is_above(browser, tab, 500, 400)
    assert "Close" in card_text(browser, tab)
