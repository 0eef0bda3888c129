"""Stores the web app's lessons in the data directory, one JSON file for each."""

import json
import logging
import shutil
import threading
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import UUID

from lisible.errors import LisibleError
from lisible.files.saving import read_file, save_file
from lisible.home import create_data_directory, data_folder
from lisible.learner.store import storage_errors

Lesson = dict[str, Any]

_SUMMARY_FIELDS = ("id", "title", "lang", "class_level", "modified_at")

_write_lock = threading.Lock()
_logger = logging.getLogger("lisible")


def list_lessons() -> list[Lesson]:
    """Return a summary of each lesson, most recently modified first."""
    return sorted(_read_summaries(), key=lambda summary: summary["modified_at"], reverse=True)


def load_lesson(lesson_id: UUID) -> Lesson:
    path = _get_lesson_path(lesson_id)
    if not path.exists():
        raise LisibleError("unknown_lesson", f"There is no lesson with the id {lesson_id}.", 404)
    return _read_lesson(path)


def save_lesson(lesson_id: UUID, lesson: Lesson) -> None:
    """Write `lesson` atomically, unless its `revision` does not exceed that of the stored lesson."""
    path = _get_lesson_path(lesson_id)
    with _write_lock, storage_errors(path):
        if path.exists() and (stored_revision := _read_lesson(path)["revision"]) >= lesson["revision"]:
            message = f"revision is {lesson['revision']}, but must exceed the stored {stored_revision}."
            raise LisibleError("lesson_conflict", message, 409)
        create_data_directory()
        path.parent.mkdir(mode=0o700, exist_ok=True)
        record = lesson | {"id": str(lesson_id), "modified_at": datetime.now(UTC).isoformat()}
        save_file(path, json.dumps(record).encode(), private=True)


def delete_lesson(lesson_id: UUID) -> None:
    path = _get_lesson_path(lesson_id)
    with _write_lock, storage_errors(path):
        path.unlink(missing_ok=True)


def erase_lessons() -> None:
    """Remove the lesson directory, including temporary files left by an interrupted write."""
    directory = _get_lesson_directory()
    if directory.exists():
        with storage_errors(directory):
            shutil.rmtree(directory)


def _get_lesson_directory() -> Path:
    return data_folder() / "lessons"


def _get_lesson_path(lesson_id: UUID) -> Path:
    return _get_lesson_directory() / f"{lesson_id}.json"


def _read_summaries() -> Iterator[Lesson]:
    for path in _get_lesson_directory().glob("*.json"):
        try:
            lesson = _read_lesson(path)
        except LisibleError as error:
            _logger.warning("Skipping a lesson: %s", error)
        else:
            yield {name: lesson[name] for name in _SUMMARY_FIELDS}


def _read_lesson(path: Path) -> Lesson:
    try:
        lesson: Lesson = json.loads(read_file(path))
    except ValueError:
        lesson = {}
    if not isinstance(lesson, dict) or not lesson.keys() >= {*_SUMMARY_FIELDS, "revision"}:
        raise LisibleError("damaged_file", f"The lesson file {path} is corrupt.", 422)
    return lesson
