"""Says what most made the level of a text or a video."""

from collections.abc import Iterable, Sequence
from math import ceil

import numpy as np

from lisible.rating.levels import LEVELS, LOWEST_SCORE, SCORES, level_of, score_of
from lisible.rating.results import Cause, RatedSentence

# Words are felt when one in twenty is hard, a structure or an expression when it comes every hundred words.
_WORDS_PER_WORD, _WORDS_PER_TURN = 20, 100
# What is typical of each level, from A1 to C2.
_SENTENCE_WORDS = (7, 13, 19, 26, 34, 44)
_WORDS_PER_MINUTE = (80, 115, 145, 175, 205, 235)


def cause_of(sentences: Sequence[RatedSentence], words_per_minute: int | None = None) -> Cause | None:
    """The side of the text that would get the highest level by itself."""
    analyses = [sentence.analysis for sentence in sentences]
    words = [use.word.score for each in analyses for use in each.uses if use.word]
    if not words:
        return None
    turns = ceil(len(words) / _WORDS_PER_TURN)
    alone: dict[Cause, float] = {
        "vocabulary": _reached_by(ceil(len(words) / _WORDS_PER_WORD), words),
        "expressions": _reached_by(
            turns, (score_of(found.level) for each in analyses for found, _ in each.expressions)
        ),
        "grammar": _reached_by(
            turns, (score_of(found.structure.level) for each in analyses for found in each.structures)
        ),
        "length": float(np.interp(len(words) / len(sentences), _SENTENCE_WORDS, SCORES)),
        "speed": float(np.interp(words_per_minute or 0, _WORDS_PER_MINUTE, SCORES)),
    }
    cause = max(alone, key=alone.__getitem__)
    return cause if level_of(alone[cause]) != LEVELS[0] else None


def _reached_by(count: int, scores: Iterable[float]) -> float:
    ordered = sorted(scores)
    return ordered[-count] if len(ordered) >= count else LOWEST_SCORE
