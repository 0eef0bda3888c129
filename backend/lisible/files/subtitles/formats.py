"""Tells the format of subtitles from their content, since names and extensions often mislead."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from lisible.files.subtitles.cues import Cue
from lisible.files.subtitles.film_formats import SBV_TIMING, TIMING, read_ass, read_sbv, read_srt, read_vtt
from lisible.files.subtitles.ttml import read_ttml

SubtitleFormat = Literal["srt", "vtt", "ass", "sbv", "ttml", "json3", "srv1", "srv3"]


def _read_youtube(name: str, text: str) -> Iterator[Cue | None]:
    # Imported late, since its pydantic models would slow the start of every command.
    from lisible.files.subtitles.youtube_formats import read_json3, read_srv1, read_srv3

    return {"json3": read_json3, "srv1": read_srv1, "srv3": read_srv3}[name](text)


# Each gives None for a cue that it cannot read.
READERS: dict[SubtitleFormat, Callable[[str], Iterator[Cue | None]]] = {
    "srt": read_srt,
    "vtt": read_vtt,
    "ass": read_ass,
    "sbv": read_sbv,
    "ttml": read_ttml,
    "json3": partial(_read_youtube, "json3"),
    "srv1": partial(_read_youtube, "srv1"),
    "srv3": partial(_read_youtube, "srv3"),
}

_SIGNS: dict[SubtitleFormat, re.Pattern[str]] = {
    "json3": re.compile(r'\A[{\[].*?"(?:wireMagic|events|tStartMs)"\s*:', re.DOTALL),
    "srv1": re.compile(r"\A(?:<\?xml[^>]*>\s*)?<transcript\b"),
    "srv3": re.compile(r"\A(?:<\?xml[^>]*>\s*)?<timedtext\b"),
    "ttml": re.compile(
        r"\A(?:<\?[^>]*+>\s*+|<!DOCTYPE[^>]*+>\s*+|(?><!--.*?-->)\s*+)*+<(?:\w+:)?tt\s", re.DOTALL
    ),
    "vtt": re.compile(r"\AWEBVTT", re.IGNORECASE),
    "ass": re.compile(r"^\[(?:Script Info|Events)\]", re.IGNORECASE | re.MULTILINE),
    "srt": re.compile(TIMING.pattern, re.MULTILINE),
    "sbv": re.compile(SBV_TIMING.pattern, re.MULTILINE),
}
_SNIFFED_CHARACTERS = 4000
# A timetable counts in hours and minutes, and names the event on the same line.
_CUE_CLOCK = re.compile(r"00:.*|.*[:,.].*[:,.].*")
_CUE_SETTINGS = re.compile(r"(?:\s+\w+:\S+)*\s*")
_MOST_WORDS_BEFORE_CUES = 3
_SURELY_CUES = 8


def subtitle_format(text: str) -> SubtitleFormat | None:
    """For a text that is meant as subtitles, however loosely written."""
    opening = _opening(text)
    return next((name for name, sign in _SIGNS.items() if sign.search(opening)), None)


def is_subtitles(text: str) -> bool:
    """For a text that may be anything. A letter can hold a line of times, or a heading `[Events]`."""
    name, opening = subtitle_format(text), _opening(text)
    if name == "ass":
        return opening.lower().startswith("[script info]") or "\ndialogue:" in opening.lower()
    if name != "srt":
        return name is not None
    lines = opening.split("\n")
    timings = [index for index, line in enumerate(lines) if _is_cue_timing(line)]
    if not timings:
        return False
    return (
        len(timings) >= _SURELY_CUES or len(" ".join(lines[: timings[0]]).split()) <= _MOST_WORDS_BEFORE_CUES
    )


def _opening(text: str) -> str:
    return text[: 2 * _SNIFFED_CHARACTERS].lstrip("\ufeff \t\r\n")[:_SNIFFED_CHARACTERS].replace("\r", "\n")


def _is_cue_timing(line: str) -> bool:
    timing = TIMING.match(line)
    return bool(timing and _CUE_CLOCK.fullmatch(timing[1]) and _CUE_SETTINGS.fullmatch(line, timing.end()))
