import json
import os
import re
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from lisible.cli import main, output
from lisible.learner.feedback import set_feedback

WRITERS = [
    ("rate story.txt -o", "old.txt"),
    ("rate story.txt story2.txt -o", "old.csv"),
    ("data export", "old.json"),
    ("feedback export", "old.jsonl"),
    ("learner export-saved", "old.csv"),
    ("learner export-saved", "old.apkg"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("story.txt", "story2.txt"):
        Path(name).write_text("Il pleut sur la ville. Nous restons à la maison.", encoding="utf-8")


def lisible(line, **options):
    return CliRunner().invoke(main, line, catch_exceptions=False, **options)


@pytest.mark.parametrize(("command", "name"), WRITERS)
def test_a_file_is_replaced_only_by_consent_and_keeps_its_mode(command, name, monkeypatch):
    file = Path(name)
    file.write_bytes(b"mine")
    file.chmod(0o640)
    mode = file.stat().st_mode
    refused = lisible(f"{command} {name}", input="y\n")
    assert (refused.exit_code, "--force" in refused.stderr, file.read_bytes()) == (1, True, b"mine")
    assert lisible(f"{command} {name} --force").exit_code == 0
    assert (file.read_bytes() != b"mine", file.stat().st_mode) == (True, mode)

    monkeypatch.setattr(output, "_can_ask", lambda: True)
    for answer, replaced in (("\n", False), ("y\n", True)):
        file.write_bytes(b"mine")
        assert (lisible(f"{command} {name}", input=answer).exit_code == 0) == replaced
        assert (file.read_bytes() != b"mine") == replaced


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_a_new_backup_is_private():
    lisible("data export new.json")
    assert stat.S_IMODE(Path("new.json").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "line",
    [
        "rate story.txt -o new.pdf",
        "rate story.txt -f json -o new.docx",
        "rate story.txt -f csv -o new.xlsx",
        "data export new.csv",
        "feedback export new.xlsx",
        "learner export-saved new.ods",
    ],
)
def test_a_name_that_promises_another_format_is_refused(line):
    assert lisible(line).exit_code == 2
    assert list(Path().glob("new*")) == []


@pytest.mark.parametrize("arguments", ["-o new.JSON", "-f json -o new.out", "-f json -o new.txt"])
def test_the_format_comes_from_the_name_or_the_option(arguments):
    assert lisible(f"rate story.txt {arguments}").exit_code == 0
    assert json.loads(Path(arguments.split()[-1]).read_bytes())["summary"]


def test_redirected_output_is_utf8_under_a_windows_code_page():
    set_feedback("fr", "Łódź → Paris 🙂", "B1")
    command = [sys.executable, "-m", "lisible", "feedback", "list"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Łódź → Paris 🙂" in result.stdout.decode()


def test_table_options_reach_the_file():
    Path("table.csv").write_text(
        "1,- Il pleut sur la ville.\n2,Nous restons à la maison.\n", encoding="utf-8"
    )
    assert "apostrophe" in lisible("rate table.csv --header -o new.tsv").stderr
    assert Path("new.tsv").read_text(encoding="utf-8").splitlines()[0].endswith("\tlevel\tscore")
    assert re.search(
        r"ville\.;[ABC]\d;\d,\d", lisible("rate table.csv --no-header -f csv --semicolons").stdout
    )
