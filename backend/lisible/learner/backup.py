"""Everything in the learner's file as one JSON document, and back."""

import hashlib
from dataclasses import asdict
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from lisible.errors import LisibleError
from lisible.files.decoding import decode_text
from lisible.languages import Lang
from lisible.learner.merging import merge_import_log, merge_records
from lisible.learner.records import (
    RECORD_TABLES,
    Record,
    RecordTable,
    get_content,
    get_timestamp,
    load_records,
    replace_record,
)
from lisible.learner.saved import Timestamp
from lisible.learner.schema import compute_record_id
from lisible.learner.store import reading, writing
from lisible.learner.undo_log import UndoLog, begin_undo, read_undo_log, write_undo_log
from lisible.rating.learner import LearnerLevel, Mark
from lisible.rating.levels import Level

# Format 1 had no modification times and no tombstones.
_FORMAT = 2

_Milliseconds = Annotated[int, Field(ge=0, lt=2**53)]
_RecordId = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


class _Row(BaseModel):
    table: ClassVar[RecordTable]
    modified: _Milliseconds = 0

    def to_record(self) -> Record:
        return Record(self.table, self.model_dump())


class _Level(_Row):
    table = "levels"
    lang: Lang
    level: LearnerLevel


class _Word(_Row):
    lang: Lang
    lemma: str


class _Mark(_Word):
    table = "marks"
    mark: Mark
    # The marks of a backup that does not say were all made so.
    by_spelling: bool = True

    def to_record(self) -> Record:
        return Record(
            self.table, self.model_dump() | {"by_spelling": self.mark if self.by_spelling else None}
        )


class _Saved(_Word):
    table = "saved"
    meaning: str
    sentence: str
    source: str
    title: str
    changed: Timestamp = 0

    @model_validator(mode="after")
    def set_default_modified(self) -> Self:
        if "modified" not in self.model_fields_set:
            self.modified = self.changed * 1000
        return self


class _Feedback(_Row):
    table = "feedback"
    lang: Lang
    sentence: str
    level: Level


class _Tombstone(_Row):
    table = "tombstones"
    id: _RecordId
    overrides: bool = False
    by_spelling: Mark | None = None


class _ImportLog(BaseModel):
    id: str
    timestamp: _Milliseconds
    previous: dict[_RecordId, _Mark | _Tombstone | None]

    @model_validator(mode="after")
    def check_record_ids(self) -> Self:
        if any(row and row.to_record().id != record_id for record_id, row in self.previous.items()):
            raise ValueError("an entry of `previous` is under the id of another record")
        return self


class _Header(BaseModel):
    kind: Literal["lisible-learner"]
    format: int


class _Backup(_Header):
    levels: list[_Level]
    marks: list[_Mark]
    saved: list[_Saved]
    feedback: list[_Feedback]
    tombstones: list[_Tombstone] = []
    last_import: _ImportLog | None = None
    # The removed marks of format 1.
    unmarked: list[_Word] = Field([], exclude=True)

    def list_records(self) -> list[Record]:
        unmarked = (
            _Tombstone(id=compute_record_id("marks", word.lang, word.lemma), overrides=True)
            for word in self.unmarked
        )
        rows = (*unmarked, *self.tombstones, *self.levels, *self.marks, *self.saved, *self.feedback)
        return [row.to_record() for row in rows]


def export_everything() -> bytes:
    with reading() as database:
        records = load_records(database).values()
        log = read_undo_log(database, "import")
    fields: dict[str, Any] = {
        table: [_serialize_record(record) for record in records if record.table == table]
        for table in RECORD_TABLES
    }
    if log:
        previous = {key: record and _serialize_record(record) for key, record in log.previous.items()}
        fields["last_import"] = {"id": log.operation_id, "timestamp": log.timestamp, "previous": previous}
    backup = _Backup.model_validate({"kind": "lisible-learner", "format": _FORMAT, **fields})
    return backup.model_dump_json(indent=1).encode() + b"\n"


def import_everything(data: bytes, restore_deleted: bool = False, undoable: bool = True) -> dict[str, Any]:
    """Merge the backup `data`. Return its row counts by table, the `MergeCounts` and an `undo_id`.

    `restore_deleted` extends the undo log of the same backup, so that one undo reverts both steps.
    """
    backup = _read_backup(data)
    operation_id = hashlib.sha256(data).hexdigest()[:16]
    with writing() as database:
        result = merge_records(database, backup.list_records(), restore_deleted)
        if log := backup.last_import:
            previous = {key: row.to_record() if row else None for key, row in log.previous.items()}
            merge_import_log(database, UndoLog(log.id, log.timestamp, previous), result)
        can_undo = undoable and bool(result.previous)
        if can_undo:
            earlier = read_undo_log(database, "restore") if restore_deleted else None
            previous = earlier.previous if earlier and earlier.operation_id == operation_id else {}
            write_undo_log(
                database, "restore", UndoLog(operation_id, get_timestamp(), result.previous | previous)
            )
    row_counts = {table: len(getattr(backup, table)) for table in ("levels", "marks", "saved", "feedback")}
    return row_counts | asdict(result.counts) | {"undo_id": operation_id if can_undo else None}


def undo_restore(operation_id: str | None = None) -> int:
    """Revert the latest restore, except for records changed since. Return the number of changes reverted.

    Records get their old times back, and added ones leave no tombstone, which would delete them from the
    store that the backup came from.
    """
    with begin_undo("restore", operation_id) as (database, changes):
        for current, previous in changes:
            replace_record(database, current, previous)
    return sum(get_content(current) != get_content(previous) for current, previous in changes)


def _serialize_record(record: Record) -> dict[str, Any]:
    row = record.row
    return row | {"by_spelling": row["by_spelling"] == row["mark"]} if record.table == "marks" else row


def _read_backup(data: bytes) -> _Backup:
    text = decode_text(data)
    try:
        if _Header.model_validate_json(text).format > _FORMAT:
            raise LisibleError("newer_data", "This export comes from a newer Lisible. Update Lisible.", 409)
        return _Backup.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        cause = " ".join([*map(str, fault["loc"]), fault["msg"]])
        message = f"This is not a whole backup from Lisible ({cause}). Nothing was imported."
        raise LisibleError("invalid_backup", message) from None
