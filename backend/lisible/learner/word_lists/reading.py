"""Goes through a list's rows, and accounts for each as a word or as left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from lisible.errors import LisibleError
from lisible.files.tables.table import Table
from lisible.languages import Lang
from lisible.learner.word_lists.columns import Choice, choose_columns, find_column, is_swapped
from lisible.learner.word_lists.entries import entries_in, lemma_of, nativeness, plain_text
from lisible.learner.word_lists.names import language_named
from lisible.learner.word_lists.sheets import Sheet, read_sheets, refuse_above_limit
from lisible.runtime.models import installed_models

Reason = Literal["not_a_word", "other_language", "status"]
# By column: each entry, with its nativeness.
_Cells = dict[int, list[tuple[str, float]]]

_FIRST_WORDS = 12
_CELLS_AT_ONCE = 2000
_EXAMPLES = 3
_LONGEST_EXAMPLE = 40
_COLUMNS_OFFERED = 50
# Lute: 0 is unknown, 1 to 4 are being learnt, 5 is learnt, 98 or I is ignored, and 99 or W is well known.
_LUTE_LEARNT = frozenset({"5", "99", "w"})
_LUTE_UNLEARNT = frozenset("01234")


@dataclass
class LeftOut:
    count: int = 0
    examples: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ColumnPreview:
    number: int
    name: str
    examples: list[str]


@dataclass(frozen=True)
class SheetPreview:
    name: str | None
    columns: list[ColumnPreview]
    chosen: list[int]
    """The numbers of the columns that were read."""
    first_words: list[str]


@dataclass
class WordList:
    lemmas: list[str] = field(default_factory=list)
    """In the order of the file, with its repeats."""
    sheets: list[SheetPreview] = field(default_factory=list)
    left_out: dict[Reason, LeftOut] = field(default_factory=dict)

    def leave_out(self, reason: Reason, text: str) -> None:
        left = self.left_out.setdefault(reason, LeftOut())
        left.count += 1
        if len(left.examples) < _EXAMPLES and (example := _example(text)):
            left.examples.append(example)


def read_word_list(data: bytes, lang: Lang, columns: Sequence[str] = (), learnt: bool = True) -> WordList:
    """`columns` has one choice for all sheets, or one for each; an empty choice is left to the content.

    `learnt` says which rows are wanted from a list that records how well each word is known.
    """
    found = WordList()
    for place, sheet in enumerate(read_sheets(data)):
        wanted = columns[0] if len(columns) == 1 else Table.cell(columns, place)
        _read_sheet(sheet, lang, wanted.strip(), learnt, found)
    return found


def _read_sheet(sheet: Sheet, lang: Lang, wanted: str, learnt: bool, found: WordList) -> None:
    for title in sheet.titles:
        found.leave_out("not_a_word", title)
    rows = _wanted_rows(sheet, lang, learnt, found)
    if wanted:
        choice = Choice([_named_column(sheet, wanted)])
    else:
        choice = Choice([2], 3) if sheet.has_directions else choose_columns(sheet, rows, lang)
    start, used = len(found.lemmas), set()
    for row, cells in _with_entries(rows, choice, lang):
        if sheet.has_directions and not wanted:
            places = [2 if language_named(row[0]) == lang else 3]
        else:
            places = _places_in(row, cells, choice)
        used.update(places)
        entries = [entry for place in places for entry in cells[place]]
        if not entries:
            has_letters = any(map(str.isalpha, "".join(row)))
            found.leave_out("other_language" if has_letters and not places else "not_a_word", " ".join(row))
        row_start = len(found.lemmas)
        for entry, native in entries:
            if not (lemma := lemma_of(entry, lang)):
                found.leave_out("not_a_word", entry)
            elif wanted or native or _is_labelled(row, sheet):
                found.lemmas.append(_resolve_inflection(lemma, found.lemmas[row_start : row_start + 1], lang))
            else:
                found.leave_out("other_language", entry)
            refuse_above_limit(len(found.lemmas))
    first_words = list(dict.fromkeys(found.lemmas[start:]))[:_FIRST_WORDS]
    chosen = [place + 1 for place in sorted(used)]
    found.sheets.append(SheetPreview(sheet.name, _preview_columns(sheet), chosen, first_words))


def _wanted_rows(sheet: Sheet, lang: Lang, learnt: bool, found: WordList) -> list[list[str]]:
    """Those that the list does not itself give another language or status."""
    status = sheet.status_column
    unwanted = {"98", "i", *(_LUTE_UNLEARNT if learnt else _LUTE_LEARNT)}
    rows = []
    for row in sheet.rows:
        labels = [label for column in sheet.language_columns if (label := Table.cell(row, column).strip())]
        word = Table.cell(row, 2 if sheet.has_directions else 0)
        if labels and lang not in map(language_named, labels):
            found.leave_out("other_language", word)
        elif status is not None and Table.cell(row, status).strip().lower().removesuffix(".0") in unwanted:
            found.leave_out("status", word)
        else:
            rows.append(row)
    return rows


def _resolve_inflection(lemma: str, first_lemmas: list[str], lang: Lang) -> str:
    """Return the row's first lemma if `lemma` is an inflection of it, as `gone` is in `go, went, gone`."""
    is_inflection = first_lemmas and installed_models().words(lang).lemma_to_keep(lemma) == first_lemmas[0]
    return first_lemmas[0] if is_inflection else lemma


