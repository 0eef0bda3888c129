"""A model folder's scores on labelled sentences, and the tables and the picture made from them."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from lisible.languages import LANGS
from lisible.rating.levels import LEVELS, Scale
from lisible.rating.sentences.scoring import start_scoring
from lisible.runtime.model_folder import sentences_folder
from lisible.runtime.models import installed_models, load_sentence_model
from lisible.runtime.threads import finish
from lisible.text.triage import Triaged
from lisible_export.corpora import Labelled
from lisible_export.evaluation.metrics import (
    CLASS_METRICS,
    SCORE_METRICS,
    Estimate,
    Metric,
    Values,
    estimate,
    whole_levels,
)
from lisible_export.evaluation.tables import markdown_table


def served_scores(folder: Path, rows: Sequence[Labelled], scale: Scale) -> Values:
    """As users get them: in int8, and for a shipped model with grammar and expressions counted."""
    texts, model = [row.text for row in rows], load_sentence_model(folder)
    lang = next((lang for lang in LANGS if folder == sentences_folder(lang)), None)
    if lang is None:
        return np.array(finish(model.score(texts, scale)))
    sentences = [Triaged(text, text, lang, None) for text in texts]
    scored = start_scoring(model, installed_models().grammar(lang), sentences, scale)
    return np.array([score for score, _ in finish(scored())])


def labels_of(rows: Sequence[Labelled]) -> Values:
    return np.array([row.level for row in rows])


def overall_table(corner: str, rows: Sequence[Labelled], scores: Mapping[str, Values]) -> str:
    labels = labels_of(rows)
    figures = {
        model: {name: estimate(metric, labels, found) for name, metric in SCORE_METRICS.items()}
        for model, found in scores.items()
    }
    return markdown_table(corner, figures)


def difference_table(name: str, rows: Sequence[Labelled], own: Values, others: Mapping[str, Values]) -> str:
    """Each resample scores both on the same rows, so an interval that leaves out 0 is a real difference."""

    def difference(metric: Metric, other: Values) -> Estimate:
        return estimate(
            lambda labels, a, b: metric(labels, a) - metric(labels, b), labels_of(rows), own, other
        )

    figures = {
        model: {title: difference(metric, other) for title, metric in SCORE_METRICS.items()}
        for model, other in others.items()
    }
    return markdown_table(f"{name} minus", figures)


def level_table(name: str, rows: Sequence[Labelled], scores: Values) -> str:
    actual, found = whole_levels(labels_of(rows)), whole_levels(scores)
    figures: dict[str, dict[str, object]] = {
        level: {
            "rows": int(np.sum(actual == at)),
            **{title: estimate(metric, actual == at, found == at) for title, metric in CLASS_METRICS.items()},
        }
        for at, level in enumerate(LEVELS, 1)
    }
    return markdown_table(f"{name}, by level", figures)


def confusion_picture(counts: Values, title: str) -> bytes:
    """A PNG. Colour shows a cell's share of its row, so that rare levels read as well as common ones."""
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    figure = Figure(figsize=(5, 4.4), dpi=130, layout="constrained")
    axes = figure.subplots()
    figure.colorbar(axes.imshow(shares, cmap="Blues", vmin=0, vmax=1), label="Share of the labelled level")
    for (row, column), count in np.ndenumerate(counts):
        ink = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, str(count or ""), ha="center", va="center", color=ink)
    axes.set_xticks(range(len(LEVELS)), LEVELS)
    axes.set_yticks(range(len(LEVELS)), LEVELS)
    axes.set(xlabel="Predicted", ylabel="Labelled")
    axes.set_title(title, fontsize=10, parse_math=False)
    content = io.BytesIO()
    figure.savefig(content, format="png")
    return content.getvalue()
