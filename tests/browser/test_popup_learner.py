"""What the popup and the context menu do beyond the page's level."""

import pytest

from tests.browser.harness import wait_until
from tests.browser.pages import card_title, sent
from tests.browser.samples import FRENCH_ARTICLE, GERMAN_ARTICLE, ITALIAN_ARTICLE

HARD_ENGLISH = """<!doctype html><html lang="en"><p>The ascendancy of industrial baking has undermined an
artisanal tradition whose transmission hinged on apprenticeship. Fermentation engenders volatile compounds
that substantially determine the organoleptic properties of the loaf.</p><nav><li class="interlanguage-link">
<a href="https://simple.wikipedia.org/wiki/Bread">Simple English</a></nav>"""


def hard_words(tab):
    return tab.highlights().get("lisible-hard-word", [])


def open_with_popup(browser, web, html, site="https://journal.test"):
    browser.turn_on(site)
    tab = browser.open(web.serve(f"{site}/fit", html))
    return tab, browser.open_extension("popup")


def select(tab, selector):
    return tab.evaluate(
        "(s) => (getSelection().selectAllChildren(document.querySelector(s)), `${getSelection()}`)", selector
    )


def use_menu(browser, tab, text):
    """No driver can open a browser's own menu, so this calls its handler."""
    browser.open_extension("options").evaluate(
        """async ([selectionText, tabId]) => {
          const { rateSelection } = await import(`${origin}/extension/background/menu.js`);
          await rateSelection({ selectionText }, { id: tabId });
        }""",
        [text, browser.tab_id(tab)],
    )


def test_fit_follows_the_level_and_a_word_is_marked_and_unmarked(browser, web, learner):
    tab, popup = open_with_popup(browser, web, FRENCH_ARTICLE)
    popup.wait_for_text("Does this suit me?")
    popup.select("#my-level", "C2")
    popup.wait_for_text("Easy for you")
    popup.select("#my-level", "A1")
    popup.wait_for_text("(A1)", "#fit-verdict")
    assert "%" in popup.text("#fit-share")
    assert popup.evaluate("() => document.querySelectorAll('#words button').length") == 10

    # The page is repainted in slices, so a count of its underlines could catch it halfway.
    both = {"boulangerie", "recette"}
    wait_until(lambda: both <= set(hard_words(tab)))
    popup.click("#learn-recette")
    popup.click("#know")
    wait_until(lambda: both & set(hard_words(tab)) == {"boulangerie"})
    assert [word["lemma"] for word in learner.get("/v1/learner/words").json()["words"]] == ["recette"]
    popup.wait_for_text("Undo", "#know")
    popup.press("Enter")
    wait_until(lambda: both <= set(hard_words(tab)))


def test_a_level_that_is_set_can_be_corrected_in_the_popup(browser, web, learner):
    learner.post("/v1/learner", json={"lang": "fr", "level": "C2"})
    _, popup = open_with_popup(browser, web, FRENCH_ARTICLE)
    popup.wait_for_text("(C2)", "#fit-verdict")
    assert "My level in French" in popup.text("#my-level-row")
    popup.select("#my-level", "A2")
    popup.wait_for_text("(A2)", "#fit-verdict")
    assert learner.get("/v1/learner").json()["levels"]["fr"] == "A2"


def test_views_and_stepping(browser, web, learner):
    learner.post("/v1/learner", json={"lang": "fr", "level": "B1"})
    tab, popup = open_with_popup(browser, web, FRENCH_ARTICLE)
    popup.wait_for("() => document.querySelector('#view').value === 'above'")
    popup.click("#step-on")
    popup.wait_for_text("One new word: 1 of", "#step-position")
    popup.select("#view", "all")
    wait_until(lambda: "lisible-a1" in tab.highlights())
    popup.select("#view", "words")
    wait_until(lambda: not any(name[-1].isdigit() for name in tab.highlights()))
    assert "grimoire" in hard_words(tab)


def test_simple_english_is_offered_only_above_my_level(browser, web, learner):
    learner.post("/v1/learner", json={"lang": "en", "level": "A2"})
    _, popup = open_with_popup(browser, web, HARD_ENGLISH, "https://en.wikipedia.org")
    popup.wait_for_text("Simple English")
    link = popup.evaluate("() => document.querySelector('#simple-english').href")
    assert link == "https://simple.wikipedia.org/wiki/Bread"
    popup.select("#my-level", "C2")
    wait_until(lambda: not popup.text("#simple-english"))


def test_another_language_gets_a_reading_grade(browser, web):
    tab, popup = open_with_popup(browser, web, GERMAN_ARTICLE)
    popup.wait_for_text("Page in German")
    assert 3 <= int(popup.text("#grade").rstrip("+")) <= 18
    assert not popup.text("#grade-rough")
    assert not tab.highlights()

    tab.goto(web.serve("https://journal.test/it", ITALIAN_ARTICLE))
    popup.wait_for_text("Page in Italian")
    assert popup.text("#grade-rough").startswith("Rough")


def test_the_menu_rates_a_selection_on_a_site_that_is_off(browser, web, wire):
    tab = browser.open(web.serve("https://journal.test/menu", FRENCH_ARTICLE))
    text = select(tab, "p")
    use_menu(browser, tab, text)
    tab.wait_for("() => document.querySelector('[data-lisible]') !== null")
    assert sent(wire) == [[text.strip()]]
    assert not browser.stored("sites")


LONG_LINE = "Le soir venu, tous les pêcheurs du village rentrent lentement au port de"


@pytest.mark.parametrize(
    ("markup", "paragraphs"),
    [
        ("<h1>Le pain du matin</h1><p>Il est chaud.</p>", ["Le pain du matin", "Il est chaud."]),
        (f"<h2>{LONG_LINE} Brest</h2><div>Il pleut.</div>", [f"{LONG_LINE} Brest", "Il pleut."]),
        ("<ul><li>Un chat noir<li>Un chien blanc</ul>", ["Un chat noir", "Un chien blanc"]),
        ("<table><td>Il pleut<td>Je reste ici</table>", ["Il pleut", "Je reste ici"]),
        (f"<pre>Le retour\n\n{LONG_LINE}\nBrest.</pre>", ["Le retour", f"{LONG_LINE} Brest."]),
    ],
    ids=["heading", "long heading", "list", "table", "wrapped by hand"],
)
def test_a_selection_keeps_its_paragraphs(browser, web, wire, markup, paragraphs):
    tab = browser.open(web.serve("https://journal.test/menu", f"<html lang=fr>{markup}"))
    text = select(tab, "pre" if "<pre>" in markup else "body")
    use_menu(browser, tab, " ".join(text.split()))
    wait_until(lambda: card_title(tab))
    assert sent(wire) == [paragraphs]


def test_a_page_opens_in_the_web_app_without_entering_the_history(browser, web, live_server):
    browser.store(port=live_server.port)
    browser.open(web.serve("https://journal.test/app", FRENCH_ARTICLE))
    browser.open_extension("popup").click("#open-in-app")
    app = browser.adopt(f"{live_server.url}/")
    app.wait_for_text("grimoire")
    assert "grimoire" not in app.evaluate("() => location.href")


def test_popup_offers_the_web_app_only_with_a_server(browser, web, backend):
    _, popup = open_with_popup(browser, web, FRENCH_ARTICLE)
    popup.wait_for_text("Does this suit me?")
    assert bool(popup.text("#open-in-app")) == (browser.stored("runsIn") != "browser")
