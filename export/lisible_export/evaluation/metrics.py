"""How close predictions are to labels, and how sure each figure is."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lisible.rating.levels import HIGHEST_SCORE, LEVELS, LOWEST_SCORE

Values = NDArray[Any]
Metric = Callable[[Values, Values], float]
"""Takes the labels, then the predictions."""

RESAMPLES = 1000


class Estimate(NamedTuple):
    """A figure with its 95% interval. NaN stands for a figure that these rows leave undefined."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return "-" if np.isnan(self.value) else f"{self.value:.3f} [{self.low:.2f}, {self.high:.2f}]"


def estimate(metric: Callable[..., float], *columns: ArrayLike) -> Estimate:
    """`metric(*columns)`, with a percentile bootstrap over the rows. The same rows give the same interval."""
    arrays = [np.asarray(column) for column in columns]
    rng = np.random.default_rng(0)
    draws = (rng.integers(len(arrays[0]), size=len(arrays[0])) for _ in range(RESAMPLES))
    values = np.array([metric(*(array[rows] for array in arrays)) for rows in draws])
    defined = values[~np.isnan(values)]
    low, high = np.percentile(defined, [2.5, 97.5]) if len(defined) else (np.nan, np.nan)
    return Estimate(float(metric(*arrays)), float(low), float(high))


def whole_levels(scores: ArrayLike) -> NDArray[np.int64]:
    """1 to 6. Halves go up, as they do in the levels that users see."""
    return np.asarray(np.clip(scores, LOWEST_SCORE, HIGHEST_SCORE) + 0.5, np.int64)


def exact(labels: Values, scores: Values) -> float:
    return float(np.mean(whole_levels(labels) == whole_levels(scores)))


def within_one(labels: Values, scores: Values) -> float:
    return float(np.mean(np.abs(whole_levels(labels) - whole_levels(scores)) <= 1))


def mse(labels: Values, scores: Values) -> float:
    return float(np.mean((labels - scores) ** 2))


def mae(labels: Values, scores: Values) -> float:
    return float(np.mean(np.abs(labels - scores)))


def pearson(labels: Values, scores: Values) -> float:
    return float(np.corrcoef(labels, scores)[0, 1]) if np.ptp(labels) and np.ptp(scores) else np.nan


def spearman(labels: Values, scores: Values) -> float:
    from scipy.stats import rankdata

    return pearson(rankdata(labels), rankdata(scores))


def precision(actual: Values, found: Values) -> float:
    """Like `recall` and `f1`, takes booleans."""
    return _share(np.sum(actual & found), np.sum(found))


def recall(actual: Values, found: Values) -> float:
    return _share(np.sum(actual & found), np.sum(actual))


def f1(actual: Values, found: Values) -> float:
    return _share(2 * np.sum(actual & found), np.sum(actual) + np.sum(found))


def macro_f1(actual: Values, found: Values) -> float:
    """The mean F1 of the classes that occur, of whatever kind."""
    return float(np.mean([f1(actual == each, found == each) for each in np.union1d(actual, found)]))


def confusion(labels: ArrayLike, scores: ArrayLike) -> NDArray[np.int64]:
    """Counts, with a row for each labelled level and a column for each predicted one."""
    counts = np.zeros((len(LEVELS), len(LEVELS)), np.int64)
    np.add.at(counts, (whole_levels(labels) - 1, whole_levels(scores) - 1), 1)
    return counts


def _share(part: Any, whole: Any) -> float:
    return float(part / whole) if whole else np.nan


SCORE_METRICS: dict[str, Metric] = {
    "exact": exact,
    "within one": within_one,
    "MSE": mse,
    "MAE": mae,
    "r": pearson,
}
CLASS_METRICS: dict[str, Metric] = {"precision": precision, "recall": recall, "F1": f1}
