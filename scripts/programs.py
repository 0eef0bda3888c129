"""Installs the programs that the checks run, or stops and names those that are missing."""

import json
import os
import re
import shutil
import subprocess
import sys

from environment import ROOT, VENV, run

TOOLS = VENV / "tools"
FIREFOX = ("firefox", "firefox-esr")
# Each Debian package, with the commands that show it is already there.
BROWSERS = {"chromium": ("chromium", "chromium-browser"), "firefox-esr": FIREFOX}
DESKTOP = {"xvfb": ("Xvfb",), "openbox": ("openbox",), "xdotool": ("xdotool",)}


def find(*commands: str) -> str | None:
    return next(filter(None, map(shutil.which, commands)), None)


def install_from_debian(packages: list[str]) -> None:
    if packages and find("apt-get"):
        as_root = ["sudo"] if sys.platform == "linux" and os.geteuid() != 0 else []
        run(*as_root, "apt-get", "update", "-qq")
        run(*as_root, "apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)


def install_from_conda_forge(package: str) -> None:
    if conda := find("micromamba", "mamba", "conda"):
        verb = "install" if (TOOLS / "conda-meta").exists() else "create"
        run(conda, verb, "-qy", "-p", TOOLS, "--override-channels", "-c", "conda-forge", package)


def get_major_version(*commands: str) -> int:
    """Return the major version of the first of `commands` on the PATH, or 0 if there is none."""
    program = find(*commands)
    version = program and re.search(r"\d+", subprocess.check_output([program, "--version"], text=True))
    return int(version[0]) if version else 0


def install_npm() -> str:
    package = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    min_version = int(package["engines"]["node"].removeprefix(">="))
    if get_major_version("node") < min_version:
        install_from_conda_forge(f"nodejs>={min_version}")
    npm = find("npm")
    if not npm or get_major_version("node") < min_version:
        sys.exit(f"The checks need Node.js {min_version} or later, with npm: https://nodejs.org/")
    return npm


def update_firefox() -> None:
    """Debian's may be older than the extension allows, where security updates are not set up."""
    manifest = json.loads((ROOT / "manifest.json").read_text(encoding="utf-8"))
    oldest = int(manifest["browser_specific_settings"]["gecko"]["strict_min_version"].split(".")[0])
    if get_major_version(*FIREFOX) < oldest:
        install_from_debian(["firefox-esr"])
    if get_major_version(*FIREFOX) < oldest:
        install_from_conda_forge(f"firefox>={oldest}")
    if get_major_version(*FIREFOX) < oldest:
        sys.exit(f"The browser tests need Firefox {oldest} or later on the PATH: https://www.firefox.com/")


def install_browsers() -> None:
    needed = BROWSERS | (DESKTOP if sys.platform == "linux" else {})
    install_from_debian([package for package, commands in needed.items() if not find(*commands)])
    if not find("geckodriver"):
        install_from_conda_forge("geckodriver")
    if missing := [commands[0] for commands in [*needed.values(), ("geckodriver",)] if not find(*commands)]:
        sys.exit(
            f"The browser tests need these on the PATH: {', '.join(missing)}. "
            "docs/extension.md says where to get them, and --quick runs the checks that need none."
        )
    update_firefox()
