import sqlite3
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from lisible.cli import main
from lisible.learner.rater import StoredLearner
from tests.learner.wikdict import wikdict_bytes

FRENCH = wikdict_bytes(
    {
        "pomme": "apple | head",
        "pomme de terre": "potato",
        "de terre": "earthen",
        "Pierre": "Peter",
        "pierre": "[[stone]] | [[rock#Noun|rock]]",
        "aujourd’hui": "today",
        "s’écrouler": "collapse",
        "se rendre compte": "realise",
        "tout à l’heure": "later",
        "vide": None,
    }
)
ENGLISH = wikdict_bytes({"put": "mettre", "put off": "reporter", "take off": "décoller"})


@pytest.fixture
def wikdict(monkeypatch):
    """A local stand-in. Set `body`, `length` and `status` on it."""

    class Handler(BaseHTTPRequestHandler):
        body, length, status = FRENCH, len(FRENCH), 200

        def do_GET(self):
            self.send_response(self.status if self.path == "/fr-en.sqlite3" else 404)
            if self.length:
                self.send_header("Content-Length", self.length)
            self.end_headers()
            self.wfile.write(self.body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("LISIBLE_DICTIONARY_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield Handler
        server.shutdown()


def look_up(client, sentence, word, lang="fr"):
    start = len(sentence[: sentence.index(word)].encode("utf-16-le")) // 2
    place = {"lang": lang, "sentence": sentence, "start": start, "end": start + len(word)}
    return client.post("/v1/lookup", json=place).json


def dictionary(*arguments):
    return CliRunner().invoke(main, ["dictionary", *map(str, arguments)])


def test_a_word_is_looked_up_without_a_dictionary(client):
    found = look_up(client, "🙂 Deux pommes.", "pommes")
    assert (found["lemma"], found["meanings"], found["has_dictionary"]) == ("pomme", [], False)


@pytest.mark.parametrize(
    ("lang", "sentence", "word", "meanings", "expression"),
    [
        ("fr", "🙂 Des Pommes de terre.", "Pommes", ["apple", "head"], "pomme de terre"),
        ("fr", "Des pommes de\xa0terre.", "terre", [], "pomme de terre"),
        ("fr", "Une pomme, de l'eau.", "pomme", ["apple", "head"], None),
        ("fr", "Les pierres tombent.", "pierres", ["stone", "rock"], None),
        ("fr", "Aujourd'hui, il pleut.", "Aujourd'hui", ["today"], None),
        ("fr", "Le mur s'écroule.", "écroule", ["collapse"], "s’écrouler"),
        ("fr", "Je me rends compte.", "compte", [], "se rendre compte"),
        ("fr", "Il viendra tout à l'heure.", "heure", [], "tout à l’heure"),
        ("en", "She is putting off the trip.", "putting", ["mettre"], "put off"),
        ("en", "It took off.", "off", [], "take off"),
    ],
)
def test_meanings_and_the_longest_expression(client, lang, sentence, word, meanings, expression):
    client.post("/v1/dictionaries/file?pair=fr-en", data=FRENCH)
    client.post("/v1/dictionaries/file?pair=en-fr", data=ENGLISH)
    found = look_up(client, sentence, word, lang)
    assert found["meanings"] == meanings
    assert (found["expression"] or {}).get("text") == expression


def test_one_click_downloads_in_the_background(client, wikdict):
    assert client.post("/v1/dictionaries", json={"pair": "fr-en"}).status_code == 202
    deadline = time.monotonic() + 60
    while (state := client.get("/v1/dictionaries").json)["downloads"] and time.monotonic() < deadline:
        time.sleep(0.05)
    assert state["installed"] == [{"id": "fr-en", "pair": "fr-en", "title": None, "entries": 9}]
    assert client.delete("/v1/dictionaries/fr-en").status_code == 200
    assert client.delete("/v1/dictionaries/fr-en").status_code == 404


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"body": FRENCH[:5000]}, "cut short"),
        ({"body": FRENCH[:-100], "length": None}, "cut short"),
        ({"body": b"<html>Sign in</html>", "length": None}, "not a dictionary"),
        ({"status": 503}, "503"),
    ],
)
def test_a_failed_download_leaves_the_installed_dictionary(wikdict, home, fault, cause):
    assert dictionary("add", "fr-en").exit_code == 0
    for name, value in fault.items():
        setattr(wikdict, name, value)
    result = dictionary("add", "fr-en")
    assert (result.exit_code, cause in result.output) == (1, True)
    assert [path.name for path in (home / "dictionaries").iterdir()] == ["fr-en.sqlite3"]
    assert StoredLearner().define(["pomme"], "fr")["pomme"].meanings == ["apple", "head"]


