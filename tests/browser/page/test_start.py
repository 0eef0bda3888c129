"""The page script starts before the page is there, and finds text before it can paint."""

import threading

from tests.browser.harness import Reply, wait_until
from tests.browser.pages import open_page, painted, sent, wait_painted

SENTENCE = "Le chat dort sur le lit."


def test_a_page_that_is_still_arriving_keeps_its_import_map_and_is_rated_whole(browser, web, wire):
    def slow_script(_):
        wait_until(lambda: any(request.path == "/v1/learner" for request in wire.requests))
        return Reply("document.write('sur le lit.')", "text/javascript")

    web.serve("/slow.js", slow_script)
    web.serve("/named.js", Reply("document.title = 'mapped'", "text/javascript"))
    tab = open_page(
        browser,
        web,
        """<p>Le chat dort <script src=/slow.js></script></p>
        <script type=importmap>{"imports": {"named": "/named.js"}}</script>
        <script type=module>import "named"</script>""",
    )
    wait_painted(tab, "Le chat dort", "sur le lit.")
    assert tab.evaluate("() => document.title") == "mapped"
    assert {block for request in sent(wire) for block in request} == {SENTENCE}


def test_a_choice_made_before_the_first_colours_counts(browser, web, wire):
    chosen = threading.Event()
    wire.replies["/v1/learner"] = lambda _: chosen.wait() and None
    tab = open_page(browser, web, f"<p>{SENTENCE}<p>Mon père a un vieux grimoire.")
    wait_until(lambda: sent(wire))
    browser.store(view="words")
    chosen.set()
    wait_until(lambda: browser.badge(tab) and not painted(tab))


def test_a_frame_asks_for_nothing_until_it_has_text(browser, web, wire):
    tab = open_page(
        browser, web, f"<p>Il fait très beau ce matin.</p><iframe src={web.serve('/empty', '<p>')}>"
    )
    wait_until(lambda: browser.badge(tab))
    assert [request.path for request in wire.requests].count("/v1/learner") == 1
    tab.evaluate("(text) => void (document.querySelector('p').textContent = text)", SENTENCE, frame="iframe")
    wait_until(lambda: painted(tab, frame="iframe") == [SENTENCE])
