"""Puts a handout together: the text or scenes, the glossary, the exercises and their answers."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import PurePath

from lisible.errors import LisibleError
from lisible.files.documents.plain_text import ends_sentence
from lisible.report.grammar import select_structure
from lisible.report.handout.exercises import Task, build_exercises, in_a_row
from lisible.report.handout.film_title import derive_film_title
from lisible.report.handout.glossary import choose_glossary, suggest_lemmas
from lisible.report.handout.items import cut_at, is_offensive, items_of
from lisible.report.handout.masking import apply_unmasking, find_offensive_words
from lisible.report.handout.scenes import best_scene, clock, find_scenes, lines_between
from lisible.report.handout.types import (
    Choices,
    Gloss,
    Handout,
    OffensiveWord,
    Paragraph,
    Run,
    Section,
    Times,
)
from lisible.report.handout.wording import WORDING
from lisible.report.types import Report, Sentence

_MASK = "[…]"
_LONGEST_HEADING = 90

Wording = Mapping[str, str]


def make_handout(report: Report, choices: Choices) -> Handout:
    """The report must be for a class. Nothing here depends on the user's own level or words."""
    if report.kind == "table":
        raise LisibleError("table_handout", "A handout is made from a text or subtitles, not a table.", 422)
    instructions = choices.instructions or report.lang
    wording = WORDING.get(instructions, WORDING["en"])
    report = replace(
        report, sentences=[apply_unmasking(sentence, choices.unmask) for sentence in report.sentences]
    )
    suggestions = suggest_lemmas(report, choices)
    glossary = choose_glossary(report, suggestions, choices)
    glossed = {gloss.lemma for gloss in glossary if choices.with_glossary}
    scenes = (
        find_scenes(report.sentences, {gloss.lemma for gloss in glossary}) if report.kind == "film" else []
    )
    times: list[Times] = []
    if scenes:
        times = [best_scene(scenes)] if choices.scenes is None else sorted(set(choices.scenes))
    paragraphs = [] if scenes else _paragraphs(report)
    title = _title(report, paragraphs) if choices.title is None else choices.title

    sections, shown = [], []
    if choices.with_text and paragraphs:
        shown = report.sentences
        sections.append(Section("text", paragraphs=list(_text(report, paragraphs, title, glossed))))
    if choices.with_glossary:
        sections += _glossaries(glossary, bool(scenes), wording)
    for each in times if choices.with_text else []:
        lines = lines_between(report.sentences, each)
        if not lines:
            message = f"Nothing is said from {clock(each[0])} to {clock(each[1])}."
            raise LisibleError("empty_scene", message, 422)
        shown += lines
        spoken = [Paragraph(_runs(line, glossed), "line") for line in lines]
        sections.append(Section("text", wording["scene"].format(*map(clock, each)), paragraphs=spoken))
    tasks, items, swapped_ids = build_exercises(report.sentences, title, glossary, choices)
    sections += _exercises(_label_tasks(tasks, report, choices, wording), wording, bool(sections))
    return Handout(
        title=title,
        lang=report.lang,
        instructions=instructions,
        sections=sections,
        glossary=glossary,
        suggestions=suggestions,
        items=items,
        swapped_items=swapped_ids,
        scenes=scenes,
        chosen_scenes=times,
        masked=sum(item.offensive for sentence in shown for item in items_of(sentence)),
        left_out=[name for name, task in tasks.items() if not task],
    )


def list_offensive_words(report: Report, choices: Choices, handout: Handout) -> list[OffensiveWord]:
    """Return the offensive words in the printed text of `handout`, including those that were unmasked."""
    sentences = report.sentences if choices.with_text else []
    if handout.scenes:
        sentences = [line for times in handout.chosen_scenes for line in lines_between(sentences, times)]
    words = (word for sentence in sentences for _, word in find_offensive_words(sentence, choices.unmask))
    return list({word.id: word for word in words}.values())


def _paragraphs(report: Report) -> list[list[Sentence]]:
    return [list(group) for _, group in groupby(report.sentences, lambda each: each.paragraph)]


