"""Calls the MediaWiki API as Wikimedia asks: named, one request at a time, and waiting when told to."""

import math
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import quote

import httpx

from lisible.errors import LisibleError
from lisible.rating.readability.languages import listed_code
from lisible.version import VERSION

TIMEOUT = httpx.Timeout(15, connect=5)

_ENDPOINT = "https://{lang}.wikipedia.org/w/api.php"
_ATTEMPTS = 3
_WAIT_IF_UNSTATED = 5.0
_LONGEST_WAIT = 3600.0

# Wikimedia counts requests across its wikis, so a wait holds for every language and every caller.
_quiet_until: dict[str, float] = {}


@dataclass(frozen=True)
class Api:
    patience: float = 5
    """The seconds that one call may spend waiting. A longer wait is reported instead."""
    on_wait: Callable[[int], None] = lambda _: None

    def call(self, lang: str, **parameters: str | int) -> dict[str, Any]:
        endpoint = os.environ.get("LISIBLE_WIKIPEDIA_API") or _ENDPOINT
        url = endpoint.replace("{lang}", listed_code(lang))
        deadline = time.monotonic() + self.patience
        for _ in range(_ATTEMPTS):
            self._wait(endpoint, deadline)
            reply = _get(url, {**parameters, "format": "json", "formatversion": 2})
            if reply.status_code != 429 and (reply.status_code != 503 or "Retry-After" not in reply.headers):
                return _read(reply)
            _quiet_until[endpoint] = time.monotonic() + _seconds_asked(reply)
        raise _rate_limited(_quiet_until[endpoint] - time.monotonic())

    def _wait(self, endpoint: str, deadline: float) -> None:
        until = _quiet_until.get(endpoint, -math.inf)
        seconds = until - time.monotonic()
        if seconds <= 0:
            return
        if until > deadline:
            raise _rate_limited(seconds)
        self.on_wait(math.ceil(seconds))
        time.sleep(seconds)


def user_agent() -> str:
    """Wikimedia wants the contact of whoever runs a tool, and allows more requests to those who give one."""
    contact = quote(os.environ.get("LISIBLE_CONTACT", "").strip(), safe=" @:/;+=?&%,")
    return f"Lisible/{VERSION} ({contact or 'readability tool run by a reader on their own computer'})"


def unavailable(cause: str) -> LisibleError:
    return LisibleError("wikipedia_unavailable", cause, 502)


def _get(url: str, parameters: dict[str, str | int]) -> httpx.Response:
    try:
        return httpx.get(url, params=parameters, headers={"User-Agent": user_agent()}, timeout=TIMEOUT)
    except httpx.TimeoutException:
        raise unavailable("Wikipedia did not answer in time. Try again.") from None
    except httpx.HTTPError:
        raise unavailable("Wikipedia could not be reached. Check the connection and try again.") from None


def _read(reply: httpx.Response) -> dict[str, Any]:
    if reply.status_code == 403:
        raise unavailable("Wikipedia refused the request. Set LISIBLE_CONTACT to your email address.")
    if reply.status_code != 200:
        raise unavailable(f"Wikipedia answered with status {reply.status_code}. Try again later.")
    try:
        return dict(reply.json())
    except ValueError, TypeError:
        raise unavailable("The reply was not Wikipedia's. Check the connection and try again.") from None


def _seconds_asked(reply: httpx.Response) -> float:
    """`Retry-After` holds seconds or a date."""
    value = reply.headers.get("Retry-After", "").strip()
    try:
        seconds = int(value) if value.isdigit() else parsedate_to_datetime(value).timestamp() - time.time()
    except ValueError:
        return _WAIT_IF_UNSTATED
    return min(seconds, _LONGEST_WAIT)


def _rate_limited(seconds: float) -> LisibleError:
    message = f"Wikipedia asks for a pause. Try again in {max(1, math.ceil(seconds))} s."
    if not os.environ.get("LISIBLE_CONTACT"):
        message += " It allows more requests once LISIBLE_CONTACT holds your email address."
    return LisibleError("rate_limited", message, 429)
