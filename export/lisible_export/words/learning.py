"""Learns levels and complexity from the lists."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, Ridge

from lisible.languages import Lang
from lisible.rating.levels import HIGHEST_SCORE, LOWEST_SCORE
from lisible.rating.words.model import COMPLEX_FROM
from lisible_export.languages import TRAINING
from lisible_export.languages.word_lists import Judged, everyday_levels
from lisible_export.words.features import Matrix, form_features, lemma_features, meanings
from lisible_export.words.forms import find_forms
from lisible_export.words.smoothing import fit_smooth, standardiser
from lisible_export.words.usage import read_usage

_MEANING_SCALE = 0.3
_MOST_COMPLEX_EVERYDAY_WORD = 0.3
# The lists hold only the rare words that someone saw fit to teach, so they make rare words look easy.
# By Zipf frequency, what is added to a score.
_EXTRA_FOR_RARITY = ([2.0, 3.1], [0.8, 0.0])


class Learning:
    """One language's words with their features, from which models are fitted on all labels or on some."""

    def __init__(self, data: Path, lang: Lang) -> None:
        self.lang, self.facts = lang, TRAINING[lang].words
        self.usage = read_usage(data, lang)
        self.forms = find_forms(data, lang, self.usage)
        families = self.forms.families()
        self.lemmas = list(families)
        self._rows = {lemma: row for row, lemma in enumerate(self.lemmas)}
        self.labels = self._of_lemmas(self.facts.listed_levels(data))
        ordinals = {lemma: 2.0 for lemma in self.lemmas if lemma.endswith("ième")}
        self.everyday = ordinals | self._of_lemmas(everyday_levels(lang))
        self._ratings = self.facts.ratings(data)
        vectors, pieces = meanings(self.lemmas, lang)
        self._meanings = vectors * np.float32(_MEANING_SCALE)
        measured = np.hstack([lemma_features(families, self.usage, lang), pieces])
        self._rarity = np.interp(measured[:, 0], *_EXTRA_FOR_RARITY)
        self._measured = standardiser(measured[self._rows_of(self.labels)])(measured)

    def levels(self, wanted: Sequence[str], held_out: Collection[str] = ()) -> dict[str, float]:
        """The scores of lemmas, from a model that has seen no list's entry for those `held_out`."""
        limits = {word: level for word, level in self.everyday.items() if word not in held_out}
        labels = {word: level for word, level in self.labels.items() if word not in held_out}
        labels |= {word: min(level, labels.get(word, level)) for word, level in limits.items()}
        facts = np.hstack(
            [self._measured, *(self._spread(each, held_out) for each in self._ratings.values())]
        )
        known, rows = self._rows_of(labels), self._rows_of(wanted)
        targets = np.array(list(labels.values()), np.float32)
        trees = HistGradientBoostingRegressor(
            max_iter=200, learning_rate=0.05, max_leaf_nodes=16, min_samples_leaf=30, early_stopping=False
        ).fit(facts[known], targets)
        everything = np.hstack([facts, self._meanings])
        smooth = fit_smooth(everything[known], targets, alpha=1)
        guesses = (trees.predict(facts[rows]) + smooth(everything[rows])) / 2
        scores = dict(zip(wanted, (guesses + self._rarity[rows]).tolist(), strict=True))
        for word in scores.keys() & labels:
            scores[word] += self.facts.trust_in_label * (labels[word] - scores[word])
        return {
            word: round(
                max(LOWEST_SCORE, min(score, limits.get(word, HIGHEST_SCORE) + 0.2, HIGHEST_SCORE)), 1
            )
            for word, score in scores.items()
        }

    def complexity_fitter(
        self, forms: Sequence[str], levels: Mapping[str, float]
    ) -> Callable[[Iterable[Judged]], dict[str, float]]:
        """A function from judged words, which must be among `forms`, to the complexity of each form."""
        lemmas = [self.forms.lemma[form] for form in forms]
        rows = self._rows_of(lemmas)
        vectors, pieces = meanings(forms, self.lang)
        own = np.column_stack([form_features(forms, lemmas, self.usage), pieces, [levels[w] for w in lemmas]])
        ratings = [self._spread(each, forms=forms) for each in (self.labels, *self._ratings.values())]
        vectors = ((vectors * _MEANING_SCALE + self._meanings[rows]) / 2).astype(np.float32)
        places = {form: place for place, form in enumerate(forms)}
        highest = [_MOST_COMPLEX_EVERYDAY_WORD if self.everyday.get(lemma, 3) < 3 else 1 for lemma in lemmas]

        def fit(judged: Iterable[Judged]) -> dict[str, float]:
            seen = [each for each in judged if self.is_ordinary(each.word)]
            known = [places[each.word.lower()] for each in seen]
            scaled = standardiser(own[known])(own)
            features = np.hstack([self._measured[rows], scaled, *ratings, vectors], dtype=np.float32)
            linear = LogisticRegression(C=0.02, max_iter=500).fit(
                features[known], [each.complex for each in seen]
            )
            # How many readers found a word complex says more than whether enough of them did.
            votes = np.array([0.7 * each.complex + 0.6 * each.share for each in seen], np.float32)
            smooth = fit_smooth(features[known], votes, alpha=2)
            chance = (linear.predict_proba(features)[:, 1] + smooth(features)) / 2
            shown = np.interp(chance, [0, self.facts.best_threshold, 1], [0, COMPLEX_FROM, 1])
            return dict(zip(forms, np.minimum(shown, highest).round(2).tolist(), strict=True))

        return fit

    def is_ordinary(self, word: str) -> bool:
        """In the table, and not a name."""
        return word.lower() in self.forms.lemma and (
            word.islower() or self.forms.usage[word.lower()] == "word"
        )

    def _spread(
        self, ratings: Mapping[str, float], held_out: Collection[str] = (), forms: Sequence[str] | None = None
    ) -> Matrix:
        """Carries a list over to every lemma, or to `forms`: a guess, any real rating, and a flag."""
        known = {word: rating for word, rating in self._of_lemmas(ratings).items() if word not in held_out}
        values = np.array(list(known.values()), np.float32)
        features = np.hstack([self._measured, self._meanings])
        guesses = Ridge(alpha=30).fit(features[self._rows_of(known)], values).predict(features)
        if forms is None:
            rated = np.array([known.get(lemma, np.nan) for lemma in self.lemmas])
        else:
            lemmas = [self.forms.lemma[form] for form in forms]
            guesses = guesses[self._rows_of(lemmas)]
            rated = np.array([ratings.get(form, known.get(self.forms.lemma[form], np.nan)) for form in forms])
        columns = (
            np.array([guesses, np.where(np.isnan(rated), guesses, rated)]) - values.mean()
        ) / values.std()
        return np.column_stack([*columns, np.isnan(rated) / 2]).astype(np.float32)

    def _of_lemmas(self, values: Mapping[str, float]) -> dict[str, float]:
        return {word: value for word, value in values.items() if word in self._rows}

    def _rows_of(self, lemmas: Iterable[str]) -> list[int]:
        return [self._rows[lemma] for lemma in lemmas]
