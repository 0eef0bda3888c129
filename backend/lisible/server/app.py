"""The app factory."""

import importlib
import pkgutil

from flask import Flask, Response

from lisible.learner.rater import shared_rater
from lisible.runtime.rater import LocalRater
from lisible.server import routes
from lisible.server.errors import install_error_replies
from lisible.server.guard import install_guard
from lisible.server.model_mark import mark_with_models
from lisible.server.turns import install_turns
from lisible.service.limits import MAX_BODY_BYTES


def create_app(rater: LocalRater | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.extensions["rater"] = rater = rater or shared_rater()
    app.extensions["guest_rater"] = LocalRater(models=rater.models)
    install_guard(app)
    install_turns(app)
    install_error_replies(app)
    app.after_request(_add_safe_headers)
    app.after_request(mark_with_models)
    for found in pkgutil.iter_modules(routes.__path__):
        module = importlib.import_module(f"{routes.__name__}.{found.name}")
        app.register_blueprint(module.blueprint)
    return app


def _add_safe_headers(reply: Response) -> Response:
    reply.headers.setdefault("Cache-Control", "no-store")
    reply.headers.setdefault("X-Content-Type-Options", "nosniff")
    reply.headers.setdefault("X-Frame-Options", "DENY")
    return reply
