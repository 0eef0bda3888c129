import json
import socket
import subprocess
import sys

from click.testing import CliRunner

from lisible.cli import main


def lisible(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_a_busy_port_gets_one_line_that_names_the_fix():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        result = lisible("serve", "--port", port)
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    assert str(port) in line
    assert "--port" in line


def test_help_lists_the_commands_without_loading_heavy_libraries():
    script = (
        "import sys; from lisible.cli import main; main(['--help'], standalone_mode=False);"
        "print('loaded:', {'numpy', 'flask', 'pydantic', 'onnxruntime', 'rich', 'httpx'} & set(sys.modules))"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "serve" in output
    assert "loaded: set()" in output


def test_extension_is_written_and_updated(tmp_path):
    folder = tmp_path / "new" / "extension"
    assert lisible("extension", folder).exit_code == 0
    stale = folder / "extension" / "from-last-release.js"
    stale.touch()
    assert lisible("extension", folder).exit_code == 0
    manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
    assert (folder / manifest["background"]["service_worker"]).is_file()
    assert (folder / "_locales" / "fr" / "messages.json").is_file()
    assert not stale.exists()


def test_extension_never_replaces_other_files(tmp_path):
    (tmp_path / "manifest.json").write_text("mine")
    result = lisible("extension", tmp_path)
    assert result.exit_code == 1
    assert "empty folder" in result.output
    assert (tmp_path / "manifest.json").read_text() == "mine"


def test_a_folder_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    result = lisible("extension", tmp_path / "file" / "below")
    assert result.exit_code == 1
    assert len(result.output.splitlines()) == 1


def test_rating_a_sentence_loads_no_library_of_the_server():
    script = (
        "import sys, lisible; lisible.rate_text('Le chat dort sur le lit.');"
        "print({'flask', 'pydantic', 'httpx'} & set(sys.modules))"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output == "set()\n"
