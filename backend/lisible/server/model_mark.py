"""Marks each reply with the models in use, so that the extension can tell when its ratings are old."""

import zlib
from contextlib import suppress

from flask import Response

from lisible.errors import LisibleError
from lisible.runtime.model_choice import read_choices
from lisible.version import VERSION


def mark_with_models(reply: Response) -> Response:
    # The rating routes and /v1/health report a damaged choice.
    with suppress(LisibleError):
        chosen = [(slot, folder.name) for slot, folder in read_choices().items()]
        reply.headers["Lisible-Models"] = f"{zlib.crc32(repr((VERSION, chosen)).encode()):08x}"
    return reply
