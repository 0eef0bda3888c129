"""The data directory is private, and rating works when it cannot be used."""

import json
import os
import stat
import subprocess
import sys

import pytest

from lisible.learner.knowledge import knowledge_of, set_level
from lisible.learner.store import store_path
from tests.learner.test_store import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no POSIX modes or limits.")

SENTENCE = "Il pleut sur la ville."


def get_modes(*paths):
    return [stat.S_IMODE(path.stat().st_mode) for path in paths]


@pytest.fixture
def new_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("LISIBLE_HOME", str(tmp_path / "share/lisible"))
    previous_umask = os.umask(0)
    yield tmp_path / "share/lisible"
    os.umask(previous_umask)


def test_first_write_creates_private_files(new_directory):
    set_level("fr", "B1")
    assert get_modes(new_directory, store_path()) == [0o700, 0o600]


def test_directory_created_as_a_parent_is_private(new_directory):
    assert run("extension", new_directory / "extension").exit_code == 0
    assert get_modes(new_directory) == [0o700]


@pytest.mark.parametrize(
    "use_store", [lambda: run("feedback", "list"), lambda: knowledge_of("fr"), lambda: set_level("fr", "B2")]
)
def test_existing_files_are_repaired(home, use_store):
    set_level("fr", "B1")
    home.chmod(0o755)
    store_path().chmod(0o644)
    use_store()
    assert get_modes(home, store_path()) == [0o700, 0o600]


def test_shared_sticky_directory_keeps_its_mode(home):
    home.chmod(0o1777)
    set_level("fr", "B1")
    assert get_modes(home, store_path()) == [0o1777, 0o600]


@pytest.mark.parametrize("fault", ["corrupt_store", "file_as_directory"])
def test_rating_routes_answer_without_a_usable_store(client, home, monkeypatch, fault):
    store_path().write_bytes(b"not a database " * 500)
    if fault == "file_as_directory":
        monkeypatch.setenv("LISIBLE_HOME", str(store_path()))
    body = {"lang": "fr", "blocks": [SENTENCE], "sentences": [SENTENCE], "sentence": SENTENCE}
    for route in ("text", "sentences", "fit", "lookup"):
        assert client.post(f"/v1/{route}", json=body | {"start": 3, "end": 8}).status_code == 200


def test_command_line_rates_with_the_stored_level_when_no_byte_can_be_written(tmp_path):
    import resource

    set_level("fr", "B2")
    result = subprocess.run(
        [sys.executable, "-m", "lisible", "rate", "-", "--format", "json"],
        input=SENTENCE,
        capture_output=True,
        text=True,
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert json.loads(result.stdout)["fit"]["level"] == "B2", result.stderr
