"""A new user with only the package, in a real window: the manifest as shipped, and real prompts."""

import contextlib
import sys

import pytest

from tests.browser.harness import ChromiumWindow, Desktop, Engine, copy_extension, package_for, wait_until
from tests.browser.pages import click_in_card, hover, painted, wait_for_card
from tests.browser.samples import FRENCH_ARTICLE, serve_dictionary

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb and xdotool run only on Linux")


@pytest.fixture
def chromium(packages, tmp_path, web):
    source = package_for("chromium", packages)
    extension = copy_extension(tmp_path / "extension", source=source, hosts=[], default_port=web.port)
    with contextlib.closing(Desktop()) as desktop:
        window = ChromiumWindow(extension, web, tmp_path, desktop)
        yield window
        desktop.screenshot().save(tmp_path / "screen.png")
        window.quit()


def test_a_site_and_a_dictionary_each_take_one_click_and_one_permission(chromium, web):
    serve_dictionary(web, "fr-en", {"grimoire": "spell book"})
    welcome = chromium.open_extension("welcome")
    welcome.click("#get-dictionary")
    chromium.answer_prompt("Deny")
    welcome.wait_for_text("needs your permission", "#dictionary-note")

    article = chromium.open(web.serve("https://journal.test/article", FRENCH_ARTICLE))
    chromium.open_popup()
    chromium.click_in_popup("#site-switch")
    chromium.answer_prompt("Allow")
    wait_until(lambda: painted(article))
    chromium.open_popup()
    wait_until(lambda: chromium.popup_text("#level") == chromium.badge(article) != "")
    chromium.desktop.press("Escape")

    hover(article, "grimoire")
    click_in_card(chromium, article, "#add-dictionary")
    chromium.answer_prompt("Allow")
    wait_until(lambda: Engine(chromium).client.get("/v1/dictionaries").json()["installed"])
    hover(article, "grimoire")
    wait_for_card(chromium, article, "spell book")
