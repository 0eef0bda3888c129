"""Fetches one file from the web, part by part."""

from collections.abc import Callable

from lisible.runtime.browser import IN_BROWSER, host

# Takes a part, and the size of the whole where that is known.
Receive = Callable[[bytes, int | None], None]

_PATIENCE_SECONDS = 30
_UNREACHABLE = "the server cannot be reached; you may be offline"
_CUT_SHORT = "it was cut short"


class FetchError(Exception):
    """Its text is the cause, in words for the user."""


async def fetch(address: str, receive: Receive) -> None:
    if IN_BROWSER:
        await _fetch_in_browser(address, receive)
    else:
        _fetch_directly(address, receive)


def _fetch_directly(address: str, receive: Receive) -> None:
    import httpx

    try:
        with httpx.stream("GET", address, follow_redirects=True, timeout=_PATIENCE_SECONDS) as reply:
            _check_status(reply.status_code)
            size = None if "Content-Encoding" in reply.headers else reply.headers.get("Content-Length")
            for data in reply.iter_bytes():
                receive(data, int(size or 0) or None)
    except httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError:
        raise FetchError(_UNREACHABLE) from None
    except httpx.HTTPError:
        raise FetchError(_CUT_SHORT) from None


async def _fetch_in_browser(address: str, receive: Receive) -> None:
    from pyodide.ffi import JsException

    try:
        reply = await host().download(address, _PATIENCE_SECONDS)
    except JsException:
        # A browser does not say which of the two it is.
        cause = f"{_UNREACHABLE}, or the browser needs your permission, which Lisible's options ask for"
        raise FetchError(cause) from None
    try:
        _check_status(reply.status)
        while (data := await reply.read()) is not None:
            receive(data.to_bytes(), reply.size or None)
    except JsException:
        raise FetchError(_CUT_SHORT) from None
    finally:
        reply.close()


def _check_status(status: int) -> None:
    if not 200 <= status < 300:
        raise FetchError(f"the server answered {status}")
