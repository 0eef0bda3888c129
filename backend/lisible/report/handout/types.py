"""What the teacher chooses, and the handout that comes of it."""

from dataclasses import dataclass, field
from typing import Literal

from lisible.languages import Lang

Exercise = Literal["words", "expressions", "matching"]
Times = tuple[int, int]
"""From and to, in milliseconds."""


@dataclass(frozen=True, kw_only=True)
class Choices:
    title: str | None = None
    instructions: Lang | None = None
    """The language of headings and instructions. By default, the text's."""
    with_text: bool = True
    with_glossary: bool = True
    gloss: dict[str, str | None] = field(default_factory=dict)
    """Lemmas to have in the glossary, each with the teacher's own meaning or None."""
    drop: list[str] = field(default_factory=list)
    suggestions: list[str] | None = None
    """The lemmas that the glossary starts from, so that edits add none. By default, Lisible selects them."""
    exercises: list[Exercise] = field(default_factory=list)
    structure: str | None = None
    """The id of the structure to make a gap-fill on."""
    swap_items: list[str] = field(default_factory=list)
    """The ids of gap-fill items to replace, applied in this order."""
    remove_items: list[str] = field(default_factory=list)
    unmask: list[str] = field(default_factory=list)
    """Offensive words to print as written: ids of single occurrences, or lemmas or forms for all of them."""
    scenes: list[Times] | None = None
    """Of a film. By default, the scene that has most of the glossary."""


@dataclass(frozen=True)
class Gloss:
    lemma: str
    meaning: str
    is_expression: bool


@dataclass(frozen=True)
class ExerciseItem:
    id: str
    """The hash of its sentence, which no other item of the handout uses."""
    exercise: str
    text: str
    answer: str
    removed: bool
    can_swap: bool


@dataclass(frozen=True)
class OffensiveWord:
    """One occurrence in the printed text."""

    id: str
    text: str
    lemma: str
    sentence: str
    masked: bool


@dataclass(frozen=True)
class Scene:
    start_ms: int
    end_ms: int
    opening: str
    lines: int
    glossed: int
    """How many entries of the glossary it has."""
    strong_language: bool


@dataclass(frozen=True)
class Run:
    text: str
    bold: bool = False


@dataclass(frozen=True)
class Paragraph:
    runs: list[Run]
    style: Literal["text", "heading", "line", "item", "bank"] = "text"
    """A line is verse or speech, an item belongs to an exercise, and a bank lists the words for the gaps."""


@dataclass(frozen=True)
class Section:
    kind: Literal["text", "glossary", "gaps", "matching", "answers"]
    heading: str = ""
    instruction: str = ""
    paragraphs: list[Paragraph] = field(default_factory=list)
    rows: list[tuple[str, str]] = field(default_factory=list)
    new_page: bool = False


@dataclass(frozen=True, kw_only=True)
class Handout:
    title: str
    lang: Lang
    instructions: Lang
    sections: list[Section]
    glossary: list[Gloss]
    suggestions: list[str]
    """The lemmas that the glossary started from, before `gloss` and `drop`."""
    items: list[ExerciseItem]
    swapped_items: list[str]
    """Those of `Choices.swap_items` that were replaced."""
    scenes: list[Scene]
    """All of a film's scenes, to choose from."""
    chosen_scenes: list[Times]
    masked: int
    """How many offensive words were replaced."""
    left_out: list[str]
    """The exercises that were asked for, and for which the text has nothing."""
