import json
import plistlib
import re
import shlex
import socket
import sys
import webbrowser

import pytest
from click.testing import CliRunner

from lisible.cli import main
from lisible.install import autostart, background


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """Keeps login entries away from the real user's."""
    for name in ("HOME", "USERPROFILE", "APPDATA", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        free = holder.getsockname()[1]
    yield free
    background.stop(free)


def lisible(*arguments, answer=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=answer)


@pytest.mark.parametrize("answer", ["n\n", ""])
def test_setup_without_consent_starts_nothing_and_opens_a_complete_guide(home, port, opened, answer):
    assert lisible("setup", "--port", port, answer=answer).exit_code == 0
    guide = home / "guide" / "index.html"
    assert opened == [guide.as_uri()]
    page = guide.read_text(encoding="utf-8")
    assert str(home / "extension") in page
    assert f"lisible serve --port {port}" in page
    pictures = re.findall(r'src="(.+?)"', page)
    assert pictures
    assert all((guide.parent / name).is_file() for name in pictures)
    assert (home / "extension" / "manifest.json").is_file()
    assert not autostart.is_on()
    assert background.ask_health(port) is None


def test_setup_with_consent_leaves_a_server_that_stop_ends(port, opened):
    assert lisible("setup", "--port", port, answer="y\n").exit_code == 0
    assert autostart.is_on()
    assert "is running at" in lisible("doctor", "--port", port).output
    assert "has stopped" in lisible("stop", "--port", port).output
    assert background.ask_health(port) is None


def test_stop_spares_a_server_in_a_terminal(server):
    assert "Ctrl+C" in lisible("stop", "--port", server.port).output
    assert background.ask_health(server.port)


def test_autostart_turns_on_and_off():
    states = []
    for state in ("on", "on", "off", "off"):
        assert lisible("autostart", state).exit_code == 0
        states.append(lisible("autostart").output.strip())
    assert states == ["on", "on", "off", "off"]


def test_login_entries_keep_an_awkward_path_whole(tmp_path, monkeypatch):
    folder = tmp_path / "Zoé & 100% $sûr"
    monkeypatch.setenv("LISIBLE_HOME", str(folder))
    command = background.serve_command(4321)

    agent = plistlib.loads(autostart.turn_on(4321, "darwin").read_bytes())
    assert agent["ProgramArguments"] == command
    assert agent["EnvironmentVariables"] == {"LISIBLE_HOME": str(folder)}

    batch = autostart.turn_on(4321, "win32").read_text(encoding="utf-8")
    assert f'set "LISIBLE_HOME={str(folder).replace("%", "%%")}"' in batch
    assert '"start" "--port" "4321"' in batch

    if sys.platform != "win32":
        line = re.search("Exec=(.*)", autostart.turn_on(4321, "linux").read_text(encoding="utf-8"))[1]
        assert shlex.split(line) == ["env", f"LISIBLE_HOME={tmp_path}/Zoé & 100%% \\$sûr", *command]


def test_doctor_passes_a_sound_installation(port):
    result = lisible("doctor", "--port", port)
    assert result.exit_code == 0
    assert "French model" in result.output


def test_doctor_names_each_fault(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("LISIBLE_HOME", str(home / "file" / "below"))
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        result = lisible("doctor", "--port", holder.getsockname()[1])
    assert result.exit_code == 1
    assert re.search("FAULT Data folder.*LISIBLE_HOME", result.output)
    assert re.search("FAULT Port.*--port", result.output)


def test_doctor_notices_an_extension_from_another_release(home, port):
    lisible("extension", home / "extension")
    (home / "extension" / "manifest.json").write_text(json.dumps({"version": "0.0.1"}))
    assert re.search("FAULT Extension.*lisible setup", lisible("doctor", "--port", port).output)
