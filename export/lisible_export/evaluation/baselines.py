"""What simple methods reach on the same rows."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.base import clone, is_classifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from lisible.errors import LisibleError
from lisible.rating.levels import HIGHEST_SCORE, LOWEST_SCORE
from lisible_export.corpora import Labelled, fold_of
from lisible_export.evaluation.metrics import Values, whole_levels
from lisible_export.evaluation.scoring import labels_of

FOLDS = 5

_CLASSIFIERS = {
    "logistic regression": LogisticRegression(C=0.01, max_iter=1000),
    "SVM": SVC(),
    "random forest": RandomForestClassifier(random_state=0),
    "MLP": MLPClassifier(alpha=1, max_iter=50, random_state=0),
}


def baseline_scores(
    test: Sequence[Labelled], training: Sequence[Labelled], encoder: str | None
) -> dict[str, Values]:
    """Without `training` rows, each test row is predicted from the other folds of `test`."""
    rows = [*test, *training]
    texts, labels = [row.text for row in rows], labels_of(rows)
    if training:
        tested = [np.arange(len(rows)) < len(test)]
    else:
        folds = np.array([fold_of(text, FOLDS) for text in texts])
        tested = [folds == fold for fold in np.unique(folds)]
    if any(each.all() for each in tested):
        raise LisibleError("too_few_rows", "There are too few rows to fit a baseline on. Give --train FILE.")

    def predict(model: Any, features: Values) -> Values:
        targets = whole_levels(labels) if is_classifier(model) else labels
        scores = np.empty(len(rows))
        for rows_tested in tested:
            scores[rows_tested] = _fit_predict(model, features, targets, rows_tested)
        return np.asarray(scores[: len(test)].clip(LOWEST_SCORE, HIGHEST_SCORE))

    lengths = np.log([[len(text), len(text.split())] for text in texts])
    results = {"length alone": predict(LinearRegression(), lengths)}
    if encoder:
        from lisible_export.evaluation.embeddings import mean_pooled

        embeddings = mean_pooled(encoder, texts)
        results |= {name: predict(model, embeddings) for name, model in _CLASSIFIERS.items()}
    return results


def _fit_predict(model: Any, features: Values, targets: Values, tested: Values) -> Any:
    known = targets[~tested]
    if not np.ptp(known):
        return known[0]
    with warnings.catch_warnings():
        # The MLP is stopped early on purpose, to keep it quick.
        warnings.simplefilter("ignore", ConvergenceWarning)
        fitted = make_pipeline(StandardScaler(), clone(model)).fit(features[~tested], known)
    return fitted.predict(features[tested])
