"""Starts the server at login, through one file in the place that each system reads."""

import os
import plistlib
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lisible.home import data_folder
from lisible.install.background import serve_command, start_command


class LoginEntry(NamedTuple):
    path: Path
    # Makes the file's content from the server's command and the data folder.
    render: Callable[[list[str], str], bytes]


def login_entry(platform: str = sys.platform) -> LoginEntry:
    if platform == "darwin":
        return LoginEntry(Path.home() / "Library/LaunchAgents/lisible.server.plist", _launch_agent)
    if platform == "win32":
        startup = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Startup")
        return LoginEntry(startup / "Lisible.cmd", _batch_file)
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return LoginEntry(settings / "autostart/lisible.desktop", _desktop_entry)


def turn_on(port: int, platform: str = sys.platform) -> Path:
    path, render = login_entry(platform)
    path.parent.mkdir(parents=True, exist_ok=True)
    # A batch file's window stays open for as long as its command runs.
    command = start_command(port) if platform == "win32" else serve_command(port)
    path.write_bytes(render(command, str(data_folder().absolute())))
    return path


def turn_off(platform: str = sys.platform) -> None:
    login_entry(platform).path.unlink(missing_ok=True)


def is_on(platform: str = sys.platform) -> bool:
    return login_entry(platform).path.exists()


def _launch_agent(command: list[str], home: str) -> bytes:
    return plistlib.dumps(
        {
            "Label": "lisible.server",
            "ProgramArguments": command,
            "EnvironmentVariables": {"LISIBLE_HOME": home},
            "RunAtLoad": True,
            "KeepAlive": {"Crashed": True},
        }
    )


def _batch_file(command: list[str], home: str) -> bytes:
    words = " ".join(f'"{word}"' for word in command)
    lines = ["@echo off", "chcp 65001 >nul", f'set "LISIBLE_HOME={home}"', f'start "" /min {words}', ""]
    return "\r\n".join(lines).replace("%", "%%").encode()


def _desktop_entry(command: list[str], home: str) -> bytes:
    # The format unescapes twice: once as a value, then as a quoted argument.
    words = (re.sub(r'["`$\\]', r"\\\g<0>", word) for word in ["env", f"LISIBLE_HOME={home}", *command])
    line = " ".join(f'"{word}"' for word in words).replace("\\", "\\\\").replace("%", "%%")
    return f"[Desktop Entry]\nType=Application\nName=Lisible\nExec={line}\nTerminal=false\n".encode()
