"""Finds idioms, phrasal and pronominal verbs and fixed links, inflected and split."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from operator import itemgetter
from typing import NamedTuple, cast

from lisible.languages import LANGUAGES, Lang
from lisible.rating.grammar.expression_matching import SentenceMatcher
from lisible.rating.grammar.expression_patterns import Pattern, PatternReader, listed_form
from lisible.rating.grammar.uses import Use, WordUse
from lisible.rating.levels import Level, score_of
from lisible.text.normalise import normalise

_LONGEST_TYPED = 120
_ASIDES = re.compile(r"\([^()]*\)|[.…!?,+]")

# A word, or two that stand side by side.
_Key = str | tuple[str, str]


@dataclass(frozen=True, eq=False)
class Expression:
    pattern: str
    level: Level
    may_be_literal: bool
    meaning: str

    @cached_property
    def lemma(self) -> str:
        return listed_form(self.pattern)

    @cached_property
    def as_word(self) -> WordUse:
        """An expression is marked, counted and listed as a word is."""
        return WordUse(self.lemma, self.level, score_of(self.level), "X", self.lemma, self.lemma)


class FoundExpression(NamedTuple):
    expression: Expression
    tokens: tuple[int, ...]


class _Filed(NamedTuple):
    expression: Expression
    pattern: Pattern
    needs: list[frozenset[str]]
    """A sentence must have a word from each. Rarest first."""


def read_lexicon(text: str) -> list[Expression]:
    rows = (line.split("\t") for line in text.splitlines() if line and line[0] != "#")
    return [
        Expression(pattern, cast(Level, level), use == "L", meaning) for pattern, level, use, meaning in rows
    ]


class ExpressionFinder:
    def __init__(self, expressions: Sequence[Expression], lang: Lang) -> None:
        self.by_lemma = {expression.lemma: expression for expression in expressions}
        self._language, self._reader = LANGUAGES[lang], PatternReader(lang)
        filed = [
            _Filed(
                expression, pattern, [s.options for s in pattern.steps if s.kind != "gap" and not s.optional]
            )
            for expression in expressions
            for pattern in self._reader.read(expression.pattern)
        ]
        # Each is filed under what is rarest in it, so that a sentence is tried against very few.
        counts = Counter(options for each in filed for options in each.needs)
        self._index: dict[_Key, list[tuple[frozenset[str], _Filed]]] = defaultdict(list)
        for each in filed:
            each.needs.sort(key=counts.__getitem__)
            entry = each.needs[:2][-1], each
            for key in _keys(each, counts, self._language.expression_rules.indefinite_articles):
                self._index[key].append(entry)
        self._keys = frozenset(self._index)

    def find(self, uses: Sequence[Use]) -> list[FoundExpression]:
        """In the order of the sentence. Of two that share a word, the longer is kept, or else the verb."""
        forms, lemmas = [use.form for use in uses], [use.lemma for use in uses]
        candidates = self._candidates(forms, lemmas)
        if not candidates:
            return []
        sentence = SentenceMatcher(uses, forms, lemmas, self._language)
        found = [
            (
                (-len(tokens), not pattern.has_verb, tokens[-1] - tokens[0], tokens, expression.lemma),
                expression,
            )
            for expression, pattern, _ in candidates
            for tokens in sentence.matches(pattern)
        ]
        if len(found) < 2:
            return [FoundExpression(expression, rank[3]) for rank, expression in found]
        kept, taken = [], set[int]()
        for (*_, tokens, _), expression in sorted(found, key=itemgetter(0)):
            if taken.isdisjoint(tokens):
                taken.update(tokens)
                kept.append(FoundExpression(expression, tokens))
        return sorted(kept, key=itemgetter(1))

    def lemma_of(self, typed: str) -> str | None:
        """The lemma of what a user wrote, if it is an expression: `put off` for `to put sth off`."""
        rules = self._language.expression_rules
        written = _ASIDES.sub(" ", normalise(typed[:_LONGEST_TYPED]).lower())
        bare = re.sub(rules.listed_additions, " ", written.strip()).split()
        readings = [written.split(), bare]
        if bare and bare[-1] in rules.listed_prepositions:
            readings.append(bare[:-1])
        return next(filter(None, map(self._lemma_spelt, readings)), None)

    def _lemma_spelt(self, chunks: list[str]) -> str | None:
        if (text := " ".join(chunks)) in self.by_lemma:
            return text
        placeholders = self._language.expression_rules.placeholders
        words = [
            w for chunk in chunks for w in ([chunk] if chunk in placeholders else self._reader.words(chunk))
        ]
        spelt = (each.expression.lemma for each in self._candidates(words, ()) if each.pattern.spells(words))
        return min(spelt, default=None)

    def _candidates(self, forms: Sequence[str], lemmas: Iterable[str]) -> list[_Filed]:
        present = {*forms, *lemmas}
        keys = (self._keys & present) | self._keys.intersection(pairwise(forms))
        lacks = present.isdisjoint
        return [
            each
            for key in keys
            for likeliest_lack, each in self._index[key]
            if not lacks(likeliest_lack) and not any(map(lacks, each.needs))
        ]


def _keys(filed: _Filed, counts: Counter[frozenset[str]], articles: frozenset[str]) -> Iterable[_Key]:
    side_by_side = [
        (first.options, second.options)
        for first, second in pairwise(filed.pattern.steps)
        if first.kind == second.kind == "word" and not (first.optional or second.optional)
        # In an expression with a verb, an adjective may follow an article.
        if not filed.pattern.has_verb or first.options.isdisjoint(articles)
    ]
    if side_by_side:
        firsts, seconds = min(side_by_side, key=lambda pair: counts[pair[0]] * counts[pair[1]])
        return product(firsts, seconds)
    return filed.needs[0]
