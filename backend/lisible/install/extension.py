"""Copies the browser extension out of the package."""

import shutil
from pathlib import Path

from lisible.errors import LisibleError
from lisible.home import data_folder

_PACKAGE = Path(__file__).resolve().parents[1]
_FOLDERS = ("_locales", "extension")
_MANIFEST = "manifest.json"
# Marks a folder as written by Lisible, and so safe to write over.
_MARKER = ".lisible-extension"


def extension_source() -> Path:
    """A wheel carries the extension inside the package; a checkout has it at its root."""
    packaged = _PACKAGE / "unpacked"
    return packaged if packaged.is_dir() else _PACKAGE.parents[1]


def lasting_folder() -> Path:
    """Where `lisible setup` puts the extension. The browser reads it from there at every start."""
    return data_folder().absolute() / "extension"


def write_extension(folder: Path) -> None:
    """Writes or updates the extension. Files that Lisible did not write are never replaced."""
    source = extension_source()
    taken = [name for name in (_MANIFEST, *_FOLDERS) if (folder / name).exists()]
    if taken and not (folder / _MARKER).exists():
        raise LisibleError("folder_in_use", f"{folder} already holds {taken[0]}. Name a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _MARKER).touch()
    for name in _FOLDERS:
        if name in taken:
            shutil.rmtree(folder / name)
        shutil.copytree(source / name, folder / name)
    shutil.copyfile(source / _MANIFEST, folder / _MANIFEST)
