"""Graded texts, rated sentence by sentence as the server rates them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lisible.languages import Lang
from lisible.rating.results import RatedSentence
from lisible.rating.summary.texts import TextCalibration, summarise, text_features
from lisible.runtime.rater import LocalRater
from lisible_export.corpora import Labelled, read_json_lines
from lisible_export.languages.facts import MODEL_LABELLED, MODEL_WRITTEN
from lisible_export.model_labelled.readers import real_texts, written_texts


@dataclass(frozen=True)
class GradedText:
    lang: Lang
    level: float
    sentences: Sequence[RatedSentence]

    @cached_property
    def features(self) -> dict[str, float]:
        return text_features(self.sentences)

    def score(self, calibration: TextCalibration) -> float:
        return summarise(self.sentences, self.lang, calibration).score


def read_texts(data: Path, source: str, lang: Lang) -> list[Labelled]:
    if source == MODEL_WRITTEN:
        return written_texts(lang)
    return real_texts(data, lang) if source == MODEL_LABELLED else texts_in(data / "texts" / source)


def texts_in(path: Path) -> list[Labelled]:
    return [Labelled(row["text"], row["level"]) for row in read_json_lines(path)]


def graded(row: Labelled, lang: Lang, rater: LocalRater) -> GradedText:
    sentences = rater.rate_text(row.text.split("\n"), lang).sentences
    return GradedText(lang, row.level, [sentence for sentence in sentences if sentence.score])
