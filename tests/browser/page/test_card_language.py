"""What the card says of grammar, expressions and meanings."""

import pytest

from tests.browser.harness import Reply, wait_until
from tests.browser.page.cards import open_card
from tests.browser.pages import (
    ask_page,
    card_text,
    click_in_card,
    hover,
    in_card,
    open_page,
    painted,
    underlined,
    wait_for_card,
)
from tests.browser.youtube.talks import HARD
from tests.learner.wikdict import wikdict_bytes

ROOM = "<div style='height:320px'></div>"
IDIOM = "Marie a posé hier un lapin à son ami."
SUBJUNCTIVE = "Il faut que tu viennes demain."


@pytest.fixture
def read(browser, web, learner):
    def read(text):
        learner.set_level("A2")
        browser.store(view="all")
        tab = open_page(browser, web, f"{ROOM}<p>{text}")
        wait_until(lambda: painted(tab))
        return tab

    return read


def lemma_in_card(browser, tab):
    return in_card(browser, tab, "(root) => root.querySelector('.lemma')?.textContent")


def marked(tab, style):
    return tab.highlights().get(f"lisible-{style}", [])


def test_a_structure_is_named_marked_and_explained(browser, read):
    tab = read(SUBJUNCTIVE)
    hover(tab, "demain")
    wait_for_card(browser, tab, "add a dictionary")
    assert "Grammar: Present subjunctive B1" in card_text(browser, tab)
    assert "viennes" in " ".join(marked(tab, "structure"))
    click_in_card(browser, tab, "#structure-subjonctif-present")
    wait_for_card(browser, tab, "For example:")
    assert lemma_in_card(browser, tab) is None
    click_in_card(browser, tab, "#structure-subjonctif-present")
    wait_until(lambda: lemma_in_card(browser, tab) == "demain")
    tab.press("Escape")
    wait_until(lambda: not marked(tab, "structure"))


def test_a_selected_sentence_has_its_structures_explained(browser, read):
    tab = read(SUBJUNCTIVE)
    ask_page(browser, tab, "rateSelection", SUBJUNCTIVE)
    click_in_card(browser, tab, "#structure-subjonctif-present")
    wait_for_card(browser, tab, "For example:")


def test_a_split_expression_is_underlined_saved_and_marked_as_one(browser, read, learner):
    tab = read(IDIOM)
    assert underlined(tab) == ["posé", "un lapin"]
    hover(tab, "hier")
    wait_for_card(browser, tab, "poser un lapin B2")
    assert "rendez-vous" in card_text(browser, tab)
    hover(tab, "lapin")
    wait_for_card(browser, tab, "add a dictionary")
    assert lemma_in_card(browser, tab) == "poser un lapin"
    click_in_card(browser, tab, "#key-v")
    [saved] = wait_until(learner.saved)
    assert (saved["lemma"], saved["sentence"]) == ("poser un lapin", IDIOM)
    click_in_card(browser, tab, "#key-y")
    wait_until(lambda: not underlined(tab))
    assert learner.marks() == {"poser un lapin": "known"}


def test_the_keyboard_steps_to_an_expression_once_and_reaches_its_words(browser, read, learner):
    tab = read(IDIOM)
    open_card(browser, tab)
    assert marked(tab, "focus") == ["posé", "un lapin"]
    for expected in (["hier"], ["à"]):
        tab.press("ArrowRight")
        wait_until(lambda expected=expected: marked(tab, "focus") == expected)
    tab.press("ArrowLeft")
    tab.press("ArrowLeft")
    wait_for_card(browser, tab, "Word by word")
    in_card(browser, tab, "(root) => root.getElementById('single-2').focus()")
    tab.press("Enter")
    wait_until(lambda: lemma_in_card(browser, tab) == "lapin")
    tab.press("v")
    assert [word["lemma"] for word in wait_until(learner.saved)] == ["lapin"]
    click_in_card(browser, tab, "#whole")
    wait_until(lambda: lemma_in_card(browser, tab) == "poser un lapin")


def test_an_expression_that_may_be_literal_says_so(browser, read):
    tab = read("Paul est tombé sur un ami.")
    hover(tab, "tombé")
    wait_for_card(browser, tab, "May be meant literally")


def test_the_popup_lists_an_expression_with_its_meaning(browser, read):
    read(IDIOM)
    popup = browser.open_extension("popup")
    popup.wait_for_text("poser un lapin", "#words")
    popup.click("[id='learn-poser un lapin']")
    popup.wait_for_text("rendez-vous", "#word-meaning")


def test_a_short_page_gets_a_range_and_no_verdict(browser, read, learner):
    read(SUBJUNCTIVE)
    summary = learner.client.post("/v1/text", json={"blocks": [SUBJUNCTIVE]}).json()["summary"]
    learner.set_level(summary["low"])
    popup = browser.open_extension("popup")
    popup.wait_for_text(f"Too few words to be sure: {summary['low']} to {summary['high']}", "#reason")
    popup.wait_for_text("Too short to tell", "#fit-verdict")


def test_an_offensive_word_is_explained_and_labelled(browser, read):
    tab = read("Mon voisin est un connard.")
    hover(tab, "connard")
    wait_for_card(browser, tab, "Offensive")
    assert "Hardest words" not in card_text(browser, tab)


@pytest.mark.usefixtures("live_server")  # Only the server can be pointed at a stand-in for WikDict.
def test_plain_words_come_at_once_and_a_dictionary_in_one_click(browser, web, read):
    tab = read("Cette fin est inéluctable.")
    web.serve("/wikdict/fr-en.sqlite3", Reply(b"not a dictionary", "application/octet-stream"))
    hover(tab, "inéluctable")
    wait_for_card(browser, tab, "For meanings in English")
    plain = in_card(browser, tab, "(root) => root.querySelector('.plain').textContent")
    assert "évit" in plain
    click_in_card(browser, tab, "#add-dictionary")
    wait_for_card(browser, tab, "failed")
    dictionary = wikdict_bytes({"inéluctable": "inescapable"})
    web.serve("/wikdict/fr-en.sqlite3", Reply(dictionary, "application/octet-stream"))
    click_in_card(browser, tab, "#add-dictionary")
    wait_for_card(browser, tab, "inescapable")
    assert plain in card_text(browser, tab)
    assert "dictionary" not in card_text(browser, tab)


def test_a_long_page_says_what_made_its_level(browser, read):
    read(" ".join([HARD] * 12))
    popup = browser.open_extension("popup")
    popup.wait_for_text("Hard for you", "#fit-verdict")
    assert popup.text("#reason") == "Mostly because of its vocabulary."


def test_a_dictionarys_own_expression_is_saved_and_its_hard_word_still_marked(browser, read, learner):
    entries = wikdict_bytes({"grimoire noir": "black book"})
    learner.client.post("/v1/dictionaries/file?pair=fr-en", content=entries).raise_for_status()
    tab = read("Le chat dort sur un grimoire noir.")
    open_card(browser, tab)
    wait_for_card(browser, tab, "black book")
    tab.press("v")
    tab.press("y")
    assert wait_until(learner.marks) == {"grimoire": "known"}
    assert [(word["lemma"], word["meaning"]) for word in learner.saved()] == [("grimoire noir", "black book")]
