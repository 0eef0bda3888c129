"""A short glossary to start from, with the teacher's changes."""

import math

from lisible.rating.levels import score_of
from lisible.report.handout.items import Item, items_of
from lisible.report.handout.types import Choices, Gloss
from lisible.report.types import Report, WordEntry

_FOR_A_TEXT = 12
_FILM_WORDS = 15
_FILM_EXPRESSIONS = 8


def suggest_lemmas(report: Report, choices: Choices) -> list[str]:
    if choices.suggestions is not None:
        return choices.suggestions
    above = report.for_class.glossary if report.for_class else []
    return [entry.lemma for entry in _suggested(report, above)]


def choose_glossary(report: Report, suggestions: list[str], choices: Choices) -> list[Gloss]:
    """In the order of the text. An entry goes when its word is no longer there."""
    above = report.for_class.glossary if report.for_class else []
    entries = {entry.lemma: entry for entry in above}
    lemmas = {*suggestions, *choices.gloss}.difference(choices.drop)
    first: dict[str, Item] = {}
    for sentence in report.sentences:
        for item in items_of(sentence):
            if item.lemma in lemmas and not item.offensive:
                first.setdefault(item.lemma, item)
    glossary = []
    for lemma, item in first.items():
        meaning = choices.gloss.get(lemma)
        if meaning is None:
            meaning = _meaning(entries[lemma]) if lemma in entries else ""
        glossary.append(Gloss(lemma, meaning, item.is_expression))
    return glossary


def _suggested(report: Report, above: list[WordEntry]) -> list[WordEntry]:
    """A reader needs what stands in the way of this text. A viewer learns first what will serve again."""
    if report.kind != "film":
        return sorted(above, key=_hindrance, reverse=True)[:_FOR_A_TEXT]
    words = [entry for entry in report.words_to_learn if entry.pos]
    expressions = [entry for entry in report.expressions if entry in above]
    return words[:_FILM_WORDS] + expressions[:_FILM_EXPRESSIONS]


def _hindrance(entry: WordEntry) -> tuple[bool, float]:
    return bool(_meaning(entry)), score_of(entry.level) + (entry.pos is None) + math.log2(entry.count)


def _meaning(entry: WordEntry) -> str:
    return " — ".join(filter(None, [*entry.plain[:1], entry.meaning]))
