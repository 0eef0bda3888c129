"""How hard a text is to read, in any supported language."""

import zlib
from dataclasses import dataclass
from itertools import accumulate
from typing import TypedDict

from lisible.errors import LisibleError
from lisible.rating.readability.languages import MEASURED, guess_code, supported_code
from lisible.rating.readability.model import Graded, ReadabilityModel, pool
from lisible.rating.readability.sentences import sentences_of
from lisible.text.detect import Detector

MOST_CHARACTERS = 1_000_000
SAMPLE_CHARACTERS = 40_000
SAMPLE_SENTENCES = 1_000
SCORE_DIGITS = 4
GRADE_DIGITS = 3

_CHARACTERS_TO_GUESS_FROM = 5_000


class Figures(TypedDict):
    score: float
    fk_score_proxy: float


@dataclass(frozen=True)
class Readability:
    score: float
    """Higher is harder. It has no bounds."""
    fk_score_proxy: float
    """The score as a Flesch-Kincaid grade."""
    lang: str | None
    measured: bool
    sampled: bool


def rate_readability(text: str, lang: str, model: ReadabilityModel, detector: Detector) -> Readability:
    code = None if lang == "auto" else supported_code(lang)
    refuse_too_long(len(text))
    sentences = sentences_of(text, code)
    if not sentences:
        raise LisibleError("no_text", "There are no words to score.")
    if lang == "auto":
        code = guess_code(" ".join(_sample(sentences).values())[:_CHARACTERS_TO_GUESS_FROM], detector)
        sentences = sentences_of(text, code)
    sample = _sample(sentences)
    readings = model.read(sample.values(), code)
    whole = pool([readings[sample[sentence]] for sentence in sentences if sentence in sample])
    sampled = any(sample.get(sentence) != sentence for sentence in sentences)
    return Readability(**figures(whole), lang=code, measured=code in MEASURED, sampled=sampled)


def figures(reading: Graded) -> Figures:
    return {"score": round(reading.score, SCORE_DIGITS), "fk_score_proxy": round(reading.grade, GRADE_DIGITS)}


def refuse_too_long(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        message = f"Readability is scored on up to {MOST_CHARACTERS:,} characters. Send a part of the text."
        raise LisibleError("too_large", message, 413)


def _sample(sentences: list[str]) -> dict[str, str]:
    """The chosen sentences, each with the part to read. Drawn by content, so order and repeats are moot."""
    drawn = sorted(set(sentences), key=lambda text: (zlib.crc32(text.encode()), text))[:SAMPLE_SENTENCES]
    return {
        sentence: sentence[: SAMPLE_CHARACTERS - used]
        for sentence, used in zip(drawn, accumulate(map(len, drawn), initial=0), strict=False)
        if used < SAMPLE_CHARACTERS
    }
