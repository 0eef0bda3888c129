"""The hover card, by pointer and by keyboard."""

import string
import time

import pytest

from tests.browser.harness import wait_until
from tests.browser.page.cards import box_in_card, double_click_in_card, open_card
from tests.browser.pages import (
    LOCATE,
    ask_page,
    card_text,
    card_title,
    centre_of,
    click_in_card,
    hover,
    in_card,
    open_page,
    painted,
    underlined,
    wait_for_card,
)
from tests.learner.wikdict import wikdict_bytes

ROOM = "<div style='height:260px'></div>"
FIRST = "Le chat dort sur un grimoire."
SECOND = "Elle mange des pommes de terre et lit deux grimoires."
CARD_IN_FRAME = """async (tabId) => {
  const func = () => {
    const host = document.querySelector("[data-lisible=card]");
    const root = host && (host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host));
    const card = root?.querySelector(".card:has(.hint)");
    if (!card) return null;
    const { top, bottom } = card.getBoundingClientRect();
    return { top, bottom, overflows: card.scrollHeight > card.clientHeight };
  };
  const frames = await chrome.scripting.executeScript({ target: { tabId, allFrames: true }, func });
  return frames.find(({ result }) => result)?.result ?? null;
}"""


@pytest.fixture
def tab(browser, web, learner):
    learner.set_level("B1")
    browser.store(view="all")
    tab = open_page(browser, web, f"<title>Le grenier</title>{ROOM}<p>{FIRST}<p>{SECOND}<p><input id=field>")
    wait_until(lambda: underlined(tab) == ["grimoire", "grimoires"])
    return tab


@pytest.fixture
def dictionary(learner):
    entries = {"pomme": "apple", "pomme de terre": "potato | spud", "grimoire": "<b>spell book</b>"}
    added = learner.client.post("/v1/dictionaries/file?pair=fr-en", content=wikdict_bytes(entries))
    added.raise_for_status()


@pytest.mark.usefixtures("dictionary")
def test_the_card_uses_the_look_up_that_was_made_while_the_pointer_rested(browser, tab, wire):
    hover(tab, "grimoire")
    wait_for_card(browser, tab, "spell book")
    assert [request.path for request in wire.requests].count("/v1/lookup") == 1


@pytest.mark.usefixtures("dictionary")
def test_a_word_is_explained_and_saved_with_its_sentence(browser, web, tab, learner):
    hover(tab, "pommes")
    wait_for_card(browser, tab, "potato, spud")
    assert "Hardest words: grimoire" in card_text(browser, tab)
    link = in_card(browser, tab, "(root) => root.querySelector('a').href")
    assert link == "https://en.wiktionary.org/wiki/pomme%20de%20terre#French"
    click_in_card(browser, tab, "#key-v")
    [saved] = wait_until(learner.saved)
    assert [saved[key] for key in ("lemma", "meaning", "sentence", "title")] == [
        "pomme de terre",
        "potato, spud",
        SECOND,
        "Le grenier",
    ]
    assert saved["source"] == f"{web.origin}/page"
    wait_for_card(browser, tab, "Undo")
    click_in_card(browser, tab, "#key-z")
    wait_until(lambda: not learner.saved())


def test_one_key_marks_all_forms_as_known_and_another_undoes_it(browser, tab, learner):
    hover(tab, "grimoires")
    open_card(browser, tab)
    assert tab.highlights()["lisible-focus"] == ["grimoires"]
    tab.press("y")
    wait_until(lambda: not underlined(tab))
    assert learner.marks() == {"grimoire": "known"}
    wait_for_card(browser, tab, "Undo")
    assert "Hardest words" not in card_text(browser, tab)
    tab.press("z")
    wait_until(lambda: underlined(tab) == ["grimoire", "grimoires"])
    assert learner.marks() == {}


def test_the_keyboard_alone_reaches_a_word_and_forces_it_unknown(browser, tab):
    open_card(browser, tab)
    wait_until(lambda: card_title(tab))
    wait_until(lambda: tab.highlights().get("lisible-focus") == ["grimoire"])
    for key in ("ArrowRight", "ArrowRight"):
        tab.press(key)
    wait_until(lambda: tab.highlights().get("lisible-focus") == ["chat"])
    tab.press("u")
    wait_until(lambda: "chat" in underlined(tab))
    tab.press("Tab")
    assert in_card(browser, tab, "(root) => root.activeElement.id") == "correct"
    tab.press("ArrowDown")
    wait_until(lambda: tab.highlights().get("lisible-focus") == ["grimoires"])
    tab.press("Escape")
    wait_until(lambda: not card_title(tab))
    assert "lisible-focus" not in tab.highlights()


