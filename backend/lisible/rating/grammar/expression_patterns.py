"""Reads the notation of the expression lexicons, which docs/grammar-patterns.md explains."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from lisible.languages import LANGUAGES, Lang
from lisible.text.tokens import cut_chunk

_OTHER_PATTERN = " / "
_NOT_IN_LEMMA = re.compile(r"\|[^\s\]}]+|\([^)]*\)|[!=]\S+|[][{}~_$]")
_INFLECTED = re.compile(r"([^[{]*)([\[{])(.+)[\]}]")


@dataclass(frozen=True, slots=True)
class Step:
    kind: Literal["word", "pronoun", "verb", "gap"]
    options: frozenset[str]
    """A verb's lemmas, or forms. A gap that has any must end with one."""
    optional: bool = False


class Guard(NamedTuple):
    """A test of the token before or after an expression."""

    is_wanted: bool
    options: frozenset[str]


class Pattern(NamedTuple):
    steps: tuple[Step, ...]
    has_verb: bool
    is_negative: bool
    before: Guard | None
    after: Guard | None
    takes_no_object: bool

    def spells(self, words: Sequence[str]) -> bool:
        """Whether the words are this pattern as a list of vocabulary might give it."""
        place = 0
        for step in self.steps:
            if place < len(words) and words[place] in step.options:
                place += 1
            elif not step.optional and step.kind != "gap":
                return False
        return place == len(words)


def listed_form(notation: str) -> str:
    return " ".join(_NOT_IN_LEMMA.sub("", notation.partition(_OTHER_PATTERN)[0]).split())


class PatternReader:
    def __init__(self, lang: Lang) -> None:
        self._lang, self._language = lang, LANGUAGES[lang]
        self._rules = self._language.expression_rules
        self._steps_of = cache(lambda item: tuple(self._steps(item)))

    def read(self, notation: str) -> list[Pattern]:
        return [self._pattern(text) for text in notation.split(_OTHER_PATTERN)]

    def words(self, text: str) -> list[str]:
        """As a sentence's tokens would have them: `s'en` is `se` and `en`."""
        if text.isalpha() or text in self._language.contractions:
            return [text]
        # An elision is only cut from a word that follows it.
        ends_open = text.endswith("'") and self._language.elisions
        words = [token.form for token in cut_chunk(text + "eu" if ends_open else text, self._lang)]
        return words[:-1] if ends_open else words

    def _pattern(self, text: str) -> Pattern:
        items, negation = text.split(), list(self._rules.listed_negation)
        takes_no_object = items[-1] == "$" and bool(items.pop())
        before, after = (_guard(items.pop(end)) if items[end][0] in "!=" else None for end in (0, -1))
        has_verb = "[" in text
        is_negative = has_verb and items[: len(negation)] == negation
        steps = [step for item in items[len(negation) * is_negative :] for step in self._steps_of(item)]
        for number, step in enumerate(steps if has_verb else ()):
            if not step.options <= self._rules.verb_pronouns or step.kind != "word":
                break
            steps[number] = Step("pronoun", step.options, step.optional)
        for word in self._rules.last_word_variants.keys() & steps[-1].options:
            steps[-1] = replace(steps[-1], options=steps[-1].options | self._rules.last_word_variants[word])
        return Pattern(tuple(steps), has_verb, is_negative, before, after, takes_no_object)

    def _steps(self, item: str) -> Iterator[Step]:
        if item[0] in "~_" or item in self._rules.owners:
            yield Step("gap", self._rules.owners.get(item, frozenset()), optional=item == "~")
        elif inflected := _INFLECTED.fullmatch(item):
            elision, bracket, listed = inflected.groups()
            yield from self._steps(elision) if elision else ()
            bases = _spellings(*listed.split("|"))
            yield (
                Step("verb", bases)
                if bracket == "["
                else Step("word", bases.union(*map(self._agreed, bases)))
            )
        else:
            first, *others = item.strip("()").split("|")
            placeholders = self._rules.placeholders
            *leading, last = [first] if first in placeholders else self.words(first)
            for words in (*([word] for word in leading), [last, *(self.words(each)[-1] for each in others)]):
                options = _spellings(*words) | placeholders.get(words[0], frozenset())
                yield Step("word", options, optional=item[0] == "(")

    def _agreed(self, word: str) -> Iterator[str]:
        """Its regular plurals and feminines, among much that is no word."""
        for ending, base in self._language.endings["noun"]:
            if word.endswith(base):
                yield word.removesuffix(base) + ending


def _spellings(*words: str) -> frozenset[str]:
    return frozenset([*words, *(word.replace("œ", "oe") for word in words)])


def _guard(item: str) -> Guard:
    return Guard(item[0] == "=", frozenset(item[1:].split("|")))
