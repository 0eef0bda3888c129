"""YouTube's own formats: json3, srv1 and srv3."""

from collections.abc import Iterable, Iterator
from typing import Annotated
from xml.etree.ElementTree import Element

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json

from lisible.files.subtitles.cues import Cue, create_damaged_track_error, make_cue
from lisible.files.subtitles.xml_parsing import parse_xml

_Time = Annotated[float, Field(ge=0, lt=1e10)]


class _Segment(BaseModel):
    text: str = Field("", alias="utf8")
    offset_ms: _Time | None = Field(None, alias="tOffsetMs")
    is_new_speaker: bool = Field(False, alias="isSpeakerChange")


class _Event(BaseModel):
    start_ms: _Time = Field(0, alias="tStartMs")
    duration_ms: _Time | None = Field(None, alias="dDurationMs")
    segments: list[_Segment] = Field(default_factory=list, alias="segs", fail_fast=True)


def read_json3(text: str) -> Iterator[Cue | None]:
    try:
        track = from_json(text, allow_inf_nan=False, cache_strings=False)
    except ValueError, TypeError:
        raise create_damaged_track_error("json3") from None
    events = track.get("events", []) if isinstance(track, dict) else track
    if not isinstance(events, list):
        raise create_damaged_track_error("json3")
    yield from _cues_of(events)


def read_srv1(text: str) -> Iterator[Cue | None]:
    yield from _cues_of(
        {
            "tStartMs": _seconds_as_ms(row.get("start")),
            "dDurationMs": _seconds_as_ms(row.get("dur")),
            "segs": [{"utf8": "".join(row.itertext())}],
        }
        for row in parse_xml(text, "srv1").findall("text")
    )


def read_srv3(text: str) -> Iterator[Cue | None]:
    yield from _cues_of(
        {"tStartMs": row.get("t", 0), "dDurationMs": row.get("d"), "segs": list(_segments_of(row))}
        for row in parse_xml(text, "srv3").findall("body/p")
    )


def _cues_of(events: Iterable[object]) -> Iterator[Cue | None]:
    for fields in events:
        try:
            event = _Event.model_validate(fields)
        except ValidationError:
            yield None
            continue
        # Window definitions and row breaks are not cues.
        if any(segment.text.strip() for segment in event.segments):
            start = round(event.start_ms)
            end = None if event.duration_ms is None else start + round(event.duration_ms)
            yield make_cue(start, end, (_piece(segment, start) for segment in event.segments))


def _piece(segment: _Segment, start_ms: int) -> tuple[str, int | None]:
    text = f" >> {segment.text}" if segment.is_new_speaker else segment.text
    return text, None if segment.offset_ms is None else start_ms + round(segment.offset_ms)


def _segments_of(row: Element) -> Iterator[dict[str, str | None]]:
    yield {"utf8": row.text or ""}
    for child in row:
        yield {"utf8": "\n" if child.tag == "br" else "".join(child.itertext()), "tOffsetMs": child.get("t")}
        yield {"utf8": child.tail or ""}


def _seconds_as_ms(seconds: str | None) -> str | None:
    return f"{seconds}e3" if seconds else None
