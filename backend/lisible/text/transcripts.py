"""Turns a transcript with timestamps, as video sites and speech recognizers write it, into prose."""

import re
from collections.abc import Sequence
from itertools import pairwise

_CLOCK = r"\d{1,3}(?::[0-5]\d){1,2}"
_FRACTION = r"(?:[.,]\d{1,3})?"
# YouTube's panel repeats each time in words for screen readers: `1 minute, 5 seconds`.
_SPOKEN_TIME = r"(?:\s*+(?:\d{1,2}\s(?:hour|heure|minute|seconde?)s?(?:,\s|\set\s|\sand\s)?){1,3}+)"
# `[00:12.34]` is excluded: it times a line of lyrics, which stays a line.
_TIMESTAMP = re.compile(
    rf"^[ \t]*+(?!\[\d+:\d\d\.\d+\])[\[(]?(?P<clock>{_CLOCK}){_FRACTION}"
    rf"(?: ?(?:-->|[-–]) ?{_CLOCK}{_FRACTION})?[\])]?"
    rf"(?:(?<=\d){_SPOKEN_TIME}(?![ ,.])|(?: ?[-–:])?(?!\S))",
    re.MULTILINE,
)
_MIN_TIMESTAMP_COUNT = 2
_MIN_ASCENDING_SHARE = 0.9
_MAX_LINES_PER_TIMESTAMP = 4


def remove_timestamps(text: str) -> str:
    """Join the segments of a timed transcript into paragraphs. Return any other text unchanged."""
    preamble, *parts = _TIMESTAMP.split(text.replace("\r\n", "\n").replace("\r", "\n"))
    clocks = [tuple(map(int, clock.split(":"))) for clock in parts[::2]]
    segments = [[line.strip() for line in part.split("\n") if line.strip()] for part in parts[1::2]]
    line_count = sum(map(len, segments))
    if not _is_media_timeline(clocks) or not 0 < line_count <= len(clocks) * _MAX_LINES_PER_TIMESTAMP:
        return text
    # Where segments have one line as a rule, a second line is the title of the next chapter.
    has_titles = sum(len(lines) > 1 for lines in segments) * 4 < len(segments)
    body = " ".join(
        "\n\n".join([*lines, ""]) if has_titles and len(lines) > 1 else " ".join(lines) for lines in segments
    )
    return f"{preamble.strip()}\n\n{body}".replace("\n ", "\n").strip()


def _is_media_timeline(clocks: Sequence[tuple[int, ...]]) -> bool:
    """Whether `clocks` are positions in a recording. A timetable has round minutes and starts later."""
    if len(clocks) < _MIN_TIMESTAMP_COUNT:
        return False
    ascending_count = sum((len(a), a) <= (len(b), b) for a, b in pairwise(clocks))
    is_timetable = clocks[0][0] > 0 and all(clock[-1] % 5 == 0 for clock in clocks)
    return not is_timetable and ascending_count >= (len(clocks) - 1) * _MIN_ASCENDING_SHARE
