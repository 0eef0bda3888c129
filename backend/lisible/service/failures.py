"""What the user is told of a request that failed."""

import logging
import traceback

from lisible.errors import LisibleError

_log = logging.getLogger("lisible")


def error_body(error: LisibleError) -> dict[str, object]:
    return {"error": {"code": error.code, "message": error.message}}


def too_large(most_bytes: int) -> LisibleError:
    message = f"The request is larger than {most_bytes / 1024**2:g} MB. Send it in parts."
    return LisibleError("too_large", message, 413)


def explain(error: Exception, route: str | None, advice: str) -> LisibleError:
    """A fault of our own is logged."""
    if isinstance(error, LisibleError):
        return error
    # An exception's message may quote the user's text, so only its type and place are logged.
    place = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s in %s\n%s", type(error).__name__, route, place)
    return LisibleError("internal_error", f"Lisible failed on this request. {advice}", 500)
