"""Replies that arrive line by line, for jobs that take a while."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from queue import SimpleQueue

import orjson
from flask import Response, request, stream_with_context

from lisible.errors import LisibleError
from lisible.server.errors import explain
from lisible.service.failures import error_body

STREAM_TYPE = "application/x-ndjson"

Job = Callable[[Callable[[int, int], None]], Iterable[object]]


def create_disconnect_check() -> Callable[[int, int], None]:
    """Return a progress callback that raises an error once the current request's client has disconnected."""
    is_disconnected = request.environ.get("waitress.client_disconnected", lambda: False)

    def check_connection(done: int, total: int) -> None:
        if is_disconnected():
            raise LisibleError("cancelled", "The client closed the connection.", 499)

    return check_connection


def wants_stream() -> bool:
    return request.accept_mimetypes.best == STREAM_TYPE


def stream_reply(job: Job) -> Response:
    """Each line holds `progress`, a `result` or an `error`. The job stops when the client goes away."""
    lines: SimpleQueue[object] = SimpleQueue()
    abandoned = threading.Event()
    check_connection = create_disconnect_check()

    def report_progress(done: int, total: int) -> None:
        check_connection(done, total)
        if abandoned.is_set():
            raise CancelledError
        if lines.empty():
            lines.put({"progress": round(done / max(total, 1), 2)})

    def work() -> None:
        try:
            for result in job(report_progress):
                lines.put({"result": result})
        finally:
            lines.put(None)

    def write() -> Iterator[bytes]:
        with ThreadPoolExecutor(1) as pool:
            outcome = pool.submit(work)
            try:
                previous = None
                for line in iter(lines.get, None):
                    if line != previous:
                        yield orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)
                    previous = line
            finally:
                abandoned.set()
        if isinstance(error := outcome.exception(), Exception):
            yield orjson.dumps(error_body(explain(error)), option=orjson.OPT_APPEND_NEWLINE)

    return Response(stream_with_context(write()), mimetype=STREAM_TYPE)
