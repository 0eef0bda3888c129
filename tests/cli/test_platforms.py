"""Other systems are imitated here. None of this shows that Lisible runs on them."""

import shlex
import subprocess
import sys
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from lisible import advice
from lisible.cli import main
from lisible.install import background


def test_on_windows_the_server_gets_a_hidden_console_of_its_own(monkeypatch):
    popen = Mock()
    monkeypatch.setattr(background, "sys", Mock(platform="win32", executable="python.exe"))
    monkeypatch.setattr(background, "ask_health", lambda port: popen.called)
    monkeypatch.setattr(subprocess, "Popen", popen)
    background.start(4321)
    assert popen.call_args.args[0][0] == "python.exe"
    assert popen.call_args.kwargs["creationflags"] & 0x08000000


@pytest.mark.parametrize("arguments", [["doctor"], ["rate", "-"]])
def test_a_missing_visual_cpp_runtime_is_named(tmp_path, arguments):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed while importing x')")
    command = [sys.executable, "-m", "lisible", *arguments]
    result = subprocess.run(command, input="Il pleut ici.", cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    [line] = (result.stdout + result.stderr).splitlines()
    assert "Visual C++" in line


@pytest.mark.parametrize("has_pip", [True, False])
def test_the_advice_for_yt_dlp_reaches_lisibles_own_environment(monkeypatch, has_pip):
    monkeypatch.setitem(sys.modules, "yt_dlp", None)
    monkeypatch.setattr(advice, "find_spec", lambda name: has_pip)
    message = CliRunner().invoke(main, ["videos", "fr", "B1"]).output
    words = shlex.split(message.partition("with: ")[2].replace("\\", "\\\\"))
    assert {sys.executable, "yt-dlp[curl-cffi]"} <= set(words)
    assert (words[0] == "uv") != has_pip
