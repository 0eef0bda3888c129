"""Regenerates both Python locks from pyproject.toml. Arguments, such as --upgrade, go to uv."""

import sys

from environment import DEVELOPMENT_LOCK, ROOT, RUNTIME_LOCK, bootstrap_uv, run

if __name__ == "__main__":
    python_version = (ROOT / ".python-version").read_text(encoding="utf-8").strip()
    command = (
        *(bootstrap_uv(), "pip", "compile", "--quiet", "--universal", "--no-annotate", "pyproject.toml"),
        *("--python-version", python_version, "--custom-compile-command", "python3 scripts/lock.py"),
        *sys.argv[1:],
    )
    run(*command, "--all-extras", "--output-file", DEVELOPMENT_LOCK.name)
    run(*command, "--output-file", RUNTIME_LOCK.name)
    with RUNTIME_LOCK.open("a", encoding="utf-8") as lock:
        lock.write("# Lisible itself.\n.\n")
