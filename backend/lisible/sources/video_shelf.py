"""Remembers searches and captions on disk, so that YouTube is asked for each once, and not while it refuses.

Captions are kept and levels are not, so results follow the current model and the user's feedback.
"""

import contextlib
import hashlib
import shutil
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import orjson

from lisible.errors import LisibleError
from lisible.files.saving import save_file
from lisible.home import create_data_directory, data_folder
from lisible.sources import youtube_client
from lisible.sources.youtube import Video

_FORMAT_VERSION = 1
_HOUR = 3600
_DAY = 24 * _HOUR
# YouTube allows a guest about 300.
_VIDEOS_AN_HOUR = 250
_VIDEOS_KEPT = 500


class VideoShelf:
    def __init__(self) -> None:
        self.folder = data_folder() / "cache" / "youtube"

    def search(self, query: str, count: int) -> list[str]:
        path = self._path("search", f"{count} {query}")
        found: list[str] | None = _read(path, _DAY)
        if found is None:
            found = self._ask(lambda: youtube_client.search(query, count))
            self._write(path, found)
        return found

    def cached_video(self, identifier: str) -> Video | None:
        path = self._path("video", identifier)
        stored = _read(path, 30 * _DAY)
        # Automatic captions appear some hours after a video does.
        return Video(**stored) if stored and (stored["captions"] or _age(path) < _DAY) else None

    def video(self, identifier: str) -> Video:
        if video := self.cached_video(identifier):
            return video
        if sum(_age(path) < _HOUR for path in self.folder.glob("video-*")) >= _VIDEOS_AN_HOUR:
            message = f"Lisible opens at most {_VIDEOS_AN_HOUR} videos an hour, or YouTube would block it."
            raise LisibleError("blocked", message, 429)
        fetched: Video = self._ask(lambda: youtube_client.fetch_video(identifier))
        self._write(self._path("video", identifier), asdict(fetched))
        return fetched

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _ask(self, request: Callable[[], Any]) -> Any:
        """Asking during a block makes it longer."""
        marker = self.folder / "blocked.json"
        if _read(marker, _HOUR):
            raise youtube_client.blocked()
        try:
            return request()
        except LisibleError as error:
            if error.code == "blocked":
                self._write(marker, True)
            raise

    def _path(self, kind: str, key: str) -> Path:
        """Hashed, since identifiers differ by case alone and some file systems do not."""
        return self.folder / f"{kind}-{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:24]}.json"

    def _write(self, path: Path, value: object) -> None:
        # A full disk costs the cache, not the result.
        with contextlib.suppress(OSError, LisibleError):
            create_data_directory()
            self.folder.mkdir(parents=True, exist_ok=True)
            save_file(path, orjson.dumps({"format": _FORMAT_VERSION, "value": value}))
            for old in sorted(self.folder.glob("*.json"), key=_age)[_VIDEOS_KEPT:]:
                old.unlink()


def _age(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except OSError:
        return float("inf")


def _read(path: Path, lifetime: float) -> Any:
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        stored = orjson.loads(path.read_bytes())
        if stored["format"] == _FORMAT_VERSION and _age(path) < lifetime:
            return stored["value"]
    return None
