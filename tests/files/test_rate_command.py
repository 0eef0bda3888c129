import io
import json

import openpyxl
import pytest
from click.testing import CliRunner
from rich.console import Console

import lisible
from lisible.cli import main
from lisible.cli.display.report import show_report
from tests.files import makers
from tests.files.makers import SENTENCES, STORY

FILES = makers.story_files()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def run(*arguments, **options):
    return CliRunner().invoke(main, ["rate", *arguments], catch_exceptions=False, **options)


@pytest.mark.parametrize("name", FILES)
def test_each_format_matches_python(name):
    report = lisible.rate_file(name)
    assert run(name, "--format", "json").stdout_bytes == lisible.as_json(report)
    assert run(name, "--format", "csv").stdout_bytes == lisible.as_csv(report)
    shown = run(name, "--class-level", "a2").stdout
    assert f" {report.level} " in shown
    assert SENTENCES[0] in shown
    assert "Glossary" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("name", ["story.txt", "story.srt", "story.csv", "story.pdf", "story.xlsx"])
def test_standard_input_is_told_by_its_content(name):
    report = json.loads(run("-", "--format", "json", input=FILES[name]).stdout)
    assert (report["kind"], report["summary"]["score"]) == (
        lisible.rate_file(name).kind,
        lisible.rate_file(name).score,
    )


def test_the_output_name_chooses_the_format(folder):
    assert run("story.xlsx", "-o", "rated.xlsx").exit_code == 0
    assert openpyxl.load_workbook(folder / "rated.xlsx").active["C1"].value == "level"
    assert run("story.txt", "-o", "rated.xlsx").exit_code == 1
    assert openpyxl.load_workbook(folder / "rated.xlsx").active["C1"].value == "level"


@pytest.mark.parametrize("source", ["story.csv", "."])
def test_the_input_is_never_overwritten(folder, source):
    (folder / "link.txt").hardlink_to(folder / "story.csv")
    for output in ("story.csv", "link.txt", str(folder / "story.csv")):
        result = run(source, "-o", output)
        assert (result.exit_code, "never overwritten" in result.stderr) == (1, True)
    assert (folder / "story.csv").read_bytes() == FILES["story.csv"]


def test_one_bad_file_is_reported_and_the_rest_are_rated(folder):
    (folder / "broken.docx").write_bytes(FILES["story.docx"][:500])
    result = run(".", "--format", "json")
    assert result.exit_code == 1
    assert {entry["name"] for entry in json.loads(result.stdout)["files"]} == FILES.keys()
    assert "broken.docx: This file is damaged" in result.stderr
    assert "story.epub" in run(".").stdout


@pytest.mark.parametrize(
    ("source", "cause"),
    [("absent.txt", "Cannot read absent.txt"), ("https://a.test/page", "not the address of a YouTube video")],
)
def test_a_wrong_source_gets_one_line(source, cause):
    result = run(source)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr


def test_a_terminal_gets_colour_but_not_the_files_own_escapes():
    screen = io.StringIO()
    console = Console(file=screen, force_terminal=True, color_system="truecolor", markup=False)
    show_report(console, lisible.rate_text(f"{STORY[0]} Il \x1b]0;titre\x07 pleut [/red] ici."), False)
    assert "\x1b[38;2;" in screen.getvalue()
    assert "[/red]" in screen.getvalue()
    assert "\x1b]" not in screen.getvalue()
