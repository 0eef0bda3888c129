"""Figures that describe a sentence's length and vocabulary, for the teachers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lisible_export.sentences.lexicon import LEMMA_ZIPF, LENGTH, LEVEL, ZIPF, Lexicon


def sentence_features(lexicon: Lexicon, sentences: Sequence[str]) -> NDArray[np.float32]:
    """One row a sentence, each column near unit size."""
    return np.array([_features(lexicon.facts[ids]) for ids in lexicon.word_ids(sentences)], np.float32)


def _features(facts: NDArray[np.float32]) -> NDArray[np.float32]:
    words = facts[1:] if len(facts) > 1 else facts
    ranked = np.sort(words[:, :3] * [1, 1, -1], axis=0)
    rarer = np.hstack(
        [
            words[:, [ZIPF]] < [3, 4, 5],
            words[:, [LEMMA_ZIPF]] < [3, 4, 5],
            words[:, [LEVEL]] > [1.5, 2.5, 3.5, 4.5],
        ]
    )
    return np.hstack(
        [
            np.log(len(words)) - 2.7,
            np.log(words[:, LENGTH].sum()) - 4.2,
            words.mean(axis=0) - [5.7, 5.9, 1.5, 0.9, 4.7, 0.3, 0, 0, 0],
            ranked[0] - [3.5, 3.8, -4],
            ranked[:3].mean(axis=0) - [4, 4.3, -3],
            rarer.mean(axis=0) * 4,
            np.log1p(rarer.sum(axis=0)) - 1,
        ]
    )
