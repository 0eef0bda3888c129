"""Finds grammatical structures, and the tags that a word's spelling and neighbours overrule."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import itemgetter, or_
from typing import Any, NamedTuple

from lisible.rating.grammar.token_patterns import TokenPattern, TokenPatterns
from lisible.rating.levels import Level


@dataclass(frozen=True, kw_only=True)
class Structure:
    id: str
    level: Level
    name: dict[str, str]
    explanation: dict[str, str]
    """Both by interface language."""
    example: str
    patterns: list[str] = field(repr=False)
    part_of: list[str] = field(default_factory=list, repr=False)
    """Structures that take its place when they hold all its words."""


class FoundStructure(NamedTuple):
    structure: Structure
    tokens: tuple[int, ...]


class _Sieve:
    """Says which patterns are worth trying on a sentence, as the bits of an integer.

    On the way, one integer holds a row of bits for the patterns' first needs, a row for their second...
    """

    def __init__(self, patterns: Sequence[TokenPattern]) -> None:
        self._all = (1 << len(patterns)) - 1
        self._rows = [row * len(patterns) for row in range(max(len(each.needs) for each in patterns))]
        most_tests = max(len(need) for each in patterns for need in each.needs)
        # For the needs' first tests, their second and so on: the bits that each character turns over.
        self._named: list[dict[str, int]] = [defaultdict(int) for _ in range(most_tests)]
        self._passed_by_unnamed = [sum(self._all << row for row in self._rows)] * most_tests
        for number, pattern in enumerate(patterns):
            for row, need in zip(self._rows, pattern.needs, strict=False):
                bit = 1 << row + number
                for test, (negated, characters) in enumerate(need):
                    self._passed_by_unnamed[test] ^= 0 if negated else bit
                    for character in characters:
                        self._named[test][character] |= bit
        self._met_by_token = cache(self._met_by)

    def _met_by(self, code: str) -> int:
        met = -1
        for named, passed in zip(self._named, self._passed_by_unnamed, strict=True):
            met &= passed ^ reduce(or_, [named.get(character, 0) for character in code])
        return met

    def worth_trying(self, codes: Sequence[str]) -> int:
        met, chosen = reduce(or_, map(self._met_by_token, codes), 0), self._all
        for row in self._rows:
            chosen &= met >> row
        return chosen


class StructureFinder:
    """A sentence is given as the codes of its tokens."""

    def __init__(self, described: Mapping[str, Any], tags: Sequence[str]) -> None:
        self.structures = [Structure(id=name, **fields) for name, fields in described["structures"].items()]
        sought: list[tuple[Structure | int, str]] = [
            *((tags.index(tag), text) for tag, texts in described["corrections"].items() for text in texts),
            *((structure, text) for structure in self.structures for text in structure.patterns),
        ]
        patterns = TokenPatterns((text for _, text in sought), described["parts"], tags)
        self.code = patterns.code
        self._patterns = [(each, patterns.by_text[text]) for each, text in sought]
        self._sieve = _Sieve([pattern for _, pattern in self._patterns])

    def compile_patterns(self) -> None:
        """Otherwise each is compiled when a sentence first needs it."""
        for _, pattern in self._patterns:
            pattern.marked_tokens("")

    def search(self, codes: Sequence[str]) -> tuple[dict[int, int], list[FoundStructure]]:
        """The number of the right tag for each token that has a wrong one, and the structures in order."""
        corrections: dict[int, int] = {}
        found: dict[tuple[str, int], FoundStructure] = {}
        sentence, left = "".join(codes), self._sieve.worth_trying(codes)
        while left:
            first = left & -left
            left ^= first
            sought, pattern = self._patterns[first.bit_length() - 1]
            for tokens in pattern.marked_tokens(sentence):
                if isinstance(sought, int):
                    corrections |= dict.fromkeys(tokens, sought)
                else:
                    found.setdefault((sought.id, tokens[0]), FoundStructure(sought, tokens))
        return corrections, _without_parts(list(found.values()))


def _without_parts(found: list[FoundStructure]) -> list[FoundStructure]:
    if len(found) < 2:
        return found
    ordered = sorted(found, key=itemgetter(1))
    if not any(structure.part_of for structure, _ in found):
        return ordered
    taken = {(structure.id, token): tokens for structure, tokens in found for token in tokens}
    return [
        each
        for each in ordered
        if not any(
            {*each.tokens} <= {*taken.get((whole, each.tokens[0]), ())} for whole in each.structure.part_of
        )
    ]
