"""Sentences, words and grammar as tables in the terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from lisible.cli.display.escaping import harmless
from lisible.cli.display.style import LabelledLines, chip, grid
from lisible.rating.levels import LEVELS
from lisible.rating.meanings import in_one_line
from lisible.report.export import clock
from lisible.report.types import Report, Sentence, WordEntry

# The language that the command line speaks.
INTERFACE = "en"
_LONGEST_EXAMPLE = 160


def sentence_list(
    sentences: Sequence[Sentence], longest: int | None, structure: str | None = None
) -> RenderableType:
    """With a `structure`, its words stand out. Without, each sentence is followed by all that it has."""
    rows = []
    for sentence in sentences:
        time = "" if sentence.start_ms is None else f"{clock(sentence.start_ms)}  "
        score = f"{sentence.score:.2f}" if sentence.score else ""
        names = [each.id for each in sentence.grammar] + [f"“{each.lemma}”" for each in sentence.expressions]
        note = sentence.reason.replace("_", " ") if sentence.reason else ", ".join(dict.fromkeys(names))
        text = _marked(sentence, longest, structure)
        text.append(f" ({note})" if note and not structure else "", "dim")
        rows.append((Text.assemble(chip(sentence.level), f"  {score:4}  ", (time, "dim")), text))
    return LabelledLines(rows)


def grammar_list(report: Report) -> RenderableType:
    table = grid("", "", "", "", right=(2,))
    for entry in report.grammar:
        name = Text.assemble(entry.name[INTERFACE], (f"\n{entry.id}", "dim"))
        example = _marked(report.sentences[entry.examples[0]], _LONGEST_EXAMPLE, entry.id)
        table.add_row(chip(entry.level), name, Text(f"×{entry.count:,}", "dim"), example)
    return table


def word_list(words: Sequence[WordEntry]) -> RenderableType:
    explained = [[in_one_line(word.plain) for word in words], [word.meaning or "" for word in words]]
    columns = [column for column in explained if any(column)]
    table = grid(*[""] * (2 + len(columns)))
    if columns:
        for word, *meanings in zip(words, *columns, strict=True):
            table.add_row(chip(word.level), _counted(word), *map(harmless, meanings))
        return table
    for level in reversed(LEVELS):
        if at_level := [_counted(word) for word in words if word.level == level]:
            table.add_row(chip(level), Text(", ").join(at_level))
    return table


def _marked(sentence: Sentence, longest: int | None, structure: str | None) -> Text:
    text = Text(harmless(sentence.text, longest))
    for start, end in (span for each in sentence.grammar if each.id == structure for span in each.words):
        text.stylize("bold underline", start, end)
    return text


def _counted(word: WordEntry) -> Text:
    return Text.assemble(harmless(word.lemma), (f"\xa0×{word.count}" if word.count > 1 else "", "dim"))
