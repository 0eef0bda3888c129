"""The site switch, "this page only", the shortcuts and the badge."""

import pytest

from tests.browser.harness import wait_until
from tests.browser.samples import FRENCH_ARTICLE

LEVELS = {"A1", "A2", "B1", "B2", "C1", "C2"}
SITE = "https://journal.test"


def registered_patterns(browser):
    return browser.in_extension(
        "async () => (await chrome.scripting.getRegisteredContentScripts()).flatMap((s) => s.matches)"
    )


def run_shortcut(browser, command, tab):
    """A headless browser has no shortcuts, so this calls its handler from a real click."""
    options = browser.open_extension("options")
    options.evaluate(
        """async ([command, tabId]) => {
          const { runShortcut } = await import(`${origin}/extension/background/shortcuts.js`);
          const tab = await chrome.tabs.get(tabId);
          document.querySelector("h1").onclick = () => runShortcut(command, tab);
        }""",
        [command, browser.tab_id(tab)],
    )
    options.click("h1")


@pytest.fixture
def article(browser, web):
    return browser.open(web.serve(f"{SITE}/article", FRENCH_ARTICLE))


def test_switch_acts_at_once_is_remembered_and_leaves_no_trace(browser, article):
    markup = article.evaluate("() => document.documentElement.outerHTML")
    popup = browser.open_extension("popup")
    popup.wait_for_text("Off for this site")
    popup.click("#site-switch")
    wait_until(article.highlights)
    assert browser.stored("sites") == {SITE: True}
    wait_until(lambda: browser.badge(article) in LEVELS)

    article.goto(f"{SITE}/article")
    wait_until(article.highlights)

    popup.click("#site-switch")
    wait_until(lambda: not article.highlights())
    wait_until(lambda: browser.badge(article) == "")
    wait_until(lambda: not registered_patterns(browser))
    assert article.evaluate("() => document.documentElement.outerHTML") == markup


def test_a_site_that_is_off_runs_none_of_our_code(browser, web):
    browser.turn_on(SITE)
    wait_until(lambda: registered_patterns(browser))
    other = browser.open(web.serve("https://other.test/", FRENCH_ARTICLE))
    wait_until(browser.open(web.serve(f"{SITE}/article", FRENCH_ARTICLE)).highlights)
    answered = browser.in_extension(
        "(id) => chrome.tabs.sendMessage(id, { type: 'repeatStatus' }).then(() => true, () => false)",
        browser.tab_id(other),
    )
    assert not answered
    assert not other.highlights()


def test_sites_without_permission_or_sense_do_not_block_the_others(browser, article):
    browser.turn_on("https://not-allowed.example", "nonsense", SITE)
    wait_until(article.highlights)
    assert all("journal.test" in pattern for pattern in registered_patterns(browser))


def test_this_page_only_lasts_until_the_next_page(browser, article):
    popup = browser.open_extension("popup")
    popup.click("#page-only")
    wait_until(article.highlights)
    assert not browser.stored("sites")

    popup.wait_for_text("Stop colouring")
    popup.click("#page-only")
    wait_until(lambda: not article.highlights())
    popup.click("#page-only")
    wait_until(lambda: browser.badge(article) in LEVELS)

    article.goto(f"{SITE}/article?again")
    wait_until(lambda: browser.badge(article) == "")
    assert not article.highlights()


@pytest.mark.parametrize("command", ["toggle-site", "toggle-page"])
def test_shortcut_turns_on_and_off(browser, article, command):
    run_shortcut(browser, command, article)
    wait_until(article.highlights)
    assert browser.stored("sites") == ({SITE: True} if command == "toggle-site" else None)
    run_shortcut(browser, command, article)
    wait_until(lambda: not article.highlights())


def test_options_list_sites_and_forget_them(browser, article):
    browser.turn_on(SITE, "http://127.0.0.1:8000")
    wait_until(article.highlights)
    options = browser.open_extension("options")
    options.wait_for_text("journal.test", "#sites")
    options.click("#sites li:last-child input")
    wait_until(lambda: not article.highlights())
    options.click("#sites li:first-child button")
    wait_until(lambda: browser.stored("sites") == {SITE: False})


def test_a_permission_is_asked_for_and_its_withdrawal_turns_the_site_off(browser, web):
    if browser.name == "chromium":
        pytest.skip("only Firefox can be set to accept its permission prompt")
    site = "https://journal.example"
    tab = browser.open(web.serve(f"{site}/", FRENCH_ARTICLE))
    browser.store(sites={site: False})
    browser.open_extension("options").click("#sites input")
    wait_until(tab.highlights)
    browser.in_extension("(site) => chrome.permissions.remove({ origins: [`${site}/*`] })", site)
    wait_until(lambda: not tab.highlights())
    assert browser.stored("sites") == {site: False}
    wait_until(lambda: not registered_patterns(browser))
