"""The level of a video or a film, which does not depend on capitals, punctuation or length."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

import numpy as np

from lisible.languages import Lang
from lisible.rating.grammar.analysis import Analyser
from lisible.rating.levels import tidy_score
from lisible.rating.results import RatedSentence, Summary
from lisible.rating.sentences.model import SentenceModel
from lisible.rating.summary.causes import cause_of
from lisible.rating.summary.features import language_features
from lisible.rating.summary.scale import scores_of, summary_within
from lisible.text.normalise import normalise

CALIBRATED_LANG: Lang = "en"
FEWEST_WORDS_OF_A_FILM = 1000

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_FEWEST_WORDS = 300
_PASSAGE_WORDS = 12
_MOST_PASSAGES = 400
_SHORTEST_STRIDE = 3
# Beyond these, a track is badly timed, which says nothing more of its level.
_RATE_RANGE = (70, 190)
_USUAL_RATE = 130


@dataclass(frozen=True)
class SpeechSummary(Summary):
    margin: float
    """For eight English films in ten, the expert's level is this close to the score."""
    confidence: Literal["low", "medium"]
    """Low where no labelled film is like this track: a short one, or one in French."""


@dataclass(frozen=True, kw_only=True)
class SpeechCalibration:
    format: Literal[1] = 1
    as_english: dict[Lang, dict[str, tuple[float, float]]]
    """For a feature that differs by language, the slope and offset that give its English value."""
    film_ranges: dict[str, tuple[float, float]]
    """Where each feature lies in nearly all films. Beyond, lessons and lectures have their own weights."""
    weights: dict[str, float]
    intercept: float
    margin: float

    def terms(self, features: dict[str, float], lang: Lang) -> dict[str, float]:
        lines = self.as_english.get(lang, {})
        terms = features | {name: slope * features[name] + offset for name, (slope, offset) in lines.items()}
        for name, (low, high) in self.film_ranges.items():
            terms[f"{name}_below"] = min(0, terms[name] - low)
            terms[f"{name}_above"] = max(0, terms[name] - high)
            terms[name] = min(high, max(low, terms[name]))
        # Slow, repetitive delivery makes a lesson easy, but does not excuse a lecture.
        for name in ("variety_below", "rate_below"):
            terms[name] *= max(0, 1 - terms["passages_above"])
        return terms

    def score(self, features: dict[str, float], lang: Lang) -> float:
        terms = self.terms(features, lang)
        return tidy_score(self.intercept + sum(weight * terms[name] for name, weight in self.weights.items()))

    def summary(
        self,
        features: dict[str, float],
        lang: Lang,
        sentences: Sequence[RatedSentence],
        words_per_minute: int | None,
    ) -> SpeechSummary:
        words = sum(len(sentence.text.split()) for sentence in sentences)
        cause = cause_of(sentences, words_per_minute)
        score, thin = self.score(features, lang), words < _FEWEST_WORDS
        return SpeechSummary(
            **vars(summary_within(scores_of(sentences), score, self.margin, cause, thin)),
            margin=self.margin,
            confidence="medium" if lang == CALIBRATED_LANG and words >= FEWEST_WORDS_OF_A_FILM else "low",
        )


def spoken_words(sentences: Iterable[str]) -> list[str]:
    """The words as an automatic track without punctuation would give them."""
    return _WORD.findall(normalise(" ".join(sentences)).lower())


async def speech_features(
    words: Sequence[str], words_per_minute: int | None, model: SentenceModel, analyser: Analyser
) -> dict[str, float]:
    passages = _passages(words, max(_SHORTEST_STRIDE, ceil(len(words) / _MOST_PASSAGES)))
    return {
        "passages": float(np.mean(await model.score(passages, "reader"))),
        "rate": float(np.clip(words_per_minute or _USUAL_RATE, *_RATE_RANGE)),
        **language_features(await analyser.analyse(_passages(words, _PASSAGE_WORDS))),
    }


def _passages(words: Sequence[str], stride: int) -> list[str]:
    """Runs of equal length stand in for sentences, whose ends many tracks do not mark."""
    starts = range(0, max(1, len(words) - _PASSAGE_WORDS + stride), stride)
    return [" ".join(words[start : start + _PASSAGE_WORDS]) for start in starts]
