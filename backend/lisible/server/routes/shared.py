"""Serves the routes of `lisible.service`, which the extension's engine answers too."""

from functools import partial

from flask import Blueprint, Response, request

from lisible.runtime.threads import finish
from lisible.server.exchange import current_request, file_reply, json_reply
from lisible.service.table import File, Route, all_routes

blueprint = Blueprint("shared", __name__)


def _serve(route: Route, **parts: str) -> Response:
    request.max_content_length = route.most_bytes
    answer = finish(route.answer(current_request(), **parts))
    if isinstance(answer, File):
        return file_reply(answer.data, answer.name, answer.mimetype)
    return json_reply(answer, route.status)


for _route in all_routes():
    _name = f"{_route.handler.__module__.rpartition('.')[2]}:{_route.handler.__name__}"
    blueprint.add_url_rule(_route.path, _name, partial(_serve, _route), methods=[_route.method])
