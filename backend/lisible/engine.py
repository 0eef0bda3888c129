"""The door by which the extension calls Lisible when it runs in the browser, with no server."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from lisible.errors import LisibleError
from lisible.learner.rater import shared_rater
from lisible.rating.replies import writable
from lisible.service import failures
from lisible.service.request import Request
from lisible.service.table import File, Route, all_routes


class Answer(NamedTuple):
    status: int
    mimetype: str
    body: str | bytes
    """JSON as text, and a file as bytes."""


async def answer(method: str, address: str, data: bytes) -> Answer:
    """`address` is a path with its query, as the server would get it."""
    path, _, query = address.partition("?")
    route = None
    try:
        route, parts = _find_route(method, unquote(path))
        if len(data) > route.most_bytes:
            raise failures.too_large(route.most_bytes)
        request = Request(shared_rater().core, parse_qsl(query, keep_blank_values=True), lambda: data)
        reply = await route.answer(request, **parts)
        if isinstance(reply, File):
            return Answer(route.status, reply.mimetype, reply.data)
        return _as_json(reply, route.status)
    except Exception as error:
        failure = failures.explain(error, route.path if route else None, "Restart the browser.")
        return _as_json(failures.error_body(failure), failure.status)


async def answer_javascript(method: str, address: str, data: Any) -> Any:
    """Takes a Uint8Array, and gives an array."""
    from pyodide.ffi import to_js

    return to_js(await answer(method, address, data.to_bytes()))


def merge_store(path: str) -> None:
    """Merge the learner's file at `path`, which was written while IndexedDB was unavailable."""
    from lisible.learner.merging import merge_store_file

    merge_store_file(Path(path))


def _find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in all_routes():
        if route.method != method:
            continue
        if "<" not in route.path:
            if route.path == path:
                return route, {}
        elif found := re.fullmatch(re.sub(r"<(\w+)>", r"(?P<\1>[^/]+)", re.escape(route.path)), path):
            return route, found.groupdict()
    message = "This needs Lisible's server. The options say how to get it, under “Where Lisible runs”."
    raise LisibleError("needs_server", message, 501)


def _as_json(payload: object, status: int) -> Answer:
    text = json.dumps(payload, default=writable, ensure_ascii=False, separators=(",", ":"))
    return Answer(status, "application/json", text)
