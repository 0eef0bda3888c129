"""Lays out the exercises and their answers. The same text and choices always give the same exercises."""

import random
from collections.abc import Iterable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from lisible.files.tables.table import plain_name
from lisible.report.handout.gaps import GapItem, build_lemma_items, build_structure_items, find_sources
from lisible.report.handout.selection import ItemSelection
from lisible.report.handout.types import Choices, ExerciseItem, Gloss, Paragraph, Run, Section
from lisible.report.types import Sentence

_MOST_ITEMS = 12


class Task(NamedTuple):
    section: Section
    answers: list[str]


class ExerciseSet(NamedTuple):
    tasks: dict[str, Task | None]
    """Each requested exercise by name, or None if it has no items."""
    items: list[ExerciseItem]
    swapped_ids: list[str]


def build_exercises(
    sentences: Sequence[Sentence], title: str, glossary: Sequence[Gloss], choices: Choices
) -> ExerciseSet:
    names = [*dict.fromkeys(choices.exercises), *(["structure"] if choices.structure else [])]
    sources = find_sources(sentences, title) if names else []
    candidates = {}
    for name in {"words", "expressions"}.intersection(names):
        lemmas = {gloss.lemma for gloss in glossary if gloss.is_expression == (name == "expressions")}
        candidates[name] = list(build_lemma_items(name, sources, lemmas))
    if choices.structure:
        candidates["structure"] = list(build_structure_items(sources, choices.structure))
    selection = ItemSelection(candidates)
    swapped_ids = list(filter(selection.swap_item, dict.fromkeys(choices.swap_items)))

    tasks, summaries, removed_ids = {}, [], set(choices.remove_items)
    for name in names:
        items = selection.get_items(name)
        printed_items = [item for item in items if item.source.id not in removed_ids]
        tasks[name] = matching(glossary) if name == "matching" else _build_gap_task(printed_items)
        for item in items:
            is_removed, can_swap = item.source.id in removed_ids, bool(selection.find_replacement(item))
            summaries.append(
                ExerciseItem(item.source.id, name, item.prompt, item.answer, is_removed, can_swap)
            )
    return ExerciseSet(tasks, summaries, swapped_ids)


def matching(glossary: Sequence[Gloss]) -> Task | None:
    """Two words with one meaning would have two right answers, so only the first is used."""
    lemma_of: dict[str, str] = {}
    for gloss in glossary:
        if gloss.meaning.strip() and len(lemma_of) < _MOST_ITEMS:
            lemma_of.setdefault(gloss.meaning, gloss.lemma)
    if len(lemma_of) < 2:
        return None
    meanings = list(lemma_of)
    shuffled, chance = meanings.copy(), random.Random(" ".join(lemma_of.values()))
    while any(map(str.__eq__, meanings, shuffled, strict=False)):
        chance.shuffle(shuffled)
    letters = dict(zip(shuffled, ascii_lowercase, strict=False))
    rows = [
        (f"{number}. {lemma}  ____", f"{letters[beside]}. {beside}")
        for number, (lemma, beside) in enumerate(zip(lemma_of.values(), shuffled, strict=True), 1)
    ]
    return Task(Section("matching", rows=rows), [f"{lemma_of[each]} – {letters[each]}" for each in meanings])


def in_a_row(entries: Iterable[str]) -> str:
    """A line may break between entries, and not inside one."""
    return "\u00a0\u00a0·  ".join(entry.replace(" ", "\u00a0") for entry in entries)


def _build_gap_task(items: Sequence[GapItem]) -> Task | None:
    if not items:
        return None
    paragraphs = [
        Paragraph([Run(f"{number}. {item.prompt}")], "item") for number, item in enumerate(items, 1)
    ]
    if bank := sorted(filter(None, map(_get_bank_entry, items)), key=plain_name):
        paragraphs.insert(0, Paragraph([Run(in_a_row(bank))], "bank"))
    return Task(Section("gaps", paragraphs=paragraphs), [item.answer for item in items])


def _get_bank_entry(item: GapItem) -> str | None:
    if not item.lemma or item.exercise == "expressions":
        return item.lemma
    # An uppercase letter in the word box would show which gap starts its sentence.
    return item.answer.lower() if item.lemma.islower() else item.answer
