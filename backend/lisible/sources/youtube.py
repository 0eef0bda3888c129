"""YouTube addresses, videos, and which of a video's caption tracks is in the language spoken."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lisible.errors import LisibleError
from lisible.languages import Lang, lang_of_tag, primary_subtag

# What yt-dlp says of a video or a search result.
Info = Mapping[str, Any]

VIDEO_ID = re.compile(r"[A-Za-z0-9_-]{11}")
_ADDRESS = re.compile(
    r"(?i:(?:https?://)?(?:(?:www|m|music)\.)?"
    r"(?:youtu\.be/|youtube(?:-nocookie)?\.com/(?:watch/?\?(?:[^#\s]*&)?v=|(?:shorts|embed|live|v)/)))"
    rf"({VIDEO_ID.pattern})(?:[?&#/]\S*)?"
)
_ORIGINAL_AUDIO = 10
_FORMATS = ("json3", "srv3", "vtt")


@dataclass(frozen=True)
class Video:
    id: str
    title: str
    description: str
    channel: str
    duration_s: int | None
    lang: Lang | None
    captions: str | None
    """None when there is no French or English track in the language spoken."""

    @property
    def url(self) -> str:
        return watch_url(self.id)

    def require_captions(self) -> str:
        if self.captions is None:
            message = "This video has no captions in the language spoken, or that is not French or English."
            raise LisibleError("no_captions", message, 404)
        return self.captions


def watch_url(identifier: str) -> str:
    return f"https://www.youtube.com/watch?v={identifier}"


def video_id(address: str) -> str | None:
    found = _ADDRESS.fullmatch(address.strip())
    return found[1] if found else None


def require_video_id(address: str) -> str:
    if identifier := video_id(address):
        return identifier
    message = "This is not the address of a YouTube video. To rate a web page, save it and rate the file."
    raise LisibleError("invalid_address", message)


def original_track(info: Info) -> tuple[Lang, Info] | None:
    """Captions written by a person come first. A translation, by a person or a machine, never serves."""
    lang = lang_of_tag(_spoken_language(info))
    written = info.get("subtitles") or {}
    # A plain `fr` among the automatic tracks may be a machine translation. Only `fr-orig` is heard speech.
    heard = {tag: track for tag, track in _automatic(info).items() if tag.endswith("-orig")}
    for tag, formats in (*written.items(), *heard.items()):
        by_name = {each.get("ext"): each for each in formats if "tlang=" not in each.get("url", "tlang=")}
        name = next((name for name in _FORMATS if name in by_name), None)
        if lang and name and primary_subtag(tag) == lang:
            return lang, by_name[name]
    return None


def _automatic(info: Info) -> Info:
    return info.get("automatic_captions") or {}


def _spoken_language(info: Info) -> str | None:
    """A dubbed video has audio and automatic captions in several languages, so the first clear sign wins."""
    audio = [each for each in info.get("formats") or () if each.get("language")]
    signs = (
        [each["language"] for each in audio if (each.get("language_preference") or 0) >= _ORIGINAL_AUDIO],
        [tag for tag in _automatic(info) if tag.endswith("-orig")],
        [each["language"] for each in audio],
        [tag for tag in info.get("subtitles") or () if tag != "live_chat"],
    )
    for tags in signs:
        if len(languages := set(map(primary_subtag, tags))) == 1:
            return languages.pop()
    return None
