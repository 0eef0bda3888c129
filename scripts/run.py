"""Installs Lisible in this checkout if need be, then serves. Arguments go to `lisible serve`."""

import contextlib
import sys

from environment import PYTHON, install, run

if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        install()
        run(PYTHON, "-m", "lisible", "serve", *sys.argv[1:])