def test_a_local_file_is_named_by_its_pair(tmp_path):
    file = tmp_path / "FR-EN (1).sqlite3"
    file.write_bytes(FRENCH)
    assert dictionary("add", file).exit_code == dictionary("add", "fr-de", file).exit_code == 0
    assert sorted(dictionary("list").output.splitlines()) == ["fr-de: 9 entries", "fr-en: 9 entries"]
    assert file.read_bytes() == FRENCH


@pytest.mark.parametrize("pair", ["fr-fr", "de-en", "../fr-en", "fr-en/../x"])
def test_only_wikdict_pairs_are_taken(client, pair):
    reply = client.post("/v1/dictionaries/file", query_string={"pair": pair}, data=FRENCH)
    assert reply.json["error"]["code"] == "unknown_pair"


@pytest.mark.parametrize(
    "words",
    ["perro gato casa comer agua", "house dog window table eat", "собака дом вода", "Hund essen gehen"],
)
def test_a_dictionary_of_another_language_replaces_nothing(client, words):
    client.post("/v1/dictionaries/file?pair=fr-en", data=FRENCH)
    other = wikdict_bytes(dict.fromkeys(words.split(), "mot"))
    reply = client.post("/v1/dictionaries/file?pair=fr-en", data=other)
    assert reply.json["error"]["code"] == "wrong_dictionary"
    assert StoredLearner().define(["pomme"], "fr")["pomme"].meanings == ["apple", "head"]


def test_meanings_follow_the_part_of_speech(client):
    senses = [("eng/book__Noun__1", "book", "livre", 9), ("eng/book__Verb__1", "book", "réserver", 5)]
    client.post("/v1/dictionaries/file?pair=en-fr", data=wikdict_bytes({"book": "livre | réserver"}, senses))
    assert look_up(client, "We will book a room.", "book", "en")["meanings"] == ["réserver"]
    assert look_up(client, "I read a book.", "book", "en")["meanings"] == ["livre"]


def test_a_dictionary_installed_in_the_first_format_still_answers(client, home):
    (home / "dictionaries").mkdir()
    with closing(sqlite3.connect(home / "dictionaries" / "fr-en.sqlite3")) as database:
        database.executescript(
            "CREATE TABLE entries (key TEXT, headword TEXT, meanings TEXT); PRAGMA user_version = 1;"
            "INSERT INTO entries VALUES ('pomme', 'pomme', 'apple | head')"
        )
    assert look_up(client, "Deux pommes.", "pommes")["meanings"] == ["apple", "head"]
    assert dictionary("list").output == "fr-en: 1 entries\n"


@pytest.mark.parametrize(
    ("lang", "languages", "pair"),
    [
        ("fr", "de-CH,en", "fr-de"),
        ("fr", "fr-FR,ko,en-GB", "fr-en"),
        ("en", "nb", "en-no"),
        ("en", "en-US", None),
    ],
)
def test_the_dictionary_on_offer_is_in_the_browsers_language(client, lang, languages, pair):
    client.post("/v1/dictionaries/file?pair=en-fr", data=ENGLISH)
    offer = client.get(f"/v1/dictionaries/offer?lang={lang}&languages={languages}").json
    assert offer == {"pair": pair, "has_dictionary": lang == "en"}
