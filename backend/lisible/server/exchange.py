"""What every route needs: a checked request body, a JSON reply and the rater."""

import orjson
from flask import Response, current_app, request
from pydantic import BaseModel

from lisible.rating.replies import writable
from lisible.runtime.rater import LocalRater
from lisible.server.guard import is_guest
from lisible.service.request import Request


def current_request() -> Request:
    return Request(current_rater().core, list(request.args.items(multi=True)), request.get_data)


def read_body[BodyT: BaseModel](shape: type[BodyT]) -> BodyT:
    return current_request().body(shape)


def read_query[BodyT: BaseModel](shape: type[BodyT]) -> BodyT:
    return current_request().query(shape)


def json_reply(payload: object, status: int = 200) -> Response:
    """Dataclasses are written as objects."""
    return Response(orjson.dumps(payload, writable), status, mimetype="application/json")


def file_reply(data: bytes, name: str, mimetype: str) -> Response:
    """A download. `name` must be our own, never the user's text."""
    return Response(
        data, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


def current_rater() -> LocalRater:
    rater: LocalRater = current_app.extensions["guest_rater" if is_guest() else "rater"]
    return rater
