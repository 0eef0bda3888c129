"""Controls show a change at once, and a second press while it is pending does not cancel it."""

import pytest

from tests.browser.harness import Reply, wait_until
from tests.browser.page.cards import open_card
from tests.browser.pages import card_title, click_in_card, in_card, open_page, underlined, wait_for_card
from tests.browser.samples import FRENCH_ARTICLE

SENTENCE = "Le chat dort sur un grimoire."


def is_pressed(browser, tab, key):
    return in_card(browser, tab, "(root, id) => root.getElementById(id).ariaPressed", f"key-{key}") == "true"


def count_writes(wire, path):
    return sum((request.method, request.path) == ("POST", path) for request in wire.requests)


@pytest.fixture
def tab(browser, web, learner, live_server):
    """Requests `live_server` because these tests defer requests, which the engine does not allow."""
    learner.set_level("B1")
    tab = open_page(browser, web, f"<p>{SENTENCE}")
    wait_until(lambda: underlined(tab))
    return tab


@pytest.mark.parametrize(
    ("key", "path"), [("y", "/v1/learner/words"), ("v", "/v1/learner/saved")], ids=["known", "saved"]
)
def test_second_press_does_not_cancel_a_pending_change(browser, tab, wire, learner, key, path):
    with wire.defer_requests():
        open_card(browser, tab)
        for _ in range(2):
            tab.press(key)
            assert is_pressed(browser, tab, key)
    wait_for_card(browser, tab, "Undo")
    assert is_pressed(browser, tab, key)
    assert count_writes(wire, path) == 1
    assert [word["lemma"] for word in learner.client.get(path).json()["words"]] == ["grimoire"]

    with wire.defer_requests():
        tab.press("z")
        assert not is_pressed(browser, tab, key)
    wait_until(lambda: not learner.client.get(path).json()["words"])


def test_second_press_clears_a_stored_mark(browser, tab, learner):
    open_card(browser, tab)
    tab.press("y")
    wait_for_card(browser, tab, "Undo")
    tab.press("y")
    wait_until(lambda: learner.marks() == {})


def test_failed_change_is_reverted(browser, tab, wire):
    open_card(browser, tab)
    wire.replies["/v1/learner/words"] = Reply(status=502)
    tab.press("y")
    wait_for_card(browser, tab, "Not stored")
    assert not is_pressed(browser, tab, "y")


def test_pending_correction_is_shown(browser, tab, wire, learner):
    open_card(browser, tab)
    wait_for_card(browser, tab, "add a dictionary")
    with wire.defer_requests():
        click_in_card(browser, tab, "#correct")
        click_in_card(browser, tab, "#level-C2")
        assert card_title(tab).startswith("C2")
    wait_until(lambda: learner.corrections() == {SENTENCE: "C2"})


def test_popup_marks_a_word_once_and_keeps_its_undo(browser, web, wire, learner, live_server):
    learner.set_level("A1")
    open_page(browser, web, FRENCH_ARTICLE)
    popup = browser.open_extension("popup")
    popup.click("#learn-recette")
    with wire.defer_requests():
        popup.click("#know")
        assert popup.evaluate("() => document.querySelector('#know').ariaPressed") == "true"
        popup.press("Enter")
    popup.wait_for_text("Undo", "#know")
    assert (learner.marks(), count_writes(wire, "/v1/learner/words")) == ({"recette": "known"}, 1)
    popup.press("Enter")
    wait_until(lambda: learner.marks() == {})
