"""What the rater returns. Offsets count code points, as Python's own slices do."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from lisible.languages import Lang
from lisible.rating.grammar.analysis import Analysis
from lisible.rating.levels import Level
from lisible.text.reasons import Reason

Cause = Literal["vocabulary", "grammar", "expressions", "length", "speed"]


@dataclass(frozen=True)
class Rating:
    """Either a level and a score, or the reason why there are none."""

    level: Level | None
    score: float | None
    lang: Lang | None
    reason: Reason | None
    # Whether the level is the user's own, given as feedback.
    corrected: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class RatedSentence(Rating):
    text: str
    analysis: Analysis

    def rating(self) -> Rating:
        return Rating(self.level, self.score, self.lang, self.reason, corrected=self.corrected)


@dataclass(frozen=True)
class Summary:
    level: Level
    score: float
    shares: dict[Level, float]
    """The share of sentences at each level."""
    cause: Cause | None
    """What most made the level."""
    low: Level
    high: Level
    """The levels between which the true one is likely to lie."""
    thin: bool
    """Whether there are too few words to be sure."""


@dataclass(frozen=True)
class RatedBlock:
    lang: Lang | None
    sentences: list[RatedSentence]
    starts: list[int]
    """Where each sentence begins in the block."""


@dataclass(frozen=True)
class RatedText:
    blocks: list[RatedBlock]
    summary: Summary | None

    @property
    def sentences(self) -> list[RatedSentence]:
        return [sentence for block in self.blocks for sentence in block.sentences]


def main_language(sentences: Iterable[RatedSentence]) -> Lang | None:
    """The language that most of the rated text is in."""
    lengths = Counter[Lang]()
    for sentence in sentences:
        if sentence.level and sentence.lang:
            lengths[sentence.lang] += len(sentence.text)
    return max(lengths, key=lengths.__getitem__, default=None)
