"""A ridge regression whose weights cannot be negative, so that harder speech never gets a lower level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import Ridge
from sklearn.model_selection import StratifiedGroupKFold

from lisible.languages import Lang
from lisible.rating.summary.speech import CALIBRATED_LANG, SpeechCalibration
from lisible_export.films.examples import Example

FOLDS = 10
SHUFFLES = 10

_FILMS_PER_SERIES = 1
_FILMS_PER_SCENE = 0.3
_PENALTY = 30
_END_PENALTY = 1
_FILM_PERCENTILES = (3, 97)
# The labels are so noisy that a regression gives every film one level. This is half of their spread.
_SPREAD_OF_FILMS = 0.35
_MIDDLE_TERMS = ("passages", "rate", "long_words", "prepositions", "variety", "grammar", "expressions")
_END_TERMS = (
    "passages_below",
    "long_words_below",
    "variety_below",
    "rate_below",
    "passages_above",
    "long_words_above",
)

ByLanguage = dict[Lang, list[Example]]


class Guides(NamedTuple):
    """What a model labelled, to make up for what the films lack."""

    scenes: Sequence[Example]
    talks: ByLanguage
    texts: ByLanguage


def fit(films: Sequence[Example], guides: Guides) -> SpeechCalibration:
    """Films and scenes set the middle of the scale. The talks then bend it, only beyond the films' range."""
    episodes = Counter(film.series for film in films)
    counts = [_FILMS_PER_SERIES / episodes[film.series] if film.series else 1 for film in films]
    alone = _table([film for film in films if not film.series])
    ranges = np.percentile(alone, _FILM_PERCENTILES, axis=0).round(4)
    table, levels = _table(films).clip(*ranges), np.array([film.level for film in films])
    scenes, scene_levels = _table(guides.scenes), np.array([scene.level for scene in guides.scenes])
    centre, middle_level = np.average(table, 0, counts), np.average(levels, weights=counts)
    # Scenes are centred by themselves: they show what makes speech harder, not where the levels lie.
    middle = Ridge(_PENALTY, fit_intercept=False, positive=True).fit(
        np.vstack([table - centre, scenes - scenes.mean(0)]) / alone.std(0),
        np.concatenate([levels - middle_level, scene_levels - scene_levels.mean()]),
        counts + [_FILMS_PER_SCENE] * len(scenes),
    )
    weights = middle.coef_ / alone.std(0)
    weights *= _SPREAD_OF_FILMS / (alone.clip(*ranges) @ weights).std()
    matched = {lang: talks + guides.texts[lang] for lang, talks in guides.talks.items()}
    english = matched.pop(CALIBRATED_LANG)
    straight = SpeechCalibration(
        as_english={lang: _lines(examples, english) for lang, examples in matched.items()},
        film_ranges=dict(zip(_MIDDLE_TERMS, ranges.T.tolist(), strict=True)),
        weights=_named(_MIDDLE_TERMS, weights),
        intercept=round(float(middle_level - centre @ weights), 4),
        margin=0,
    )
    talks = [talk for each in guides.talks.values() for talk in each]
    beyond = np.array(
        [[straight.terms(talk.features, talk.lang)[name] for name in _END_TERMS] for talk in talks]
    )
    misses = [talk.level - straight.score(talk.features, talk.lang) for talk in talks]
    ends = Ridge(_END_PENALTY, fit_intercept=False, positive=True).fit(beyond / beyond.std(0), misses)
    return replace(straight, weights=straight.weights | _named(_END_TERMS, ends.coef_ / beyond.std(0)))


def cross_validate(films: Sequence[Example], guides: Guides, seed: int) -> NDArray[np.float64]:
    """Each film's score from a fit that saw neither it nor its series."""
    groups = [film.series or str(index) for index, film in enumerate(films)]
    strata = [0 if film.series else min(4, int(film.level + 0.5)) for film in films]
    scores = np.zeros(len(films))
    for seen, held_out in StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed).split(
        groups, strata, groups
    ):
        calibration = fit([films[index] for index in seen], guides)
        scores[held_out] = [calibration.score(films[index].features, CALIBRATED_LANG) for index in held_out]
    return np.minimum(scores, [film.ceiling for film in films])


def _table(examples: Sequence[Example]) -> NDArray[np.float64]:
    return np.array([[example.features[name] for name in _MIDDLE_TERMS] for example in examples])


def _lines(examples: Sequence[Example], english: Sequence[Example]) -> dict[str, tuple[float, float]]:
    """Gives each feature the mean and spread that it has in English examples of the same kinds."""
    own, wanted = _table(examples), _table(english)
    slopes = wanted.std(0) / own.std(0)
    lines = np.column_stack([slopes, wanted.mean(0) - slopes * own.mean(0)]).round(4)
    return dict(zip(_MIDDLE_TERMS, map(tuple, lines.tolist()), strict=True))


def _named(names: Sequence[str], weights: NDArray[np.float64]) -> dict[str, float]:
    return dict(zip(names, weights.round(6).tolist(), strict=True))
