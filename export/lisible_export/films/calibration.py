"""Fits the calibration of speech, writes it, and says how well it does on films that it has not seen."""

import json
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from lisible.rating.levels import level_of
from lisible.runtime.rater import LocalRater
from lisible_export.evaluation.metrics import Values, estimate, exact, spearman, whole_levels, within_one
from lisible_export.evaluation.tables import markdown_table
from lisible_export.films.examples import read_anchors, read_films, read_matched
from lisible_export.films.fitting import SHUFFLES, Guides, cross_validate, fit

_MARGIN_COVERS = 0.8
_METRICS = {"Spearman": spearman, "exact": exact, "within one": within_one}


def calibrate(folder: Path, target: Path) -> str:
    rater = LocalRater()
    films, scenes = read_films(folder, rater)
    guides = Guides(scenes, read_anchors(rater), read_matched(rater))
    levels = np.array([film.level for film in films])
    alone = np.array([not film.series for film in films])
    scores = np.mean([cross_validate(films, guides, seed) for seed in range(SHUFFLES)], axis=0)

    margin = round(float(np.quantile(np.abs(scores - levels)[alone], _MARGIN_COVERS)), 2)
    calibration = replace(fit(films, guides), margin=margin)
    target.parent.mkdir(exist_ok=True)
    target.write_text(json.dumps(asdict(calibration), indent=2) + "\n", encoding="utf-8")

    majority = np.full(alone.sum(), np.bincount(whole_levels(levels[alone])).argmax())
    rows = {
        f"{alone.sum()} stand-alone films": _figures(levels[alone], scores[alone]),
        "The same, always the commonest level": _figures(levels[alone], majority),
        f"{(~alone).sum()} episodes of series": _figures(levels[~alone], scores[~alone]),
    }
    given = Counter(map(level_of, scores[alone]))
    return (
        f"{markdown_table('Cross-validated', rows)}\n\n"
        f"Eight films in ten are within {margin} of their label. "
        f"Films get {', '.join(f'{level} {count} times' for level, count in sorted(given.items()))}."
    )


def _figures(levels: Values, scores: Values) -> dict[str, object]:
    return {name: estimate(metric, levels, scores) for name, metric in _METRICS.items()}
