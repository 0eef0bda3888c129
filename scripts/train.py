"""Installs the export tools in this checkout if need be, trains by a recipe, and serves the result.

Arguments go to `lisible-export train`.
"""

import contextlib
import subprocess
import sys

from environment import BIN, install

if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        install("export")
        # In the user's own folder, where their relative paths lead.
        sys.exit(subprocess.call([str(BIN / "lisible-export"), "train", "--serve", *sys.argv[1:]]))
