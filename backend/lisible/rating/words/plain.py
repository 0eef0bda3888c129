"""Explains words and expressions in easier words, and tells which of them a teacher would put on a list.

docs/plain-words.md explains the table.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from lisible.languages.conventions import conventions_of
from lisible.rating.grammar.expressions import Expression
from lisible.rating.grammar.uses import WordUse
from lisible.rating.words.rater import HARD_FROM_SCORE, WordRater
from lisible.text.detect import Detector

_CLASS_OF_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}
_ASIDES = re.compile(r"^\([^()]*\) | \([^()]*\)$")
_BETWEEN_PARTS = re.compile("[- ,;]")
_CACHED_WORDS = 10_000


class Explanation(NamedTuple):
    plain: tuple[str, ...] = ()
    """Best first."""
    label: str = ""
    """`offensive`, `mild` for one that is only a little so, or `unlisted`. Each keeps it out of lists."""

    @property
    def offensive(self) -> bool:
        return self.label in ("offensive", "mild")

    @property
    def is_strong(self) -> bool:
        return self.label == "offensive"


def word_class(pos: str) -> str:
    """The letter by which plain words and dictionaries know a part of speech."""
    return _CLASS_OF_POS.get(pos, "x")


def wording(plain: Iterable[str]) -> list[str]:
    """As it can stand in a text: `(se détendre) se reposer` and `argent (familier)` lose their brackets."""
    return list(dict.fromkeys(_ASIDES.sub("", each) for each in plain))


class Explainer:
    """Safe to share between threads. A `form` is the word as it was written, in lower case."""

    def __init__(
        self, table: str, words: WordRater, lexicon: Iterable[Expression], detector: Detector
    ) -> None:
        self._words, self._detector = words, detector
        self._expressions = {expression.lemma: expression for expression in lexicon}
        # Few rows are ever needed, so each is kept as its line until then.
        self._lines: dict[str, str] = {}
        self._not_words: set[str] = set()
        for line in table.splitlines():
            lemma, _, row = line.partition("\t")
            lemma = lemma.lower()
            if "\t" in row:
                self._lines[lemma] = f"{self._lines[lemma]}\n{row}" if lemma in self._lines else row
            elif row:
                self._not_words.add(lemma)
        self.explain_expression = cache(self._explain_expression)
        self.explain = lru_cache(_CACHED_WORDS)(self._explain)
        self.is_teachable = lru_cache(_CACHED_WORDS)(self._is_teachable)

    def expression(self, item: WordUse) -> Expression | None:
        expression = self._expressions.get(item.lemma)
        return expression if expression and expression.as_word == item else None

    def _rows(self, lemma: str) -> dict[str, Explanation]:
        """By word class."""
        rows: dict[str, Explanation] = {}
        for row in self._lines.get(lemma, "").splitlines():
            its_class, plain, *label = row.split("\t")
            rows.setdefault(its_class, Explanation(tuple(plain.split(" | ")), *label))
        return rows

    def _explain_expression(self, expression: Expression) -> Explanation:
        is_offensive = conventions_of(self._words.lang).offensive_note in expression.meaning
        is_unfit = self._label_of_parts(f"{expression.lemma} {expression.meaning}")
        label = "offensive" if is_offensive else "unlisted" if is_unfit else ""
        return Explanation(tuple(expression.meaning.split("; ")), label)

    def _explain(self, item: WordUse, form: str) -> Explanation:
        if expression := self.expression(item):
            return self.explain_expression(expression)
        # A lemma may be a base form that nobody uses, as `unpay` is for `unpaid`.
        spellings = (item.lemma.lower(), form, item.headword.lower(), item.bare_lemma.lower())
        listed = [self._rows(spelling) for spelling in dict.fromkeys(spellings) if spelling in self._lines]
        its_class = word_class(item.pos)
        if as_used := next((rows[its_class] for rows in listed if its_class in rows), None):
            return as_used
        if not listed:
            return Explanation((), self._label_of_parts(item.lemma.lower()))
        # An easy word is listed only for a rarer use, such as the verb `book`, and that is not this one.
        if item.score < HARD_FROM_SCORE and not _label_of_all(listed[0]):
            return Explanation()
        return next(iter(listed[0].values()))

    def _is_teachable(self, item: WordUse, form: str) -> bool:
        """False for a name, a noise, a misspelling, a foreign word and an offensive one."""
        plain, label = self.explain(item, form)
        lemma = item.lemma.lower()
        if plain or label:
            # A wrong tag can leave a lemma that is no word, though its form has plain words.
            is_real = lemma in self._lines or self.expression(item) or self._words.model.table.get(lemma)
            return bool(is_real) and not label
        if lemma in self._not_words or form in self._not_words:
            return False
        return item.score < HARD_FROM_SCORE or all(map(self._is_rare_word, lemma.split("-")))

    def _label_of_parts(self, lemma: str) -> str:
        labels = (
            _label_of_all(self._rows(part)) for part in _BETWEEN_PARTS.split(lemma) if part in self._lines
        )
        return next(filter(None, labels), "")

    def _is_rare_word(self, lemma: str) -> bool:
        entry = self._words.model.table.get(lemma)
        if not entry or entry.usage == "name" or lemma in self._not_words:
            return False
        return entry.usage == "word" or self._detector.language_of_word(lemma) == self._words.lang


def _label_of_all(rows: dict[str, Explanation]) -> str:
    """That of a word which has no use without one."""
    return min((row.label for row in rows.values()), default="")
