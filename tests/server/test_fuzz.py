"""Every registered route meets hostile input, so a new route is covered as soon as it exists."""

import json
import random
import re
import socket
from urllib.parse import quote

import pytest

from lisible.server.app import create_app
from lisible.service.shapes import Body

ROUNDS = 40
PIECES = [
    *"\0\ud800\udfff\u0301\u00ad\u200d\u202e\ufeff\n\t .!?«»'’\"-—/\\%=<>{}[]İßﬁ²٣日🙂",
    *["", "fr", "en", "B1", "Il pleut.", "The cat sleeps.", "l’usine", "chat", "M.", "[2]", "a" * 300],
    *["1\n00:00:01,000 --> 00:00:02,000\n", "WEBVTT\n\n", "PK\x03\x04", "%PDF-1.4", "a;b\n", "<p>"],
]
ODD_VALUES = [None, True, 0, -1, 2**63, 10**30, 1e308, 0.5, float("nan"), "", [], {}, [[]], [None], {"a": {}}]
QUERY_NAMES = ["lang", "scale", "format", "name", "word", "lemma", "level", "column", "limit", "q"]
ROUTES = sorted(
    (method, rule.rule)
    for rule in create_app().url_map.iter_rules()
    for method in rule.methods - {"HEAD", "OPTIONS"}
)


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    def refuse(*_, **__):
        raise socket.gaierror("This test has no network.")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


@pytest.fixture
def shapes(monkeypatch):
    """The body types that routes have asked for."""
    seen, validate = [], Body.model_validate.__func__
    monkeypatch.setattr(
        Body,
        "model_validate",
        classmethod(lambda cls, *args, **kw: seen.append(cls) or validate(cls, *args, **kw)),
    )
    return seen


def some_text(rng):
    return "".join(rng.choices(PIECES, k=rng.choice([1, 1, 2, 5, 20])))


def some_value(rng, schema, definitions):
    """Mostly of the right shape, so that it gets past validation and into the route."""
    if "$ref" in schema:
        return some_value(rng, definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if rng.random() < 0.04:
        return rng.choice(ODD_VALUES)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return some_value(rng, rng.choice(choices), definitions)
    if "enum" in schema or "const" in schema:
        return rng.choice(schema.get("enum") or [schema["const"]])
    match schema.get("type"):
        case "object":
            fields = schema.get("properties", {}).items()
            return {
                name: some_value(rng, field, definitions)
                for name, field in fields
                if name in schema.get("required", ()) or rng.random() < 0.6
            }
        case "array":
            return [some_value(rng, schema.get("items", {}), definitions) for _ in range(rng.randrange(5))]
        case "integer" | "number":
            return rng.choice([0, 1, 3, -1, 2**31, 2**63, 2**64 - 1])
        case "boolean":
            return rng.random() < 0.5
        case "null":
            return None
    return some_text(rng)


def some_body(rng, shape):
    if shape and rng.random() < 0.9:
        schema = shape.model_json_schema()
        return json.dumps(some_value(rng, schema, schema.get("$defs", {})))
    text = some_text(rng).encode(rng.choice(["utf-8", "utf-16"]), "surrogatepass")
    return rng.choice([text, text, rng.randbytes(rng.randrange(200)), json.dumps(rng.choice(ODD_VALUES))])


def some_address(rng, rule):
    def escaped(_=None):
        return quote(rng.choice([some_text(rng), "fr", "1", "9" * 30]), safe="", errors="surrogatepass")

    query = "&".join(f"{name}={escaped()}" for name in rng.sample(QUERY_NAMES, rng.randrange(3)))
    return f"{re.sub('<.+?>', escaped, rule)}?{query}"


@pytest.mark.parametrize(("method", "rule"), ROUTES)
def test_no_input_makes_a_route_fail(client, shapes, method, rule):
    rng = random.Random(f"{method} {rule}")
    client.open(re.sub("<.+?>", "fr", rule), method=method, json={})
    shape = shapes[0] if shapes else None
    for _ in range(ROUNDS):
        address, body = some_address(rng, rule), some_body(rng, shape)
        reply = client.open(address, method=method, data=body, content_type="application/octet-stream")
        assert reply.status_code != 500, (address, body)
        if reply.status_code >= 400:
            assert reply.json["error"]["code"]
            assert reply.json["error"]["message"]
