"""The server as a process with no terminal: finding it, starting it and stopping it."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import httpx

from lisible.address import server_url
from lisible.errors import LisibleError
from lisible.home import create_data_directory, data_folder

_PATIENCE_SECONDS = 60
# CREATE_NO_WINDOW and CREATE_NEW_PROCESS_GROUP. Neither pythonw.exe nor DETACHED_PROCESS would do: uv's
# launcher runs a console Python, which opens a window unless it inherits a hidden one (astral-sh/uv#19226).
_OWN_HIDDEN_CONSOLE = 0x08000000 | 0x00000200


def serve_command(port: int) -> list[str]:
    return [sys.executable, "-P", "-m", "lisible", "serve", "--port", str(port), "--background"]


def start_command(port: int) -> list[str]:
    """Starts the server, and ends."""
    return [sys.executable, "-P", "-m", "lisible", "start", "--port", str(port)]


def ask_health(port: int) -> dict[str, Any] | None:
    """What the Lisible server on this port says of itself; None if none answers."""
    try:
        health = httpx.get(f"{server_url(port)}/v1/health", timeout=5, trust_env=False).json()
    except httpx.HTTPError, ValueError:
        return None
    return health if isinstance(health, dict) and "api_version" in health else None


def start(port: int) -> None:
    """Returns once the server answers. It outlives this terminal."""
    if ask_health(port):
        return
    quiet = subprocess.DEVNULL
    apart: dict[str, Any] = (
        {"creationflags": _OWN_HIDDEN_CONSOLE} if sys.platform == "win32" else {"start_new_session": True}
    )
    process = subprocess.Popen(serve_command(port), stdin=quiet, stdout=quiet, stderr=quiet, **apart)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not ask_health(port):
        if process.poll() is not None or time.monotonic() > deadline:
            raise LisibleError("not_started", "The server did not start. Run `lisible doctor` to see why.")
        time.sleep(0.2)


def record_process(port: int) -> None:
    create_data_directory()
    _process_file(port).write_text(str(os.getpid()))


def stop(port: int) -> bool:
    """Stops the background server, and tells whether there was one."""
    health, record = ask_health(port), _process_file(port)
    # Both must name the process: the record may be stale, and any program could answer on the port.
    if not health or not record.exists() or record.read_text() != str(health.get("pid")):
        return False
    os.kill(health["pid"], signal.SIGTERM)
    record.unlink()
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while ask_health(port) and time.monotonic() < deadline:
        time.sleep(0.1)
    return True


def _process_file(port: int) -> Path:
    return data_folder() / f"server-{port}.pid"
