"""Drops text that is shown again without being said again."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from lisible.files.subtitles.cues import Cue

_TOUCHING_MS = 120
# Nobody says anything in a cue this short.
_FLASH_MS = 100
# Twice as fast as fast speech.
_FEWEST_MS_PER_CHARACTER = 25
_MOST_ROLLING_ROWS = 4
_ROLLING_SHARE = 0.3


def without_repeats(cues: Sequence[Cue]) -> Iterator[Cue]:
    """Cues in order of time, less their styled copies and the rows that have only rolled up."""
    cues = list({(cue.start_ms, cue.text.strip()): cue for cue in cues}.values())
    shared = [0, *(_shared_rows(previous, cue) for previous, cue in pairwise(cues))]
    stacked = [count for cue, count in zip(cues, shared, strict=False) if len(_rows(cue)) > 1]
    # Elsewhere, a row that comes back was really said twice.
    is_rolling = sum(map(bool, stacked)) > _ROLLING_SHARE * len(stacked)
    for previous, cue, count in zip([*cues[:1], *cues], cues, shared, strict=False):
        is_repeat = count and (is_rolling or _is_flash(cue) or _is_flash(previous))
        yield blank_rows(cue, range(count)) if is_repeat else cue


def _rows(cue: Cue) -> list[list[str]]:
    return [words for row in cue.text.split("\n") if (words := row.split())]


def _is_flash(cue: Cue) -> bool:
    """Whether the cue is gone before all its text could be said."""
    needed_ms = max(_FLASH_MS, len(" ".join(cue.text.split())) * _FEWEST_MS_PER_CHARACTER)
    return cue.end_ms is not None and 0 <= cue.end_ms - cue.start_ms <= needed_ms


def _shared_rows(previous: Cue, cue: Cue) -> int:
    """How many rows at the top of a cue were at the bottom of the one before."""
    if previous.end_ms is not None and cue.start_ms - previous.end_ms > _TOUCHING_MS:
        return 0
    before, rows = _rows(previous), _rows(cue)
    may_add_nothing = _is_flash(cue) or len(before) > len(rows)
    most = min(len(before), len(rows) - (not may_add_nothing), _MOST_ROLLING_ROWS)
    return next((count for count in range(most, 0, -1) if before[-count:] == rows[:count]), 0)


def blank_rows(cue: Cue, places: Container[int]) -> Cue:
    """`places` count the rows with text. Spaces replace them, so that timed words keep their offsets."""
    rows = cue.text.split("\n")
    filled = [index for index, row in enumerate(rows) if row.strip()]
    for index in [index for place, index in enumerate(filled) if place in places]:
        rows[index] = " " * len(rows[index])
    return cue._replace(text="\n".join(rows))
