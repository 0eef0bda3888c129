"""Readability in any language. Its model is too large for the extension, so only the server has it."""

from flask import Blueprint, Response

from lisible.rating.readability.languages import MEASURED, NAMES
from lisible.server.exchange import current_rater, json_reply, read_body
from lisible.service.shapes import Body

blueprint = Blueprint("readability", __name__, url_prefix="/v1")


class ReadabilityRequest(Body):
    text: str
    lang: str = "auto"


@blueprint.post("/readability")
def rate_readability() -> Response:
    body = read_body(ReadabilityRequest)
    return json_reply(current_rater().rate_readability(body.text, body.lang))


@blueprint.get("/readability/languages")
def readability_languages() -> Response:
    languages = [{"code": code, "name": name, "measured": code in MEASURED} for code, name in NAMES.items()]
    return json_reply({"languages": languages})
