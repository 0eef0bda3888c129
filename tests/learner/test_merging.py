"""Restoring a backup, switching between two stores, and migrating the formats that had no timestamps."""

import json
import random
import sqlite3
import time
from contextlib import closing
from itertools import count

import pytest

import lisible
from lisible.learner.backup import export_everything, import_everything, undo_restore
from lisible.learner.feedback import set_feedback
from lisible.learner.importing import import_word_list, undo_import
from lisible.learner.knowledge import knowledge_of, learner_levels, set_level, set_mark
from lisible.learner.listing import list_rows
from lisible.learner.saved import remove_saved_word, save_word
from lisible.learner.store import erase_store, store_path
from tests.learner.test_store import FORMAT_1, run

FORMAT_3 = f"""{FORMAT_1}
    ALTER TABLE saved ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE marks ADD COLUMN by_spelling TEXT;
    CREATE TABLE last_import (lang TEXT, lemma TEXT, mark TEXT, previous TEXT, previous_by_spelling TEXT,
        UNIQUE (lang, lemma));
    UPDATE saved SET changed = 1750000000;
    INSERT INTO marks VALUES ('fr', 'porte', 'known', 'known'), ('fr', 'porter', 'none', NULL),
        ('fr', 'lac', 'known', 'known'), ('fr', 'mer', 'known', 'known'), ('fr', 'rue', 'unknown', 'known');
    INSERT INTO last_import VALUES ('fr', 'lac', 'known', NULL, NULL),
        ('fr', 'mer', 'known', 'unknown', NULL), ('fr', 'rue', 'known', NULL, NULL);
    PRAGMA user_version = 3;
"""
SAVED_BRIDGE = {"lang": "fr", "lemma": "pont", "meaning": "", "sentence": "", "source": "", "title": ""}
COUNT_NAMES = ("added", "updated", "removed", "kept", "deleted_since")


@pytest.fixture
def select_store(monkeypatch, tmp_path):
    """Return a function that selects a store by name. The clock advances at each call to it."""
    ticks = count(1_800_000_000)
    monkeypatch.setattr(time, "time", lambda: next(ticks))
    return lambda name: monkeypatch.setenv("LISIBLE_HOME", str(tmp_path / name))


def read_state():
    return {
        **{("level", lang): level for lang, level in learner_levels().items() if level},
        **{("mark", row["lemma"]): row["mark"] for row in list_rows("marks").rows},
        **{("saved", row["lemma"]): row["meaning"] for row in list_rows("saved").rows},
        **{("feedback", row["sentence"]): row["level"] for row in list_rows("feedback").rows},
    }


def write_value(kind, key, value):
    match kind:
        case "level":
            set_level(key, value)
        case "mark":
            set_mark("fr", key, value)
        case "feedback":
            set_feedback("fr", key, value)
        case "saved":
            save_word("fr", key, meaning=value) if value else remove_saved_word("fr", key)


def get_nonzero_counts(result):
    return {name: result[name] for name in COUNT_NAMES if result[name]}


def create_legacy_store(script):
    with closing(sqlite3.connect(store_path())) as database:
        database.executescript(script)


def create_legacy_backup(**tables):
    empty_tables = {"levels": [], "marks": [], "saved": [], "feedback": []}
    return json.dumps({"kind": "lisible-learner", "format": 1, **empty_tables, **tables}).encode()


RECORDS = [
    ("level", "fr", "A2", "B2"),
    ("mark", "falaise", "known", "unknown"),
    ("saved", "falaise", "rock", "cliff"),
    ("feedback", "La falaise recule.", "A1", "C1"),
]


@pytest.mark.parametrize(("kind", "key", "old", "new"), RECORDS)
def test_restore_keeps_the_newer_version_and_is_undone(kind, key, old, new, select_store):
    write_value(kind, key, old)
    old_backup = export_everything()
    write_value(kind, key, new)
    new_backup = export_everything()
    result = import_everything(old_backup)
    assert (get_nonzero_counts(result), result["undo_id"]) == ({"kept": 1}, None)
    assert read_state() == {(kind, key): new}

    select_store("other")
    assert get_nonzero_counts(import_everything(old_backup)) == {"added": 1}
    assert get_nonzero_counts(import_everything(new_backup)) == {"updated": 1}
    assert read_state() == {(kind, key): new}
    assert undo_restore() == 1
    assert export_everything() == old_backup


@pytest.mark.parametrize(("kind", "key", "value", "_new"), RECORDS)
def test_deletion_holds_no_text_and_is_reverted_only_on_request(kind, key, value, _new):
    import_word_list(b"cheval", "fr")
    state = read_state()
    write_value(kind, key, value)
    backup = export_everything()
    write_value(kind, key, None)
    assert b"falaise" not in store_path().read_bytes() + export_everything()
    assert get_nonzero_counts(import_everything(backup)) == {"kept": 1, "deleted_since": 1}
    assert read_state() == state
    assert get_nonzero_counts(import_everything(backup, restore_deleted=True)) == {"kept": 1, "added": 1}
    assert read_state() == state | {(kind, key): value}
    assert undo_restore() == 1
    assert read_state() == state


