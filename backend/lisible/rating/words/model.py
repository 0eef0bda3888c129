"""Lemma, level and complexity of one form, without regard to its sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from lisible.languages import LANGUAGES, Lang
from lisible.rating.levels import Level, level_of, tidy_score
from lisible.rating.words.table import Entry, Role, WordTable

COMPLEX_FROM = 0.5

Kind = Literal["word", "name", "other"]

LATIN_WORD = re.compile(r"[a-zß-öø-ſ]+(?:['-][a-zß-öø-ſ]+)*")
_ROMAN_NUMERAL = re.compile(r"(?=[ivx]{2}|[ivx]e$|ier$)x{0,3}(?:ix|iv|v?i{0,3})(?:e|er|ème)?")
_DRAWN_OUT = re.compile(r"(.)\1\1")
CONTRACTION = re.compile(r"(?:n't|'(?:s|re|ve|ll|d|m))$")
_SHORTEST_PLURAL = 5
_LONGEST_LENGTH_FEATURE = 16
_SHORTEST_STEM = 2


class WordRating(NamedTuple):
    lemma: str
    level: Level
    score: float
    complexity: float
    kind: Kind = "word"


@dataclass(frozen=True, kw_only=True)
class WordSettings:
    format: Literal[1] = 1
    name: str
    lang: Lang
    spelling_weights: dict[str, tuple[float, float]]
    """What each of `spelling_features` adds to the score and the complexity of a word outside the table."""
    check_words: dict[Level, list[str]]
    """Words typical of each level, for the vocabulary check."""


class WordModel:
    """Training works out the predictions for every form it can find. Others are judged by their parts."""

    def __init__(self, settings: WordSettings, table: WordTable) -> None:
        self.settings = settings
        self.name = settings.name
        self.table = table

    def entry(self, form: str) -> Entry | None:
        """For a normalised form in lower case. None for a lone letter, a numeral, a cry or another script."""
        return self.table.get(form) or (self._guess(form) if is_word(form, self.settings.lang) else None)

    def _guess(self, form: str) -> Entry | None:
        if (whole := CONTRACTION.sub("", form)) != form:
            return self.entry(whole)
        if "-" in form:
            return self._join(form)
        for role in ("noun", "verb"):
            for base in base_forms(form, self.settings.lang, role):
                entry = self.table.get(base)
                if entry and entry.lemma == base and entry.usage != "name":
                    return entry._replace(usage="both", other=None)
        is_plural = len(form) >= _SHORTEST_PLURAL and form[-1] == "s" and form[-2] not in "siu"
        lemma = form[:-1] if is_plural else form
        weights = [self.settings.spelling_weights.get(name, (0, 0)) for name in spelling_features(lemma)]
        score, complexity = map(sum, zip(*weights, strict=True))
        return Entry(lemma, round(tidy_score(score), 1), round(min(1.0, max(0.0, complexity)), 2), "both")

    def _join(self, compound: str) -> Entry | None:
        """A compound that no dictionary lists is as hard as its hardest part."""
        parts = [entry for part in compound.split("-") if (entry := self.entry(part))]
        if not parts:
            return None
        singular = compound.removesuffix("s")
        lemma = singular if singular.endswith(f"-{parts[-1].lemma}") else compound
        score, complexity = max(part.score for part in parts), max(part.complexity for part in parts)
        if all(part.usage == "name" for part in parts):
            return Entry(lemma, score, complexity, "name")
        return Entry(lemma, score, complexity, "word" if parts[0].usage == "word" and score < 2.5 else "both")


def is_word(form: str, lang: Lang) -> bool:
    if len(form) == 1:
        return form in LANGUAGES[lang].one_letter_words
    return (
        bool(LATIN_WORD.fullmatch(form))
        and not _ROMAN_NUMERAL.fullmatch(form)
        and not _DRAWN_OUT.search(form)
    )


def base_forms(form: str, lang: Lang, role: Role) -> Iterator[str]:
    """What the lemma would be if `form` were a regular inflection. Most of these are not words."""
    for ending, base in LANGUAGES[lang].endings[role]:
        if form.endswith(ending) and len(form) - len(ending) >= _SHORTEST_STEM:
            yield form.removesuffix(ending) + base


def spelling_features(lemma: str) -> list[str]:
    return ["bias", f"length {min(len(lemma), _LONGEST_LENGTH_FEATURE)}", f"-{lemma[-3:]}", f"{lemma[:2]}-"]


def rating_of(lemma: str, score: float, complexity: float) -> WordRating:
    return WordRating(lemma, level_of_word(score), score, complexity)


def never_hard(text: str, kind: Kind) -> WordRating:
    return WordRating(text, "A1", 1.0, 0.0, kind)


# Scores come in tenths, so there are few of them.
level_of_word = cache(level_of)
