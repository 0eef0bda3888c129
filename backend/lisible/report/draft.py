"""What texts, tables and films have in common before their words are looked at."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lisible.errors import LisibleError
from lisible.files.unread import Unread
from lisible.languages import Lang
from lisible.rating.results import RatedSentence, Summary, main_language
from lisible.report.options import Options, Progress
from lisible.report.types import Chapter, Film, Kind, RatedTable, Unit
from lisible.runtime.frequencies import DETECTOR
from lisible.text.triage import triage

_SAMPLED = 300
_BATCH = 2000
_LEAST_RATED_SHARE = 0.2


class Placed(NamedTuple):
    rated: RatedSentence
    paragraph: int
    heading: bool = False
    start_ms: int | None = None
    end_ms: int | None = None


@dataclass(frozen=True)
class Draft:
    kind: Kind
    unit: Unit
    sentences: list[Placed]
    summary: Summary | None
    title: str | None = None
    chapters: list[Chapter] = field(default_factory=list)
    film: Film | None = None
    table: RatedTable | None = None
    unread: list[Unread] = field(default_factory=list)


def language_of(texts: Sequence[str], hint: str | None = None) -> Lang | None:
    """The language of the whole, which settles each piece that is too short to tell."""
    return triage(texts[:: len(texts) // _SAMPLED + 1], "auto", hint, DETECTOR)[0]


def hint_for(texts: Sequence[str], options: Options, declared: str | None = None) -> str | None:
    if options.lang != "auto":
        return None
    return options.lang_hint or language_of(texts, declared) or declared


def rate_units(texts: Sequence[str], options: Options, progress: Progress) -> list[RatedSentence]:
    """Each text as one sentence. A short line or cell is what the user asked about, not a stray fragment."""
    rater, hint = options.rater, hint_for(texts, options)
    ratings: list[RatedSentence] = []
    for start in range(0, len(texts), _BATCH):
        ratings += rater.rate_sentences(
            texts[start : start + _BATCH], options.lang, options.scale, hint, however_short=True
        )
        progress(len(ratings), len(texts))
    return ratings


def summarize_sentences(sentences: Sequence[Placed], options: Options) -> Summary | None:
    return options.rater.core.summarise([sentence.rated for sentence in sentences], options.scale)


def language_to_report(sentences: Sequence[RatedSentence]) -> Lang:
    """Refuses a text with too little French or English for its level to mean anything."""
    rated = sum(len(sentence.text) for sentence in sentences if sentence.level)
    foreign = sum(len(sentence.text) for sentence in sentences if sentence.reason == "other_language")
    if rated < (rated + foreign) * _LEAST_RATED_SHARE:
        message = "This text is not in French or English. If it is, choose its language."
        raise LisibleError("other_language", message, 422)
    if lang := main_language(sentences):
        return lang
    raise nothing_to_rate()


def nothing_to_rate() -> LisibleError:
    return LisibleError(
        "no_text", "There are no sentences to rate: only numbers, code, sounds or pictures.", 422
    )