def test_a_sentence_takes_the_level_that_the_user_gives_it(browser, tab, learner):
    measured = hover(tab, "dort")
    wait_for_card(browser, tab, "add a dictionary")
    click_in_card(browser, tab, "#correct")
    click_in_card(browser, tab, "#level-C2")
    wait_until(lambda: tab.highlights().get("lisible-c2") == [FIRST])
    assert learner.corrections() == {FIRST: "C2"}
    assert hover(tab, "dort").startswith("C2")
    wait_for_card(browser, tab, "add a dictionary")
    click_in_card(browser, tab, "#correct")
    click_in_card(browser, tab, "#level-reset")
    wait_until(lambda: card_title(tab) == measured)
    assert learner.corrections() == {}


def test_the_page_can_neither_read_nor_work_the_card(browser, tab, learner):
    open_card(browser, tab)
    wait_for_card(browser, tab, "I know this")
    seen = tab.evaluate("""() => {
      const host = document.querySelector("[data-lisible=card]");
      host.dispatchEvent(new KeyboardEvent("keydown", { key: "y", bubbles: true, composed: true }));
      host.click();
      return [host.shadowRoot, document.documentElement.innerText.includes("I know")];
    }""")
    assert seen == [None, False]
    tab.press("v")
    wait_until(learner.saved)
    assert learner.marks() == {}


def test_keys_typed_in_a_field_stay_in_it(tab, learner):
    tab.click("#field")
    hover(tab, "grimoire")
    tab.type("yvu")
    assert tab.evaluate("() => field.value") == "yvu"
    assert (learner.marks(), learner.saved()) == ({}, [])


def test_a_card_under_the_pointer_leaves_every_key_to_the_page(browser, tab, learner):
    tab.evaluate("() => { window.keys = []; document.onkeydown = ({ key }) => keys.push(key) }")
    hover(tab, "grimoire")
    wait_for_card(browser, tab, "add a dictionary")
    keys = [*string.ascii_lowercase, "ArrowRight", "Escape"]
    for key in keys:
        tab.press(key)
    assert tab.evaluate("() => keys") == keys
    assert (card_title(tab), learner.marks(), learner.saved()) == ("", {}, [])


def test_the_command_goes_to_the_frame_with_the_card_or_the_focus(browser, web):
    inner = web.serve("/inner", f"<meta charset=utf-8><html lang=fr><p>{SECOND}<p><input>")
    tab = open_page(browser, web, f"{ROOM}<p>{FIRST}</p><iframe width=700 height=300 src={inner}></iframe>")
    wait_until(lambda: painted(tab) and painted(tab, frame="iframe"))
    tab.evaluate("() => document.querySelector('input').focus()", frame="iframe")
    hover(tab, "chat")
    open_card(browser, tab)
    assert tab.highlights()["lisible-focus"] == ["chat"]
    assert "lisible-focus" not in tab.highlights(frame="iframe")
    tab.press("Escape")
    tab.evaluate("() => document.querySelector('input').focus()", frame="iframe")
    open_card(browser, tab)
    assert tab.highlights(frame="iframe")["lisible-focus"] == [SECOND]
    assert not card_title(tab)


def test_sliding_to_the_next_word_opens_its_card(browser, tab):
    hover(tab, "mange")
    for word in ("et", "deux", "grimoires"):
        tab.move_mouse(*centre_of(tab, word))
        lemma = "(root) => root.querySelector('.lemma')?.textContent"
        wait_until(lambda word=word, lemma=lemma: in_card(browser, tab, lemma) == word.removesuffix("s"))


def test_a_double_click_counts_once(browser, tab, learner):
    hover(tab, "grimoire")
    wait_for_card(browser, tab, "add a dictionary")
    double_click_in_card(browser, tab, "#key-y")
    wait_for_card(browser, tab, "Undo")
    # Changes are stored in order, so this one comes after any that the double click made.
    click_in_card(browser, tab, "#key-v")
    wait_until(learner.saved)
    assert learner.marks() == {"grimoire": "known"}


@pytest.mark.parametrize("level", [None, "C2"])
def test_a_word_marked_as_known_is_not_among_the_hardest(browser, web, learner, level):
    learner.set_level(level)
    learner.write("/v1/learner/words", lemma="grimoire", mark="known")
    browser.store(view="all")
    tab = open_page(browser, web, f"{ROOM}<p>Le chat dort sur un grimoire poussiéreux.")
    wait_until(lambda: painted(tab))
    hover(tab, "dort")
    wait_for_card(browser, tab, "Hardest words: poussiéreux")
    assert "grimoire" not in card_text(browser, tab)


@pytest.mark.parametrize("word", ["grimoire", "."], ids=["on a word", "between words"])
def test_the_card_says_that_the_server_has_stopped_until_it_is_back(browser, tab, wire, word):
    wire.cut = True
    hover(tab, word)
    wait_for_card(browser, tab, "is not running")
    wire.cut = False
    wait_until(lambda: "is not running" not in card_text(browser, tab))
    assert card_title(tab)


