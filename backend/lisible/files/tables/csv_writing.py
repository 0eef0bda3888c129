"""CSV that a spreadsheet opens with its accents, and in which no text runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable
from typing import NamedTuple

from lisible.files.tables.table import Number

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_SIGNED_NUMBER = re.compile(r"[+-]\d[\d.,\xa0\u202f]*(?:[eE][+-]?\d+)?(?:\s?[%€$£])?")


class CsvStyle(NamedTuple):
    delimiter: str = ","
    decimal_mark: str = "."


def write_csv(rows: Iterable[Iterable[object]], delimiter: str = ",", decimal_mark: str = ".") -> bytes:
    """UTF-8 with a byte-order mark. `None` is an empty cell."""
    content = io.BytesIO()
    with io.TextIOWrapper(content, "utf-8-sig", errors="replace", newline="") as stream:
        written = ((_written(cell, decimal_mark) for cell in row) for row in rows)
        csv.writer(stream, delimiter=delimiter).writerows(written)
        stream.flush()
        return content.getvalue()


def needs_guard(cell: object) -> bool:
    """Whether a spreadsheet would take this text for a formula."""
    return isinstance(cell, str) and bool(_FORMULA.match(cell)) and not _SIGNED_NUMBER.fullmatch(cell)


def _written(cell: object, decimal_mark: str) -> object:
    if isinstance(cell, float | Number):
        return str(cell).replace(".", decimal_mark)
    return f"'{cell}" if needs_guard(cell) else cell


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that `write_csv` may have given it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
