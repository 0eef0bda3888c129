"""The one reader of subtitles: bytes in, spoken sentences out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from lisible.errors import LisibleError
from lisible.files.decoding import decode_page
from lisible.files.subtitles.bilingual import in_one_language
from lisible.files.subtitles.credits import is_credit
from lisible.files.subtitles.cues import Cue
from lisible.files.subtitles.formats import READERS, SubtitleFormat, subtitle_format
from lisible.files.subtitles.non_speech import TURN, blank_non_speech
from lisible.files.subtitles.ocr_errors import correct_ocr_errors
from lisible.files.subtitles.repeats import without_repeats
from lisible.files.subtitles.timing import time_words, words_per_minute
from lisible.files.unread import Unread
from lisible.text.spoken import Track, is_punctuated, regroup, remove_continuation_ellipses

# Each is about a day of speech without a break.
MAX_BYTES = 32 * 1024 * 1024
MAX_CUES = 100_000
MAX_CHARACTERS = 2_000_000

_OUTER_CUES = 3


@dataclass(frozen=True)
class Subtitles(Track):
    format: SubtitleFormat
    cues: int
    skipped_cues: int
    """Those that are damaged, or hold no spoken word."""
    punctuated: bool
    duration_ms: int
    unread: list[Unread]


def read_subtitles(data: bytes, lang: str | None = None, lang_hint: str | None = None) -> Subtitles:
    """`lang` chooses the side of a bilingual track. If it is `auto`, the tag in `lang_hint` does."""
    name, found = _read_cues(data)
    cues = sorted(filter(None, found), key=lambda cue: cue.start_ms)
    if not cues:
        raise LisibleError("no_cues", f"These {name} subtitles hold no cue that can be read.", 422)
    if sum(len(cue.text) for cue in cues) > MAX_CHARACTERS:
        raise _too_large(f"{MAX_CHARACTERS:,} characters of text")
    in_one, unread = in_one_language(cues, lang_hint if lang == "auto" else lang)
    fresh = [cue for cue in without_repeats([cue for cue in in_one if cue.text.strip()]) if cue.text.strip()]
    spoken = _speech_of(correct_ocr_errors(fresh))
    words = time_words(spoken)
    remove_continuation_ellipses(words)
    punctuated = is_punctuated(words)
    unreadable = sum(not cue or not cue.text.strip() for cue in found)
    return Subtitles(
        format=name,
        sentences=list(regroup(words, punctuated)),
        cues=len(found),
        skipped_cues=unreadable + sum(not any(map(str.isalpha, cue.text)) for cue in spoken),
        punctuated=punctuated,
        words_per_minute=words_per_minute(spoken),
        duration_ms=max([cue.end_ms or cue.start_ms for cue in cues] + [word.end_ms for word in words[-1:]]),
        unread=unread,
    )


def _read_cues(data: bytes) -> tuple[SubtitleFormat, list[Cue | None]]:
    if len(data) > MAX_BYTES:
        raise _too_large(f"{MAX_BYTES // 2**20} MB")
    text = decode_page(data) if data else ""
    if not text.strip():
        raise LisibleError("empty_file", "The subtitle file is empty.")
    name = subtitle_format(text)
    if name is None:
        message = (
            "No cues were found. Lisible reads SRT, VTT, ASS, SBV, TTML, json3, srv1 and srv3 subtitles."
        )
        raise LisibleError("not_subtitles", message, 422)
    found = list(islice(READERS[name](text), MAX_CUES + 1))
    if len(found) > MAX_CUES:
        raise _too_large(f"{MAX_CUES:,} cues")
    return name, found


def _speech_of(cues: Sequence[Cue]) -> list[Cue]:
    """A cue without speech keeps its place, since it tells when the row before it ended."""
    is_all_capitals = sum(cue.text.isupper() for cue in cues) * 2 > len(cues)
    spoken = []
    for index, cue in enumerate(cues):
        is_outer = min(index, len(cues) - 1 - index) < _OUTER_CUES
        # Nobody signs an automatic track, but its speakers do read addresses out.
        is_signed = not cue.onsets and is_credit(cue.text, is_outer)
        spoken.append(cue._replace(text=TURN if is_signed else blank_non_speech(cue.text, is_all_capitals)))
    return spoken


def _too_large(limit: str) -> LisibleError:
    return LisibleError("too_large", f"Subtitles may hold up to {limit}. Split the file.", 413)
