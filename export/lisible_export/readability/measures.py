"""Measures an int8 readability model through the code that serves it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np

from lisible.rating.readability.model import Graded, ReadabilityModel
from lisible.rating.readability.sentences import sentences_of
from lisible.rating.readability.texts import rate_readability
from lisible.runtime.frequencies import DETECTOR
from lisible.runtime.models import load_readability_model
from lisible_export.evaluation.metrics import Estimate, estimate, mae, pearson
from lisible_export.evaluation.tables import markdown_table
from lisible_export.languages import english
from lisible_export.readability.formulas import automated_readability_index, flesch_kincaid_grade
from lisible_export.readability.pairs import Pair, pairs_file, rated_pairs, wiki_pairs

_WIKI_CORPORA = {"Vikidia": "fr-wivico", "SWiPE": "en-swipe", "Klexikon": "de-klexikon"}
_OPTIONAL_CORPUS = "de-klexikon"
_SENTENCE_LANGS = ("ar", "hi", "ru")


class _RememberingModel(ReadabilityModel):
    """Each text is scored whole, cut and doubled, and most of its sentences stay the same."""

    def __init__(self, folder: Path) -> None:
        loaded = load_readability_model(folder)
        super().__init__(loaded.run, loaded.calibration)
        self._known: dict[str | None, dict[str, Graded]] = {}

    def read(self, sentences: Iterable[str], lang: str | None) -> dict[str, Graded]:
        known = self._known.setdefault(lang, {})
        known |= super().read((sentence for sentence in sentences if sentence not in known), lang)
        return known


class Measures:
    def __init__(self, data: Path, folder: Path) -> None:
        self._data = data
        self._model = _RememberingModel(folder)

    def report(self) -> str:
        rankings, lengths, notes = {}, {}, []
        for name, corpus in _WIKI_CORPORA.items():
            if corpus == _OPTIONAL_CORPUS and not (path := pairs_file(self._data, corpus)).exists():
                notes.append(
                    f"{name} is left out, because {path} is missing. docs/data.md says how to add it."
                )
                continue
            pairs, lang = wiki_pairs(self._data, corpus, "report"), corpus[:2]
            rankings[name], lengths[name] = self._ranking(pairs, lang), self._length_checks(pairs, lang)
        for lang in _SENTENCE_LANGS:
            rankings[f"ReadMe++ {lang}"] = self._ranking(rated_pairs(self._data, lang, "dev"), lang)
        tables = {"Ranking accuracy": rankings, "Length checks": lengths, "Grade": self._grades()}
        return "\n\n".join([*(markdown_table(corner, rows) for corner, rows in tables.items()), *notes])

    def _score(self, text: str, lang: str) -> float:
        return rate_readability(text, lang, self._model, DETECTOR).score

    def _ranking(self, pairs: Sequence[Pair], lang: str) -> dict[str, object]:
        return {
            "Pairs": len(pairs),
            "Lisible": accuracy(self._score, pairs, lang),
            "ARI": accuracy(automated_readability_index, pairs, lang),
        }

    def _length_checks(self, pairs: Sequence[Pair], lang: str) -> dict[str, object]:
        cut = list(map(cut_to_equal_words, pairs))
        texts = [text for pair in pairs for text in pair]
        shifts = [self._score(f"{text} {text}", lang) - self._score(text, lang) for text in texts]
        return {
            "Equal words": accuracy(self._score, cut, lang),
            "ARI, equal words": accuracy(automated_readability_index, cut, lang),
            "Equal sentences": accuracy(self._score, [cut_to_equal_sentences(p, lang) for p in pairs], lang),
            "Mean shift when doubled": float(np.mean(np.abs(shifts))),
        }

    def _grades(self) -> dict[str, dict[str, object]]:
        texts = [text for pair in wiki_pairs(self._data, "en-swipe", "report") for text in pair]
        grades = [flesch_kincaid_grade(text) for text in texts]
        proxies = [
            rate_readability(text, english.LANG, self._model, DETECTOR).fk_score_proxy for text in texts
        ]
        cells = {"r": estimate(pearson, grades, proxies), "MAE": estimate(mae, grades, proxies)}
        return {"SWiPE against Flesch-Kincaid": {"Texts": len(texts), **cells}}


def accuracy(score: Callable[[str, str], float], pairs: Sequence[Pair], lang: str) -> Estimate:
    """A tie counts as wrong."""
    return estimate(np.mean, [score(hard, lang) > score(easy, lang) for easy, hard in pairs])


def cut_to_equal_words(pair: Pair) -> Pair:
    count = min(len(text.split()) for text in pair)
    return Pair(*(" ".join(text.split()[:count]) for text in pair))


def cut_to_equal_sentences(pair: Pair, lang: str) -> Pair:
    sides = [sentences_of(text, lang) for text in pair]
    return Pair(*("\n\n".join(side[: min(map(len, sides))]) for side in sides))
