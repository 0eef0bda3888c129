"""Large requests run one at a time, which bounds memory and leaves room for captions and screenfuls."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import Any

from flask import Flask, Response, g, request

from lisible.errors import LisibleError
from lisible.server.memory import give_back_memory
from lisible.service.limits import LARGE_BODY_BYTES, MAX_LARGE_REQUESTS


def install_turns(app: Flask) -> None:
    places = threading.Semaphore(MAX_LARGE_REQUESTS)
    running = threading.Lock()

    @app.before_request
    def wait_for_turn() -> None:
        if (request.content_length or 0) <= LARGE_BODY_BYTES:
            return
        if not places.acquire(blocking=False):
            message = f"Lisible already has {MAX_LARGE_REQUESTS} large requests in hand. Try again shortly."
            raise LisibleError("busy", message, 429)
        g.turn = ExitStack()
        g.turn.callback(places.release)
        g.turn.enter_context(running)

    @app.after_request
    def extend_turn_to_stream(reply: Response) -> Response:
        if "turn" in g:
            reply.call_on_close(give_back_memory)
            if reply.is_streamed:
                turn = g.pop("turn")
                reply.response = _during(turn, reply.response)
                reply.call_on_close(turn.close)
        return reply

    @app.teardown_request
    def end_turn(_: BaseException | None) -> None:
        if "turn" in g:
            g.pop("turn").close()


def _during(turn: ExitStack, parts: Iterable[Any]) -> Iterator[Any]:
    with turn:
        yield from parts
