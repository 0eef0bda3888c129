"""Downloads a source's files, and takes the wanted ones out of archives."""

import hashlib
import tarfile
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import httpx

from lisible.errors import LisibleError
from lisible_export.gathering.sources import Source

_SECONDS_OF_SILENCE = 60


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def text(self) -> str:
        return self.content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")

    @property
    def lines(self) -> list[str]:
        return self.text.removesuffix("\n").split("\n")


class Downloads:
    """Fetches each address of one source once, into `folder`."""

    def __init__(self, source: Source, folder: Path, mirror: str | None) -> None:
        self._source, self._folder, self._mirror = source, folder, mirror
        self._saved: dict[str, Path] = {}

    def files(self, path: str) -> list[File]:
        address, members = self._source.locate(path)
        if address not in self._saved:
            self._saved[address] = self._download(address)
        if members is None:
            return [File(PurePosixPath(path).name, self._saved[address].read_bytes())]
        if found := sorted(_unpack(self._saved[address], members)):
            return found
        raise LisibleError("source_changed", f"{address} holds no file like {members}.")

    def _download(self, address: str) -> Path:
        if self._mirror:
            address = f"{self._mirror.rstrip('/')}/{address.removeprefix('https://')}"
        saved, checksum = self._folder / str(len(self._saved)), hashlib.sha256()
        try:
            with (
                httpx.stream("GET", address, follow_redirects=True, timeout=_SECONDS_OF_SILENCE) as reply,
                saved.open("wb") as file,
            ):
                for chunk in reply.raise_for_status().iter_bytes():
                    file.write(chunk)
                    checksum.update(chunk)
        except httpx.HTTPStatusError as error:
            raise LisibleError(
                "download_failed", f"{address} answered {error.response.status_code}."
            ) from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise LisibleError("download_failed", f"Could not download {address} ({error}).") from None
        if self._source.sha256 not in ("", checksum.hexdigest()):
            raise LisibleError(
                "source_changed", f"{address} does not have the SHA-256 checksum that is pinned."
            )
        return saved


def _unpack(archive: Path, pattern: str) -> Iterator[File]:
    """Only into memory, and only what matches, so that a test split beside it is never read."""

    def is_wanted(member: str) -> bool:
        return fnmatchcase(member, pattern) and not PurePosixPath(member).name.startswith(".")

    if tarfile.is_tarfile(archive):
        with tarfile.open(archive) as tar:
            for member in tar:
                if member.isfile() and is_wanted(member.name) and (file := tar.extractfile(member)):
                    yield File(PurePosixPath(member.name).name, file.read())
    else:
        with zipfile.ZipFile(archive) as zipped:
            for name in filter(is_wanted, zipped.namelist()):
                yield File(PurePosixPath(name).name, zipped.read(name))
