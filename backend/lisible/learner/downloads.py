"""Fetches a dictionary from WikDict, once and only when the user asks."""

import io
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass

from lisible.errors import LisibleError
from lisible.files.limits import MAX_FILE_BYTES
from lisible.learner.dictionaries import Installed, checked_pair
from lisible.runtime.fetching import FetchError, fetch
from lisible.runtime.threads import in_background

Progress = Callable[[int, int | None], None]

_WIKDICT = "https://download.wikdict.com/dictionaries/sqlite/2"


async def download_dictionary(pair: str, progress: Progress) -> Installed:
    """`progress` is given the bytes received and, where the server says, the total."""
    from lisible.learner.dictionary_install import install_dictionary

    pair = checked_pair(pair)
    address = f"{os.environ.get('LISIBLE_DICTIONARY_URL', _WIKDICT).rstrip('/')}/{pair}.sqlite3"
    data = await _fetch_bytes(address, progress)
    try:
        return await install_dictionary(pair, data)
    except LisibleError as error:
        if error.code != "invalid_dictionary":
            raise
        raise _failed(address, "it was cut short, or is not a dictionary") from None


async def _fetch_bytes(url: str, progress: Progress) -> bytes:
    buffer = io.BytesIO()

    def receive_chunk(chunk: bytes, total: int | None) -> None:
        buffer.write(chunk)
        if buffer.tell() > MAX_FILE_BYTES:
            raise FetchError(f"it is larger than {MAX_FILE_BYTES // 1024**2} MB")
        progress(buffer.tell(), total)

    try:
        await fetch(url, receive_chunk)
    except FetchError as error:
        raise _failed(url, str(error)) from None
    return buffer.getvalue()


def _failed(address: str, cause: str) -> LisibleError:
    message = f"The download of {address} failed: {cause}. Try again, or add the file from your disk."
    return LisibleError("download_failed", message, 502)


@dataclass
class Download:
    pair: str
    received: int = 0
    total: int | None = None
    error: dict[str, str] | None = None


class Downloads:
    """Runs downloads in the background, since a browser gives up on a request that lasts."""

    def __init__(self) -> None:
        self._by_pair: dict[str, Download] = {}
        self._starting = threading.Lock()

    def unfinished(self) -> list[Download]:
        """Those under way, and those that failed."""
        return list(self._by_pair.values())

    def start(self, pair: str) -> Download:
        pair = checked_pair(pair)
        with self._starting:
            download = self._by_pair.get(pair)
            if not download or download.error:
                download = self._by_pair[pair] = Download(pair)
                in_background(self._run(download))
            return download

    def forget(self, pair: str) -> None:
        self._by_pair.pop(pair, None)

    async def _run(self, download: Download) -> None:
        def note(received: int, total: int | None) -> None:
            download.received, download.total = received, total

        try:
            await download_dictionary(download.pair, note)
            self.forget(download.pair)
        except LisibleError as error:
            download.error = {"code": error.code, "message": error.message}
        except Exception:
            download.error = {"code": "download_failed", "message": "The download failed. Try again."}
            raise