def _is_heading(paragraph: Sequence[Sentence]) -> bool:
    """Plain text marks a heading only by its shape."""
    [first, *others] = paragraph
    is_open = not ends_sentence(first.text) and first.text[-1] not in ",;:"
    is_bare = is_open and first.text[0].isalnum() and len(first.text) <= _LONGEST_HEADING
    return first.heading or (is_bare and not others)


def _title(report: Report, paragraphs: Sequence[list[Sentence]]) -> str:
    if report.title:
        return report.title
    if len(paragraphs) > 1 and _is_heading(paragraphs[0]) and not any(map(is_offensive, paragraphs[0])):
        return " ".join(each.text for each in paragraphs[0])
    return derive_film_title(report.name) if report.kind == "film" else PurePath(report.name).stem


def _text(
    report: Report, paragraphs: Sequence[list[Sentence]], title: str, glossed: Collection[str]
) -> Iterator[Paragraph]:
    between = Run("\n" if report.unit == "line" else " ")
    for number, paragraph in enumerate(paragraphs):
        if number == 0 and " ".join(each.text for each in paragraph) == title:
            continue
        runs = [run for sentence in paragraph for run in (between, *_runs(sentence, glossed))][1:]
        is_heading = report.unit != "line" and number + 1 < len(paragraphs) and _is_heading(paragraph)
        yield Paragraph(runs, "heading" if is_heading else "text")


def _runs(sentence: Sentence, glossed: Collection[str]) -> list[Run]:
    """The glossary's words are bold, and offensive ones masked."""
    items = items_of(sentence)
    offensive = [span for item in items if item.offensive for span in item.spans]
    bold = [span for item in items if item.lemma in glossed for span in item.spans]
    runs, start = [], 0
    for number, piece in enumerate(cut_at(sentence.text, offensive)):
        if number % 2:
            runs.append(Run(_MASK))
        else:
            inside = [(first - start, end - start) for first, end in bold if 0 <= first - start < len(piece)]
            runs += [Run(text, bool(place % 2)) for place, text in enumerate(cut_at(piece, inside))]
        start += len(piece)
    return [run for run in runs if run.text]


def _glossaries(glossary: Sequence[Gloss], is_film: bool, wording: Wording) -> Iterator[Section]:
    rows: dict[str, list[tuple[str, str]]] = {"glossary": [], "film_words": [], "film_expressions": []}
    for gloss in glossary:
        name = ("film_expressions" if gloss.is_expression else "film_words") if is_film else "glossary"
        rows[name].append((gloss.lemma, gloss.meaning))
    return (Section("glossary", wording[name], rows=its_rows) for name, its_rows in rows.items() if its_rows)


def _label_tasks(
    tasks: Mapping[str, Task | None], report: Report, choices: Choices, wording: Wording
) -> list[Task]:
    """Return the tasks that are not empty, each with its heading and instruction."""
    if choices.structure:
        structure = select_structure(report, choices.structure).structure
        lang = choices.instructions or report.lang
        heading, about = (texts.get(lang, texts["en"]) for texts in (structure.name, structure.explanation))
        wording = {**wording, "structure": heading, "structure_how": f"{wording['structure_how']} {about}"}
    return [
        Task(replace(task.section, heading=wording[name], instruction=wording[f"{name}_how"]), task.answers)
        for name, task in tasks.items()
        if task
    ]


def _exercises(tasks: Sequence[Task], wording: Wording, follows_something: bool) -> list[Section]:
    """They start a page, so that they can be handed out without the text that holds their answers."""
    sections, answers = [], []
    for number, task in enumerate(tasks, 1):
        heading = wording["exercise"].format(number, task.section.heading)
        sections.append(replace(task.section, heading=heading, new_page=number == 1 and follows_something))
        answers.append(Paragraph([Run(heading)], "heading"))
        numbered = (f"{place}.\u00a0{each}" for place, each in enumerate(task.answers, 1))
        answers.append(Paragraph([Run(in_a_row(numbered))]))
    if answers:
        sections.append(Section("answers", wording["answers"], paragraphs=answers, new_page=True))
    return sections
