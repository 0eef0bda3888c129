"""Chooses a sheet of an XLSX workbook, and reads it into a table."""

import re
from itertools import islice

from lisible.errors import LisibleError
from lisible.files import limits
from lisible.files.archives import naming_damage
from lisible.files.tables.header import find_header
from lisible.files.tables.sheets import Sheet, Workbook
from lisible.files.tables.table import Table, is_filled, plain_name

_PHRASE = re.compile(r"[^\W\d_] [^\W\d_]")


def read_workbook(data: bytes, wanted: str | None, header: bool | None = None) -> Table:
    rows: list[list[str]] = []
    cells = characters = 0
    with naming_damage("Excel workbook"):
        workbook = Workbook(data)
        sheet = _choose_sheet(workbook, wanted)
        _refuse_above_limits(*workbook.least_size(sheet))
        for index, row in workbook.filled_rows(sheet):
            cells += len(row)
            # A workbook stores each text once, however many cells show it.
            characters += sum(map(len, row))
            _refuse_above_limits(index + 1, cells)
            limits.refuse_above_size(characters, limits.MAX_FILE_BYTES, "As text, this sheet is")
            if index < len(rows):
                raise ValueError("The rows are out of order.")
            rows += [[] for _ in range(index - len(rows))] + [row]
    if not any(map(is_filled, rows)):
        raise LisibleError("empty_file", f"The sheet “{sheet.title}” is empty.", 422)
    return Table(rows, find_header(rows, header), ",", sheet.title, [each.title for each in workbook.sheets])


def _refuse_above_limits(rows: int, cells: int) -> None:
    # The header does not count.
    limits.refuse_above(rows - 1, limits.MAX_ROWS, "rows")
    limits.refuse_above(cells, limits.MAX_CELLS, "cells")


def _choose_sheet(workbook: Workbook, wanted: str | None) -> Sheet:
    if wanted is None:
        return max(workbook.sheets, key=lambda sheet: _promise(workbook, sheet))
    for spelling in (str, plain_name):
        for sheet in workbook.sheets:
            if spelling(sheet.title) == spelling(wanted):
                return sheet
    names = ", ".join(sheet.title for sheet in workbook.sheets)
    raise LisibleError("unknown_sheet", f"There is no sheet “{wanted}”. The sheets are: {names}.")


def _promise(workbook: Workbook, sheet: Sheet) -> tuple[bool, int, int]:
    """A visible sheet whose first rows hold text comes before a cover, or notes."""
    rows = [row for _, row in islice(workbook.filled_rows(sheet), 30)]
    with_text = sum(any(map(_PHRASE.search, row)) for row in rows)
    return sheet.is_visible, min(with_text, 10), min(len(rows), 10)
