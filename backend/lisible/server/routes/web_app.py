"""The web app's files. It shares its palette, theme and level names with the extension."""

from pathlib import Path

from flask import Blueprint, Response, send_from_directory

from lisible.install.extension import extension_source

blueprint = Blueprint("web_app", __name__)

_FILES = Path(__file__).parent.parent / "web_app"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


@blueprint.get("/")
def index() -> Response:
    return _send(_FILES, "index.html")


@blueprint.get("/app/<path:name>")
def own_file(name: str) -> Response:
    return _send(_FILES, name)


@blueprint.get("/<any(extension, _locales):folder>/<path:name>")
def shared_file(folder: str, name: str) -> Response:
    return _send(extension_source() / folder, name)


def _send(folder: Path, name: str) -> Response:
    # Windows may have another type on record for scripts, and browsers then refuse them.
    reply = send_from_directory(folder, name, mimetype="text/javascript" if name.endswith(".js") else None)
    reply.headers["Content-Security-Policy"] = _POLICY
    reply.headers["Referrer-Policy"] = "no-referrer"
    return reply
