"""The sentence models' figures on the dev sets, through the int8 path that users get."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from lisible.languages import LANGUAGES, Lang
from lisible.rating.levels import Scale
from lisible.runtime.model_folder import sentences_folder
from lisible.text.normalise import normalise
from lisible_export.corpora import as_captioned, labelled_sentences
from lisible_export.evaluation.metrics import Estimate, estimate, exact, mse, pearson
from lisible_export.evaluation.scoring import served_scores
from lisible_export.evaluation.tables import markdown_table
from lisible_export.languages import TRAINING


def dev_figures(data: Path) -> str:
    figures: dict[str, dict[str, Estimate | float | str]] = {}
    for corpus, lang, scale in _dev_sets():
        rows, folder = labelled_sentences(data, corpus, "dev"), sentences_folder(lang)
        levels = np.array([row.level for row in rows])
        scores = served_scores(folder, rows, scale)
        spoken = [row._replace(text=normalise(as_captioned(row.text))) for row in rows]
        shifts = served_scores(folder, spoken, scale) - scores
        figures[f"{corpus}, {len(rows)}"] = {
            "r": estimate(pearson, levels, scores),
            "r of length alone": pearson(levels, np.log([len(row.text) for row in rows])),
            "MSE": mse(levels, scores),
            "Exact": exact(levels, scores),
            "Shift as captions": float(shifts.mean()),
            "Absolute shift": float(np.abs(shifts).mean()),
        }
    return markdown_table("Dev set, rows", figures)


def _dev_sets() -> Iterator[tuple[str, Lang, Scale]]:
    """A language's second corpus defines its second scale, if it has one."""
    for lang, training in TRAINING.items():
        readme, second = training.sentences.corpora
        yield readme, lang, "reader"
        yield second, lang, LANGUAGES[lang].scales[-1]
