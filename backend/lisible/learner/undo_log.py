"""What the latest list import and the latest restore replaced, so that each can be undone.

A later write to a record removes its entry (`records.replace_record`), so an undo leaves that record alone.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from lisible.errors import LisibleError
from lisible.learner.records import Record, load_records
from lisible.learner.store import store_path, writing

type Operation = Literal["import", "restore"]


class UndoLog(NamedTuple):
    operation_id: str
    timestamp: int
    previous: dict[str, Record | None]
    """By record id. None where the store had neither a record nor a tombstone."""


def read_undo_log(database: sqlite3.Connection, operation: Operation) -> UndoLog | None:
    rows = database.execute(
        "SELECT * FROM undo_log WHERE operation = ? ORDER BY rowid", [operation]
    ).fetchall()
    if not rows:
        return None
    previous = {row["record_id"]: (fields := json.loads(row["previous"])) and Record(*fields) for row in rows}
    return UndoLog(rows[0]["operation_id"], rows[0]["timestamp"], previous)


def write_undo_log(database: sqlite3.Connection, operation: Operation, log: UndoLog) -> None:
    """Replace the log of `operation`. Call this after the records have been written."""
    database.execute("DELETE FROM undo_log WHERE operation = ?", [operation])
    rows = (
        (record_id, operation, json.dumps(record), log.operation_id, log.timestamp)
        for record_id, record in log.previous.items()
    )
    database.executemany("INSERT INTO undo_log VALUES (?, ?, ?, ?, ?)", rows)


@contextmanager
def begin_undo(
    operation: Operation, operation_id: str | None
) -> Iterator[tuple[sqlite3.Connection, list[tuple[Record, Record | None]]]]:
    """Open a write transaction, and yield it with the (current, previous) pair of each logged record.

    With an `operation_id`, a log that belongs to another import or restore counts as empty.
    """
    error = LisibleError("nothing_to_undo", f"There is no {operation} to undo.", 404)
    if not store_path().exists():
        raise error
    with writing() as database:
        log = read_undo_log(database, operation)
        if log is None or operation_id not in (None, log.operation_id):
            raise error
        records = load_records(database)
        yield database, [(records[record_id], previous) for record_id, previous in log.previous.items()]
