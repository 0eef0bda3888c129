"""A teacher without a neural network. It errs in other places than the encoders, so their average gains."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_union

from lisible_export.corpora import Labelled
from lisible_export.sentences.features import sentence_features
from lisible_export.sentences.tasks import Task

_FEATURE_WEIGHT, _CURVE_WEIGHT, _MEANING_WEIGHT = 0.4, 1.7, 0.35


class NgramTeacher:
    """Linear models on word and letter n-grams, beside the sentence's length, vocabulary and topic."""

    def __init__(self, task: Task, gold: Sequence[Sequence[Labelled]], by_model: Sequence[Labelled]) -> None:
        self._task = task
        gold = [*gold, by_model]
        sentences = [row.text for rows in gold for row in rows]
        self._ngrams = make_union(
            TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=2, sublinear_tf=True),
            TfidfVectorizer(token_pattern=r"\w+", ngram_range=(1, 2), sublinear_tf=True),
        ).fit(sentences)
        features = sentence_features(task.lexicon, sentences)
        self._curves = Nystroem(gamma=0.25 / features.var(axis=0).sum(), random_state=0).fit(features)
        inputs = [self._inputs([row.text for row in rows]) for rows in gold]
        levels = [np.array([row.level for row in rows]) for rows in gold]
        self._scorers = [Ridge(alpha=2).fit(x, y) for x, y in zip(inputs, levels, strict=True)]
        self._classifier = LogisticRegression(C=5, solver="newton-cg", tol=1e-3).fit(
            inputs[1], levels[1].round()
        )
        self._source = LogisticRegression(C=3, solver="newton-cg", tol=1e-3, class_weight="balanced").fit(
            sparse.vstack([inputs[0], inputs[-1]]), [True] * len(gold[0]) + [False] * len(by_model)
        )

    def predict(self, sentences: Sequence[str]) -> NDArray[np.float32]:
        inputs = self._inputs(sentences)
        *scores, by_model = (scorer.predict(inputs) for scorer in self._scorers)
        classes, familiar = self._classifier.predict_proba(inputs), self._source.predict_proba(inputs)[:, 1]
        return np.column_stack([*scores, classes, by_model, familiar]).astype(np.float32)

    def _inputs(self, sentences: Sequence[str]) -> Any:
        lexicon = self._task.lexicon
        features = sentence_features(lexicon, sentences)
        topics = np.array([self._task.meanings[ids].mean(axis=0) for ids in lexicon.word_ids(sentences)])
        dense = [
            features * _FEATURE_WEIGHT,
            self._curves.transform(features) * _CURVE_WEIGHT,
            topics * _MEANING_WEIGHT,
        ]
        return sparse.hstack([self._ngrams.transform(sentences), np.hstack(dense)], format="csr")
