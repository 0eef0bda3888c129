"""Builds Anki packages and Kindle databases with the tables that the importer reads."""

import io
import json
import sqlite3
from compression import zstd
from contextlib import closing
from zipfile import ZipFile

ANKI_MEMBERS = ["collection.anki2", "collection.anki21", "collection.anki21b"]


def build_database(script, **rows_by_table):
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda left, right: (left > right) - (left < right))
        database.executescript(script)
        for table, rows in rows_by_table.items():
            for row in rows:
                database.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        database.commit()
        return database.serialize()


def build_archive(members):
    stream = io.BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def build_anki_collection(note_types, has_type_tables):
    """`note_types` maps the name of each note type to its rows, of which the first holds the field names."""
    tables = list(enumerate(note_types.values()))
    notes = [(type_id, "\x1f".join(row)) for type_id, rows in tables for row in rows[1:]]
    script = "CREATE TABLE notes (mid, flds); CREATE TABLE col (models);"
    if not has_type_tables:
        models = {
            type_id: {"name": name, "flds": [{"name": field} for field in rows[0]]}
            for type_id, (name, rows) in enumerate(note_types.items())
        }
        return build_database(script, notes=notes, col=[[json.dumps(models)]])
    script += """
        CREATE TABLE notetypes (id INTEGER PRIMARY KEY, name TEXT COLLATE unicase UNIQUE);
        CREATE TABLE fields (ntid, ord, name TEXT COLLATE unicase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
    """
    fields = [(type_id, *field) for type_id, rows in tables for field in enumerate(rows[0])]
    database = build_database(script, notes=notes, notetypes=list(enumerate(note_types)), fields=fields)
    # Anki leaves the header in write-ahead logging mode.
    return database[:18] + b"\2\2" + database[20:]


def build_anki_package(note_types, member):
    is_compressed = member.endswith("b")
    collection = build_anki_collection(note_types, has_type_tables=is_compressed)
    placeholder = build_anki_collection(
        {"Basic": [["Front"], ["Please update Anki."]]}, has_type_tables=False
    )
    content = zstd.compress(collection) if is_compressed else collection
    return build_archive({"collection.anki2": placeholder, member: content, "media": b"{}"})


def build_kindle_database(rows):
    return build_database("CREATE TABLE WORDS (word, stem, lang, category)", WORDS=rows)
