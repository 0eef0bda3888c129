"""Layouts and sizes of published dictionaries, with made-up content."""

import io
import os
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
from waitress.adjustments import Adjustments

from lisible.files import limits
from lisible.server.channel import Channel
from tests.learner.dictionary_makers import stardict_files, yomitan_files, zipped
from tests.learner.test_dictionaries import FRENCH, look_up
from tests.learner.test_dictionary_files import STARDICT, add, part

PRONUNCIATION = '/<font color="gray">pɔʁt</font>/, /<font color="gray">pɔʁ.tə</font>/<br>\n'
NOUN = '<div><font class="grammar" color="green">noun, female</font></div>'
VERB = '<div><div><font class="grammar" color="green">verb</font></div><div>carries</div></div>'
TRANSLATIONS = "<ol><li><div>door</div></li><li><div>gate</div></li></ol>"


@pytest.mark.parametrize("section", ["antonyms", "related-words", "coordinate-terms", "hypernyms"])
@pytest.mark.parametrize("position", ["after glosses", "in gloss", "after unnamed list"])
def test_yomitan_related_words_are_not_meanings(client, section, position):
    related = part("div", [part("div", "Voir"), part("ul", [part("li", "fenêtre")])], section)
    content = {
        "after glosses": [
            part("ol", [part("li", "door")], "glosses"),
            related,
            part("ul", part("li", "mur")),
        ],
        "in gloss": [part("ol", [part("li", ["door", related])], "glosses")],
        "after unnamed list": [part("ol", [part("li", "door")]), related],
    }[position]
    add(client, zipped(yomitan_files([("porte", "n", [{"type": "structured-content", "content": content}])])))
    assert look_up(client, "Voici la porte.", "porte")["meanings"] == ["door"]


@pytest.mark.parametrize(
    ("title", "article"),
    [
        ("Mots", f"<div>{PRONUNCIATION}{NOUN}Ouverture dans un mur.{TRANSLATIONS}</div>"),
        ("Mots", f"{VERB}<div>{NOUN}Ouverture.<div>door</div><div>gate</div><div>Usage: rare</div></div>"),
        (
            "Mots",
            f"<div>{PRONUNCIATION}{NOUN}<ol><li><ol><li>Ouverture.</li><li>Battant.</li></ol><div>door</div>"
            "</li><li>Entrée d'une ville.<div>gate</div></li><li>Sans traduction.</li></ol></div>",
        ),
        ("français-English FreeDict+WikDict dictionary (fr-en)", f"<div>Ouverture.{TRANSLATIONS}</div>"),
        ("Mots", "/pɔʁt/, /pɔʁ.tə/<br>door<br>gate"),
    ],
    ids=range(5),
)
def test_stardict_translations_displace_definitions_and_pronunciations(client, title, article):
    add(client, zipped(stardict_files({"porte": article}, title=title)))
    assert look_up(client, "Voici la porte.", "porte")["meanings"] == ["door", "gate"]


@pytest.mark.parametrize(
    ("headword", "sentence", "word"),
    [
        ("souvenir (se)", "Je me souviens.", "souviens"),
        ("méfier(se)", "Nous nous méfions.", "méfions"),
        ("évanouir (s’)", "Elle s'est évanouie.", "évanouie"),
        ("(s') envoler", "Les oiseaux s'envolent.", "envolent"),
        ("(s')écrier", "Il s'écria.", "écria"),
        ("moquer, se", "Tu te moques de moi.", "moques"),
    ],
)
def test_pronominal_verb_is_found_under_inverted_headword(client, headword, sentence, word):
    add(client, zipped(stardict_files({headword: "the meaning", "maison": "house"})), "pair=fr-en")
    assert look_up(client, sentence, word)["meanings"] == ["the meaning"]


