import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from click.testing import CliRunner

from lisible.cli import main
from lisible.learner import store
from lisible.learner.knowledge import knowledge_of, set_level, set_mark
from lisible.learner.listing import list_rows

MARK = {"lang": "fr", "lemma": "usine", "mark": "known"}


def run(*arguments, **options):
    return CliRunner().invoke(main, [str(each) for each in arguments], **options)


def test_reading_creates_no_file(client, home):
    for path in ("learner", "learner/words", "learner/saved", "feedback", "dictionaries"):
        assert client.get(f"/v1/{path}").status_code == 200
    assert client.post("/v1/fit", json={"blocks": ["Il pleut sur la ville."]}).status_code == 200
    assert list(home.iterdir()) == []


def test_acknowledged_writes_from_two_browsers_survive_a_kill(own_server):
    words = [f"mot{a}{b}z" for a in "bcdfg" for b in "aeiou"]
    with (
        httpx.Client(base_url=own_server.url, timeout=60, trust_env=False) as http,
        ThreadPoolExecutor(4) as pool,
    ):
        replies = pool.map(lambda word: http.post("/v1/learner/words", json=MARK | {"lemma": word}), words)
        set_mark("en", "dog", "unknown")
        assert {reply.status_code for reply in replies} == {200}
    own_server.stop()
    assert {row["lemma"] for row in list_rows("marks").rows} == {*words, "dog"}


def test_a_kill_in_mid_write_loses_only_that_write():
    set_mark("fr", "usine", "known")
    script = (
        "import os; from lisible.learner.store import writing\n"
        "with writing() as database:\n"
        "    database.execute('PRAGMA cache_size = 1'); database.execute('DELETE FROM marks')\n"
        "    database.executemany('INSERT INTO marks VALUES (1, ?, 1, 1, 1)', [[n] for n in range(9999)])\n"
        "    os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert knowledge_of("fr").exceptions == {"usine": False}
    assert list_rows("marks").total == 1


def test_a_newer_file_is_refused_untouched_and_rating_goes_on(client):
    set_level("fr", "A1")
    with closing(sqlite3.connect(store.store_path())) as database:
        database.execute("PRAGMA user_version = 99")
    before = store.store_path().read_bytes()
    for reply in (client.get("/v1/learner"), client.post("/v1/learner/words", json=MARK)):
        assert (reply.status_code, reply.json["error"]["code"]) == (409, "newer_data")
    assert "newer Lisible" in run("data", "erase", "--yes").output
    assert client.post("/v1/text", json={"blocks": ["Il pleut."], "lang": "fr"}).json["summary"]
    assert store.store_path().read_bytes() == before


def test_rating_keeps_the_learners_level_while_the_file_is_locked():
    set_level("fr", "B2")
    assert knowledge_of("fr").level == "B2"
    with closing(sqlite3.connect(store.store_path())) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert knowledge_of("fr").level == "B2"


def test_a_damaged_file_names_the_fix_and_can_be_erased(client):
    store.store_path().write_bytes(b"not a database " * 500)
    assert client.post("/v1/learner/words", json=MARK).json["error"]["code"] == "damaged_data"
    assert run("data", "erase", "--yes").exit_code == 0
    assert client.post("/v1/learner/words", json=MARK).status_code == 200


def test_a_full_disk_is_named_and_loses_nothing(client, monkeypatch):
    set_mark("fr", "usine", "known")
    connect = store._connect
    # Larger than the free pages that the migrations leave in a new file.
    word = {"lang": "fr", "lemma": "pont"} | dict.fromkeys(
        ("sentence", "title", "meaning"), "Le pont. " * 1000
    )

    def connect_to_full_disk(*arguments):
        database = connect(*arguments)
        database.execute("PRAGMA max_page_count = 1")
        return database

    with monkeypatch.context() as patch:
        patch.setattr(store, "_connect", connect_to_full_disk)
        reply = client.post("/v1/learner/saved", json=word)
    assert (reply.status_code, reply.json["error"]["code"]) == (507, "disk_full")
    assert client.post("/v1/learner/saved", json=word).status_code == 200
    assert list_rows("marks").total == list_rows("saved").total == 1


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://site.example"},
        {"Origin": "null"},
        {"Host": "site.example"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors", "Sec-Fetch-Dest": "script"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate", "Sec-Fetch-Dest": "document"},
    ],
)
def test_web_pages_can_neither_read_nor_change_it(app, client, home, headers):
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("shared.")]
    assert len(rules) > 15
    for rule in rules:
        for method in rule.methods - {"OPTIONS"}:
            assert client.open(rule.rule, method=method, json=MARK, headers=headers).status_code == 403
    assert list(home.iterdir()) == []


