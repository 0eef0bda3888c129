"""The learner's one SQLite file. Each use opens it afresh, so that any number of processes can share it."""

import errno
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache, lru_cache
from pathlib import Path

from lisible.errors import LisibleError
from lisible.home import STORE_FILE_NAME, create_data_directory, data_folder, repair_data_permissions
from lisible.languages import Lang
from lisible.learner.schema import SCHEMA_VERSION, migrate_database

_WAIT_FOR_WRITER_SECONDS = 20.0
_RATING_WAITS_SECONDS = 0.5

_log = logging.getLogger("lisible")


def store_path() -> Path:
    return data_folder() / STORE_FILE_NAME


@contextmanager
def reading(wait: float = _WAIT_FOR_WRITER_SECONDS, path: Path | None = None) -> Iterator[sqlite3.Connection]:
    """One consistent view, in the current format, of the file at `path`, which defaults to the learner's."""
    with begin_raw_read(wait, path) as database, _migrate_in_memory(database) as migrated:
        yield migrated


@contextmanager
def begin_raw_read(
    wait: float = _WAIT_FOR_WRITER_SECONDS, path: Path | None = None
) -> Iterator[sqlite3.Connection]:
    """Like `reading`, but in the file's own format. With no file yet, yield an empty database in memory."""
    path = path or store_path()
    with storage_errors(path):
        if path.exists():
            with closing(_connect(path, wait)) as database:
                database.execute("BEGIN")
                if _version(database, path):
                    yield database
                    return
        with closing(_connect(":memory:")) as database:
            migrate_database(database, 0)
            yield database


@contextmanager
def _migrate_in_memory(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Yield `database`, or a migrated copy if its format is older, so that reading never writes."""
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if version == SCHEMA_VERSION:
        yield database
        return
    with closing(_connect(":memory:")) as copy:
        database.backup(copy)
        migrate_database(copy, version)
        yield copy


@contextmanager
def writing() -> Iterator[sqlite3.Connection]:
    """One transaction, which is on disk when the block ends."""
    path = store_path()
    with storage_errors(path):
        create_data_directory()
        with closing(_connect(path)) as database:
            # Connecting has created the file if it was missing. SQLite gives the journal the same mode.
            repair_data_permissions()
            database.execute("PRAGMA synchronous = EXTRA")
            database.execute("PRAGMA secure_delete = ON")
            database.execute("BEGIN IMMEDIATE")
            migrate_database(database, _version(database, path))
            yield database
            database.execute("UPDATE revision SET value = random()")
            database.execute("COMMIT")


def check_store(wait: float = _WAIT_FOR_WRITER_SECONDS) -> None:
    with begin_raw_read(wait) as database:
        if database.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise _damaged(store_path())


def store_problem() -> LisibleError | None:
    """Why rating goes without the learner's data, if it does. A lock passes, and does not count."""
    try:
        file = store_path().stat()
        _check_once(store_path(), file.st_mtime_ns, file.st_size)
    except OSError:
        return None
    except LisibleError as error:
        return None if error.code == "busy" else error
    return None


@lru_cache(1)
def _check_once(*_state_of_file: object) -> None:
    check_store(_RATING_WAITS_SECONDS)


def erase_store() -> None:
    try:
        check_store()
    except LisibleError as error:
        if error.code != "damaged_data":
            raise
    path = store_path()
    path.unlink(missing_ok=True)
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


class Snapshot[T]:
    """Something read from the file and kept until the next write, by whichever process.

    Rating goes on without it if the file cannot be read, with a warning.
    """

    def __init__(self, read: Callable[[sqlite3.Connection, Lang], T], empty: T) -> None:
        self._read = read
        self._empty = empty
        self._kept: dict[Lang, tuple[int, T]] = {}

    def get(self, lang: Lang) -> T:
        try:
            return self._current(lang) if store_path().exists() else self._empty
        except (LisibleError, OSError) as error:
            is_locked = getattr(error, "code", None) == "busy"
            if is_locked and lang in self._kept:
                return self._kept[lang][1]
            _warn_once(str(error))
            return self._empty

    def _current(self, lang: Lang) -> T:
        with begin_raw_read(_RATING_WAITS_SECONDS) as database:
            revision = database.execute("SELECT value FROM revision").fetchone()[0]
            kept = self._kept.get(lang)
            if not kept or kept[0] != revision:
                repair_data_permissions()
                with _migrate_in_memory(database) as migrated:
                    kept = self._kept[lang] = revision, self._read(migrated, lang)
            return kept[1]


@cache
def _warn_once(cause: str) -> None:
    _log.warning("Rating without your level, words and corrections: %s", cause)


@contextmanager
def storage_errors(path: Path) -> Iterator[None]:
    """Turns what can go wrong with a file into messages that name the fix."""
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        cause = getattr(error, "sqlite_errorname", "")
        if cause == "SQLITE_FULL" or getattr(error, "errno", None) in (errno.ENOSPC, errno.EFBIG):
            message = f"The disk that holds {path.parent} is full. Free some space, then try again."
            raise LisibleError("disk_full", message, 507) from error
        if cause.startswith("SQLITE_BUSY"):
            raise LisibleError("busy", f"Another program has locked {path}. Close it.", 503) from error
        if cause.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR")):
            raise _damaged(path) from error
        message = f"Lisible could not use {path}. Check that its disk has room and that you may write there."
        raise LisibleError("storage_failed", message, 507) from error


def open_read_only(path: Path) -> closing[sqlite3.Connection]:
    """For a file that nothing writes to, such as a dictionary."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True))


def _connect(path: Path | str, wait: float = _WAIT_FOR_WRITER_SECONDS) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=wait, isolation_level=None)
    database.row_factory = sqlite3.Row
    return database


def _version(database: sqlite3.Connection, path: Path) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        message = f"{path} comes from a newer Lisible and was left untouched. Update Lisible to use it."
        raise LisibleError("newer_data", message, 409)
    return version


def _damaged(path: Path) -> LisibleError:
    message = f"{path} is damaged. Move it aside, then restore your last export with `lisible data import`."
    return LisibleError("damaged_data", message, 503)
