"""Judges a sheet's columns by what they hold."""

from dataclasses import dataclass
from statistics import fmean

from lisible.files.tables.table import Table, plain_name
from lisible.languages import Lang
from lisible.learner.word_lists.entries import UNLISTED, entries_in, is_annotation, lemma_of, nativeness
from lisible.learner.word_lists.names import header_weight
from lisible.learner.word_lists.sheets import Sheet

_ROWS_SAMPLED = 300
_WEIGHT_OF_PHRASE = 0.4
# A column must be clearly better than one to its left, as synonyms and example words are not.
_NEARLY_AS_GOOD = 0.85
_SURELY_NATIVE = 0.85
_FOREIGN_BELOW = 0.35
# The nativeness of a listed word which another language uses more, such as a loanword.
_LISTED_NATIVENESS = 1 - UNLISTED


@dataclass(frozen=True)
class Column:
    index: int
    score: float
    """How many different words of the language it holds. A deck's name or a language counts once."""
    nativeness: list[float]
    is_varied: bool
    """Whether it holds words that mostly differ, rather than categories or sentences."""
    has_distinct_entries: bool
    row_nativeness: dict[int, float]
    """The nativeness of each cell's first entry, by row index. A phrase counts for less."""


@dataclass(frozen=True)
class Choice:
    columns: list[int]
    """One, unless the sheet is a grid of words. None if it holds no word of the language."""
    reverse: int | None = None
    """The column of translations, where a row that was written the other way round has its word."""


def choose_columns(sheet: Sheet, rows: list[list[str]], lang: Lang) -> Choice:
    sample = rows[:: len(rows) // _ROWS_SAMPLED + 1]
    names = [plain_name(Table.cell(sheet.header, index)) for index in range(sheet.width)]
    columns = [
        _judge(index, [Table.cell(row, index) for row in sample], header_weight(name, lang), lang)
        for index, name in enumerate(names)
        if index not in sheet.reserved and index not in sheet.language_columns
    ]
    columns = [column for column in columns if column.nativeness]
    if not columns:
        return Choice([0] if sheet.width == 1 else [])
    highest = max(column.score for column in columns)
    best = next(column for column in columns if column.score >= highest * _NEARLY_AS_GOOD)
    others = [column for column in columns if column is not best and column.is_varied]
    is_whole = not sheet.header and not sheet.reserved and len(others) == len(columns) - 1
    if is_whole and others and fmean(n for other in others for n in other.nativeness) >= _SURELY_NATIVE:
        return Choice([column.index for column in columns])
    if fmean(best.nativeness) < _FOREIGN_BELOW:
        return Choice([])
    return Choice([best.index], _find_reverse_column(best, columns))


def is_swapped(word_nativeness: float, translation_nativeness: float) -> bool:
    """Return whether a row's translation is clearly more native than its word."""
    return translation_nativeness >= word_nativeness + UNLISTED


def _find_reverse_column(word_column: Column, columns: list[Column]) -> int | None:
    """Return the index of the column of translations, if some rows have their word there.

    That is the nearest column that is mostly foreign where `word_column` is not. Others hold notes, and a
    column in the list's own language holds synonyms or definitions.
    """
    for column in sorted(columns, key=lambda column: abs(column.index - word_column.index)):
        if column is word_column or not column.has_distinct_entries:
            continue
        row_indexes = word_column.row_nativeness.keys() & column.row_nativeness.keys()
        pairs = [(word_column.row_nativeness[index], column.row_nativeness[index]) for index in row_indexes]
        if sum(min(pair) > _LISTED_NATIVENESS for pair in pairs) * 2 < len(pairs):
            # A loanword is less native than its synonym, so it is no evidence of swapped rows.
            has_swapped_row = any(
                word < _LISTED_NATIVENESS and is_swapped(word, other) for word, other in pairs
            )
            return column.index if has_swapped_row else None
    return None


def find_column(sheet: Sheet, wanted: str) -> int | None:
    """By name, by number from 1, or by letter."""
    names, name = list(map(plain_name, sheet.header)), plain_name(wanted)
    if name.isdecimal():
        index = int(name) - 1
    elif name and name in names:
        index = names.index(name)
    else:
        index = ord(name) - ord("a") if len(name) == 1 else -1
    return index if 0 <= index < sheet.width else None


def _judge(index: int, cells: list[str], weight: float, lang: Lang) -> Column:
    first_entries = {
        row: entry.lower() for row, cell in enumerate(cells) for entry in entries_in(cell, lang)[:1]
    }
    texts = [entry for entry in first_entries.values() if any(map(str.isalpha, entry))]
    entries = nativeness((entry for entry in texts if not is_annotation(entry, lang)), lang)
    if sum(entry in entries for entry in texts) * 2 < len(texts):
        entries = {}
    words = {entry for entry in entries if lemma_of(entry, lang)}
    weighted = {
        entry: native * (1 if entry in words else _WEIGHT_OF_PHRASE) for entry, native in entries.items()
    }
    score = sum(weighted.values())
    row_nativeness = {row: weighted[entry] for row, entry in first_entries.items() if entry in entries}
    is_varied, has_distinct_entries = (len(distinct) * 2 > len(texts) for distinct in (words, entries))
    return Column(
        index, score * weight, list(entries.values()), is_varied, has_distinct_entries, row_nativeness
    )