def test_export_erase_and_import_restore_everything(client, home, tmp_path):
    client.post("/v1/learner", json={"lang": "en", "level": "own"})
    client.post("/v1/learner/words", json=MARK)
    client.post("/v1/learner/saved", json={"lang": "fr", "lemma": "cœur", "meaning": '=1+1 "🙂"'})
    client.post("/v1/feedback", json={"lang": "fr", "sentence": "Il pleut.", "level": "C1"})
    paths = ["/v1/learner", "/v1/learner/words", "/v1/learner/saved", "/v1/feedback"]
    before = [client.get(path).json for path in paths]
    backup = tmp_path / "backup.json"

    assert run("data", "export", backup).exit_code == 0
    assert run("data", "erase", input="n\n").exit_code == 1
    assert store.store_path().exists()
    assert run("data", "erase", "--yes").exit_code == 0
    assert list(home.iterdir()) == []
    assert knowledge_of("fr").exceptions == {}
    assert run("data", "import", backup).exit_code == run("data", "import", backup).exit_code == 0
    assert [client.get(path).json for path in paths] == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-20], "Nothing was imported"),
        (lambda text: text.replace("known", "maybe"), "marks 0 mark"),
        (lambda text: text.replace('"format": 2', '"format": 3'), "newer Lisible"),
    ],
)
def test_a_bad_export_changes_nothing(change, cause):
    set_level("fr", "B2")
    set_mark("fr", "usine", "known")
    exported = run("data", "export").stdout
    set_level("fr", "A1")
    result = run("data", "import", "-", input=change(exported))
    assert (result.exit_code, cause in result.output) == (1, True)
    assert knowledge_of("fr").level == "A1"


def test_an_export_never_replaces_the_file_itself():
    assert run("learner", "level", "FR", "b1").output == "French: B1\n"
    link = store.store_path().with_name("backup.json")
    link.hardlink_to(store.store_path())
    assert "never overwritten" in run("data", "export", link, "--force").output
    assert knowledge_of("fr").level == "B1"


FORMAT_1 = """
    CREATE TABLE revision AS SELECT random() AS value;
    CREATE TABLE levels (lang TEXT PRIMARY KEY, level TEXT NOT NULL);
    CREATE TABLE marks (lang TEXT, lemma TEXT, mark TEXT NOT NULL, UNIQUE (lang, lemma));
    CREATE TABLE saved (lang TEXT, lemma TEXT, meaning TEXT, sentence TEXT, source TEXT, title TEXT,
        UNIQUE (lang, lemma));
    CREATE TABLE feedback (lang TEXT, sentence TEXT, level TEXT NOT NULL, UNIQUE (lang, sentence));
    INSERT INTO levels VALUES ('fr', 'B1');
    INSERT INTO marks VALUES ('fr', 'usine', 'known');
    INSERT INTO saved VALUES ('fr', 'pont', 'bridge', 'Le pont.', 'https://a.test/', 'Ponts');
    INSERT INTO feedback VALUES ('fr', 'Il pleut.', 'C1');
    PRAGMA user_version = 1;
"""


def test_a_file_of_format_1_is_read_untouched_and_migrated_whole_at_a_write(client):
    with closing(sqlite3.connect(store.store_path())) as database:
        database.executescript(FORMAT_1)
    before, backup = store.store_path().read_bytes(), run("data", "export").stdout
    assert all(value in backup for value in ("B1", "usine", "https://a.test/", "Il pleut."))
    assert client.get("/v1/learner/saved.apkg").status_code == 200
    assert store.store_path().read_bytes() == before
    set_level("en", None)
    assert store.store_path().read_bytes() != before
    assert run("data", "export").stdout == backup


def test_a_backup_without_dates_is_imported():
    word = {"lang": "fr", "lemma": "pont", "meaning": "bridge", "sentence": "", "source": "", "title": ""}
    backup = {"kind": "lisible-learner", "format": 1, "levels": [], "marks": [], "feedback": []}
    assert run("data", "import", "-", input=json.dumps(backup | {"saved": [word]})).exit_code == 0
    assert list_rows("saved").rows == [word | {"changed": 0}]


def test_rating_says_once_that_it_goes_without_a_damaged_file():
    store.store_path().write_bytes(b"not a database " * 500)
    command = [sys.executable, "-m", "lisible", "rate", "-", "--format", "json"]
    result = subprocess.run(command, input="Il pleut sur la ville.", capture_output=True, text=True)
    assert json.loads(result.stdout)["summary"]
    [line] = result.stderr.splitlines()
    assert "without your level" in line
    assert "is damaged" in line
