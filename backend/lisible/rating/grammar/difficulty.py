"""Raises a sentence's score towards the level of its hardest structure or expression."""

import math

from lisible.rating.grammar.analysis import Analysis
from lisible.rating.levels import score_of, tidy_score

# One hard turn puts a sentence at most one level below it. Any more, and scores stray from people's labels.
_LEVELS_BELOW = 1.45
_SHARPNESS = 8


def with_grammar(score: float, analysis: Analysis) -> float:
    """A soft maximum, so that scores stay smooth and a sentence that is already as hard does not move."""
    levels = [each.structure.level for each in analysis.structures]
    levels += [expression.level for expression, _ in analysis.expressions]
    if not levels:
        return score
    floor = score_of(max(levels)) - _LEVELS_BELOW
    return tidy_score(math.log(math.exp(_SHARPNESS * score) + math.exp(_SHARPNESS * floor)) / _SHARPNESS)
