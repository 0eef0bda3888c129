"""The browser stops the background, or updates the extension, under an open tab."""

import pytest

from tests.browser.harness import wait_until
from tests.browser.pages import painted
from tests.browser.samples import FRENCH_ARTICLE

LATE_SENTENCE = "Voici la suite du récit."


def add_sentence(tab):
    tab.evaluate(
        "(text) => document.querySelector('article').appendChild(document.createElement('p')).append(text)",
        LATE_SENTENCE,
    )


@pytest.fixture
def article(browser, web):
    browser.turn_on(web.origin)
    tab = browser.open(web.serve("/recovery", FRENCH_ARTICLE))
    wait_until(lambda: browser.badge(tab) and painted(tab))
    return tab


def test_a_background_stopped_in_mid_request_loses_nothing(browser, article, wire):
    level = browser.badge(article)
    wire.delay = 3
    add_sentence(article)
    wait_until(lambda: any(LATE_SENTENCE.encode() in request.body for request in wire.requests))
    browser.stop_background()
    wire.delay = 0
    wait_until(lambda: LATE_SENTENCE in painted(article))
    wait_until(lambda: browser.badge(article) == level)


def test_an_update_takes_over_open_tabs(browser, article):
    before = painted(article)
    browser.update_extension()
    add_sentence(article)
    wait_until(lambda: painted(article) == sorted([*before, LATE_SENTENCE]))
    wait_until(lambda: browser.badge(article))
    browser.turn_on()
    wait_until(lambda: not article.highlights())
