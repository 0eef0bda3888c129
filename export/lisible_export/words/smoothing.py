"""Kernel ridge regression that can predict for a hundred thousand words in seconds."""

from collections.abc import Callable

import numpy as np
from sklearn.linear_model import Ridge

from lisible_export.words.features import Matrix

Predictor = Callable[[Matrix], Matrix]

_GAMMA = 0.004
_CENTRES = 1500
_ROWS_AT_ONCE = 2000


def standardiser(sample: Matrix) -> Predictor:
    mean, spread = sample.mean(axis=0), sample.std(axis=0)
    return lambda rows: (rows - mean) / np.maximum(spread, 0.2)


def fit_smooth(features: Matrix, targets: Matrix, alpha: float) -> Predictor:
    """A line first, so that words unlike any in the lists carry on the trend and do not fall to the mean."""
    line = Ridge(alpha=300).fit(features, targets)
    centres = np.random.default_rng(0).permutation(features)[:_CENTRES]
    near = _likeness(features, centres).astype(float)
    penalty = alpha * (_likeness(centres, centres) + 1e-3 * np.eye(len(centres)))
    weights = np.linalg.solve(near.T @ near + penalty, near.T @ (targets - line.predict(features)))

    def predict(rows: Matrix) -> Matrix:
        parts = np.array_split(rows, len(rows) // _ROWS_AT_ONCE + 1)
        bends = [_likeness(part, centres) @ weights.astype(np.float32) for part in parts]
        predictions: Matrix = line.predict(rows) + np.concatenate(bends)
        return predictions

    return predict


def _likeness(rows: Matrix, centres: Matrix) -> Matrix:
    distances = np.sum(rows**2, axis=1)[:, None] + np.sum(centres**2, axis=1) - 2 * rows @ centres.T
    likeness: Matrix = np.exp(-_GAMMA * distances)
    return likeness
