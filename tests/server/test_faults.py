import json
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import httpx
import pytest

from lisible.rating import replies
from lisible.runtime import models
from lisible.runtime.model_choice import chosen_folder
from lisible.runtime.rater import LocalRater
from lisible.server.app import create_app
from lisible.service import limits
from tests.live_server import LiveServer

SECRET = "Zanzibarre"
PRIVATE = f"Le {SECRET} mange une pomme."


# Work that grew with the square of any of these would take hours, where they take a second or so.
@pytest.mark.parametrize(
    "block",
    [
        pytest.param("a" * 400_000, id="one word"),
        pytest.param("le chat dort " * 30_000, id="no full stop"),
        pytest.param("e" + "\u0301\u0323" * 50_000 + " dort.", id="combining marks"),
        pytest.param("." * 200_000 + "a", id="dots"),
        pytest.param("M. " * 50_000, id="titles"),
        pytest.param("l'" * 100_000 + "a", id="elisions"),
        pytest.param("a-" * 100_000 + "@", id="hyphens"),
        pytest.param("Oui." + " " * 200_000 + "non", id="spaces"),
        pytest.param("Oui." + "[1]" * 50_000, id="footnotes"),
    ],
)
def test_outsize_text_gets_an_answer_that_covers_it(client, block):
    reply = client.post("/v1/text", json={"blocks": [block]})
    sentences = reply.json["blocks"][0]["sentences"]
    assert (sentences[0]["start"], sentences[-1]["end"]) == (0, len(block.rstrip()))


def test_too_many_sentences_are_refused(client, monkeypatch):
    monkeypatch.setattr(replies, "MAX_SENTENCES_IN_TEXT", 10)
    assert client.post("/v1/text", json={"blocks": ["Oui... " * 5] * 2}).status_code == 200
    reply = client.post("/v1/text", json={"blocks": ["Oui. " * 6] * 2})
    assert (reply.status_code, reply.json["error"]["code"]) == (413, "too_many_sentences")


def test_large_requests_take_turns_while_small_ones_pass(app):
    release = threading.Event()
    app.add_url_rule("/slow", "slow", lambda: str(release.wait(60)), methods=["POST"])
    large = bytes(limits.LARGE_BODY_BYTES + 1)

    def send_large():
        return app.test_client().post("/slow", data=large).status_code

    with ThreadPoolExecutor(limits.MAX_LARGE_REQUESTS + 1) as pool:
        sent = [pool.submit(send_large) for _ in range(limits.MAX_LARGE_REQUESTS + 1)]
        first = next(as_completed(sent)).result()
        small = app.test_client().post("/v1/text", json={"blocks": ["Il pleut."]})
        release.set()
    assert (first, small.status_code) == (429, 200)
    assert [each.result() for each in sent].count(200) == limits.MAX_LARGE_REQUESTS
    assert send_large() == 200


def test_a_streamed_reply_keeps_its_turn_until_it_ends(app):
    events, large = [], bytes(limits.LARGE_BODY_BYTES + 1)

    def stream():
        yield b"first"
        events.append("stream ended")

    app.add_url_rule("/stream", "stream", stream, methods=["POST"])
    app.add_url_rule("/next", "next", lambda: events.append("next ran") or "", methods=["POST"])
    reply = app.test_client().post("/stream", data=large)
    waiting = threading.Thread(target=lambda: app.test_client().post("/next", data=large))
    waiting.start()
    waiting.join(0.2)
    assert reply.data == b"first"
    waiting.join()
    assert events == ["stream ended", "next ran"]


@pytest.mark.parametrize("damaged", ["model.onnx", "settings.json"])
def test_a_damaged_model_names_the_fix_and_recovers_once_mended(tmp_path, monkeypatch, damaged):
    sound, copy = chosen_folder("fr", "reader"), tmp_path / "copy"
    shutil.copytree(sound, copy)
    (copy / damaged).write_bytes((sound / damaged).read_bytes()[:20])
    monkeypatch.setattr(
        models, "chosen_folder", lambda lang, scale: copy if lang == "fr" else chosen_folder(lang, scale)
    )
    client = create_app(LocalRater(models=models.InstalledModels())).test_client()

    health = client.get("/v1/health").json
    reply = client.post("/v1/text", json={"blocks": ["Il pleut."]})
    assert health["ready"] is False
    assert reply.json["error"] == health["problems"][0]
    assert "again" in reply.json["error"]["message"]
    assert client.post("/v1/text", json={"blocks": ["It is raining."]}).status_code == 200

    shutil.copyfile(sound / damaged, copy / damaged)
    assert client.get("/v1/health").json["ready"] is True


def test_a_server_killed_in_mid_request_starts_again_on_its_port(own_server):
    request = {
        "url": f"{own_server.url}/v1/sentences",
        "json": {"sentences": ["Il pleut."]},
        "trust_env": False,
    }
    before = httpx.post(**request, timeout=60).json()
    novel = json.dumps({"blocks": [f"Il a vu {count} chats. " * 20 for count in range(2000)]}).encode()
    with socket.create_connection(("127.0.0.1", own_server.port)) as connection:
        connection.sendall(
            b"POST /v1/text HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(novel)
        )
        connection.sendall(novel)
        own_server.stop()
        own_server.start()
    assert httpx.post(**request, timeout=60).json() == before


@pytest.mark.parametrize(
    ("megabytes", "headers", "code"),
    [(6, {}, "too_large"), (70, {}, "too_large"), (6, {"Origin": "https://site.example"}, "foreign_origin")],
)
def test_the_real_server_refuses_a_huge_body_in_json(server, megabytes, headers, code):
    parts = (bytes(2**20) for _ in range(megabytes))
    reply = httpx.post(f"{server.url}/v1/text", content=parts, headers=headers, trust_env=False, timeout=60)
    assert reply.json()["error"]["code"] == code


def test_an_unforeseen_fault_does_not_log_the_text(app, caplog):
    def fail():
        raise ValueError(PRIVATE)

    app.add_url_rule("/fail", "fail", fail)
    reply = app.test_client().get("/fail")
    assert reply.json["error"]["code"] == "internal_error"
    assert "ValueError" in caplog.text
    assert SECRET not in caplog.text + reply.text


# Python reports each connection and each file it opens, even one that is deleted at once.
WATCHER = """
import os, sys

def watch(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if writes or event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "subprocess.Popen"):
        print("WATCHED", event, arguments[0], file=sys.stderr, flush=True)

sys.addaudithook(watch)
print("WATCHING", file=sys.stderr, flush=True)
"""


def test_rating_opens_no_connection_and_leaves_no_text_on_disk(tmp_path, home):
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    env = {"PYTHONPATH": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}
    # Larger than the buffers that Waitress keeps in memory by default.
    blocks = [f"{PRIVATE} " * 10] * 2000
    with (
        LiveServer(home, env=env) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=120) as http,
    ):
        at_start = server.log()
        assert http.post("/v1/text", json={"blocks": blocks}).json()["summary"]
        assert http.post("/v1/sentences", json={"sentences": [PRIVATE]}).json()["results"][0]["level"]
        assert http.post("/v1/text", json={"blocks": PRIVATE}).status_code == 400
        assert "WATCHING" in at_start
        assert "socket.connect" not in at_start
        assert server.log() == at_start
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert SECRET.lower().encode() not in stored.lower()
