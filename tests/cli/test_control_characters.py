"""Text from files and from the store cannot send control sequences to a terminal."""

import json
import sys

import pytest

from lisible.cli.display.escaping import echo_data
from lisible.learner.backup import import_everything
from tests.learner.test_merging import create_legacy_backup
from tests.learner.test_store import run

CONTROLS = "\x1b\x07\r\x9b\x9d\u202e"
TEXT = f"Il pleut{CONTROLS} ici."


def test_feedback_list_escapes_control_characters():
    import_everything(create_legacy_backup(feedback=[{"lang": "fr", "sentence": TEXT, "level": "B1"}]))
    assert (
        run("feedback", "list").output == "B1\tfr\tIl pleut\\u001b\\u0007\\u000d\\u009b\\u009d\\u202e ici.\n"
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["rate", "{}.txt"],
        ["data", "import", "{}.json"],
        ["data", "export", "{}.json"],
        ["models", "use", "{}"],
        ["dictionary", "add", "{}"],
        ["extension", "{}"],
    ],
)
def test_names_are_escaped_in_messages_and_errors(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    output = run(*(argument.format("name\x9b\u202e") for argument in arguments)).output
    assert output.strip()
    assert not set(output) & set(CONTROLS)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_json_is_escaped_only_for_a_terminal_and_keeps_its_value(is_terminal, capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    echo_data(json.dumps([TEXT], ensure_ascii=False, indent=1).encode())
    output = capsys.readouterr().out
    assert (json.loads(output), "\x9b" in output) == ([TEXT], not is_terminal)
