"""What to tell a user whose installation lacks a part."""

import shlex
import subprocess
import sys
from importlib.util import find_spec

_VISUAL_CPP = "the Microsoft Visual C++ Redistributable (https://aka.ms/vs/17/release/vc_redist.x64.exe)"


def install_command(requirement: str) -> str:
    """A command that reaches Lisible's own environment, which a bare `pip` on the path does not."""
    if find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install"]
    else:
        words = ["uv", "pip", "install", "--python", sys.executable]
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f'{quote(words)} --upgrade "{requirement}"'


def explain_import_failure(error: ImportError) -> str:
    if "DLL load failed" in str(error):
        return f"Windows could not load {error.name or 'a library'}. Install {_VISUAL_CPP}, then try again."
    cause = str(error).strip().partition("\n")[0]
    return f"A library could not be loaded ({cause}). Install Lisible again."
