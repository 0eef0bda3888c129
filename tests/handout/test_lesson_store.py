import os
import stat
from uuid import uuid4

import pytest
from click.testing import CliRunner

from lisible.cli import main

LESSON = {"revision": 1, "title": "Le phare", "lang": "fr", "class_level": "A2", "text": "Il pleut."}


def create_lesson(client, **fields):
    path = f"/v1/lessons/{uuid4()}"
    assert client.post(path, json=LESSON | fields).status_code == 200
    return path


def list_titles(client):
    return [lesson["title"] for lesson in client.get("/v1/lessons").json["lessons"]]


def test_lessons_are_listed_newest_first_until_deleted(client):
    path = create_lesson(client)
    create_lesson(client, title="La mer")
    assert list_titles(client) == ["La mer", "Le phare"]
    assert client.get(path).json.items() >= LESSON.items()
    client.post(f"{path}/delete")
    assert list_titles(client) == ["La mer"]
    assert client.get(path).json["error"]["code"] == "unknown_lesson"


def test_a_stale_revision_does_not_overwrite_a_lesson(client):
    path = create_lesson(client, revision=2)
    assert client.post(path, json=LESSON | {"revision": 2, "text": "Stale."}).status_code == 409
    assert client.get(path).json["text"] == LESSON["text"]


def test_a_corrupt_file_does_not_hide_other_lessons(client, home):
    create_lesson(client)
    (home / "lessons" / f"{uuid4()}.json").write_text('{"title": ')
    assert list_titles(client) == ["Le phare"]


@pytest.mark.skipif(os.name != "posix", reason="File modes are specific to POSIX.")
def test_lesson_files_are_private(client, home):
    create_lesson(client)
    paths = [home / "lessons", *(home / "lessons").iterdir()]
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700, 0o600]


def test_erasing_data_removes_every_lesson(client, home):
    create_lesson(client)
    assert CliRunner().invoke(main, ["data", "erase", "--yes"]).exit_code == 0
    assert list_titles(client) == []
    assert not (home / "lessons").exists()


@pytest.mark.parametrize("path", ["/v1/lesson", "/v1/handout"])
def test_an_out_of_range_time_is_refused(client, path):
    body = {"class_level": "A2", "spoken": [[0, 10**30, "We like the sea."]]}
    assert client.post(path, json=body).json["error"]["code"] == "invalid_request"
