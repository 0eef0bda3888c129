"""Derives a film's title from the name of its subtitle file."""

import re
from datetime import UTC, datetime
from pathlib import PurePath

_SUBTITLE_TAG = r"(?:en|fr|eng|fre|fra)(?:[-_](?:us|gb|fr|ca|orig))?|english|french|sdh|cc|hi|forced|default"
_TRAILING_TAGS = re.compile(rf"(?:\.(?:{_SUBTITLE_TAG})|[-_](?:en|fr|eng|fre|fra))+$", re.I)
_SOURCE_CREDIT = re.compile(r"\[[^\[\]]*\]|^[\w.]+\.(?:com|org|net|tv) - ")
_RELEASE_TAG = re.compile(
    r"(?<=[ (-])(?:(?i:\d{3,4}p\w*|(?:bd|br|dvd|web|hd|tv)-?(?:rip|dl|scr)|blu-?ray|hdtv|[xh] ?26[45]|xvid"
    r"|divx|hevc|vostfr|truefrench|engsub)|WEB|DVD|VFF?|MULTi|FRENCH|INTERNAL|PROPER|REPACK)\b"
)
_EPISODE = re.compile(r"\b(?:S\d{1,2} ?E\d{1,3}|\d{1,2}x\d\d)\b", re.I)
_YEAR = re.compile(r"(?<=[^\d(])\(?((?:19|20)\d\d)(?:\)|$| (?=[A-Z\d]{2}))")
_MAX_NAME_LENGTH = 255


def derive_film_title(file_name: str) -> str:
    """Return `The Kid` for `The.Kid.1921.720p.BluRay-GROUP.en.srt`. An episode keeps its number."""
    stem = PurePath(file_name).stem[:_MAX_NAME_LENGTH]
    title = _SOURCE_CREDIT.sub("", _TRAILING_TAGS.sub("", stem)).strip().replace("_", " ")
    # A full stop before a space is punctuation, as in "Mr. Bean".
    title = re.sub(r"\.(?! )", " ", title)
    title = _RELEASE_TAG.split(title, maxsplit=1)[0].rstrip(" -(")
    years = [match for match in _YEAR.finditer(title) if int(match[1]) <= datetime.now(UTC).year]
    if years and not _EPISODE.search(title):
        title = title[: years[-1].start()]
    return " ".join(title.split()).strip(" -") or stem
