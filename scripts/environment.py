"""Builds the checkout's virtual environment with uv. Any Python 3.9 or later can run this module."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
RUNTIME_LOCK = ROOT / "requirements.txt"
DEVELOPMENT_LOCK = ROOT / "requirements-dev.txt"
_UV_VENV = ROOT / "build" / "uv"
_MIN_MACOS_VERSION = 14


def run(*command: object) -> None:
    """Run `command` in the checkout, and exit with its status if it fails."""
    arguments = [str(argument) for argument in command]
    print("$", " ".join(arguments), flush=True)
    if status := subprocess.call(arguments, cwd=ROOT):
        sys.exit(status)


def hash_files(*paths: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def is_current(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest


def check_platform() -> None:
    """Exit on a Mac for which onnxruntime has no wheel, since the installer's error would not say why."""
    macos_version = platform.mac_ver()[0]
    if macos_version and (
        platform.machine() == "x86_64" or int(macos_version.split(".")[0]) < _MIN_MACOS_VERSION
    ):
        sys.exit(
            f"Lisible's server needs Apple silicon and macOS {_MIN_MACOS_VERSION} or later: "
            "ONNX Runtime has no build for this one. The extension's store package works here by itself, "
            "with no server: see docs/install.md."
        )


def read_pins(lock: Path) -> list[str]:
    """Return the `name==version` lines of `lock`, with their environment markers."""
    return re.findall(r"^[\w.-]+==.*", lock.read_text(encoding="utf-8"), re.MULTILINE)


def bootstrap_uv() -> str:
    """Return the path of a working uv, after installing the locked version under build/ if there is none."""
    directory = _UV_VENV / BIN.name
    for uv in filter(None, (shutil.which("uv", path=directory), shutil.which("uv"))):
        # A pyenv shim exists even when the selected Python has no uv.
        if subprocess.run([uv, "--version"], cwd=ROOT, capture_output=True).returncode == 0:
            return uv
    venv.create(_UV_VENV, with_pip=True, clear=True)
    requirement = next(pin for pin in read_pins(DEVELOPMENT_LOCK) if pin.startswith("uv=="))
    run(directory / "pip", "install", "--quiet", "--disable-pip-version-check", requirement)
    return str(directory / "uv")


def install(*extras: str) -> None:
    """Install Lisible with `extras` at the locked versions, unless that is already done."""
    interpreter_stamp, extras_stamp, packages_stamp = (
        VENV / f"{name}.stamp" for name in ("interpreter", "extras", "packages")
    )
    interpreter_digest = hash_files(ROOT / ".python-version")
    if not (PYTHON.exists() and is_current(interpreter_stamp, interpreter_digest)):
        check_platform()
        uv = bootstrap_uv()
        shutil.rmtree(VENV, ignore_errors=True)
        run(uv, "venv", "--quiet", VENV)
        interpreter_stamp.write_text(interpreter_digest)

    # Earlier extras are kept: the runtime lock has a tokenizers release that transformers refuses.
    installed_extras = extras_stamp.read_text().split() if extras_stamp.exists() else []
    all_extras = sorted({*installed_extras, *extras})
    lock = DEVELOPMENT_LOCK if all_extras else RUNTIME_LOCK
    target = f".[{','.join(all_extras)}]" if all_extras else "."
    packages_digest = target + hash_files(ROOT / "pyproject.toml", lock)
    if not is_current(packages_stamp, packages_digest):
        constraints = VENV / "constraints.txt"
        constraints.write_text("\n".join(read_pins(lock)), encoding="utf-8")
        run(
            *(bootstrap_uv(), "pip", "install", "--quiet", "--compile-bytecode", "--python", PYTHON),
            *("--constraints", constraints.relative_to(ROOT), "--editable", target),
        )
        extras_stamp.write_text(" ".join(all_extras))
        packages_stamp.write_text(packages_digest)
