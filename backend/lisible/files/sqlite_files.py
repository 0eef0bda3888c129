"""Opens a SQLite file that the user supplies, without writing it to disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager


@contextmanager
def open_sqlite_bytes(data: bytes) -> Iterator[sqlite3.Connection]:
    """Yield an in-memory database that holds `data`. Raise `sqlite3.DatabaseError` if it is truncated."""
    # SQLite reads the missing end of a page as zeros, and so would return fewer rows without an error.
    page_size = int.from_bytes(data[16:18])
    if not page_size or len(data) % (2**16 if page_size == 1 else page_size):
        raise sqlite3.DatabaseError(f"The size {len(data)} is not a multiple of the page size {page_size}.")
    with closing(sqlite3.connect(":memory:")) as database:
        # Bytes 18 and 19 of the header select write-ahead logging, which an in-memory database lacks.
        database.deserialize(b"".join([data[:18], b"\1\1", memoryview(data)[20:]]))
        yield database
