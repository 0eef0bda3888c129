"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise

from lisible.errors import LisibleError
from lisible.files import limits
from lisible.files.tables.header import find_header, names_text
from lisible.files.tables.table import Table, is_filled

# A line that opens or closes a block of code, as chats and notes put around a table.
FENCE = re.compile(r"(?<![^\r\n])(?:```|~~~)[`~]*+\w*+[ \t]*+(?:\r\n?|\n|\Z)")

_DELIMITERS = "\t;,|"
# A list of sentences has no delimiter, and its commas are punctuation.
_NO_DELIMITER = "\x1f"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[\t;,]*(?:\r\n?|\n)', re.I)
_SENTENCE_END = re.compile(r"[.!?…][\s\"»”’)]*$")
_LETTER = re.compile(r"[^\W\d_]")
_LINE_LABEL = re.compile(r"\(?\w{1,4}[.)]|\W{1,2}|.{1,40}:|\W?[\d:]{1,5}:\d\d\b[\d.,]*\W?")
_WORDS_OF_A_SENTENCE = 7
_SAMPLE = 64 * 1024
_CELLS_REMEMBERED = 50_000

csv.field_size_limit(limits.MAX_CHARACTERS)


def read_delimited(text: str, usual_delimiter: str = ",", header: bool | None = None) -> Table:
    if FENCE.match(text.lstrip()):
        text = FENCE.sub("", text)
    hint = _EXCEL_HINT.match(text)
    if hint and hint[1] in _DELIMITERS:
        delimiter, text = hint[1], text[hint.end() :]
    else:
        delimiter = _find_delimiter(text[:_SAMPLE])
    limits.refuse_above(limits.count_lines(text), limits.MAX_ROWS, "rows")
    limits.refuse_above(text.count(delimiter), limits.MAX_CELLS, "cells")
    rows = _read_rows(text, delimiter)
    if delimiter == _NO_DELIMITER:
        has_bare_commas = any(len(row) > 1 for row in _parse(_lines(text[:_SAMPLE]), ",", False))
        return Table(rows, find_header(rows, header), usual_delimiter, has_bare_commas=has_bare_commas)
    table = Table(rows, find_header(rows, header), delimiter)
    _refuse_cut_sentences(table)
    return table


def starts_as_table(text: str) -> bool:
    """For input without a name: whether its first line is a header with a text column."""
    line = text.lstrip()[:1000].splitlines()[:1]
    rows = (row for delimiter in _DELIMITERS for row in csv.reader(line, delimiter=delimiter))
    return any(len(row) > 1 and names_text(row) and not row[1].startswith(" ") for row in rows)


def is_tab_separated(text: str) -> bool:
    """Return whether `text`, the start of a `.txt` file, is a table with or without a header."""
    rows = list(filter(is_filled, _parse(_lines(text[:_SAMPLE]), "\t", False)))
    # In prose a tab indents a line, or follows a list marker, a time or the name of a speaker.
    filled_rows = ([cell for cell in map(str.strip, row) if cell] for row in rows)
    records = [cells for cells in filled_rows if len(cells) > 1 and not _LINE_LABEL.fullmatch(cells[0])]
    if len(records) < 2:
        return False
    # Excel pads every row to one width, including a title and a row with empty cells.
    width, row_count = Counter(map(len, rows)).most_common(1)[0]
    if width < 2 or row_count < 0.75 * len(rows) or len(records) * 2 <= len(rows):
        return False
    # The numbered lines of a wrapped text continue each other's sentences.
    continuation_count = sum(
        before[0].isdecimal()
        and len(before) == 2
        and len(before[1].split()) >= _WORDS_OF_A_SENTENCE
        and not _SENTENCE_END.search(before[1][-20:])
        and after[1][0].islower()
        for before, after in pairwise(records)
    )
    return continuation_count * 3 < len(records)


def _parse(lines: Iterable[str], delimiter: str, strict: bool, spaced: bool = False) -> list[list[str]]:
    rows = csv.reader(lines, delimiter=delimiter, strict=strict, skipinitialspace=spaced)
    # Marks, dates and categories come again and again, and a copy of each would fill most of the memory.
    shared: Callable[[str], str] = lru_cache(_CELLS_REMEMBERED)(str)
    return [list(map(shared, row)) for row in rows]


def _lines(text: str) -> Iterable[str]:
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")


