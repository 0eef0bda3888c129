"""Access control, applied before any work: any web page or local account can send requests to a local port.

A web page is refused. A guest, which is another account or an extension without host permission, gets
ratings without personal data. Only the owner reaches the other routes.
"""

import re

from flask import Flask, request
from flask_cors import CORS

from lisible.errors import LisibleError

FOREIGN_ACCOUNT_KEY = "lisible.foreign_account"
"""The WSGI environ key under which the listener says that another account opened the connection."""

_LOOPBACK_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d{1,5})?", re.IGNORECASE)
_EXTENSION_ORIGIN = re.compile(r"(?:chrome|moz)-extension://[a-z0-9-]+\Z", re.IGNORECASE)
# A route that is not listed here is closed to guests.
_GUEST_PATH = re.compile(
    r"/v1/(?:health|sentences|text|words|grammar|fit|lookup|subtitles"
    r"|report|table|ranking|readable|lesson|handout"
    r"|readability|readability/languages|models/readability:predict)\Z"
)
# Browsers set Sec-Fetch-Site, and scripts cannot. For an extension with host permission, Chromium sends
# `none` and Firefox `same-origin`.
_OWNER_FETCH_SITES = ("none", "same-origin")


def install_guard(app: Flask) -> None:
    app.before_request(_check_access)
    CORS(app, resources=_GUEST_PATH, origins=[_EXTENSION_ORIGIN], always_send=False, max_age=3600)


def is_known_origin(origin: str, host: str) -> bool:
    """Return whether `origin` is an extension or a page of this server."""
    is_same_origin = origin == f"http://{host}" and _LOOPBACK_HOST.fullmatch(host)
    return bool(is_same_origin or _EXTENSION_ORIGIN.match(origin))


def lacks_host_permission(origin: str, fetch_site: str) -> bool:
    """Return whether these header values come from a browser context that has no access to this server."""
    return fetch_site not in _OWNER_FETCH_SITES if fetch_site else bool(_EXTENSION_ORIGIN.match(origin))


def is_guest() -> bool:
    """Return whether the current request must be answered without the learner's data."""
    origin, fetch_site = request.headers.get("Origin", ""), request.headers.get("Sec-Fetch-Site", "")
    return bool(request.environ.get(FOREIGN_ACCOUNT_KEY)) or lacks_host_permission(origin, fetch_site)


def _check_access() -> None:
    host = request.headers.get("Host", "")
    if not _LOOPBACK_HOST.fullmatch(host):
        raise LisibleError("foreign_host", "Lisible answers only at 127.0.0.1 or localhost.", 403)
    if _is_from_web_page(host):
        raise LisibleError("foreign_origin", "Lisible answers its extension and its own pages only.", 403)
    if request.path.startswith("/v1/") and is_guest() and not _GUEST_PATH.match(request.path):
        raise LisibleError(
            "not_owner",
            "Only the account that started this Lisible server can use this route, "
            "and an extension needs access to 127.0.0.1.",
            403,
        )


def _is_from_web_page(host: str) -> bool:
    origin = request.headers.get("Origin")
    if origin is not None:
        return not is_known_origin(origin, host)
    # An image, script or link on a web page sends no Origin. A link may lead to our pages, not to the API.
    is_cross_site = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    opens_page = request.headers.get("Sec-Fetch-Dest") == "document" and not request.path.startswith("/v1/")
    # A web page's own CORS request always has an Origin, but an extension's GET has none.
    is_extension_fetch = request.headers.get("Sec-Fetch-Mode") == "cors"
    return is_cross_site and not opens_page and not is_extension_fetch
