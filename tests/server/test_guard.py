import socket

import pytest

from lisible.address import claim_port

BODY = {"sentences": ["Il pleut."], "lang": "fr"}
CHROME = "chrome-extension://abcdefghijklmnopabcdefghijklmnop"
FIREFOX = "moz-extension://0b1c2d3e-0000-4000-8000-123456789abc"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://site.example"},
        {"Origin": "null"},
        {"Origin": "http://localhost:8000"},
        {"Origin": f"https://site.example/{CHROME}"},
        {"Origin": f"{CHROME}.site.example"},
        {"Host": "site.example"},
        {"Host": "127.0.0.1.site.example"},
        {"Host": "site.example", "Origin": "http://site.example"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
    ],
)
def test_strangers_are_refused_before_any_work(app, client, headers):
    app.extensions["rater"] = None  # Any use of it would give a 500.
    reply = client.post("/v1/sentences", json=BODY, content_type="text/plain", headers=headers)
    assert reply.status_code == 403
    assert reply.json["error"]["code"] in ("foreign_host", "foreign_origin")
    assert "Access-Control-Allow-Origin" not in reply.headers


def test_a_web_page_gets_no_preflight(client):
    headers = {"Origin": "https://site.example", "Access-Control-Request-Method": "POST"}
    assert client.options("/v1/text", headers=headers).status_code == 403


@pytest.mark.parametrize("origin", [CHROME, FIREFOX])
def test_extensions_are_answered_with_cors(client, origin):
    preflight = client.options(
        "/v1/text", headers={"Origin": origin, "Access-Control-Request-Method": "POST"}
    )
    reply = client.post("/v1/sentences", json=BODY, headers={"Origin": origin})
    for each in (preflight, reply):
        assert each.status_code == 200
        assert each.headers["Access-Control-Allow-Origin"] == origin


@pytest.mark.parametrize("headers", [{}, {"Host": "127.0.0.1:23370", "Origin": "http://127.0.0.1:23370"}])
def test_scripts_and_the_servers_own_pages_are_served(client, headers):
    reply = client.post("/v1/sentences", json=BODY, headers=headers)
    assert reply.status_code == 200
    assert "Access-Control-Allow-Origin" not in reply.headers


def test_the_listener_is_on_loopback_only():
    with claim_port(0) as listener:
        assert (listener.family, listener.getsockname()[0]) == (socket.AF_INET, "127.0.0.1")
