"""Tells which kind of dictionary a file, an archive or a folder holds."""

import io
import tarfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

from lisible.files import limits
from lisible.files.archives import open_archive
from lisible.files.saving import read_file
from lisible.learner.dictionary_formats import stardict, yomitan
from lisible.learner.dictionary_formats.articles import Contents, invalid
from lisible.learner.dictionary_formats.wikdict import read_wikdict

_SQLITE = b"SQLite format 3"
_UNKNOWN = (
    "This is not a dictionary that Lisible reads. Give a WikDict file such as fr-en.sqlite3, a Yomitan ZIP "
    "file, or a ZIP or TAR archive that holds all the files of a StarDict dictionary."
)


def open_dictionary(source: Path | bytes) -> Contents:
    """Entries are parsed lazily, so a corrupt file may raise an error only during iteration."""
    if isinstance(source, Path):
        if source.is_dir():
            return _read(_on_disk(source.iterdir()))
        if ending := next(filter(source.name.endswith, stardict.ENDINGS), None):
            stem = source.name.removesuffix(ending)
            return _read(_on_disk(source.with_name(stem + suffix) for suffix in stardict.ENDINGS))
        source = read_file(source)
    if source.startswith(_SQLITE):
        return Contents(None, read_wikdict(source))
    if source.startswith(b"PK"):
        return _read(_ZipMembers(open_archive(source, limits.MAX_UNPACKED_DICTIONARY_BYTES)))
    if tarfile.is_tarfile(io.BytesIO(source)):
        return _read(dict(_in_tar(source)))
    raise invalid(_UNKNOWN)


def _read(files: Mapping[str, bytes]) -> Contents:
    stems = [name.removesuffix(".ifo") for name in files if name.endswith(".ifo")]
    if len(stems) > 1:
        raise invalid(f"This holds {len(stems)} dictionaries. Add them one at a time.")
    if stems:
        return stardict.read_stardict(files, stems[0])
    for name in sorted(files, key=len):
        if PurePosixPath(name).name == yomitan.INDEX:
            return yomitan.read_yomitan(files, name.removesuffix(yomitan.INDEX))
    raise invalid(_UNKNOWN)


def _is_wanted(path: str) -> bool:
    name = PurePosixPath(path).name
    # A Mac adds a hidden twin of each file to an archive.
    return not name.startswith(".") and bool(
        name.endswith(stardict.ENDINGS) or name == yomitan.INDEX or yomitan.BANK.fullmatch(name)
    )


def _on_disk(paths: Iterable[Path]) -> dict[str, bytes]:
    return {path.name: read_file(path) for path in paths if _is_wanted(path.name) and path.is_file()}


class _ZipMembers(Mapping[str, bytes]):
    """The dictionary files of a ZIP archive. Each is decompressed when it is accessed."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._members = {
            member.filename: member for member in archive.infolist() if _is_wanted(member.filename)
        }
        largest_size = max((member.file_size for member in self._members.values()), default=0)
        limits.refuse_above_size(largest_size, limits.MAX_UNPACKED_BYTES, "Unpacked, a part of this file is")

    def __getitem__(self, name: str) -> bytes:
        return self._archive.read(self._members[name])

    def __contains__(self, name: object) -> bool:
        return name in self._members

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)


def _in_tar(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Nothing is written to disk, so the names and links in an archive lead nowhere."""
    unpacked = 0
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for number, member in enumerate(archive, 1):
            unpacked += member.size
            limits.refuse_above(number, limits.MAX_ARCHIVE_MEMBERS, "parts")
            limits.refuse_above_size(unpacked, limits.MAX_UNPACKED_BYTES, "Unpacked, this file is")
            if member.isfile() and _is_wanted(member.name) and (file := archive.extractfile(member)):
                yield member.name, file.read()
