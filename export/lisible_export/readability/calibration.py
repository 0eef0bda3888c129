"""Puts every language on the English scale, and that scale on Flesch-Kincaid grades.

Pairs never cross languages, so training leaves each language's level free: Japanese would come out harder
than English for its script alone. Translations of one text should score the same, and show by how much.
"""

import statistics
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from lisible.rating.readability.model import Calibration
from lisible.rating.readability.sentences import sentences_of
from lisible.rating.readability.texts import rate_readability
from lisible.runtime.frequencies import DETECTOR
from lisible.runtime.models import load_readability_model
from lisible_export.languages import english
from lisible_export.readability.declarations import read_declarations
from lisible_export.readability.formulas import flesch_kincaid_grade
from lisible_export.readability.pairs import RATED_LANGS, rated_sentences

_RATED_SENTENCES = 250
_MIDDLE_LEVEL = 3.5
# Above this, a text is a list or vandalism without full stops.
_HIGHEST_GRADE_OF_PROSE = 25


def fit_calibration(
    folder: Path, english_texts: Sequence[str], data: Path, declarations: Path
) -> Calibration:
    """`declarations` holds the Universal Declaration of Human Rights, one HTML file a language."""
    model = load_readability_model(folder, Calibration())

    def scores(texts: Sequence[str], lang: str) -> list[float]:
        return [rate_readability(text, lang, model, DETECTOR).score for text in texts]

    by_article = {lang: scores(articles, lang) for lang, articles in read_declarations(declarations).items()}
    # The median ignores articles that a translator cut into sentences in another way.
    gaps = {
        lang: float(np.median(np.subtract(by_article[english.LANG], own))) for lang, own in by_article.items()
    }
    excess = _excess_of_english(scores, gaps, data)
    offsets = {lang: round(gaps[lang] - excess, 3) for lang in sorted(gaps)} | {english.LANG: 0, "simple": 0}
    prose = [text for text in english_texts if flesch_kincaid_grade(text) < _HIGHEST_GRADE_OF_PROSE]
    slope, intercept = np.polyfit(scores(prose, english.LANG), list(map(flesch_kincaid_grade, prose)), 1)
    return Calibration(
        slope=round(slope, 3),
        intercept=round(intercept, 3),
        offsets=offsets,
        usual_offset=round(statistics.median(offsets.values()), 3),
    )


def _excess_of_english(
    scores: Callable[[Sequence[str], str], list[float]], gaps: dict[str, float], data: Path
) -> float:
    """The model knows legal English for hard, which widens every gap. Sentences of equal level undo that."""
    at_middle_level = {}
    for lang in RATED_LANGS:
        rows = [row for row in rated_sentences(data, lang, "train") if sentences_of(row["text"], lang)]
        levels, texts = zip(*((row["level"], row["text"]) for row in rows[:_RATED_SENTENCES]), strict=True)
        line = np.polyfit(levels, scores(texts, lang), 1)
        at_middle_level[lang] = float(np.polyval(line, _MIDDLE_LEVEL)) + gaps[lang]
    of_english = at_middle_level.pop(english.LANG)
    return statistics.mean(at_middle_level.values()) - of_english
