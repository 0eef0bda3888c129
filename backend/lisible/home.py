"""Where the user's own data and models live, and the permissions that keep them private."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

STORE_FILE_NAME = "learner.sqlite3"

_GROUP_AND_OTHER_BITS = stat.S_IRWXG | stat.S_IRWXO


def data_folder() -> Path:
    return Path(os.environ.get("LISIBLE_HOME") or platformdirs.user_data_dir("lisible", appauthor=False))


def create_data_directory() -> Path:
    """Create the data directory with mode 0700, or repair its mode. Call this before writing inside it."""
    directory = data_folder()
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    repair_data_permissions()
    return directory


def repair_data_permissions() -> None:
    """Remove group and other access from the data directory and the learner's file, where they exist."""
    # Neither platform has POSIX accounts. On Windows, the user's profile directory has a private ACL.
    if sys.platform in ("win32", "emscripten"):
        return
    directory = data_folder()
    for path in (directory, directory / STORE_FILE_NAME, directory / f"{STORE_FILE_NAME}-journal"):
        # A read-only file system or another owner must not stop rating.
        with suppress(OSError):
            mode = path.stat().st_mode
            # A sticky directory, such as /tmp, is shared with other accounts by design.
            if mode & _GROUP_AND_OTHER_BITS and not mode & stat.S_ISVTX:
                path.chmod(stat.S_IMODE(mode) & ~_GROUP_AND_OTHER_BITS)
