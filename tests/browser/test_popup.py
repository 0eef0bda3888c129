import json

import pytest

from tests.browser.harness import Reply, wait_until
from tests.browser.samples import FRENCH_ARTICLE


@pytest.fixture
def article(browser, web):
    browser.turn_on(web.origin)
    tab = browser.open(web.serve("/popup", FRENCH_ARTICLE))
    wait_until(tab.highlights)
    return tab


def test_popup_and_badge_tell_one_story(browser, article, live_server):
    popup = browser.open_extension("popup")
    popup.wait_for_text("Page in French")
    wait_until(lambda: popup.text("#level") == browser.badge(article))
    shares = popup.evaluate("() => [...document.querySelectorAll('#levels span')].map((s) => s.innerText)")
    assert sum(int(share.rstrip("%")) for share in shares) == pytest.approx(100, abs=3)
    models = live_server.client.get("/v1/health").json()["models"]
    popup.wait_for_text(next(model["name"] for model in models if model["lang"] == "fr"), "#model")


def test_a_level_is_hidden_and_shown_by_keyboard(browser, article):
    popup = browser.open_extension("popup")
    popup.wait_for_text("A1", "#levels")
    popup.evaluate("() => document.querySelector('#site-switch').focus()")
    popup.press("Tab")
    popup.press("Enter")
    wait_until(lambda: "lisible-a1" not in article.highlights())
    assert browser.stored("hiddenLevels") == ["A1"]
    popup.press("Enter")
    wait_until(lambda: "lisible-a1" in article.highlights())


def test_language_override_reaches_the_server(browser, article, web):
    popup = browser.open_extension("popup")
    popup.wait_for_text("Page in French")
    popup.select("#language", "en")
    popup.wait_for_text("Page in English")
    assert browser.stored("siteLanguages") == {web.origin: "en"}


def test_server_down_is_shown_with_its_command_and_pages_recover(browser, web, wire):
    wire.cut = True
    browser.turn_on(web.origin)
    tab = browser.open(web.serve("/popup", FRENCH_ARTICLE))
    popup = browser.open_extension("popup")
    popup.wait_for_text("server is not running")
    commands = popup.evaluate("() => [...document.querySelectorAll('#server code')].map((c) => c.innerText)")
    assert commands == [f"python3 scripts/run.py --port {wire.port}", f"lisible serve --port {wire.port}"]
    wait_until(lambda: browser.badge(tab) == "!")

    wire.cut = False
    wait_until(tab.highlights)
    popup.wait_for_text("Page in French")
    wait_until(lambda: not popup.text("#server"))
    wait_until(lambda: browser.badge(tab) == popup.text("#level"))


def test_a_server_that_stops_under_a_coloured_page_shows_on_the_badge(browser, article, wire):
    level = wait_until(lambda: browser.badge(article))
    wire.cut = True
    browser.open_extension("popup").wait_for_text("server is not running")
    wait_until(lambda: browser.badge(article) == "!")
    wire.cut = False
    wait_until(lambda: browser.badge(article) == level)


def test_a_server_that_hangs_is_told_from_one_that_is_stopped(browser, web, wire):
    wire.hang()
    browser.turn_on(web.origin)
    tab = browser.open(web.serve("/popup", FRENCH_ARTICLE))
    popup = browser.open_extension("popup")
    popup.wait_for_text("server is not answering")
    assert "Stop it" in popup.text("#server")
    wait_until(lambda: browser.badge(tab) == "!")
    title = browser.in_extension("(tabId) => chrome.action.getTitle({ tabId })", browser.tab_id(tab))
    assert "not answering" in title

    wire.resume()
    wait_until(tab.highlights)
    popup.wait_for_text("Page in French")


def test_a_slow_answer_from_a_server_in_good_health_is_waited_for(browser, wire):
    def answer_after_two_health_checks(_):
        wait_until(lambda: [request.path for request in wire.requests].count("/v1/health") >= 2)

    wire.replies["/v1/learner"] = answer_after_two_health_checks
    reply = browser.in_extension(
        "() => chrome.runtime.sendMessage({ type: 'server', payload: { path: '/v1/learner' } })"
    )
    assert "levels" in reply["data"]


def test_a_new_port_acts_in_open_tabs(browser, web, wire):
    # Another program's port: it answers, but not as Lisible does.
    browser.store(port=web.port)
    browser.turn_on(web.origin)
    tab = browser.open(web.serve("/popup", FRENCH_ARTICLE))
    options = browser.open_extension("options")
    options.wait_for_text("server is not running")
    options.select("#port", "70000")
    assert browser.stored("port") == web.port
    options.select("#port", str(wire.port))
    options.wait_for_text("Connected")
    wait_until(tab.highlights)


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"api_version": 99}, "Reload Lisible"),
        ({"version": "0.0.1"}, "Update the server"),
        ({"ready": False, "problems": [{"message": "Reinstall <b>it</b>."}]}, "Reinstall <b>it</b>."),
    ],
)
def test_a_server_that_cannot_serve_names_the_fix(browser, wire, live_server, changes, advice):
    health = live_server.client.get("/v1/health").json() | changes
    wire.replies["/v1/health"] = Reply(json.dumps(health), "application/json")
    browser.open_extension("popup").wait_for_text(advice, "#server")


def test_first_run_page_checks_the_server_and_colours_a_sample(browser, wire):
    wire.cut = True
    welcome = browser.open_extension("welcome")
    welcome.wait_for_text("server is not running")
    wire.cut = False
    welcome.wait_for_text("Connected")
    levels = welcome.wait_for(
        "() => [...document.querySelectorAll('#sample span')].map((span) => span.title.slice(0, 2))"
    )
    assert len(set(levels)) >= 4
    assert levels[0] == "A1"


def test_first_run_page_leads_to_meanings_and_shows_the_real_keys(browser):
    welcome = browser.open_extension("welcome")
    welcome.wait_for_text("Open the card on a sentence", "#keys")
    shown = welcome.evaluate("() => [...document.querySelectorAll('#keys kbd')].map((key) => key.innerText)")
    commands = browser.in_extension("() => chrome.commands.getAll()")
    assert set(shown) == {command["shortcut"] for command in commands if command["shortcut"]}
    assert len(shown) == 3

    welcome.click("#add-dictionary")
    options = browser.adopt(f"{browser.extension_url}/extension/options/")
    options.wait_for_text("Dictionaries", ":target")
