"""Levels, marks, saved words and corrections as records that can be merged between stores.

Each row has a `modified` time in milliseconds since 1970, which is 0 if it is older than format 4. A deleted
record leaves a tombstone, which has the record's id in place of its text. A store holds at most one of the
two for an id.
"""

import sqlite3
import time
from typing import Any, Literal, NamedTuple

from lisible.learner.schema import compute_record_id

type RecordTable = Literal["levels", "marks", "saved", "feedback", "tombstones"]

_KEY_COLUMNS: dict[RecordTable, tuple[str, ...]] = {
    "levels": ("lang",),
    "marks": ("lang", "lemma"),
    "saved": ("lang", "lemma"),
    "feedback": ("lang", "sentence"),
    "tombstones": ("id",),
}
RECORD_TABLES = tuple(_KEY_COLUMNS)


class Record(NamedTuple):
    table: RecordTable
    row: dict[str, Any]

    @property
    def key(self) -> list[str]:
        return [self.row[column] for column in _KEY_COLUMNS[self.table]]

    @property
    def id(self) -> str:
        return self.key[0] if self.is_tombstone else compute_record_id(self.table, *self.key)

    @property
    def modified(self) -> int:
        return int(self.row["modified"])

    @property
    def is_tombstone(self) -> bool:
        return self.table == "tombstones"


def create_tombstone(record_id: str, overrides: bool = False, by_spelling: str | None = None) -> Record:
    """`overrides` and `by_spelling` apply to marks: see `knowledge.py`."""
    return Record("tombstones", {"id": record_id, "overrides": overrides, "by_spelling": by_spelling})


def get_content(record: Record | None) -> dict[str, Any] | None:
    """Return the row without its timestamps, or None if `record` is missing or a tombstone."""
    if record is None or record.is_tombstone:
        return None
    return {column: value for column, value in record.row.items() if column not in ("modified", "changed")}


def get_timestamp() -> int:
    return int(time.time() * 1000)


def find_record(database: sqlite3.Connection, table: RecordTable, *key: str) -> Record | None:
    """Return the record of `table` with `key`, or its tombstone."""
    if row := database.execute(f"SELECT * FROM {table} WHERE {_build_key_filter(table)}", key).fetchone():
        return Record(table, dict(row))
    row = database.execute(
        "SELECT * FROM tombstones WHERE id = ?", [compute_record_id(table, *key)]
    ).fetchone()
    return row and Record("tombstones", dict(row))


def load_records(database: sqlite3.Connection) -> dict[str, Record]:
    """Return all records and tombstones by id, with each table's in insertion order."""
    records = (
        Record(table, dict(row))
        for table in RECORD_TABLES
        for row in database.execute(f"SELECT * FROM {table} ORDER BY rowid")
    )
    return {record.id: record for record in records}


def write_record(database: sqlite3.Connection, old: Record | None, new: Record) -> None:
    """Replace `old` with `new`, dated now. It is newer than `old` even if the clock has gone back."""
    modified = max(get_timestamp(), old.modified + 1 if old else 0)
    replace_record(database, old, Record(new.table, new.row | {"modified": modified}))


def delete_record(database: sqlite3.Connection, record: Record | None) -> bool:
    """Replace `record` with a tombstone. Return False if it is missing or is one already."""
    if record is None or record.is_tombstone:
        return False
    write_record(database, record, create_tombstone(record.id))
    return True


def replace_record(database: sqlite3.Connection, old: Record | None, new: Record | None) -> None:
    """Replace the stored `old` with `new`, which has the same id and keeps its own `modified`."""
    if old:
        # An undo must not revert a later change, and its log must not keep the text of a deleted record.
        database.execute("DELETE FROM undo_log WHERE record_id = ?", [old.id])
        # Lists are in rowid order, and a saved word must not move while its meaning is edited.
        if new and old.table == new.table == "saved":
            assignments = ", ".join(f"{column} = ?" for column in new.row)
            statement = f"UPDATE saved SET {assignments} WHERE {_build_key_filter('saved')}"
            database.execute(statement, [*new.row.values(), *old.key])
            return
        database.execute(f"DELETE FROM {old.table} WHERE {_build_key_filter(old.table)}", old.key)
    if new:
        columns, placeholders = ", ".join(new.row), ", ".join("?" * len(new.row))
        database.execute(f"INSERT INTO {new.table} ({columns}) VALUES ({placeholders})", [*new.row.values()])


def _build_key_filter(table: RecordTable) -> str:
    return " AND ".join(f"{column} = ?" for column in _KEY_COLUMNS[table])
