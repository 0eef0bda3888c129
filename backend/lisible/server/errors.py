"""Every failure leaves the server as `{"error": {"code", "message"}}`."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge

from lisible.errors import LisibleError
from lisible.server.exchange import json_reply
from lisible.service import failures


def install_error_replies(app: Flask) -> None:
    app.register_error_handler(HTTPException, _reply_to_http_error)
    app.register_error_handler(Exception, lambda error: _reply(explain(error)))


def _reply(error: LisibleError) -> Response:
    return json_reply(failures.error_body(error), error.status)


def _reply_to_http_error(error: HTTPException) -> Response:
    if isinstance(error, RequestEntityTooLarge):
        return _reply(failures.too_large(request.max_content_length or 0))
    code = error.name.lower().replace(" ", "_")
    reply = _reply(LisibleError(code, error.description or error.name, error.code or 400))
    if isinstance(error, MethodNotAllowed):
        reply.allow.update(error.valid_methods or ())
    return reply


def explain(error: Exception) -> LisibleError:
    return failures.explain(error, request.endpoint, "Run `lisible doctor`.")