def _is_labelled(row: list[str], sheet: Sheet) -> bool:
    """Return whether the list states the language of `row`, so that a loanword in it needs no check."""
    return bool(sheet.header) and any(Table.cell(row, index).strip() for index in sheet.language_columns)


def _with_entries(rows: list[list[str]], choice: Choice, lang: Lang) -> Iterator[tuple[list[str], _Cells]]:
    """Each row, with what it holds in the columns that may be read."""
    places = [place for place in (*choice.columns, choice.reverse) if place is not None]
    step = _CELLS_AT_ONCE // (len(places) + 1) + 1
    for start in range(0, len(rows), step):
        some = rows[start : start + step]
        entries = [{place: entries_in(Table.cell(row, place), lang) for place in places} for row in some]
        native = nativeness((entry for cells in entries for own in cells.values() for entry in own), lang)
        for row, cells in zip(some, entries, strict=True):
            yield row, {place: [(entry, native[entry]) for entry in own] for place, own in cells.items()}


def _places_in(row: list[str], cells: _Cells, choice: Choice) -> list[int]:
    if choice.reverse is None:
        return choice.columns

    def rate(place: int) -> float:
        return max((native for _, native in cells[place]), default=0)

    is_reversed = is_swapped(rate(choice.columns[0]), rate(choice.reverse))
    return [choice.reverse] if is_reversed and Table.cell(row, choice.columns[0]).strip() else choice.columns


def _named_column(sheet: Sheet, wanted: str) -> int:
    column = find_column(sheet, wanted)
    if column is None:
        choices = "; ".join(
            f"{each.number}: {each.name or ', '.join(each.examples)}" for each in _preview_columns(sheet)
        )
        place = f" in the sheet “{sheet.name}”" if sheet.name else ""
        raise LisibleError(
            "unknown_column", f"There is no column “{wanted}”{place}. The columns are {choices}."
        )
    return column


def _preview_columns(sheet: Sheet) -> list[ColumnPreview]:
    def examples(column: int) -> list[str]:
        cells = (_example(Table.cell(row, column)) for row in sheet.rows[:100])
        return list(islice(filter(None, cells), _EXAMPLES))

    return [
        ColumnPreview(column + 1, _example(Table.cell(sheet.header, column)), examples(column))
        for column in range(min(sheet.width, _COLUMNS_OFFERED))
    ]


def _example(cell: str) -> str:
    return " ".join(plain_text(cell).split())[:_LONGEST_EXAMPLE]
