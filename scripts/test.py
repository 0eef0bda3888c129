"""Installs what the checks need, then runs them all.

With --quick, it runs only the fast linters and the tests that need neither a browser nor torch.
Other arguments go to pytest, and skip the linters.
"""

import os
import sys

from environment import BIN, PYTHON, ROOT, hash_files, install, is_current, run
from programs import TOOLS, install_browsers, install_npm

SLOW_TESTS = ("tests/browser", "tests/export", "tests/models", "tests/cli/test_installation.py")


def install_linters() -> str:
    """Gives the path of npm, which runs those for JavaScript."""
    npm = install_npm()
    stamp = ROOT / "node_modules" / ".installed"
    if not is_current(stamp, digest := hash_files(ROOT / "package-lock.json")):
        run(npm, "ci", "--no-audit", "--no-fund")
        stamp.write_text(digest)
    return npm


def run_quick_linters() -> None:
    run(BIN / "lint-imports", "--no-logo")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")


def run_pytest(*arguments: str) -> None:
    # The summary names each test that failed or was skipped, with the reason.
    run(PYTHON, "-m", "pytest", "-rfEs", *arguments)


def check_quickly(pytest_arguments: list[str]) -> None:
    install("videos", "test")
    if not pytest_arguments:
        npm = install_linters()
        run_quick_linters()
        run(npm, "exec", "--", "eslint", ".")
    run_pytest(*(f"--ignore={path}" for path in SLOW_TESTS), *pytest_arguments)


def check_fully(pytest_arguments: list[str]) -> None:
    install("export", "videos", "test")
    install_browsers()
    npm = install_linters()
    if pytest_arguments:
        run_pytest(*pytest_arguments)
        return
    run_quick_linters()
    run(PYTHON, "-m", "mypy")
    run(npm, "run", "lint")
    # Apart, so that torch and the browsers are never in memory together.
    run_pytest("tests/browser")
    run_pytest("--ignore=tests/browser")


if __name__ == "__main__":
    os.environ["PATH"] = os.pathsep.join([str(BIN), str(TOOLS / "bin"), os.environ["PATH"]])
    check = check_quickly if "--quick" in sys.argv else check_fully
    check([argument for argument in sys.argv[1:] if argument != "--quick"])
