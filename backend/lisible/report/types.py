"""The report. Its JSON has the same fields."""

from dataclasses import dataclass
from typing import Literal

from lisible.files.unread import Unread
from lisible.languages import Lang
from lisible.rating.fit import Fit
from lisible.rating.grammar.analysis import Span
from lisible.rating.levels import Level
from lisible.rating.results import Summary
from lisible.rating.words.choosing import HardWord
from lisible.text.reasons import Reason

Kind = Literal["text", "document", "table", "film"]
Unit = Literal["sentence", "line", "passage"]


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    end: int
    """Code points into the sentence's `text`."""
    lemma: str
    level: Level
    unknown: bool
    pos: str
    offensive: bool


@dataclass(frozen=True, slots=True)
class Grammar:
    """One use of a structure."""

    id: str
    level: Level
    start: int
    end: int
    words: list[Span]
    """Where its own words are, since others may stand between them."""


@dataclass(frozen=True, slots=True)
class Expression:
    lemma: str
    level: Level
    start: int
    end: int
    words: list[Span]
    unknown: bool
    meaning: str
    literal: bool
    """Whether the same words may be meant plainly."""
    offensive: bool


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence, a line of lyrics or a table's cell. Without a level, it has a reason."""

    text: str
    level: Level | None
    score: float | None
    lang: Lang | None
    reason: Reason | None
    corrected: bool
    """Whether the level is the user's own, given as feedback."""
    paragraph: int
    """Shared by the sentences of a paragraph or stanza. In a table, the index of the row."""
    heading: bool = False
    start_ms: int | None = None
    end_ms: int | None = None
    words: tuple[Word, ...] = ()
    """Empty in a table, unless a class level is given."""
    hardest: tuple[HardWord, ...] = ()
    """Those of `words` that explain its level."""
    grammar: tuple[Grammar, ...] = ()
    expressions: tuple[Expression, ...] = ()


@dataclass(frozen=True)
class Chapter:
    title: str
    start: int
    end: int
    """Its sentences are `report.sentences[start:end]`."""
    summary: Summary | None


@dataclass(frozen=True)
class WordEntry:
    """A word or an expression."""

    lemma: str
    lang: Lang
    level: Level
    count: int
    sentence: int
    """The index of the first sentence that has it."""
    meaning: str | None
    """From the user's dictionary."""
    plain: tuple[str, ...]
    """In easier words of the same language, best first."""
    pos: str | None
    """None for an expression."""


@dataclass(frozen=True)
class StructureEntry:
    id: str
    level: Level
    name: dict[str, str]
    explanation: dict[str, str]
    """Both by interface language."""
    count: int
    sentences: list[int]
    """The indexes of all the sentences that have it."""
    examples: list[int]
    """The few of them that show it best."""


@dataclass(frozen=True)
class Selection:
    """The sentences of a report that have one structure."""

    structure: StructureEntry
    sentences: list[Sentence]


@dataclass(frozen=True)
class ForClass:
    """What is above a class's level."""

    level: Level
    sentences: list[int]
    sentence_share: float
    word_share: float
    glossary: list[WordEntry]


@dataclass(frozen=True)
class Stretch:
    start_ms: int
    end_ms: int
    level: Level | None
    score: float | None


@dataclass(frozen=True)
class Film:
    confidence: str
    low: Level
    high: Level
    """The range that the film's true level is likely to lie in."""
    words_per_minute: int | None
    duration_ms: int
    timeline: list[Stretch]
    cues: int
    skipped_cues: int


@dataclass(frozen=True)
class RatedTable:
    rows: list[list[str]]
    """Every cell of the input. A sentence's `paragraph` is its index here."""
    header_row: int | None
    delimiter: str
    column: int
    columns: list[str]
    sheet: str | None
    sheets: list[str]


@dataclass(frozen=True, kw_only=True, repr=False)
class Report:
    name: str
    kind: Kind
    unit: Unit
    title: str | None
    lang: Lang
    summary: Summary
    unread: list[Unread]
    """What the level does not take into account."""
    word_count: int
    """Running words in `lang`, without names and numbers."""
    word_shares: dict[Level, float]
    fit: Fit | None
    """None until the learner has set a level."""
    hardest_sentences: list[int]
    hardest_words: list[WordEntry]
    words_to_learn: list[WordEntry]
    cloud: list[WordEntry]
    expressions: list[WordEntry]
    """All of them, commonest first."""
    grammar: list[StructureEntry]
    """Easiest first."""
    strong_language: bool
    """Whether it has offensive words. They are in none of the lists."""
    for_class: ForClass | None
    chapters: list[Chapter]
    film: Film | None
    table: RatedTable | None
    sentences: list[Sentence]

    @property
    def level(self) -> Level:
        return self.summary.level

    @property
    def score(self) -> float:
        return self.summary.score

    def __repr__(self) -> str:
        return f"<Report {self.name!r}: {self.lang}, {self.level} ({self.score})>"
