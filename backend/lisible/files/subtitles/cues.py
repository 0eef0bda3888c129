"""A cue, whatever its format: rows of plain text, and when they are shown."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ftfy.fixes import unescape_html

from lisible.errors import LisibleError
from lisible.text.mojibake import repair_mojibake

_ROW_BREAK = re.compile(r"<br\s?/?>|\\[Nn]", re.IGNORECASE)
_MARKUP = re.compile(
    r"\x1b\[[\d;]*+m|<rt>[^<]*+|<(?:v|lang)[ .][^<>]*+>"
    r"|< ?/? ?[a-z]\w*+(?:[.=][^<>]*+| [\w-]++ ?=[^<>]*+| ?/?)>"
    r"|\{(?:\\|[a-z]:)[^{}]*+\}|[\x00-\x08\x0e-\x1b\u200b\u200e\u200f\u202a-\u202e\ufeff\ud800-\udfff]",
    re.IGNORECASE,
)


class Cue(NamedTuple):
    start_ms: int
    end_ms: int | None
    text: str
    # Where a track times single words: the offset in the text and the time of each.
    onsets: tuple[tuple[int, int], ...] = ()


def make_cue(start_ms: int, end_ms: int | None, pieces: Iterable[tuple[str, int | None]]) -> Cue:
    """Joins pieces of marked-up text, some of which have a time of their own."""
    texts, onsets, length = [], [], 0
    for marked_up, onset_ms in pieces:
        texts.append(_plain_text(marked_up))
        if onset_ms is not None:
            onsets.append((length, onset_ms))
        length += len(texts[-1])
    return Cue(start_ms, end_ms, "".join(texts), tuple(onsets))


def create_damaged_track_error(format_name: str) -> LisibleError:
    message = f"This {format_name} caption track is damaged or cut short. Save it again."
    return LisibleError("damaged_file", message)


def _plain_text(text: str) -> str:
    if "&" in text:
        text = unescape_html(unescape_html(text))
    # Subtitles pass through many editors, and often hold a few rows that one of them has garbled.
    text = repair_mojibake(text)
    return _MARKUP.sub("", _ROW_BREAK.sub("\n", text)).replace("\\h", " ")
