from tests.browser.harness import Server
from tests.wikipedia.stand_in import StandIn

LEAD = "<p>The cat is a small animal. Many people keep cats at home.</p><h2>Diet</h2>"
PLAIN = "Cats eat meat."
DENSE = "Felids are obligate carnivores whose metabolism necessitates a predominantly proteinaceous regimen."


def test_an_article_is_scored_and_two_revisions_are_compared(browser, tmp_path):
    with StandIn() as wiki, Server(tmp_path, {"LISIBLE_WIKIPEDIA_API": wiki.api}) as server:
        wiki.add("en", "Cat", 10001, f"{LEAD}<p>{PLAIN}</p>")
        wiki.add("en", "Cat", 10002, f"{LEAD}<p>{DENSE}</p>")
        app = browser.open(f"{server.url}/#wikipedia")
        app.wait_for("() => document.querySelector('#wikipedia-lang').value === 'en'")
        app.click("#wikipedia-page")
        app.type("Cat")
        app.press("Enter")
        app.wait_for_text("Diet", ".sections")
        assert DENSE in app.text(".hardestSentences li")
        app.click("#wikipedia-compare")
        app.wait_for_text("Revision 10001 is easier")
        assert (app.text("del"), app.text("ins")) == (PLAIN, DENSE)