@pytest.mark.parametrize("seed", range(5))
def test_two_stores_converge_on_the_latest_write(seed, select_store):
    generator = random.Random(seed)
    expected = {}
    select_store(current := "first")
    for step in range(61):
        if step % 10 == 0 or generator.random() < 0.2:
            backup = export_everything()
            select_store(current := "second" if current == "first" else "first")
            import_everything(backup, undoable=False)
            assert read_state() == {key: value for key, value in expected.items() if value}
        kind, key, *values = generator.choice(RECORDS)
        expected[kind, key] = generator.choice([*values, None])
        write_value(kind, key, expected[kind, key])


def test_write_is_newer_than_a_record_from_a_fast_clock():
    backup = create_legacy_backup(levels=[{"lang": "fr", "level": "A2", "modified": 2**50}])
    import_everything(backup)
    set_level("fr", "B2")
    import_everything(backup)
    assert learner_levels()["fr"] == "B2"


def test_undo_covers_both_steps_of_a_restore_and_spares_later_changes(client, select_store):
    for lemma in ("lac", "mer", "rue"):
        set_mark("fr", lemma, "known")
    backup = export_everything()
    select_store("other")
    set_mark("fr", "lac", "known")
    set_mark("fr", "lac", None)
    client.post("/v1/learner/backup", data=backup)
    undo_id = client.post("/v1/learner/backup?restore_deleted=true", data=backup).json["undo_id"]
    set_mark("fr", "rue", "unknown")
    assert client.post("/v1/learner/backup/undo?id=another").json["error"]["code"] == "nothing_to_undo"
    assert client.post(f"/v1/learner/backup/undo?id={undo_id}").json == {"undone": 2}
    assert read_state() == {("mark", "rue"): "unknown"}
    assert client.post("/v1/learner/backup/undo").status_code == 404


def test_import_is_undone_in_the_store_that_it_was_copied_to(select_store):
    select_store("second")
    set_mark("fr", "lac", "known")
    select_store("first")
    undo_id = import_word_list(b"lac\nmer", "fr").undo_id
    backup = export_everything()
    select_store("second")
    import_everything(backup, undoable=False)
    undo_import(undo_id)
    assert read_state() == {("mark", "lac"): "known"}
    backup = export_everything()
    select_store("first")
    import_everything(backup, undoable=False)
    assert read_state() == {("mark", "lac"): "known"}


def test_command_line_reports_offers_and_undoes(tmp_path):
    save_word("fr", "pont", meaning="bridge")
    set_level("fr", "A2")
    run("data", "export", backup_path := tmp_path / "backup.json")
    remove_saved_word("fr", "pont")
    assert run("data", "import", backup_path).output.splitlines() == [
        "Added: 0. Updated: 0. Removed: 0. Kept as they were: 1.",
        "Deleted since this export: 1. To bring them back, add --restore-deleted.",
    ]
    assert "lisible data undo-import" in run("data", "import", backup_path, "--restore-deleted").output
    assert read_state()["saved", "pont"] == "bridge"
    assert run("data", "undo-import").output == "Undone: 1.\n"
    assert read_state() == {("level", "fr"): "A2"}


@pytest.mark.parametrize("script", [FORMAT_1, FORMAT_3], ids=["format-1", "format-3"])
def test_legacy_store_wins_a_tie_with_a_legacy_backup(script):
    create_legacy_store(script)
    state = read_state()
    backup = create_legacy_backup(
        levels=[{"lang": "fr", "level": "A1"}, {"lang": "en", "level": "own"}],
        saved=[SAVED_BRIDGE],
        unmarked=[{"lang": "fr", "lemma": "usine"}],
    )
    assert get_nonzero_counts(import_everything(backup)) == {"added": 1, "kept": 2}
    assert read_state() == state | {("level", "en"): "own"}


def test_legacy_saved_words_are_merged_by_their_changed_time():
    create_legacy_store(FORMAT_3)
    for changed, expected in ((1_749_999_999, "bridge"), (1_750_000_001, "deck")):
        import_everything(
            create_legacy_backup(saved=[SAVED_BRIDGE | {"meaning": "deck", "changed": changed}])
        )
        assert read_state()["saved", "pont"] == expected


def test_format_3_is_read_unchanged_and_migrated_with_its_removed_marks_and_last_import():
    create_legacy_store(FORMAT_3)
    content, backup = store_path().read_bytes(), export_everything()
    assert knowledge_of("fr").is_unmarked("porter")
    assert store_path().read_bytes() == content
    set_level("en", None)
    assert export_everything() == backup
    assert b"porter" not in store_path().read_bytes()
    erase_store()
    import_everything(backup)
    assert knowledge_of("fr").is_unmarked("porter")
    assert undo_import() == 2
    assert knowledge_of("fr").exceptions == {"usine": False, "porte": False, "mer": True, "rue": True}


@pytest.mark.parametrize("new_level", ["B1", None])
def test_correction_from_format_3_applies_and_can_be_replaced(new_level):
    sentence = "Le berger1 est _très_ content."
    store_path().parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(store_path())) as database:
        database.executescript(f"{FORMAT_3} INSERT INTO feedback VALUES ('fr', '{sentence}', 'C2');")
    assert lisible.rate_sentences([sentence])[0].level == "C2"
    set_level("fr", "A2")
    assert lisible.rate_sentences([sentence])[0].level == "C2"

    assert set_feedback("fr", sentence, new_level)
    levels = [row["level"] for row in list_rows("feedback", search="berger").rows]
    assert levels == ([new_level] if new_level else [])
    assert lisible.rate_sentences([sentence])[0].level != "C2"
