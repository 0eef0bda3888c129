"""Reads the word lists that are SQLite databases: Anki packages and Kindle's vocab.db."""

import io
import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from zipfile import ZipFile

from lisible.errors import LisibleError
from lisible.files import limits
from lisible.files.archives import naming_damage
from lisible.files.sqlite_files import open_sqlite_bytes

_SQLITE_SIGNATURE = b"SQLite format 3\0"
_ZIP_SIGNATURE = b"PK\3\4"
# Newest format first. Next to a newer one, collection.anki2 holds only a note that asks to update Anki.
_ANKI_MEMBERS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_ANKI_FIELD_SEPARATOR = "\x1f"
_KINDLE_MASTERED_CATEGORY = 100
_MAX_VM_INSTRUCTIONS = 50_000_000


class NoteTable(NamedTuple):
    """The notes of one Anki note type."""

    name: str
    field_names: list[str]
    rows: list[list[str]]


class KindleWord(NamedTuple):
    text: str
    language: str
    is_mastered: bool


def is_sqlite_database(data: bytes) -> bool:
    return data.startswith(_SQLITE_SIGNATURE)


def extract_anki_collection(data: bytes) -> bytes | None:
    """Return the SQLite database in an .apkg or .colpkg file, or None if `data` is neither."""
    if not data.startswith(_ZIP_SIGNATURE):
        return None
    # Only one member is read, so a deck's media files do not count towards the limits on archives.
    with naming_damage("file"), ZipFile(io.BytesIO(data)) as archive:
        name = next((name for name in _ANKI_MEMBERS if name in archive.namelist()), None)
        if name is None:
            return None
        from compression import zstd

        with archive.open(name) as member:
            stream = zstd.ZstdFile(member) if name == _ANKI_MEMBERS[0] else member
            collection = stream.read(limits.MAX_FILE_BYTES + 1)
    limits.refuse_above_size(len(collection), limits.MAX_FILE_BYTES, "Unpacked, this Anki deck is")
    return collection


def read_anki_notes(collection: bytes, max_row_count: int) -> list[NoteTable]:
    with naming_damage("Anki deck"), _open_database(collection) as database:
        rows_by_type = defaultdict[int, list[list[str]]](list)
        for type_id, fields in database.execute("SELECT mid, flds FROM notes LIMIT ?", [max_row_count]):
            rows_by_type[type_id].append(fields.split(_ANKI_FIELD_SEPARATOR))
        note_types = _read_note_types(database)
        return [NoteTable(*note_types.get(type_id, ("", [])), rows) for type_id, rows in rows_by_type.items()]


def read_kindle_words(data: bytes, max_row_count: int) -> list[KindleWord]:
    with naming_damage("database"), _open_database(data) as database:
        if "words" not in _list_tables(database):
            message = "This database is not Kindle's vocab.db. From Anki, export a deck as .apkg."
            raise LisibleError("unsupported_file", message, 415)
        rows = database.execute("SELECT stem, word, lang, category FROM words LIMIT ?", [max_row_count])
        return [
            KindleWord(str(stem or word or ""), str(language or ""), category == _KINDLE_MASTERED_CATEGORY)
            for stem, word, language, category in rows
        ]


def _read_note_types(database: sqlite3.Connection) -> dict[int, tuple[str, list[str]]]:
    """Return the name and field names of each note type, by id. Older schemas store them as JSON."""
    if "notetypes" not in _list_tables(database):
        models = json.loads(database.execute("SELECT models FROM col").fetchone()[0])
        return {
            int(type_id): (str(model["name"]), [str(field["name"]) for field in model["flds"]])
            for type_id, model in models.items()
        }
    field_names = defaultdict[int, list[str]](list)
    for type_id, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        field_names[type_id].append(str(name))
    names = database.execute("SELECT id, name FROM notetypes")
    return {type_id: (str(name), field_names[type_id]) for type_id, name in names}


def _list_tables(database: sqlite3.Connection) -> set[str]:
    rows = database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {name.lower() for (name,) in rows}


@contextmanager
def _open_database(data: bytes) -> Iterator[sqlite3.Connection]:
    """Open `data` in memory. Its schema is untrusted, so queries call no function and have a step limit."""
    with open_sqlite_bytes(data) as database:
        # Anki declares this collation on its names. No query here depends on their order.
        database.create_collation("unicase", lambda left, right: (left > right) - (left < right))
        allowed_actions = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ)
        database.set_authorizer(
            lambda action, *_: sqlite3.SQLITE_OK if action in allowed_actions else sqlite3.SQLITE_DENY
        )
        database.set_progress_handler(lambda: 1, _MAX_VM_INSTRUCTIONS)
        yield database
