"""Keeps the level of a whole on the scale of its sentences, so that it never contradicts their colours."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from lisible.rating.levels import level_of, score_of, tidy_score
from lisible.rating.results import Cause, RatedSentence, Summary
from lisible.rating.words.counts import shares_of

_SENTENCES_PER_WITNESS = 20
# Shown with two decimals, it must not round up to the next level.
_TOP_OF_A_LEVEL = 0.49


def scores_of(sentences: Sequence[RatedSentence]) -> list[float]:
    return [sentence.score for sentence in sentences if sentence.score]


def ceiling_of(sentence_scores: Sequence[float]) -> float:
    """The top of the highest level that a twentieth of the sentences reach."""
    witness = sorted(sentence_scores)[-ceil(len(sentence_scores) / _SENTENCES_PER_WITNESS)]
    return score_of(level_of(witness)) + _TOP_OF_A_LEVEL


def summary_within(
    sentence_scores: Sequence[float], score: float, margin: float, cause: Cause | None, thin: bool
) -> Summary:
    """Holds `score` under the ceiling. Its range passes that only where `margin` is a level or more."""
    ceiling = ceiling_of(sentence_scores)
    score = tidy_score(min(score, ceiling))
    level = level_of(score)
    return Summary(
        level,
        score,
        shares_of(Counter(map(level_of, sentence_scores))),
        # Nothing makes a text easy.
        cause=None if level == "A1" else cause,
        low=level_of(score - margin),
        high=level_of(min(score + margin, ceiling + int(margin))),
        thin=thin,
    )