def test_pronominal_entry_is_preferred_to_noun_of_same_spelling(client):
    terms = [("souvenir", "n", ["memory"]), ("souvenir (se)", "", ["to remember"])]
    add(client, zipped(yomitan_files(terms)), "pair=fr-en")
    assert look_up(client, "Je me souviens de lui.", "souviens")["meanings"] == ["to remember"]
    assert look_up(client, "C'est un bon souvenir.", "souvenir")["meanings"] == ["memory"]


def test_unpacked_size_limit_applies_to_each_yomitan_bank(client, monkeypatch):
    files = yomitan_files([("porte", "n", ["door " * 40])])
    files |= {f"term_bank_{number}.json": files["term_bank_1.json"] for number in range(2, 20)}
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1000)
    assert add(client, zipped(files))["entries"] == 1
    assert add(client, zipped(files | {"term_bank_2.json": b" " * 1001}))["error"]["code"] == "too_large"
    monkeypatch.setattr(limits, "MAX_UNPACKED_DICTIONARY_BYTES", 2000)
    assert add(client, zipped(files))["error"]["code"] == "too_large"


def test_wikdict_file_in_wal_mode_is_installed(client, tmp_path):
    path = tmp_path / "fr-en.sqlite3"
    path.write_bytes(FRENCH)
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode = WAL")
    assert add(client, path.read_bytes(), "pair=fr-en")["entries"] == 9


def run_killed_install(tmp_path, function):
    """Install a dictionary in a process that exits without cleanup when it calls `function`."""
    (tmp_path / "d.zip").write_bytes(zipped(STARDICT))
    script = (
        "import os, pathlib, sys; from lisible.cli import main;"
        "from lisible.learner import dictionary_install;"
        f"{function} = lambda *arguments: os._exit(9); main(['dictionary', 'add', sys.argv[1]])"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "d.zip"], check=False).returncode == 9


def test_install_killed_while_parsing_leaves_no_file(home, tmp_path):
    run_killed_install(tmp_path, "dictionary_install._not_forms")
    assert list((home / "dictionaries").iterdir()) == []


def test_next_install_removes_staging_directories_of_dead_processes(client, home, tmp_path):
    run_killed_install(tmp_path, "pathlib.Path.replace")
    directory, active_name = home / "dictionaries", f"unfinished-{os.getpid()}-active"
    assert len(list(directory.glob("unfinished-*"))) == 1
    for name in (active_name, "unfinished-k2x_9qpa"):
        (directory / name).mkdir()
    add(client, FRENCH, "pair=fr-en")
    assert {path.name for path in directory.iterdir()} == {"fr-en.sqlite3", active_name}


def test_server_accepts_dictionary_above_other_upload_limits(own_server):
    content = io.BytesIO(zipped(STARDICT))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_STORED) as archive:
        archive.writestr("picture.bmp", bytes(110 * 1024 * 1024))
    url = f"{own_server.url}/v1/dictionaries/file"
    response = httpx.post(url, content=content.getvalue(), timeout=60, trust_env=False)
    assert response.json()["entries"] == 4


@pytest.mark.parametrize(
    ("headers", "is_foreign_account", "is_buffered"),
    [
        ("Host: localhost", False, True),
        ("Host: localhost\r\nOrigin: chrome-extension://abc\r\nSec-Fetch-Site: none", False, True),
        ("Host: localhost\r\nOrigin: chrome-extension://abc\r\nSec-Fetch-Site: cross-site", False, False),
        ("Host: example.org", False, False),
        ("Host: localhost", True, False),
    ],
)
def test_large_dictionary_is_buffered_only_for_owner(headers, is_foreign_account, is_buffered):
    parser = Channel.parser_class(SimpleNamespace(has_foreign_client=is_foreign_account), Adjustments())
    parser.received(
        f"POST /v1/dictionaries/file HTTP/1.1\r\n{headers}\r\nContent-Length: {2**27}\r\n\r\n".encode()
    )
    parser.received(b"PK")
    assert parser.get_body_stream().read() == (b"PK" if is_buffered else b"")
