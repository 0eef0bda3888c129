"""All talk with YouTube, through yt-dlp, at the pace that YouTube tolerates."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lisible.advice import install_command
from lisible.errors import LisibleError
from lisible.sources.youtube import VIDEO_ID, Info, Video, original_track, watch_url

SECONDS_BETWEEN_CAPTIONS = 5.0
SECONDS_BETWEEN_REQUESTS = 0.75
_YT_DLP = "yt-dlp[curl-cffi]"
_LARGEST_CAPTIONS = 20 * 1024 * 1024
_LONGEST_DESCRIPTION = 500
_BLOCKED = re.compile(r"not a bot|rate-limited|captcha|try again later|HTTP Error 429", re.I)
_OFFLINE = re.compile(r"TransportError|ProxyError|SSLError|CertificateVerifyError")
_WITHHELD = re.compile(r"subtitles.*PO token", re.I)

_turn = threading.Lock()
_next_caption_at = 0.0


class _Log:
    """yt-dlp gives the real cause of some failures only as a warning."""

    def __init__(self) -> None:
        self.messages: list[str] = []

    def warning(self, message: str) -> None:
        self.messages.append(message)

    error = warning

    def debug(self, message: str) -> None:
        """Progress messages are not kept."""


def search(query: str, count: int) -> list[str]:
    """The identifiers of finished videos, best match first."""
    with _session() as (downloader, _):
        results = downloader.extract_info(f"ytsearch{count}:{query}", download=False, process=False)
        found = [entry["id"] for entry in results["entries"] if _is_finished_video(entry)]
    return list(dict.fromkeys(found))


def fetch_video(identifier: str) -> Video:
    with _session() as (downloader, log):
        info = downloader.extract_info(watch_url(identifier), download=False, process=False)
        chosen = original_track(info)
        if not chosen and (error := _silent_failure(info, log)):
            raise error
        captions = _download(downloader, chosen[1]) if chosen else None
    return Video(
        identifier,
        info.get("title") or identifier,
        (info.get("description") or "")[:_LONGEST_DESCRIPTION],
        info.get("channel") or info.get("uploader") or "",
        info.get("duration"),
        chosen[0] if chosen else None,
        captions,
    )


def blocked() -> LisibleError:
    message = "YouTube is refusing requests from this connection. That usually ends within an hour."
    return LisibleError("blocked", message, 429)


@contextmanager
def _session() -> Iterator[tuple[Any, list[str]]]:
    try:
        import yt_dlp
    except ImportError:
        message = f"YouTube needs an optional part. Install it with: {install_command(_YT_DLP)}"
        raise LisibleError("missing_extra", message, 501) from None
    log = _Log()
    settings = {
        "logger": log,
        "color": "never",
        "cachedir": False,
        "noplaylist": True,
        # Without this, yt-dlp does not warn about captions that need a PO token. No file is written.
        "writesubtitles": True,
        "ignore_no_formats_error": True,
        "extractor_retries": 0,
        "socket_timeout": 15,
        "sleep_interval_requests": SECONDS_BETWEEN_REQUESTS,
        "allowed_extractors": ["youtube", "youtube:search"],
        "extractor_args": {"youtube": {"skip": ["translated_subs", "hls", "dash"]}},
    }
    try:
        with yt_dlp.YoutubeDL(settings) as downloader:
            yield downloader, log.messages
    except yt_dlp.utils.YoutubeDLError as error:
        raise _cause([*log.messages, repr(error), str(error)]) or _unavailable(str(error)) from None


def _download(downloader: Any, track: Info) -> str:
    from yt_dlp.networking import Request

    global _next_caption_at
    with _turn:
        time.sleep(max(0, _next_caption_at - time.monotonic()))
        _next_caption_at = time.monotonic() + SECONDS_BETWEEN_CAPTIONS
    # YouTube prefers a browser here, which yt-dlp can pose as when curl_cffi is installed.
    browser, _ = downloader._parse_impersonate_targets(track.get("impersonate"))
    request = Request(track["url"], extensions={"impersonate": browser} if browser else {})
    with downloader.urlopen(request) as reply:
        captions: str = reply.read(_LARGEST_CAPTIONS).decode(errors="replace")
    if not captions.strip():
        raise _withheld()
    return captions


def _is_finished_video(entry: Info) -> bool:
    return bool(VIDEO_ID.fullmatch(entry.get("id") or "")) and entry.get("live_status") not in (
        "is_live",
        "is_upcoming",
    )


def _silent_failure(info: Info, log: list[str]) -> LisibleError | None:
    """Why a video seems to have no captions, when the fault is not the video's."""
    if any(map(_WITHHELD.search, log)):
        return _withheld()
    return _cause(log) or (None if info.get("formats") else _unavailable(log[-1] if log else "no reason"))


def _cause(messages: list[str]) -> LisibleError | None:
    if any(map(_BLOCKED.search, messages)):
        return blocked()
    if any(map(_OFFLINE.search, messages)):
        return LisibleError("offline", "YouTube cannot be reached. Check your internet connection.", 503)
    return None


def _withheld() -> LisibleError:
    message = (
        "YouTube has captions for this video, but withheld them. "
        f"Updating yt-dlp may help: {install_command(_YT_DLP)}"
    )
    return LisibleError("captions_withheld", message, 502)


def _unavailable(detail: str) -> LisibleError:
    reason = re.sub(r"^(?:ERROR: )?(?:\[[\w:]+\] )?(?:[\w-]{11}: )?", "", detail.strip().partition("\n")[0])
    return LisibleError("video_unavailable", f"YouTube did not give this: {reason[:200]}", 502)
