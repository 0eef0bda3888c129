"""Fits each language's text calibration, and measures it by cross-validation."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from lisible.errors import LisibleError
from lisible.languages import Lang
from lisible.runtime.rater import LocalRater
from lisible_export.corpora import Labelled
from lisible_export.evaluation.tables import markdown_table
from lisible_export.languages import TRAINING
from lisible_export.texts.figures import agreement
from lisible_export.texts.fitting import fit_calibration
from lisible_export.texts.graded import graded, read_texts

_FOLDS = 10


def calibrate(data: Path, file: Path) -> str:
    """Writes `file`, and returns a table of figures."""
    rater = LocalRater()
    calibrations, figures = {}, {}
    for lang, training in TRAINING.items():
        corpora = {
            corpus: [graded(row, lang, rater) for row in rows]
            for corpus in training.texts
            if (rows := _texts_at_hand(data, corpus.source, lang))
        }
        calibrations[lang] = asdict(fit_calibration(corpora))
        by_fold = [
            fit_calibration(
                {
                    corpus: [text for row, text in enumerate(texts) if row % _FOLDS != fold]
                    for corpus, texts in corpora.items()
                }
            )
            for fold in range(_FOLDS)
        ]
        for corpus, texts in corpora.items():
            scores = [text.score(by_fold[row % _FOLDS]) for row, text in enumerate(texts)]
            name = f"{lang}, {corpus.source.partition('.')[0].removeprefix(f'{lang}-')}, {len(texts)}"
            figures[name] = agreement([text.level for text in texts], scores, corpus.has_cefr_levels)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(calibrations, indent=2) + "\n", encoding="utf-8")
    return markdown_table("Cross-validated", figures)


def _texts_at_hand(data: Path, source: str, lang: Lang) -> list[Labelled]:
    """Exam passages cannot be gathered, and the model-written texts are enough to place the levels."""
    try:
        return read_texts(data, source, lang)
    except LisibleError as error:
        if error.code != "missing_data":
            raise
        click.echo(f"Fitting without {source}: {error.message}", err=True)
        return []
