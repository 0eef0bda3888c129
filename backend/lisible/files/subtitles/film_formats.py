"""SRT, WebVTT, SBV and ASS, as loosely as people and their tools write them."""

import re
from collections import Counter
from collections.abc import Iterator

from lisible.files.subtitles.cues import Cue, make_cue

_CLOCK = r"(?:\d{1,3}: ?)?\d{1,2}: ?\d{1,2}(?:[,.:] ?\d{1,6})?"
_ARROW = r"[ \t]*+(?:-{1,3} ?>|[–—]>|→)[ \t]*+"
TIMING = re.compile(rf"^[ \t\ufeff]*+(?:\d{{1,6}}[ \t]++)?-?({_CLOCK}){_ARROW}({_CLOCK})")
_SBV_CLOCK = r"\d{1,2}:\d\d:\d\d\.\d{1,3}"
SBV_TIMING = re.compile(rf"^[ \t\ufeff]*+({_SBV_CLOCK}) ?, ?({_SBV_CLOCK})[ \t]*+$")
_DAMAGED_TIMING = re.compile(r"\s*+\S{0,3}:\S{1,12} ?-->")
_WORD_TIME = re.compile(rf"<({_CLOCK})>")
_VTT_ASIDE = re.compile(r"(?:NOTE|STYLE|REGION)(?:\s|$)")

_ASS_FIELDS = "layer,start,end,style,name,marginl,marginr,marginv,effect,text"
_ASS_OVERRIDE = re.compile(r"(\{[^{}]*+\})")
_ASS_DRAWING = re.compile(r"\\p(\d)")
_ASS_POSITION = re.compile(r"\\(?:pos|move)\(")
_ASS_GENERATED_EFFECT = re.compile(r"\bfx\b")
_MAX_SYLLABLE_LENGTH = 8
_MIN_SYLLABLE_EVENTS = 4


def read_srt(text: str) -> Iterator[Cue | None]:
    for timing, rows, is_last in _blocks(text):
        # A number just above the next timing is that cue's own, unless it is all that this cue says.
        if not is_last and rows and rows[-1].strip("\ufeff \t").isdigit():
            rows.pop()
        elif not is_last:
            _drop_spaced_number(rows)
        yield _timed_cue(timing, rows)


def read_vtt(text: str) -> Iterator[Cue | None]:
    for timing, rows, is_last in _blocks(text):
        if not is_last and len(rows) > 1 and not rows[-2].strip():
            rows.pop()  # The next cue's name.
        asides = (at for at in range(1, len(rows)) if not rows[at - 1] and _VTT_ASIDE.match(rows[at]))
        yield _timed_cue(timing, rows[: next(asides, None)])


def read_sbv(text: str) -> Iterator[Cue | None]:
    for timing, rows, _ in _blocks(text, SBV_TIMING):
        yield _timed_cue(timing, [row.replace("[br]", "\n") for row in rows])


def read_ass(text: str) -> Iterator[Cue | None]:
    """Karaoke effects are skipped: they draw each syllable as an event of its own."""
    events = list(_iter_ass_events(text))
    event_counts = Counter(event["style"] for event in events)
    syllable_counts = Counter(event["style"] for event in events if _is_positioned_syllable(event["text"]))
    effect_styles = {
        style
        for style, count in syllable_counts.items()
        if count >= _MIN_SYLLABLE_EVENTS and count * 2 > event_counts[style]
    }
    for event in events:
        if not (event["style"] in effect_styles and _is_positioned_syllable(event["text"])):
            timing = TIMING.match(f"{event['start'].strip()} --> {event['end'].strip()}")
            yield _timed_cue(timing, [_without_overrides(event["text"])])


def _iter_ass_events(text: str) -> Iterator[dict[str, str]]:
    """Aegisub marks the events it generates as `fx`, and keeps their source as a `karaoke` comment."""
    names = _ASS_FIELDS.split(",")
    for line in text.splitlines():
        kind, _, values = line.partition(":")
        kind = kind.strip().lower()
        if kind == "format" and values.rstrip().lower().endswith("text"):
            names = "".join(values.lower().split()).split(",")
        elif kind in ("dialogue", "comment"):
            fields = dict(zip(names, values.split(",", len(names) - 1), strict=False))
            event = {name: fields.get(name, "") for name in ("start", "end", "style", "effect", "text")}
            effect = event["effect"].strip().lower()
            if effect == "karaoke" or (kind == "dialogue" and not _ASS_GENERATED_EFFECT.search(effect)):
                yield event


def _is_positioned_syllable(marked_up: str) -> bool:
    text = _without_overrides(marked_up).strip() if _ASS_POSITION.search(marked_up) else " "
    return " " not in text and len(text) <= _MAX_SYLLABLE_LENGTH


def _blocks(
    text: str, timing_pattern: re.Pattern[str] = TIMING
) -> Iterator[tuple[re.Match[str] | None, list[str], bool]]:
    """Each timing with the rows under it. Empty rows cannot part cues: files lack them, or have more."""
    timing, rows = None, None
    for line in text.splitlines():
        found = timing_pattern.match(line)
        if found or _DAMAGED_TIMING.match(line):
            if rows is not None:
                yield timing, rows, False
            timing, rows = found, list[str]()
        elif rows is not None:
            rows.append(line)
    if rows is not None:
        yield timing, rows, True


def _drop_spaced_number(rows: list[str]) -> None:
    """Where every line is followed by an empty one, the next cue's number stands further up."""
    filled = [index for index, row in enumerate(rows) if row.strip()]
    if len(filled) > 1 and rows[filled[-1]].strip().isdigit() and filled[-1] > filled[-2] + 1:
        del rows[filled[-1] :]


def _timed_cue(timing: re.Match[str] | None, rows: list[str]) -> Cue | None:
    if not timing:
        return None
    first, *rest = _WORD_TIME.split("\n".join(rows))
    timed = zip(rest[1::2], map(_milliseconds, rest[::2]), strict=True)
    return make_cue(_milliseconds(timing[1]), _milliseconds(timing[2]), [(first, None), *timed])


def _milliseconds(clock: str) -> int:
    whole, _, fraction = clock.replace(" ", "").replace(",", ".").partition(".")
    units = whole.split(":")
    if len(units) > 3:
        fraction = units.pop()
    seconds = sum(int(unit) * 60**place for place, unit in enumerate(reversed(units)))
    return int(seconds * 1000 + int(fraction[:3].ljust(3, "0")))


def _without_overrides(text: str) -> str:
    """Braces hold styles and comments. After `\\p1`, what looks like text is a drawing."""
    kept, is_drawing = [], False
    for index, part in enumerate(_ASS_OVERRIDE.split(text)):
        if index % 2 and (scales := _ASS_DRAWING.findall(part)):
            is_drawing = scales[-1] != "0"
        elif not index % 2 and not is_drawing:
            kept.append(part)
    return "".join(kept)
