"""The routes and the command."""

import io

import docx
import pytest
from click.testing import CliRunner

from lisible.cli import main
from tests.files.makers import srt
from tests.handout.texts import STORY

FILM = srt(["She is reluctant to leave it.", "He has a small black cat.", "We like the sea."])


def run(*arguments):
    return CliRunner().invoke(main, ["handout", "--class-level", "a2", *map(str, arguments)])


def content_of(data):
    return docx.Document(io.BytesIO(data)).element.xml


def test_the_command_and_the_route_write_the_same_document(client, tmp_path):
    (tmp_path / "a.txt").write_text(STORY)
    options = [
        "--exercise",
        "matching",
        "--structure",
        "passive",
        "--gloss",
        "island=île",
        "--drop",
        "reluctant",
    ]
    assert run(tmp_path / "a.txt", "-o", tmp_path / "a.docx", *options).exit_code == 0
    choices = {
        "exercises": ["matching"],
        "structure": "passive",
        "gloss": {"island": "île"},
        "drop": ["reluctant"],
    }
    reply = client.post(
        "/v1/handout", json={"text": STORY, "class_level": "A2", "choices": choices, "format": "docx"}
    )
    assert content_of(reply.data) == content_of((tmp_path / "a.docx").read_bytes())
    assert "île" in content_of(reply.data)


def test_a_films_scene_is_chosen_by_time(tmp_path):
    (tmp_path / "a.srt").write_bytes(FILM)
    assert run(tmp_path / "a.srt", "-o", tmp_path / "a.docx", "--scene", "0:02-9:00").exit_code == 0
    content = content_of((tmp_path / "a.docx").read_bytes())
    assert "We like the sea." in content
    assert "to leave it" not in content


@pytest.mark.parametrize(
    ("name", "data", "options", "message"),
    [
        ("a.txt", STORY.encode(), ["--gloss", "zebra"], "Cannot gloss zebra"),
        ("a.txt", STORY.encode(), ["--structure", "dont"], "passive"),
        ("a.txt", STORY.encode(), ["--scene", "1:00-2:00"], "for subtitles"),
        ("a.srt", FILM, ["--scene", "soon"], "12:30-14:00"),
        ("a.srt", FILM, ["--scene", "50:00-51:00"], "Nothing is said"),
        ("a.csv", b"id,text\n1,It rains a lot here.", [], "not a table"),
    ],
)
def test_a_wrong_choice_is_explained_and_writes_nothing(tmp_path, name, data, options, message):
    (tmp_path / name).write_bytes(data)
    result = run(tmp_path / name, "-o", tmp_path / "out.docx", *options)
    assert result.exit_code != 0
    assert message in result.output
    assert not (tmp_path / "out.docx").exists()


def test_the_command_replaces_no_file_unasked(tmp_path):
    for name in ("a.txt", "a.docx"):
        (tmp_path / name).write_text(STORY)
    assert "--force" in run(tmp_path / "a.txt", "-o", tmp_path / "a.docx").output
    assert "never overwritten" in run(tmp_path / "a.docx", "-o", tmp_path / "a.docx", "--force").output
    assert (tmp_path / "a.docx").read_text() == STORY


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"text": " \n"}, "no_text"),
        ({"text": "a " * 60_000}, "lesson_too_long"),
        ({"spoken": [[0, 1, " "]]}, "invalid_request"),
        ({"text": STORY, "choices": {"exercises": ["essay"]}}, "invalid_request"),
    ],
)
def test_the_route_refuses_what_it_cannot_use(client, body, code):
    assert client.post("/v1/handout", json={"class_level": "A2", **body}).json["error"]["code"] == code
