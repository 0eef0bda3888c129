"""Scores sentences with the readability ranker, and pools them into the score of a text."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

_SCORE, _WEIGHT = 0, -1
_WINDOW_CHARACTERS = 500


@dataclass(frozen=True)
class Calibration:
    format: Literal[1] = 1
    slope: float = 1
    intercept: float = 0
    """With the slope, the line from a score to a Flesch-Kincaid grade."""
    offsets: dict[str, float] = field(default_factory=dict)
    """By language, what puts the network's score on the English scale."""
    usual_offset: float = 0


class Graded(NamedTuple):
    """Of a sentence, or of many."""

    score: float
    grade: float
    weight: float
    """How much it counts in a text."""


@dataclass
class ReadabilityModel:
    run: Callable[[list[str]], NDArray[np.float32]]
    """The network's outputs for each of one or more texts."""
    calibration: Calibration

    def read(self, sentences: Iterable[str], lang: str | None) -> dict[str, Graded]:
        """Takes what `sentences_of` gives. A repeated sentence is read once."""
        windows = {sentence: windows_of(sentence) for sentence in sentences}
        if not windows:
            return {}
        counts = np.array(list(map(len, windows.values())))
        outputs = self.run(list(chain.from_iterable(windows.values())))
        means = np.add.reduceat(outputs, counts.cumsum() - counts) / counts[:, None]
        line = self.calibration
        scores = means[:, _SCORE] + line.offsets.get(lang or "", line.usual_offset)
        rows = np.column_stack([scores, line.slope * scores + line.intercept, means[:, _WEIGHT]])
        return dict(zip(windows, map(Graded._make, rows.tolist()), strict=True))


def windows_of(sentence: str) -> list[str]:
    """They overlap so that each is full: a short remainder would pass for an easy sentence."""
    count = math.ceil(len(sentence) / _WINDOW_CHARACTERS)
    starts = (step * (len(sentence) - _WINDOW_CHARACTERS) // max(1, count - 1) for step in range(count))
    return [sentence[start : start + _WINDOW_CHARACTERS] for start in starts]


def pool(readings: Sequence[Graded]) -> Graded:
    """A weighted mean, so that more of the same text changes nothing."""
    weight = math.fsum(each.weight for each in readings)
    score = math.fsum(each.score * each.weight for each in readings) / weight
    grade = math.fsum(each.grade * each.weight for each in readings) / weight
    return Graded(score, grade, weight)
