import threading
import time
from email.utils import formatdate

import httpx
import pytest
from werkzeug import Response

from lisible.errors import LisibleError
from lisible.sources.wikipedia import api
from lisible.sources.wikipedia.address import Page
from lisible.sources.wikipedia.prose import sections_of
from lisible.sources.wikipedia.revisions import fetch_revision

TEXT = "<p>A cat is a pet.</p>"


def fetch(revision_id=1, **options):
    return fetch_revision(Page("en", revision_id=revision_id), api.Api(**options))


def refusal(revision_id=1):
    with pytest.raises(LisibleError) as raised:
        fetch(revision_id)
    return raised.value


def test_the_client_names_itself_and_its_operator(wiki, monkeypatch):
    wiki.add("en", "Cat", 1, TEXT)
    monkeypatch.setenv("LISIBLE_CONTACT", "zoé@example.test\r\nX: y")
    fetch()
    [agent] = {request.headers["User-Agent"] for request in wiki.requests}
    assert agent.startswith("Lisible/")
    assert agent.endswith(" (zo%C3%A9@example.test%0D%0AX: y)")


def test_the_host_is_built_from_the_language(monkeypatch):
    asked = []
    monkeypatch.delenv("LISIBLE_WIKIPEDIA_API", raising=False)
    monkeypatch.setattr(httpx, "get", lambda url, **_: asked.append(url) or httpx.Response(200, json={}))
    api.Api().call("simple")
    with pytest.raises(LisibleError):
        api.Api().call("example.test/")
    assert asked == ["https://simple.wikipedia.org/w/api.php"]


@pytest.mark.parametrize(
    ("facts", "code", "reason"),
    [
        ({"redirect_to": "Felis"}, "redirect", "Felis"),
        ({"disambiguation": True}, "disambiguation", "disambiguation"),
        ({"ns": 1}, "not_an_article", "not an article"),
        ({"hidden": True}, "hidden_revision", "hidden"),
    ],
)
def test_what_is_no_article_is_refused_with_the_reason(wiki, facts, code, reason):
    wiki.add("en", "Cat", 1, TEXT, **facts)
    error = refusal()
    assert (error.code, error.status) == (code, 400)
    assert reason in error.message


@pytest.mark.parametrize("facts", [{"redirect_to": "Felis"}, {"disambiguation": True}])
def test_a_revision_is_judged_as_it_was_then(wiki, facts):
    wiki.add("en", "Was an article", 1, TEXT)
    wiki.add("en", "Was an article", 2, "", **facts)
    wiki.add("en", "Is an article", 3, TEXT, **facts)
    wiki.add("en", "Is an article", 4, TEXT)
    assert TEXT in fetch(1).html
    assert refusal(3).code in ("redirect", "disambiguation")


def test_a_short_pause_is_waited_out(wiki):
    wiki.add("en", "Cat", 1, TEXT)
    wiki.next_replies.append(Response("Slow down", 429, {"Retry-After": "1"}))
    waits = []
    assert fetch(patience=60, on_wait=waits.append).title == "Cat"
    assert waits == [1]


@pytest.mark.parametrize("as_date", [False, True])
def test_nothing_is_sent_during_a_long_pause(wiki, as_date):
    pause = formatdate(time.time() + 600, usegmt=True) if as_date else "600"
    wiki.next_replies.append(Response("Slow down", 429, {"Retry-After": pause}))
    assert [refusal().status, refusal().status] == [429, 429]
    assert len(wiki.requests) == 1


@pytest.mark.parametrize(
    "reply",
    [
        Response("", 500),
        Response("", 403),
        Response("", 302, {"Location": "/elsewhere"}),
        Response("<html>Log in to this network</html>"),
        Response("[1]"),
        Response('{"query": {"pages": [{}]}}'),
        Response('{"error": {"code": "concurrency-limit"}}'),
    ],
)
def test_a_failed_call_is_reported(wiki, reply):
    wiki.next_replies.append(reply)
    assert refusal().code == "wikipedia_unavailable"
    assert len(wiki.requests) == 1


def test_a_silent_server_times_out(wiki, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(api, "TIMEOUT", 0.2)
    wiki.next_replies.append(lambda: released.wait(30) and Response("{}"))
    assert "in time" in refusal().message
    released.set()


def test_only_running_text_is_kept():
    html = """
        <div class="hatnote"><p>For other uses, see below.</p></div><p class="mw-empty-elt"></p>
        <table class="infobox"><tr><td><p>Kingdom</p></td></tr></table>
        <div class="infobox_v3"><p>Règne</p></div><!-- a comment -->
        <p>The <b>cat</b><sup class="reference">[1]</sup> is<style>b{}</style> small.<br>It hunts.</p>
        <figure><figcaption><p>A cat.</p></figcaption></figure>
        <div class="mw-heading"><h2>Diet<span class="mw-editsection">[edit]</span></h2></div>
        <p>It eats 1 m<sup>2</sup><span style="display: none">unseen</span> of grass.</p>
        <h3>Water</h3><section><p>It drinks.</p></section>
        <h2>References</h2><div class="reflist"><p>Smith, 1999.</p></div><ul><li>A link</li></ul>"""
    assert sections_of(html) == [
        ("", ["The cat is small. It hunts."]),
        ("Diet", ["It eats 1 m2 of grass.", "It drinks."]),
        ("References", []),
    ]
