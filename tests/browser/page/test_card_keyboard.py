"""Keyboard navigation and focus in the card."""

import pytest

from tests.browser.harness import wait_until
from tests.browser.page.cards import open_card
from tests.browser.pages import card_title, in_card, open_page, painted, wait_for_card

SENTENCES = ["Le train arrive à la gare.", "Nous montons dans le wagon.", "Le voyage dure deux heures."]
GERMAN = "Der Zug fährt heute leider nicht bis zum Hauptbahnhof weiter."


def wait_for_focused_sentence(tab, sentence):
    wait_until(lambda: tab.highlights().get("lisible-focus") == [sentence])


@pytest.mark.parametrize(
    ("dialog_attributes", "listener"),
    [
        ("role=dialog", "addEventListener('focusin', (e) => box.contains(e.target) || ok.focus(), true)"),
        (
            "",
            "document.documentElement"
            ".addEventListener('focus', (e) => box.contains(e.target) || ok.focus(), true)",
        ),
        ("", "box.addEventListener('focusout', (e) => box.contains(e.relatedTarget) || ok.focus())"),
    ],
    ids=["focusin", "focus", "focusout"],
)
def test_card_keeps_the_focus_inside_a_focus_trap(browser, web, dialog_attributes, listener):
    dialog = f"<div id=box {dialog_attributes}><p>{' '.join(SENTENCES)}</p><button id=ok>OK</button></div>"
    tab = open_page(browser, web, f"{dialog}<script>ok.focus(); {listener}</script>")
    wait_until(lambda: len(painted(tab)) == len(SENTENCES))
    open_card(browser, tab)
    tab.press("ArrowDown")
    wait_for_focused_sentence(tab, SENTENCES[1])
    tab.press("Escape")
    assert tab.evaluate("() => document.activeElement.id") == "ok"


def test_arrow_keys_cross_gaps_taller_than_the_viewport(browser, web):
    gap = "<div style='height: 3000px'></div>"
    tab = open_page(
        browser, web, gap.join(f"<p>{text}</p>" for text in [SENTENCES[0], GERMAN, *SENTENCES[1:]])
    )
    wait_until(lambda: painted(tab))
    # The last sentence is painted and the second is not, so a step between painted sentences would skip it.
    tab.evaluate("() => scrollTo(0, document.body.scrollHeight)")
    wait_until(lambda: SENTENCES[2] in painted(tab))
    tab.evaluate("() => scrollTo(0, 0)")
    open_card(browser, tab)
    for key, index in [("ArrowDown", 1), ("ArrowDown", 2), ("ArrowUp", 1), ("ArrowUp", 0)]:
        tab.press(key)
        wait_for_focused_sentence(tab, SENTENCES[index])


def test_arrow_down_reaches_text_that_is_not_rated_yet(browser, web):
    tab = open_page(browser, web, f"<div>{SENTENCES[0]}{'<br>' * 90}</div><p>{SENTENCES[1]}</p>")
    wait_until(lambda: painted(tab) == SENTENCES[:1])
    open_card(browser, tab)
    tab.press("ArrowDown")
    wait_for_focused_sentence(tab, SENTENCES[1])


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_tab_cycles_within_the_card(browser, web, learner, key):
    learner.set_level("B1")
    tab = open_page(browser, web, "<p>Le chat dort sur un grimoire. <input>")
    wait_until(tab.highlights)
    open_card(browser, tab)
    wait_for_card(browser, tab, "add a dictionary")
    control_ids = in_card(
        browser, tab, "(root) => [...root.querySelectorAll('button, a')].map(({ id }) => id)"
    )
    focused_ids = []
    for _ in range(2 * len(control_ids)):
        tab.press(key)
        focused_ids.append(in_card(browser, tab, "(root) => root.activeElement?.id"))
    assert focused_ids == 2 * (control_ids if key == "Tab" else control_ids[::-1])
    tab.press("Escape")
    assert not card_title(tab)
