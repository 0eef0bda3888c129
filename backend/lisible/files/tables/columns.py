"""Finds the column that holds a table's text."""

import re
from collections import Counter
from itertools import islice

from lisible.errors import LisibleError
from lisible.files.tables.header import names_text
from lisible.files.tables.table import Table, plain_name

_WORD = re.compile(r"(?<![\w/.@])[^\W\d_]{2,}(?![\w/@])")
# Columns that go with the text, and are seldom the text.
_COMPANION = re.compile(r"(?:traduction|translation|consigne|instruction|prompt)s?\b")
_ROWS_SAMPLED = 1000


def text_columns(table: Table) -> list[int]:
    """The columns that could be the text, likeliest first."""
    words: Counter[int] = Counter()
    for _, row in islice(table.records(), _ROWS_SAMPLED):
        words.update({column: len(_WORD.findall(cell[:1000])) for column, cell in enumerate(row)})
    most = max(words.values(), default=0)
    if not most:
        raise LisibleError("no_text_column", "This table has no column of text.", 422)
    named = [
        column for column, name in enumerate(table.header) if words[column] * 8 >= most and names_text([name])
    ]
    wordy = [column for column in sorted(words) if words[column] * 2 > most and column not in named]
    wordy.sort(key=lambda column: bool(_COMPANION.match(plain_name(table.cell(table.header, column)))))
    return named + wordy


def holds_wording(table: Table, column: int) -> bool:
    """Whether a column has words or phrases, however short, and not people's names or a few categories."""
    cells = [table.cell(row, column)[:1000] for _, row in islice(table.records(), _ROWS_SAMPLED)]
    worded = {cell for cell in cells if any(map(str.islower, _WORD.findall(cell)))}
    return len(worded) * 2 > len(cells)


def choose_column(table: Table, wanted: str | int | None = None) -> int:
    """The column with that name, number (from 1) or letter; else the likeliest."""
    if wanted is None:
        return text_columns(table)[0]
    name = str(wanted).strip()
    column = None
    if isinstance(wanted, str):
        column = table.header.index(wanted) if wanted in table.header else table.find_column(name)
    if column is None and re.fullmatch(r"[0-9]{1,5}|[A-Za-z]", name):
        column = int(name) - 1 if name.isdigit() else ord(name.upper()) - ord("A")
    if column is None or not 0 <= column < table.width:
        choices = ", ".join(column_names(table)[:30])
        raise LisibleError("unknown_column", f"There is no column “{name}”. The columns are: {choices}.")
    return column


def column_names(table: Table) -> list[str]:
    return [table.cell(table.header, column).strip() or str(column + 1) for column in range(table.width)]
