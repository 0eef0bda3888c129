"""Five plain ways to find complex words, each cross-validated on the model's own folds."""

import numpy as np
import wordfreq
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import GaussianNB

from lisible.languages import Lang
from lisible.rating.words.model import COMPLEX_FROM
from lisible_export.evaluation.metrics import Metric, Values


def baseline_scores(
    words: list[str], actual: Values, folds: Values, lang: Lang, goal: Metric
) -> dict[str, Values]:
    """By name, a score for each word, which is complex from COMPLEX_FROM."""
    lengths = np.array([len(word) for word in words], float)
    zipfs = np.array([wordfreq.zipf_frequency(word, lang) for word in words])
    features, split = np.column_stack([lengths, zipfs]), PredefinedSplit(folds)
    classifiers = {"Naive Bayes": GaussianNB(), "Logistic regression": LogisticRegression()}
    return {
        "All complex": np.ones(len(words)),
        "Length threshold": _thresholded(lengths, actual, folds, goal),
        "Frequency threshold": _thresholded(-zipfs, actual, folds, goal),
        **{
            name: cross_val_predict(classifier, features, actual, cv=split, method="predict_proba")[:, 1]
            for name, classifier in classifiers.items()
        },
    }


def _thresholded(values: Values, actual: Values, folds: Values, goal: Metric) -> Values:
    scores = np.empty(len(values))
    for fold in np.unique(folds):
        seen = folds != fold
        thresholds = np.unique(values[seen])
        best = thresholds[np.argmax([goal(actual[seen], values[seen] >= each) for each in thresholds])]
        scores[~seen] = values[~seen] - best + COMPLEX_FROM
    return scores
