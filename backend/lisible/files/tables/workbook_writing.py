"""Writes a new workbook, or adds columns to a sheet of the user's.

Only the sheet's XML is written, as a stream. Saving through openpyxl would drop charts and pictures,
hold every cell in memory, and put the user's text in a temporary file.
"""

import io
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import IO
from xml.sax.saxutils import XMLGenerator, escape
from xml.sax.xmlreader import AttributesImpl
from zipfile import ZIP_DEFLATED, ZipFile

import defusedxml.sax
import openpyxl
from openpyxl.styles import Alignment
from openpyxl.utils.cell import get_column_letter
from openpyxl.xml.constants import MAX_COLUMN, MAX_ROW, SHEET_MAIN_NS

from lisible.errors import LisibleError
from lisible.files.archives import naming_damage
from lisible.files.tables.sheets import Workbook, column_of

Cells = Sequence[str | float | None]
AddedCells = Mapping[int, Cells]

_TITLE = "Lisible"
_LONGEST_CELL = 32_767
_NARROWEST, _WIDEST = 8, 70
# What XML cannot hold, and text that would pass for Excel's escape of it.
_ESCAPED = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def write_workbook(rows: Iterable[Cells]) -> bytes:
    """One sheet in which every string is text, whatever it looks like. `None` is an empty cell."""
    rows = list(rows)
    lengths = [max(len(str(cell or "")) for cell in column) for column in zip_longest(*rows)]
    if len(rows) > MAX_ROW or len(lengths) > MAX_COLUMN or max(lengths, default=0) > _LONGEST_CELL:
        message = (
            f"Excel holds {MAX_ROW:,} rows, and {_LONGEST_CELL:,} characters in a cell. Save this as CSV."
        )
        raise LisibleError("too_large_for_excel", message, 413)
    return _rewrite_sheet(
        _blank_workbook(), _TITLE, lambda _, text: text.writelines(_sheet_xml(rows, lengths))
    )


def add_columns(data: bytes, sheet: str, width: int, added: AddedCells) -> bytes:
    """A copy of the workbook in which row `n` (from 0) has `added[n]` after its first `width` cells."""
    with naming_damage("Excel workbook"):
        return _rewrite_sheet(
            data, sheet, lambda reader, text: defusedxml.sax.parse(reader, _SheetExtender(text, width, added))
        )


def _rewrite_sheet(data: bytes, sheet: str, rewrite: Callable[[IO[bytes], io.TextIOBase], None]) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as copy:
        workbook = Workbook(data)
        source = workbook.archive
        sheet_path = next(each.path for each in workbook.sheets if each.title == sheet)
        for name in dict.fromkeys(source.namelist()):
            with source.open(name) as reader, copy.open(name, "w") as writer:
                if name == sheet_path:
                    with io.TextIOWrapper(writer, "utf-8", newline="") as text:
                        rewrite(reader, text)
                else:
                    shutil.copyfileobj(reader, writer)
    return content.getvalue()


def _blank_workbook() -> bytes:
    """Its style 1 is wrapped text, which stays text when the user edits it."""
    book, content = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title = _TITLE
    sheet["A1"].number_format, sheet["A1"].alignment = "@", Alignment(wrap_text=True)
    book.save(content)
    return content.getvalue()


def _sheet_xml(rows: Sequence[Cells], lengths: Sequence[int]) -> Iterator[str]:
    yield f'<?xml version="1.0" encoding="UTF-8"?><worksheet xmlns="{SHEET_MAIN_NS}"><cols>'
    for column, length in enumerate(lengths or [0], 1):
        width = min(max(length + 2, _NARROWEST), _WIDEST)
        yield f'<col min="{column}" max="{column}" width="{width}" customWidth="1"/>'
    yield "</cols><sheetData>"
    for number, row in enumerate(rows, 1):
        cells = (
            _cell_xml(f"{get_column_letter(column)}{number}", cell)
            for column, cell in enumerate(row, 1)
            if cell is not None and cell != ""
        )
        yield f'<row r="{number}">{"".join(cells)}</row>'
    yield "</sheetData></worksheet>"


def _cell_xml(place: str, cell: str | float) -> str:
    if not isinstance(cell, str):
        return f'<c r="{place}"><v>{cell}</v></c>'
    text = escape(_ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", cell), {"\r": "&#13;"})
    return f'<c r="{place}" s="1" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'


class _SheetExtender(XMLGenerator):
    def __init__(self, output: io.TextIOBase, width: int, added: AddedCells) -> None:
        super().__init__(output, "utf-8", short_empty_elements=True)
        self.width, self.added = width, added
        self.row = self.column = 0
        self.prefix = ""
        self.header_style: dict[str, str] = {}
        self.skipped: str | None = None

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if self.skipped:
            return
        tag, values = name.rpartition(":")[2], dict(attrs.items())
        if tag == "row":
            self.row, self.column = int(values.get("r", self.row + 1)), 0
            self.prefix = name.removesuffix(tag)
            values.pop("spans", None)
        elif tag == "c":
            self.column = column_of(values.get("r"), self.column)
            if self.row - 1 == next(iter(self.added), None) and values.get("t") and "s" in values:
                self.header_style = {"s": values["s"]}
        elif tag == "dimension":
            extra = max(map(len, self.added.values()), default=0)
            last_row = values.get("ref", "").rpartition(":")[2].lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
            values["ref"] = f"A1:{get_column_letter(self.width + extra)}{last_row or 1}"
        # Past the table's width a cell holds only a style, and would stand in the way.
        if tag == "c" and self.column > self.width:
            self.skipped = name
        else:
            super().startElement(name, AttributesImpl(values))

    def characters(self, content: str) -> None:
        if not self.skipped:
            super().characters(content)

    def endElement(self, name: str) -> None:
        if self.skipped:
            self.skipped = None if name == self.skipped else self.skipped
            return
        if name == f"{self.prefix}row":
            for column, value in enumerate(self.added.get(self.row - 1, ()), self.width + 1):
                if value is not None:
                    self._write_cell(f"{get_column_letter(column)}{self.row}", value)
            self.header_style = {}
        super().endElement(name)

    def _write_cell(self, place: str, value: str | float) -> None:
        attributes = {
            "r": place,
            **({"t": "inlineStr", **self.header_style} if isinstance(value, str) else {}),
        }
        tags = ["c", "is", "t"] if isinstance(value, str) else ["c", "v"]
        for tag in tags:
            super().startElement(self.prefix + tag, AttributesImpl(attributes if tag == "c" else {}))
        super().characters(str(value))
        for tag in reversed(tags):
            super().endElement(self.prefix + tag)
