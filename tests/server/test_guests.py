"""Another account, and an extension without host permission, get ratings but no personal data."""

import http.client
import json
import os
import re
import socket
import struct
import sys
import uuid
from contextlib import closing
from unittest.mock import Mock

import httpx
import psutil
import pytest

from lisible.server import peer_account
from lisible.server.guard import FOREIGN_ACCOUNT_KEY

ORIGIN = "chrome-extension://abcdefghijklmnopabcdefghijklmnop"
SENTENCE = "Le chat dort sur le canapé."
NOBODY_UID = 65534
GUESTS = {
    "extension": {"headers": {"Origin": ORIGIN, "Sec-Fetch-Site": "cross-site"}},
    "extension-without-fetch-metadata": {"headers": {"Origin": ORIGIN}},
    "account": {"environ_base": {FOREIGN_ACCOUNT_KEY: True}},
    "account-with-forged-headers": {
        "environ_base": {FOREIGN_ACCOUNT_KEY: True},
        "headers": {"Origin": ORIGIN, "Sec-Fetch-Site": "none"},
    },
}
RATING_REQUESTS = {
    "/v1/sentences": {"sentences": [SENTENCE]},
    "/v1/text": {"blocks": [SENTENCE]},
    "/v1/words": {"words": ["canapé"]},
    "/v1/fit": {"blocks": [SENTENCE]},
    "/v1/lesson": {"text": SENTENCE, "class_level": "A1"},
    "/v1/handout": {"text": SENTENCE, "class_level": "A1"},
    "/v1/lookup": {"sentence": SENTENCE, "start": 20, "end": 26},
}

requires_linux_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="only root can open a socket as another account"
)


def store_personal_data(client):
    for path, body in {
        "/v1/learner": {"level": "A1"},
        "/v1/learner/words": {"lemma": "chat", "mark": "unknown"},
        "/v1/learner/saved": {"lemma": "canapé", "sentence": SENTENCE},
        "/v1/feedback": {"sentence": SENTENCE, "level": "C2"},
    }.items():
        assert client.post(path, json={"lang": "fr", **body}).status_code == 200


def rate_everywhere(client, **options):
    responses = {
        path: client.post(path, json={"lang": "fr", **body}, **options)
        for path, body in RATING_REQUESTS.items()
    }
    documents = {
        "/v1/report": SENTENCE,
        "/v1/report?name=a.csv": f"text\n{SENTENCE}\n",
        "/v1/report?name=a.srt": f"1\n00:00:01,000 --> 00:00:03,000\n{SENTENCE}\n",
        "/v1/subtitles?words=true": f"1\n00:00:01,000 --> 00:00:03,000\n{SENTENCE}\n",
    }
    responses |= {path: client.post(path, data=text, **options) for path, text in documents.items()}
    assert {response.status_code for response in responses.values()} == {200}
    return {path: response.json for path, response in responses.items()}


@pytest.mark.parametrize("guest", GUESTS)
def test_guest_ratings_equal_those_of_an_empty_profile(client, guest):
    expected = rate_everywhere(client)
    store_personal_data(client)
    assert rate_everywhere(client, **GUESTS[guest]) == expected
    assert rate_everywhere(client)["/v1/text"] != expected["/v1/text"]


@pytest.mark.parametrize("guest", GUESTS)
def test_personal_routes_refuse_guests_and_grant_no_cors(app, client, guest):
    prefixes = ("/v1/learner", "/v1/feedback", "/v1/dictionaries", "/v1/lessons")
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith(prefixes)]
    assert len(rules) > 15
    for rule in rules:
        path = re.sub("<.*>", str(uuid.UUID(int=1)), rule.rule)
        for method in rule.methods - {"HEAD"}:
            response = client.open(path, method=method, **GUESTS[guest])
            assert (response.status_code, response.json["error"]["code"]) == (403, "not_owner"), rule
            assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("fetch_site", ["none", "same-origin"])
def test_extension_with_host_permission_is_the_owner(client, fetch_site):
    headers = {"Origin": ORIGIN, "Sec-Fetch-Site": fetch_site}
    assert client.post("/v1/learner", json={"lang": "fr", "level": "B1"}, headers=headers).status_code == 200


def connect_as(uid, address, family=socket.AF_INET):
    os.seteuid(uid)
    try:
        connection = socket.socket(family)
    finally:
        os.seteuid(0)
    connection.connect(address)
    return connection


def request_as(uid, port, method, path, body=None):
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.sock = connect_as(uid, ("127.0.0.1", port))
        connection.request(method, path, body and json.dumps(body))
        response = connection.getresponse()
        return response.status, json.load(response)


@requires_linux_root
def test_real_server_tells_another_account_from_the_owner(own_server):
    with httpx.Client(base_url=own_server.url, trust_env=False) as owner:
        store_personal_data(owner)
    body = {"lang": "fr", "sentences": [SENTENCE]}
    for uid, expected_status, is_corrected in ((0, 200, True), (NOBODY_UID, 403, False)):
        assert request_as(uid, own_server.port, "GET", "/v1/learner/backup")[0] == expected_status
        status, rating = request_as(uid, own_server.port, "POST", "/v1/sentences", body)
        assert (status, '"C2"' in json.dumps(rating)) == (200, is_corrected)


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server


@requires_linux_root
@pytest.mark.parametrize("state", ["open", "closed", "reset", "ipv6"])
def test_foreign_socket_is_recognized_in_every_state(listener, state):
    address = listener.getsockname()
    if state == "ipv6":
        connection = connect_as(NOBODY_UID, ("::ffff:127.0.0.1", address[1]), socket.AF_INET6)
    else:
        connection = connect_as(NOBODY_UID, address)
    accepted, client_address = listener.accept()
    with connection, accepted:
        if state == "reset":
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        if state in ("closed", "reset"):
            connection.close()
        assert peer_account.is_foreign_account(client_address, address)


@pytest.mark.parametrize("is_foreign", [peer_account.is_foreign_account, peer_account.is_foreign_process])
def test_connection_from_this_account_is_not_foreign(listener, is_foreign):
    with socket.create_connection(listener.getsockname()) as connection:
        assert not is_foreign(connection.getsockname(), listener.getsockname())


@pytest.mark.parametrize(("error", "expected"), [(None, True), (psutil.AccessDenied(), False)])
def test_process_search_reports_foreign_only_when_complete(monkeypatch, error, expected):
    process = Mock(info={"username": psutil.Process().username()})
    process.net_connections = Mock(return_value=[], side_effect=error)
    monkeypatch.setattr(psutil, "process_iter", lambda attributes: [process])
    assert peer_account.is_foreign_process(("127.0.0.1", 50000), ("127.0.0.1", 23370)) is expected


@pytest.mark.skipif(sys.platform != "linux", reason="sock_diag exists only on Linux")
@pytest.mark.parametrize("find_socket", [Mock(return_value=None), Mock(side_effect=OSError)])
def test_owner_is_not_locked_out_when_the_kernel_cannot_tell(monkeypatch, find_socket):
    monkeypatch.setattr(peer_account, "_find_socket", find_socket)
    assert not peer_account.is_foreign_account(("127.0.0.1", 50000), ("127.0.0.1", 23370))
