"""The level of a whole text. Nothing that it is worked out from grows with the text's length."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import fmean

import numpy as np

from lisible.languages import Lang
from lisible.rating.levels import SCORES
from lisible.rating.results import RatedSentence, Summary
from lisible.rating.summary.causes import cause_of
from lisible.rating.summary.features import language_features
from lisible.rating.summary.scale import scores_of, summary_within

_SENTENCES_TO_FADE_IN = 1.5
_MOST_SENTENCES_READ = 80
_FEWEST_WORDS = 100
_THIN_MARGIN = 0.5
# Against its harder sentences. One dense sentence must not make a simple story advanced.
_MOST_TIMES_HARDER = 1.9
# Above its harder sentences. Counted in full, one stray sentence could move a short text by two levels.
_FURTHEST_STRAY = 1.5
# Dates and figures lengthen a sentence without making it harder, up to a point.
_MOST_NUMBERS = 0.08
_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class TextCalibration:
    weights: dict[str, float]
    """By name in `text_features`."""
    sums: list[float]
    """The weighted sum that is typical of each level, from A1 to C2."""

    def weighted_sum(self, features: dict[str, float]) -> float:
        return sum(weight * features[name] for name, weight in self.weights.items())

    def text_score(self, features: dict[str, float], sentence_scores: Sequence[float]) -> float:
        """Fades in with the number of sentences, so that one sentence keeps its own score."""
        calibrated = float(np.interp(self.weighted_sum(features), self.sums, SCORES))
        bounded = max(
            min(sentence_scores), min(calibrated, _MOST_TIMES_HARDER * features["harder_sentences"])
        )
        trust = 1 - np.exp((1 - len(sentence_scores)) / _SENTENCES_TO_FADE_IN)
        return float(features["mean"] + trust * (bounded - features["mean"]))


def summarise(sentences: Sequence[RatedSentence], lang: Lang, calibration: TextCalibration | None) -> Summary:
    """The level is that of the sentences in `lang`; the shares count every sentence.

    Without a calibration, the level is their plain mean, and has no cause.
    """
    own = [sentence for sentence in sentences if sentence.score and sentence.lang == lang]
    scores = scores_of(own)
    score = calibration.text_score(text_features(own), scores) if calibration else fmean(scores)
    words = sum(len(sentence.text.split()) for sentence in own[:_FEWEST_WORDS])
    thin = words < _FEWEST_WORDS
    cause = cause_of(_sample(own)) if calibration else None
    return summary_within(scores_of(sentences), score, _THIN_MARGIN if thin else 0, cause, thin)


def _sample(sentences: Sequence[RatedSentence]) -> Sequence[RatedSentence]:
    return sentences[:: ceil(len(sentences) / _MOST_SENTENCES_READ)]


def text_features(sentences: Sequence[RatedSentence]) -> dict[str, float]:
    """Takes sentences that have a score."""
    scores = scores_of(sentences)
    harder = float(np.percentile(scores, 80))
    held = np.minimum(scores, harder + _FURTHEST_STRAY)
    sample = _sample(sentences)
    text = " ".join(sentence.text for sentence in sample)
    return {
        "mean": float(np.average(held, weights=[len(sentence.text) + 1 for sentence in sentences])),
        "harder_sentences": harder,
        "spread": float(np.std(held)),
        "numbers": min(_MOST_NUMBERS, len(_NUMBER.findall(text)) / max(1, len(text.split()))),
        **language_features([sentence.analysis for sentence in sample]),
    }
