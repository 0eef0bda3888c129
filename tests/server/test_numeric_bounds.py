"""Extreme numbers in any numeric field of a request give a result or a 4xx error."""

import json
from functools import reduce
from operator import getitem

import pytest

EXTREME_NUMBERS = [10**30, -(10**30), 2**64 - 1, 2**63 - 1, -1, 1e30, 1e308, str(10**30), "inf", "nan"]
RANKING = {
    "files": [
        {"name": "a", "kind": "film", "lang": "fr", "level": "A1", "score": 1.2, "word_count": 3}
        | {"words_per_minute": 90, "fit": None, "known_share": 0.5}
    ],
    "unread": {"a": [{"code": "scanned_pages", "message": "m", "count": 1, "total": 2, "pages": [1]}]},
}
LESSON = {"class_level": "A1", "spoken": [[0, 900, "Il pleut sur le rivage."], [1000, 2000, "Je rentre."]]}
HANDOUT = LESSON | {"choices": {"scenes": [[0, 2000]]}}
REQUESTS = [
    *(("/v1/ranking", RANKING | {"format": output_format}) for output_format in ("json", "csv", "xlsx")),
    ("/v1/lesson", LESSON),
    *(("/v1/handout", HANDOUT | {"format": output_format}) for output_format in ("json", "docx")),
    ("/v1/lookup", {"sentence": "Il pleut.", "start": 3, "end": 8, "lang": "fr"}),
]


def find_number_paths(value, path=()):
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from find_number_paths(child, (*path, key))
    elif type(value) in (int, float):
        yield path


@pytest.mark.parametrize(("route", "body"), REQUESTS)
def test_extreme_number_in_body_gives_no_server_error(client, route, body):
    assert client.post(route, json=body).status_code == 200
    for path in find_number_paths(body):
        for number in EXTREME_NUMBERS:
            changed_body = json.loads(json.dumps(body))
            reduce(getitem, path[:-1], changed_body)[path[-1]] = number
            assert client.post(route, json=changed_body).status_code < 500, (path, number)


@pytest.mark.parametrize("number", EXTREME_NUMBERS)
@pytest.mark.parametrize(
    ("method", "url"),
    [
        ("POST", "/v1/report?name=a.csv&column={}"),
        ("POST", "/v1/learner/words/import?lang=fr&column={}"),
        ("GET", "/v1/learner/words?limit={}"),
        ("GET", "/v1/learner/saved?offset={}"),
    ],
)
def test_extreme_number_in_query_gives_no_server_error(client, method, url, number):
    response = client.open(url.format(number), method=method, data="mot;phrase\npluie;Il pleut.")
    assert response.status_code < 500
    assert response.status_code not in (404, 405)
