"""Streams the cells of an XLSX sheet, each as Excel shows it.

openpyxl's own reader takes several times as long, and needs a second pass for the results of formulas.
lxml is not used, since the extension reads word lists with this and has no build of it.
"""

import datetime
import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from xml.etree import ElementTree

import defusedxml.ElementTree
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from lisible.files.archives import Element, open_archive, open_member
from lisible.files.tables.table import Number

_PADDED = re.compile(r"0{2,20}")
_LAST_DAY = 2_950_000
_CHUNK_BYTES = 2**20


class Sheet(NamedTuple):
    title: str
    path: str
    is_visible: bool


def column_of(place: str | None, previous: int) -> int:
    """From 1. A cell that does not say where it is follows the one before."""
    return int(column_index_from_string(place.rstrip("0123456789"))) if place else previous + 1


class Workbook:
    def __init__(self, data: bytes) -> None:
        self.archive = open_archive(data)
        book = self._read("xl/workbook.xml")
        links = list(self._read("xl/_rels/workbook.xml.rels"))
        paths = {
            link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target")))[1:]
            for link in links
        }
        self._parts = {link.get("Type").rpartition("/")[2]: paths[link.get("Id")] for link in links}
        self.sheets = [
            Sheet(sheet.get("name"), paths[value], sheet.get("state", "visible") == "visible")
            for sheet in book.iterfind("{*}sheets/{*}sheet")
            for name, value in sheet.items()
            if name.endswith("}id")
        ]
        is_mac = any(each.get("date1904") in ("1", "true") for each in book.iterfind("{*}workbookPr"))
        self._epoch = MAC_EPOCH if is_mac else WINDOWS_EPOCH

    def filled_rows(self, sheet: Sheet) -> Iterator[tuple[int, list[str]]]:
        """Each with its index from 0, and without the empty cells at its end."""
        number = 0
        for element in self._stream(sheet.path, "}row"):
            number = int(element.get("r", number + 1))
            row: list[str] = []
            column = 0
            # A name in full is found many times faster than `{*}c`.
            for cell in element.findall(element.tag.removesuffix("row") + "c"):
                column = column_of(cell.get("r"), column)
                # A formula that shows nothing still takes up its column.
                if (text := self._shown(cell)) or len(cell):
                    row += [""] * (column - len(row))
                    row[column - 1] = text
            if row:
                yield number - 1, row

    def least_size(self, sheet: Sheet) -> tuple[int, int]:
        """The filled rows and cells that it has at least, by their end tags: far quicker than parsing."""
        rows = cells = 0
        rest = b""
        with self.archive.open(sheet.path) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                whole, _, rest = (rest[-_CHUNK_BYTES:] + chunk).rpartition(b"</row>")
                rows += sum(b"</v>" in row or b"</is>" in row for row in whole.split(b"</row>"))
                cells += whole.count(b"</v>") + whole.count(b"</is>")
        return rows, cells

    def _read(self, path: str) -> Element:
        with open_member(self.archive, path) as stream:
            return defusedxml.ElementTree.parse(stream, forbid_dtd=True).getroot()

    def _stream(self, path: str, tag_ending: str) -> Iterator[Element]:
        with self.archive.open(path) as stream:
            # Entities can be declared only before the root, so the slow, safe parser need read no further.
            next(defusedxml.ElementTree.iterparse(stream, ["start"], forbid_dtd=True))
            stream.seek(0)
            for _, element in ElementTree.iterparse(stream):
                if element.tag.endswith(tag_ending):
                    yield element
                    element.clear()

    def _shown(self, cell: Element) -> str:
        kind = cell.get("t", "n")
        if kind == "inlineStr":
            return "".join(map(_text, cell.findall(cell.tag[:-1] + "is")))
        value: str | None = cell.findtext(cell.tag[:-1] + "v")
        if not value:
            # A formula stands for its last result. One that was never computed stays as it was typed.
            formula = cell.findtext(cell.tag[:-1] + "f")
            return f"={formula}" if formula and kind != "str" else ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "n":
            return self._number(value, cell.get("s", "0"))
        return ("TRUE" if value == "1" else "FALSE") if kind == "b" else value

    def _number(self, value: str, style: str) -> str:
        digits, is_date = self._styles.get(style, (0, False))
        if is_date and 0 <= float(value) < _LAST_DAY:
            moment: datetime.datetime | datetime.time = from_excel(float(value), self._epoch)
            return str(moment).removesuffix(" 00:00:00")
        return value.zfill(digits) if value.isdigit() else Number(f"{float(value):.15g}")

    @cached_property
    def _strings(self) -> list[str]:
        return [_text(item) for item in self._stream(self._parts["sharedStrings"], "}si")]

    @cached_property
    def _styles(self) -> dict[str, tuple[int, bool]]:
        """How many digits a style pads a number to, and whether it shows a date."""
        if "styles" not in self._parts:
            return {}
        root = self._read(self._parts["styles"])
        own = {
            int(each.get("numFmtId")): each.get("formatCode")
            for each in root.iterfind("{*}numFmts/{*}numFmt")
        }
        known = BUILTIN_FORMATS | own
        codes = (known.get(int(each.get("numFmtId", 0)), "") for each in root.iterfind("{*}cellXfs/{*}xf"))
        return {
            str(index): (len(code) if _PADDED.fullmatch(code) else 0, is_date_format(code))
            for index, code in enumerate(codes)
        }


def _text(element: Element) -> str:
    """All runs of a rich text, without its phonetic guide."""
    pieces = (piece for piece in element if not piece.tag.endswith("}rPh"))
    text = "".join(run.text or "" for piece in pieces for run in piece.iter() if run.tag.endswith("}t"))
    return str(unescape(text)).encode(errors="replace").decode() if "_x" in text else text
