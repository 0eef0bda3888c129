"""Merges the records of a backup, or of another store, into the learner's file."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lisible.learner.records import Record, get_content, load_records, replace_record, write_record
from lisible.learner.saved import advance_changed_time
from lisible.learner.store import reading, writing
from lisible.learner.undo_log import UndoLog, read_undo_log, write_undo_log


@dataclass
class MergeCounts:
    added: int = 0
    updated: int = 0
    """Records replaced by a newer, different version."""
    kept: int = 0
    """Records whose stored version is identical, as new or newer."""
    removed: int = 0
    """Stored records replaced by a newer tombstone."""
    deleted_since: int = 0
    """Incoming records left out, because the store has a tombstone that is as new or newer."""


@dataclass
class MergeResult:
    counts: MergeCounts = field(default_factory=MergeCounts)
    previous: dict[str, Record | None] = field(default_factory=dict)
    """What each written record replaced, by id."""


def merge_records(
    database: sqlite3.Connection, records: Iterable[Record], restore_deleted: bool = False
) -> MergeResult:
    """Keep the newer version of each record, and the stored one on a tie.

    With `restore_deleted`, a record also replaces a newer tombstone, and is dated now.
    """
    stored_records = load_records(database)
    result = MergeResult()
    counts = result.counts
    for record_id, incoming in _select_newest(records).items():
        stored = stored_records.get(record_id)
        stored_content, content = get_content(stored), get_content(incoming)
        if stored is None or incoming.modified > stored.modified:
            if content is None:
                counts.removed += stored_content is not None
            elif stored is None or stored.is_tombstone:
                counts.added += 1
            elif content == stored_content:
                counts.kept += 1
            else:
                counts.updated += 1
                if incoming.table == "saved":
                    incoming.row["changed"] = advance_changed_time(stored, incoming.row["changed"])
            replace_record(database, stored, incoming)
            result.previous[record_id] = stored
        elif content is None:
            continue
        elif not stored.is_tombstone:
            counts.kept += 1
        elif restore_deleted:
            counts.added += 1
            write_record(database, stored, incoming)
            result.previous[record_id] = stored
        else:
            counts.deleted_since += 1
    return result


def merge_import_log(database: sqlite3.Connection, log: UndoLog, result: MergeResult) -> None:
    """Adopt the other store's latest import, for the marks that `result` wrote, so that it can be undone."""
    stored_log = read_undo_log(database, "import")
    previous = {
        # A mark that this store had must survive the undo.
        record_id: result.previous[record_id] if get_content(result.previous[record_id]) else record
        for record_id, record in log.previous.items()
        if record_id in result.previous
    }
    if previous and (stored_log is None or log.timestamp > stored_log.timestamp):
        write_undo_log(database, "import", log._replace(previous=previous))


def merge_store_file(path: Path) -> None:
    """Merge the learner's file at `path` into the current one."""
    with reading(path=path) as source, writing() as database:
        merge_records(database, load_records(source).values())


def _select_newest(records: Iterable[Record]) -> dict[str, Record]:
    """Return one record for each id: an edited backup may repeat one."""
    newest: dict[str, Record] = {}
    for record in records:
        record_id = record.id
        if record_id not in newest or record.modified >= newest[record_id].modified:
            newest[record_id] = record
    return newest