def _is_spaced(sample: str, delimiter: str) -> bool:
    """`1, "Oui, je viens."`: typed with a space after each delimiter, which would hide the quotes."""
    return f'{delimiter} "' in sample and not re.search(rf'{re.escape(delimiter)}["\w]', sample)


def _find_delimiter(sample: str) -> str:
    fitness = {delimiter: _fitness(sample, delimiter) for delimiter in _DELIMITERS}
    best = max(fitness, key=fitness.__getitem__)
    return best if fitness[best] >= 0.5 else _NO_DELIMITER


def _fitness(sample: str, delimiter: str) -> float:
    """How evenly this delimiter cuts the rows. A header that names the text counts as much again."""
    rows = list(filter(is_filled, _parse(_lines(sample), delimiter, False, _is_spaced(sample, delimiter))))
    cut = [row for row in rows if len(row) > 1]
    if not cut:
        return 0
    width, count = Counter(map(len, cut)).most_common(1)[0]
    # A false delimiter cuts through quoted cells.
    torn = sum(any(cell.count('"') % 2 for cell in row) for row in cut)
    evenness = (count + len(cut) - torn / 2) / 2 / len(rows)
    header = find_header(rows)
    if header is not None and len(rows[header]) > 1 and names_text(rows[header]):
        return evenness + (1 if len(rows[header]) == width else 0.5)
    if header is not None and len(rows[header]) == 1 and delimiter != "\t":
        return 0
    is_punctuation = sum(_is_punctuated(row, delimiter) for row in cut) * 2 > len(cut)
    is_named = header is not None and not _is_one_sentence(rows[header])
    return 0 if is_punctuation and not is_named else evenness


def _is_punctuated(row: list[str], delimiter: str) -> bool:
    """People type `maison ; house` for two cells, so a semicolon needs more proof than a comma."""
    if delimiter == ",":
        return row[1].startswith(" ") and row[0][-1:].isalpha()
    return delimiter == ";" and _is_one_sentence(row)


def _is_one_sentence(row: list[str]) -> bool:
    """Whether the second cell carries on a sentence that the first began."""
    words = row[0].split()
    if len(row) < 2 or not words or not row[1][:1].isspace() or _SENTENCE_END.search(row[0][-20:]):
        return False
    opening = _LETTER.search(row[0])
    if not opening:
        return False
    has_capital, goes_on = opening[0].isupper(), row[1].lstrip()[:1].islower()
    is_clause = any(map(str.islower, words[1:]))
    is_whole = _SENTENCE_END.search(row[-1][-20:]) or len(" ".join(row).split()) >= _WORDS_OF_A_SENTENCE
    return bool(is_whole) and has_capital + goes_on + is_clause >= 2


def _read_rows(text: str, delimiter: str) -> list[list[str]]:
    spaced = _is_spaced(text[:_SAMPLE], delimiter)
    try:
        return _parse(_lines(text), delimiter, True, spaced)
    except csv.Error:
        return _read_typed_rows(text, delimiter, spaced)


def _read_typed_rows(text: str, delimiter: str, spaced: bool) -> list[list[str]]:
    """Quotes that break CSV's rules are part of the text, provided that each such line is a whole row."""
    rows: list[list[str]] = []
    literal = []
    for line in _lines(text):
        try:
            rows += csv.reader([line], delimiter=delimiter, strict=True, skipinitialspace=spaced)
        except csv.Error:
            literal.append(len(rows))
            rows.append(line.rstrip("\r\n").split(delimiter))
    width = Counter(len(row) for row in rows if row).most_common(1)[0][0]
    for index in literal:
        if len(rows[index]) != width:
            message = (
                f"Line {index + 1} has an unmatched quotation mark. Close it, or double it inside a cell."
            )
            raise LisibleError("invalid_table", message, 422)
    return rows


def _refuse_cut_sentences(table: Table) -> None:
    """`1,Oui, je viens.` under a header of two cells: rating half of the sentence would be silently wrong."""
    width = len(table.header)
    if not width or table.delimiter == "\t":
        return
    for index, row in table.records():
        if len(row) > width and is_filled(row[width:]) and any(cell.startswith(" ") for cell in row[1:]):
            message = (
                f"Row {index + 1} has {len(row)} cells and the header has {width}. "
                f"Put quotation marks around text that contains “{table.delimiter}”."
            )
            raise LisibleError("invalid_table", message, 422)
