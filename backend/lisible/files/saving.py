"""Files on disk: read within the limit, and written whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from lisible.errors import LisibleError
from lisible.files import limits


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(limits.MAX_FILE_BYTES + 1)
    limits.refuse_above_size(len(data), limits.MAX_FILE_BYTES)
    return data


def read_file(path: Path) -> bytes:
    try:
        limits.refuse_above_size(path.stat().st_size, limits.MAX_FILE_BYTES)
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise LisibleError("unreadable_file", f"Cannot read {path}: {error.strerror}.") from None


def refuse_to_overwrite(path: Path, inputs: Iterable[Path]) -> None:
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise LisibleError(
            "same_file", f"{path} is the input, and is never overwritten. Choose another name."
        )


def save_file(path: Path, data: bytes, inputs: Iterable[Path] = (), private: bool = False) -> None:
    """A file that is replaced keeps its permissions. A new `private` one is for its owner alone."""
    refuse_to_overwrite(path, inputs)
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device is written to, never replaced.
            return
        try:
            replaces = target.exists()
            draft.touch(0o600 if private or replaces else 0o666)
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if replaces:
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise LisibleError("unwritable_file", f"Cannot write {path}: {error.strerror}.") from None
