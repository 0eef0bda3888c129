"""What the language of a text or of speech is like, whatever its length and wherever its sentences end."""

from collections.abc import Iterable, Sequence
from math import sqrt

import numpy as np

from lisible.rating.grammar.analysis import Analysis
from lisible.rating.levels import score_of

_SHORT_WORD, _LONG_WORD = 3, 8
_ABOVE_A1 = 1.5
_EASY_TURN = score_of("A2")
_VARIETY_WINDOW = 80
# Beyond these, a text is a chant or a list, which says nothing more of its level.
_VARIETY_RANGE = (0.3, 0.8)


def language_features(analyses: Sequence[Analysis]) -> dict[str, float]:
    words = [use.word for each in analyses for use in each.uses if use.word]
    count = max(1, len(words))
    lemmas, scores = [word.lemma for word in words], np.array([word.score for word in words])
    lengths = np.fromiter(map(len, lemmas), np.intp)

    def weight_of(levels: Iterable[int]) -> float:
        return sqrt(sum(max(0, level - _EASY_TURN) ** 2 for level in levels) / count)

    return {
        "words_from_b1": sqrt((scores >= 2.5).sum() / count),
        "words_from_b2": sqrt((scores >= 3.5).sum() / count),
        "words_from_c1": sqrt((scores >= 4.5).sum() / count),
        "short_words": int((lengths <= _SHORT_WORD).sum()) / count,
        "long_words": sqrt(((lengths >= _LONG_WORD) & (scores >= _ABOVE_A1)).sum() / count),
        "prepositions": [word.pos for word in words].count("ADP") / count,
        "variety": _variety(lemmas),
        "grammar": weight_of(
            score_of(found.structure.level) for each in analyses for found in each.structures
        ),
        "expressions": weight_of(score_of(found.level) for each in analyses for found, _ in each.expressions),
    }


def _variety(lemmas: Sequence[str]) -> float:
    """The share of words that were not used in the few lines before them."""
    last_seen: dict[str, int] = {}
    repeats = 0
    for position, lemma in enumerate(lemmas):
        repeats += position - last_seen.get(lemma, -_VARIETY_WINDOW) < _VARIETY_WINDOW
        last_seen[lemma] = position
    # The first words have little before them; this keeps short texts from looking varied.
    chances = np.sqrt(np.minimum(np.arange(len(lemmas)) / _VARIETY_WINDOW, 1)).sum()
    return float(np.clip(1 - repeats / max(1, chances), *_VARIETY_RANGE))
