"""Fits a language's text calibration."""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.linear_model import Ridge

from lisible.rating.levels import SCORES
from lisible.rating.summary.texts import TextCalibration
from lisible_export.languages.facts import TextCorpus
from lisible_export.texts.graded import GradedText

_RIDGE_PENALTY = 0.05


def fit_calibration(corpora: Mapping[TextCorpus, Sequence[GradedText]]) -> TextCalibration:
    """A ridge regression orders the texts. Each level then sits at the mean of the texts that have it."""
    sizes = [len(texts) for texts in corpora.values()]
    texts = [text for each in corpora.values() for text in each]
    features = np.array([list(text.features.values()) for text in texts])
    levels = np.array([text.level for text in texts], float)
    ordering = np.repeat([corpus.weight for corpus in corpora] / np.array(sizes), sizes)
    placing = np.repeat([corpus.scale_weight for corpus in corpora] / np.array(sizes), sizes)
    # A corpus that does not place the levels is centred by itself: only its order of texts counts.
    groups = np.repeat([0 if corpus.scale_weight else n for n, corpus in enumerate(corpora, 1)], sizes)
    centred = np.column_stack([features, levels])
    for group in set(groups):
        centred[groups == group] -= centred[groups == group].mean(axis=0)
    spread = centred[:, :-1].std(axis=0)
    ridge = Ridge(_RIDGE_PENALTY).fit(centred[:, :-1] / spread, centred[:, -1], sample_weight=ordering)
    weights = (ridge.coef_ / spread).round(4)
    # A text between two levels counts for both.
    sums = [
        np.average(features @ weights, weights=placing * np.maximum(0, 1 - np.abs(levels - score)))
        for score in SCORES
    ]
    return TextCalibration(
        dict(zip(texts[0].features, weights.tolist(), strict=True)), np.round(sums, 4).tolist()
    )
