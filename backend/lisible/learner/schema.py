"""The tables of the learner's file, and the migrations between its formats."""

import hashlib
import sqlite3

# Each step brings a file to the next version, at its first write. Reading alone never changes a file.
_MIGRATIONS = (
    (
        "CREATE TABLE revision AS SELECT random() AS value",
        "CREATE TABLE levels (lang TEXT PRIMARY KEY, level TEXT NOT NULL)",
        "CREATE TABLE marks (lang TEXT, lemma TEXT, mark TEXT NOT NULL, UNIQUE (lang, lemma))",
        "CREATE TABLE saved (lang TEXT, lemma TEXT, meaning TEXT, sentence TEXT, source TEXT, title TEXT,"
        " UNIQUE (lang, lemma))",
        "CREATE TABLE feedback (lang TEXT, sentence TEXT, level TEXT NOT NULL, UNIQUE (lang, sentence))",
    ),
    (
        "ALTER TABLE saved ADD COLUMN changed INTEGER NOT NULL DEFAULT 0",
        "CREATE TABLE last_import (lang TEXT, lemma TEXT, mark TEXT, previous TEXT, UNIQUE (lang, lemma))",
    ),
    # Marks had been made on lemmas that went by spelling alone. See `knowledge.py`.
    (
        "ALTER TABLE marks ADD COLUMN by_spelling TEXT",
        "UPDATE marks SET by_spelling = mark",
        "ALTER TABLE last_import ADD COLUMN previous_by_spelling TEXT",
        "UPDATE last_import SET previous_by_spelling = previous",
    ),
    # Modification times and tombstones (`records.py`), and the undo log (`undo_log.py`).
    (
        *(
            f"ALTER TABLE {table} ADD COLUMN modified INTEGER NOT NULL DEFAULT 0"
            for table in ("levels", "marks", "saved", "feedback")
        ),
        "UPDATE saved SET modified = changed * 1000",
        "CREATE TABLE tombstones (id TEXT PRIMARY KEY, overrides INTEGER NOT NULL, by_spelling TEXT,"
        " modified INTEGER NOT NULL)",
        # Format 3 stored a removed mark as the mark 'none'.
        "INSERT INTO tombstones SELECT record_id('marks', lang, lemma), 1, by_spelling, 0"
        " FROM marks WHERE mark = 'none'",
        "DELETE FROM marks WHERE mark = 'none'",
        "CREATE TABLE undo_log (record_id TEXT, operation TEXT, previous TEXT, operation_id TEXT NOT NULL,"
        " timestamp INTEGER NOT NULL, UNIQUE (record_id, operation))",
        """INSERT INTO undo_log
        SELECT record_id('marks', lang, lemma), 'import', CASE
            WHEN previous IS NULL THEN 'null'
            WHEN previous = 'none' THEN json_array('tombstones', json_object(
                'id', record_id('marks', lang, lemma), 'overrides', 1,
                'by_spelling', previous_by_spelling, 'modified', 0))
            ELSE json_array('marks', json_object(
                'lang', lang, 'lemma', lemma, 'mark', previous,
                'by_spelling', previous_by_spelling, 'modified', 0))
        END, '', 0 FROM last_import JOIN marks USING (lang, lemma, mark)""",
        "DROP TABLE last_import",
    ),
)
SCHEMA_VERSION = len(_MIGRATIONS)


def compute_record_id(table: str, *key: str) -> str:
    """Hash a record's table and key. The result is the same in every store, and holds none of the text."""
    return hashlib.sha256("\0".join((table, *key)).encode()).hexdigest()[:32]


def migrate_database(database: sqlite3.Connection, version: int) -> None:
    """Bring `database` from the format `version` to SCHEMA_VERSION."""
    database.create_function("record_id", -1, compute_record_id, deterministic=True)
    for next_version, statements in enumerate(_MIGRATIONS[version:], version + 1):
        for statement in statements:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {next_version}")