def test_the_card_says_that_the_server_hangs(browser, tab, wire):
    wire.hang()
    hover(tab, "grimoire")
    wait_for_card(browser, tab, "Waiting for")
    wait_for_card(browser, tab, "is not answering")
    wire.resume()
    wait_for_card(browser, tab, "add a dictionary")


def test_a_failed_action_says_so(browser, tab, wire):
    open_card(browser, tab)
    wire.cut = True
    tab.press("y")
    wait_for_card(browser, tab, "Not stored")


def test_the_card_opens_under_a_stretched_link_but_not_under_a_cover(browser, web):
    style = "<style>a { background: red } a::after { content: ''; position: absolute; inset: 0 }</style>"
    teaser = f"<div style='position: relative'><a href=#more>Lire</a><p>{FIRST}</div>"
    cover = "<div style='position: absolute; inset: 0; background: white'></div>"
    tab = open_page(
        browser, web, f"{style}{ROOM}{teaser}<div style='position: relative'><p>{SECOND}</p>{cover}"
    )
    wait_until(lambda: len(painted(tab)) == 2)
    hover(tab, "grimoire")
    tab.click_at(*centre_of(tab, "grimoire"))
    assert tab.evaluate("() => location.hash") == "#more"
    tab.move_mouse(*centre_of(tab, "pommes"))
    time.sleep(0.8)
    assert not card_title(tab)


def test_the_popups_stepper_opens_the_card_clear_of_the_popup(browser, web, learner):
    learner.set_level("B1")
    tab = open_page(browser, web, f"{ROOM}<p style='text-align: right'>{FIRST}")
    wait_until(lambda: underlined(tab))
    assert ask_page(browser, tab, "stepSentence", 1)
    wait_for_card(browser, tab, "add a dictionary")
    assert box_in_card(browser, tab)["right"] <= tab.evaluate("() => innerWidth") - 520


@pytest.mark.parametrize("height", [70, 130])
def test_the_whole_card_shows_in_a_short_frame(browser, web, height):
    inner = web.serve("/inner", f"<meta charset=utf-8><html lang=fr><p style='margin: 0'>{FIRST}")
    place = "position: fixed; top: 0; left: 0; border: 0"
    tab = open_page(browser, web, f"<iframe style='{place}' width=640 height={height} src={inner}></iframe>")
    wait_until(lambda: painted(tab, frame="iframe"))
    left, top, _, bottom = tab.evaluate(LOCATE, "grimoire", frame="iframe")
    tab.move_mouse(left + 9, top + 9)
    card = wait_until(lambda: browser.in_extension(CARD_IN_FRAME, browser.tab_id(tab)))
    assert bottom <= card["top"] < card["bottom"] <= height
    assert not card["overflows"]


def test_links_and_selections_are_never_blocked(browser, web):
    links = "".join(f"<p style='margin:0'><a href=#to{row}>Le lien{row} mène loin.</a>" for row in range(4))
    tab = open_page(browser, web, f"{ROOM}{links}<p style='margin:0'>Nous partons demain matin.")
    wait_until(lambda: len(painted(tab)) == 5)
    hover(tab, "lien3")
    tab.click_at(*centre_of(tab, "lien2"))
    assert tab.evaluate("() => location.hash") == "#to2"
    tab.evaluate("() => getSelection().selectAllChildren(document.body)")
    tab.move_mouse(*centre_of(tab, "partons"))
    time.sleep(0.8)
    assert not card_title(tab)


def test_the_card_works_above_a_modal_dialog(browser, web, learner):
    tab = open_page(browser, web, f"<dialog id=box><p>{FIRST}</dialog><script>box.showModal()</script>")
    wait_until(lambda: painted(tab))
    hover(tab, "grimoire")
    wait_for_card(browser, tab, "add a dictionary")
    click_in_card(browser, tab, "#key-y")
    wait_until(lambda: learner.marks() == {"grimoire": "known"})


def test_a_selection_is_rated_on_a_site_that_is_off(browser, web):
    tab = browser.open(web.serve("/off", f"<html lang=fr>{ROOM}<p>{FIRST} {SECOND}"))
    browser.in_extension(
        "(tabId) => chrome.runtime.sendMessage({ type: 'injectPageScript', payload: tabId })",
        browser.tab_id(tab),
    )
    tab.evaluate("() => getSelection().selectAllChildren(document.querySelector('p'))")
    assert ask_page(
        browser, tab, "rateSelection", "El verano pasado visitamos un pequeño pueblo junto al mar."
    )
    assert card_title(tab) == "Not rated"
    assert ask_page(browser, tab, "rateSelection", f"{FIRST} {SECOND}")
    assert card_title(tab)[:2] in ("A1", "A2", "B1", "B2")
    assert SECOND in card_text(browser, tab)
    tab.press("Escape")
    wait_until(lambda: not card_title(tab))
    assert tab.highlights() == {}
    assert tab.evaluate("() => getSelection().toString()") == f"{FIRST} {SECOND}"
