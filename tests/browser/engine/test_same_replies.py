"""The engine and the server, each new, answer one long conversation alike."""

import io
import json
import re
import sqlite3
import zipfile
from contextlib import closing

import openpyxl
import pytest

from lisible.runtime.models import installed_models
from lisible.service.table import all_routes
from tests.browser.harness import Server
from tests.browser.samples import FRENCH_ARTICLE, GERMAN_ARTICLE, ITALIAN_ARTICLE
from tests.learner.test_word_lists import workbook
from tests.learner.wikdict import wikdict_bytes
from tests.models.probes import NEWS, STORIES
from tests.subtitles import tracks
from tests.subtitles.talks import LECTURES, LESSONS

BLOCKS = [
    *NEWS.values(),
    *STORIES.values(),
    *LESSONS.values(),
    *LECTURES.values(),
    *re.findall(r"<p>(.*?)</p>", FRENCH_ARTICLE + GERMAN_ARTICLE + ITALIAN_ARTICLE, re.S),
    *[
        "🙂 L’usine s’écroule.[2]",
        "x = f(y);",
        "2027",
        "Привет, как дела у тебя?",
        "",
        "ECOUTE, C'EST L'ETE !",
    ],
    *["She gave it up, and he kicked the bucket.", "il fait beau on y va", "I definately recieved it."],
]
SENTENCE = "Le grimoire dort sous la charmille, bien qu'il fasse froid."
SAVED = {"lang": "fr", "lemma": "grimoire", "sentence": SENTENCE, "title": "=1+1", "changed": 1_700_000_000}
SPOKEN = re.split(r"(?<=[.?!]) ", NEWS["fr"] + " " + STORIES["fr"])


def conversation():
    """Each is a method, an address, and a JSON body or a file."""
    yield "POST", "/v1/learner", {"lang": "fr", "level": "A2"}
    yield "POST", "/v1/learner/words", {"lang": "fr", "lemma": "Chevaux", "mark": "unknown"}
    yield "POST", "/v1/learner/words/import?lang=fr", "cœur;heart\nboulanger;baker\n".encode("cp1252")
    yield "POST", "/v1/learner/words/import/undo", {}
    yield "POST", "/v1/learner/words/import?lang=fr", workbook(Mots=[["Mot", "Sens"], ["essor", "rise"]])
    yield (
        "POST",
        "/v1/dictionaries/file?pair=fr-en",
        wikdict_bytes({"grimoire": "spell book", "pain": "bread"}),
    )
    yield "POST", "/v1/learner/saved", SAVED
    yield "POST", "/v1/feedback", {"lang": "fr", "sentence": "J’aime le pain.", "level": "C1"}
    yield "POST", "/v1/text", {"blocks": BLOCKS}
    yield "POST", "/v1/text", {"blocks": [NEWS["fr"]], "scale": "course", "lang": "fr"}
    yield "POST", "/v1/text", b'{"blocks": ["Il pleut \\ud83d sur la ville."]}'
    yield "POST", "/v1/sentences", {"sentences": SPOKEN, "lang_hint": "fr-CA"}
    yield "POST", "/v1/words", {"lang": "en", "words": ["offshoot", "went", "London", "zzyzx"]}
    yield "POST", "/v1/fit", {"blocks": [NEWS["fr"], STORIES["fr"]]}
    yield "POST", "/v1/lookup", {"lang": "fr", "sentence": SENTENCE, "start": 3, "end": 11}
    yield "POST", "/v1/lookup", {"lang": "en", "sentence": "It is an offshoot.", "start": 9, "end": 17}
    asked = [
        word
        for pool in installed_models().words("fr").model.settings.check_words.values()
        for word in pool[:6]
    ]
    yield "POST", "/v1/learner/check", {"lang": "fr", "known": asked[::2], "unknown": asked[1::2]}
    for write in tracks.AUTOMATIC_FORMATS:
        yield "POST", "/v1/subtitles?words=true", write(tracks.spoken(SPOKEN))
    yield "POST", "/v1/subtitles?lang=fr", tracks.srt(tracks.in_turn(*SPOKEN))
    for path in ("", "/words?search=CHEV", "/saved", "/saved.csv", "/saved.xlsx", "/saved.apkg", "/backup"):
        yield "GET", f"/v1/learner{path}", None
    for path in (
        "grammar?lang=en",
        "feedback",
        "feedback.jsonl",
        "dictionaries",
        "dictionaries/offer?lang=en",
    ):
        yield "GET", f"/v1/{path}", None
    backup = {"kind": "lisible-learner", "format": 1, "marks": [], "saved": [], "feedback": []}
    yield "POST", "/v1/learner/backup", backup | {"levels": [{"lang": "en", "level": "B2"}]}
    yield "POST", "/v1/learner/backup/undo", {}
    yield "DELETE", "/v1/dictionaries/fr-en", None


REFUSED = [
    ("POST", "/v1/text", b"{"),
    ("POST", "/v1/text", {"blocks": "one"}),
    ("POST", "/v1/text", {"blocks": [""] * 2001}),
    ("POST", "/v1/subtitles", b"\0\1\2"),
    ("POST", "/v1/dictionaries", {"pair": "fr-fr"}),
    ("POST", "/v1/learner/backup", b"[]"),
    ("GET", "/v1/learner/check?lang=de", None),
]
# The first names its process, and the second draws at random.
NEVER_THE_SAME = {("GET", "/v1/health"), ("GET", "/v1/learner/check")}


def content_of(reply, address):
    """Archives and backups hold the time at which they, or their records, were made."""
    if address.endswith("/backup"):
        return json.loads(re.sub(r'("(?:modified|timestamp)": )\d+', r"\g<1>0", reply.text))
    if address.endswith(".xlsx"):
        return list(openpyxl.load_workbook(io.BytesIO(reply.content)).active.values)
    if address.endswith(".apkg"):
        with closing(sqlite3.connect(":memory:")) as deck:
            deck.deserialize(zipfile.ZipFile(io.BytesIO(reply.content)).read("collection.anki2"))
            return deck.execute("SELECT guid, mod, tags, flds FROM notes").fetchall()
    return reply.json() if reply.headers["Content-Type"] == "application/json" else reply.content


def ask(client, method, address, body):
    reply = client.request(method, address, **{"json" if isinstance(body, dict) else "content": body})
    return reply.status_code, content_of(reply, address)


def test_the_conversation_reaches_every_shared_route():
    asked = {(method, address.split("?")[0]) for method, address, _ in [*conversation(), *REFUSED]}
    routes = {(route.method, re.sub("<.*>", "fr-en", route.path)) for route in all_routes()}
    assert routes - asked - NEVER_THE_SAME == set()


def with_rough_floats(value):
    """WebAssembly and native code round sums differently, which can move a score's last digit."""
    if isinstance(value, dict):
        return {key: with_rough_floats(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(with_rough_floats, value))
    return pytest.approx(value, abs=0.005) if isinstance(value, float) else value


def test_the_engine_answers_as_the_server_does(profile, home):
    profile.install()
    profile.start()
    with Server(home) as server:
        for requests, is_refused in ((conversation(), False), (REFUSED, True)):
            for request in requests:
                expected = ask(server.client, *request)
                assert (expected[0] >= 400) == is_refused, expected
                assert ask(profile.engine.client, *request) == with_rough_floats(expected), request[:2]
    refusal = profile.engine.client.post("/v1/readability", json={"text": "Guten Tag."}).json()["error"]
    assert refusal["code"] == "needs_server"
