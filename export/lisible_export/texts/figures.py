"""How well the levels of whole texts agree with their labels."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lisible.runtime.rater import LocalRater
from lisible_export.corpora import as_captioned
from lisible_export.evaluation.metrics import estimate, exact, spearman, within_one
from lisible_export.evaluation.tables import markdown_table
from lisible_export.languages import TRAINING
from lisible_export.texts.graded import graded, texts_in

_PROBES = Path(__file__).parent.parent / "probes"


def agreement(levels: Sequence[float], scores: Sequence[float], is_cefr: bool = True) -> dict[str, object]:
    return {
        "Spearman ρ": estimate(spearman, levels, scores),
        "Exact": estimate(exact, levels, scores) if is_cefr else "",
        "Within one": estimate(within_one, levels, scores) if is_cefr else "",
    }


def measured_figures(data: Path) -> str:
    """On the texts that nothing learns from."""
    rater = LocalRater()
    figures = {}
    for lang, training in TRAINING.items():
        paths = [
            _PROBES / f"texts-{lang}.jsonl",
            *(data / "texts" / name for name in training.measured_texts),
        ]
        for path in filter(Path.exists, paths):
            rows = texts_in(path)
            bare = [row._replace(text=as_captioned(row.text)) for row in rows]
            scores, bare_scores = (
                np.array([graded(row, lang, rater).score(rater.models.texts(lang)) for row in each])
                for each in (rows, bare)
            )
            levels = [row.level for row in rows]
            figures[f"{path.stem}, {len(rows)}"] = agreement(levels, scores.tolist()) | {
                "Mean error": float(np.mean(scores - levels)),
                "Shift without punctuation": float(np.abs(bare_scores - scores).mean()),
            }
    return markdown_table("Texts", figures)
