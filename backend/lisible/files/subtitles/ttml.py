"""Reads TTML, which streaming services also call DFXP, IMSC, EBU-TT or iTT."""

import re
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from lisible.files.subtitles.cues import Cue, create_damaged_track_error, make_cue
from lisible.files.subtitles.xml_parsing import parse_xml

_NUMBER = r"\d{1,15}(?:\.\d{1,15})?"
_CLOCK_TIME = re.compile(r"(?:(\d{1,3}):)?(\d{1,2}):(\d\d(?:\.\d{1,15})?)(?::(\d{2,3})(?:\.\d+)?)?")
_OFFSET_TIME = re.compile(rf"({_NUMBER})(h|ms|m|s|f|t|)")
_DEFAULT_FRAME_RATE = 30
_MAX_TIME_MS = 10**10
_RUBY_ANNOTATIONS = ("text", "textContainer", "delimiter")

# The length in milliseconds of each unit of a time expression.
_Units = dict[str, float]


def read_ttml(text: str) -> Iterator[Cue | None]:
    """Yield a cue for each `p` element, or None if its timing is invalid."""
    root = parse_xml(text, "ttml")
    for element in root.iter():
        element.tag = _strip_namespace(element.tag)
        element.attrib = {_strip_namespace(name): value for name, value in element.attrib.items()}
    try:
        yield from _read_container(root, 0, None, _get_units(root))
    except ValueError, ZeroDivisionError, RecursionError:
        raise create_damaged_track_error("ttml") from None


def _strip_namespace(name: str) -> str:
    return name.rpartition("}")[2]


def _get_units(root: Element) -> _Units:
    numerator, denominator = map(_parse_number, root.get("frameRateMultiplier", "1 1").split())
    frame_rate = _parse_number(root.get("frameRate", str(_DEFAULT_FRAME_RATE))) * numerator / denominator
    default_tick_rate = frame_rate if root.get("frameRate") else 1
    tick_rate = _parse_number(root.get("tickRate", "0")) or default_tick_rate
    return {"h": 3.6e6, "m": 6e4, "s": 1e3, "": 1e3, "ms": 1, "f": 1e3 / frame_rate, "t": 1e3 / tick_rate}


def _parse_number(text: str) -> float:
    if not re.fullmatch(_NUMBER, text.strip()):
        raise ValueError(f"Expected a number, got {text!r}.")
    return float(text)


def _read_container(
    parent: Element, start_ms: int, end_ms: int | None, units: _Units
) -> Iterator[Cue | None]:
    for child in parent:
        if child.tag in ("body", "div"):
            yield from _read_container(child, *_get_interval(child, start_ms, end_ms, units), units)
        elif child.tag == "p":
            cue = None
            with suppress(ValueError):
                cue = _read_paragraph(child, start_ms, end_ms, units)
            yield cue


def _read_paragraph(paragraph: Element, start_ms: int, end_ms: int | None, units: _Units) -> Cue:
    """A paragraph without a `begin` takes the interval of its timed spans, or else of its parent."""
    start_ms, end_ms = _get_interval(paragraph, start_ms, end_ms, units)
    spans = [span for span in paragraph.iter("span") if span.get("begin")]
    if spans and not paragraph.get("begin"):
        start_ms, end_ms = (
            _get_interval(spans[0], start_ms, end_ms, units)[0],
            _get_interval(spans[-1], start_ms, end_ms, units)[1],
        )
    return make_cue(start_ms, end_ms, [("".join(_iter_text(paragraph)), None)])


def _get_interval(
    element: Element, parent_start_ms: int, parent_end_ms: int | None, units: _Units
) -> tuple[int, int | None]:
    """`begin` and `end` are relative to the parent's start, and `dur` to the element's own."""
    start_ms = parent_start_ms + _parse_time(element.get("begin", "0"), units)
    if end := element.get("end"):
        return start_ms, parent_start_ms + _parse_time(end, units)
    if duration := element.get("dur"):
        return start_ms, start_ms + _parse_time(duration, units)
    return start_ms, parent_end_ms


def _parse_time(expression: str, units: _Units) -> int:
    """Convert `00:01:02.500`, `00:01:02:12` (frames) or an offset such as `625t` to milliseconds."""
    if clock := _CLOCK_TIME.fullmatch(expression.strip()):
        time_ms = sum(
            float(value) * units[unit] for value, unit in zip(clock.groups("0"), "hmsf", strict=True)
        )
    elif offset := _OFFSET_TIME.fullmatch(expression.strip()):
        time_ms = float(offset[1]) * units[offset[2]]
    else:
        raise ValueError(f"Invalid time expression {expression!r}.")
    if time_ms > _MAX_TIME_MS:
        raise ValueError(f"The time {expression!r} exceeds {_MAX_TIME_MS} ms.")
    return round(time_ms)


def _iter_text(element: Element) -> Iterator[str]:
    """Only `br` breaks a row: a line break in the source is white space."""
    yield re.sub(r"[ \t\r\n]+", " ", element.text or "")
    for child in element:
        if child.tag == "br":
            yield "\n"
        elif child.tag == "span" and child.get("ruby") not in _RUBY_ANNOTATIONS:
            yield from _iter_text(child)
        yield re.sub(r"[ \t\r\n]+", " ", child.tail or "")
