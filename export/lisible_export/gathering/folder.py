"""Fills the data folder. A file is written whole or not at all, so one that is there needs no more work."""

import gzip
import sqlite3
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from lisible.errors import LisibleError
from lisible.files.saving import save_file
from lisible_export.gathering import labelled_formats, unlabelled_formats
from lisible_export.gathering.downloads import Downloads
from lisible_export.gathering.sources import Source, Target

_DAMAGED = (
    ValueError,
    LookupError,
    TypeError,
    EOFError,
    sqlite3.Error,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)


def gather(
    sources: Iterable[Source], data: Path, mirror: str | None, say: Callable[[str], None]
) -> dict[str, str]:
    """Returns, by path, why a file could not be made. One failure does not hold up the other files."""
    failures = {}
    data.mkdir(parents=True, exist_ok=True)
    for source in sources:
        missing = [target for target in source.targets if not (data / target.path).exists()]
        if not missing:
            continue
        say(f"{source.name}. Credit: {source.credit}. Licence: {source.licence}.")
        with tempfile.TemporaryDirectory(prefix=".downloads-", dir=data) as scratch:
            downloads = Downloads(source, Path(scratch), mirror)
            for target in missing:
                try:
                    _write(data / target.path, _convert(target, downloads))
                    say(f"  {target.path}")
                except LisibleError as error:
                    failures[target.path] = error.message
                    say(f"  {target.path} failed")
    return failures


def _convert(target: Target, downloads: Downloads) -> bytes:
    convert = getattr(labelled_formats, target.converter, None) or getattr(
        unlabelled_formats, target.converter
    )
    inputs = ", ".join(target.inputs)
    try:
        content: bytes = convert(
            [file for path in target.inputs for file in downloads.files(path)], **target.options
        )
    except _DAMAGED as error:
        raise LisibleError("source_changed", f"{inputs} is not in the format expected: {error}.") from error
    if not content:
        raise LisibleError("source_changed", f"Nothing in {inputs} is in the format expected.")
    return content


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file(path, gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)
