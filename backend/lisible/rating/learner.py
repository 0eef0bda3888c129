"""What the core is told of the learner."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from lisible.languages import Lang
from lisible.rating.grammar.uses import WordUse
from lisible.rating.levels import LEVELS, Level

LearnerLevel = Level | Literal["own"]
Mark = Literal["known", "unknown"]


@dataclass(frozen=True)
class Knowledge:
    """A learner knows the words at or below their level, but for those that they have marked."""

    level: LearnerLevel | None = None
    exceptions: Mapping[str, bool] = field(default_factory=dict)
    """Whether a marked lemma is unknown."""
    by_spelling: Mapping[str, bool] = field(default_factory=dict)
    """Those of them that were marked with no sentence to go by, and so cover every use of their forms."""
    is_unmarked: Callable[[str], bool] = field(default=lambda _: False, compare=False)
    """Whether a lemma's mark was removed, which exempts it from the marks of other lemmas."""

    @cached_property
    def levels_above(self) -> frozenset[Level]:
        if self.level is None or self.level == "own":
            return frozenset()
        return frozenset(LEVELS[LEVELS.index(self.level) + 1 :])

    def is_unknown(self, word: WordUse) -> bool:
        marked = self.marked_unknown(word)
        return word.level in self.levels_above if marked is None else marked

    def marked_unknown(self, word: WordUse) -> bool | None:
        if word.lemma in self.exceptions:
            return self.exceptions[word.lemma]
        inherited = self.exceptions.get(word.headword, self.by_spelling.get(word.bare_lemma))
        if inherited is None or self.is_unmarked(word.lemma) or self.is_unmarked(word.headword):
            return None
        return inherited

    def mark(self, word: WordUse) -> Mark | None:
        unknown = self.marked_unknown(word)
        return None if unknown is None else "unknown" if unknown else "known"


@dataclass(frozen=True)
class Definition:
    text: str
    meanings: list[str]
    by_class: Mapping[str, list[str]] = field(default_factory=dict)
    """The meanings of each part of speech, where the dictionary tells them apart."""


class Learner:
    """A learner of whom nothing is known. A subclass answers from stored data."""

    def knowledge(self, lang: Lang) -> Knowledge:
        return Knowledge()

    def corrections(self, lang: Lang) -> Mapping[str, Level]:
        """The levels that the learner has given, by normalised sentence."""
        return {}

    def has_saved(self, lang: Lang, lemma: str) -> bool:
        return False

    def has_dictionary(self, lang: Lang) -> bool:
        return False

    def define(self, texts: Sequence[str], lang: Lang) -> dict[str, Definition]:
        """What their dictionaries say of each spelling that they list."""
        return {}
