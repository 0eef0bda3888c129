"""The CEFR levels and the continuous score behind them."""

from typing import Literal, get_args

from lisible.languages.language import Scale as Scale

Level = Literal["A1", "A2", "B1", "B2", "C1", "C2"]

LEVELS: tuple[Level, ...] = get_args(Level)
SCORES = range(1, len(LEVELS) + 1)
LOWEST_SCORE = 1.0
HIGHEST_SCORE = 6.0


def tidy_score(score: float) -> float:
    """The score as users see it. Levels come from this value, so that the two never disagree."""
    return round(min(HIGHEST_SCORE, max(LOWEST_SCORE, score)), 3)


def level_of(score: float) -> Level:
    return LEVELS[int(tidy_score(score) + 0.5) - 1]


def score_of(level: Level) -> int:
    return LEVELS.index(level) + 1
