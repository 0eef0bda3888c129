"""Reads a user's labelled sentences: CSV, TSV, XLSX or JSON Lines."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import httpx

from lisible.errors import LisibleError
from lisible.files.formats import packed_format, text_of
from lisible.files.saving import read_file
from lisible.files.tables.columns import choose_column, column_names
from lisible.files.tables.csv_writing import unguarded
from lisible.files.tables.reading import read_table
from lisible.files.tables.table import Table, plain_name
from lisible.languages import LANGUAGES, Lang
from lisible.rating.levels import HIGHEST_SCORE, LEVELS, LOWEST_SCORE
from lisible.text.normalise import normalise
from lisible_export.corpora import Labelled
from lisible_export.languages import TRAINING

_LEVEL_COLUMNS = (
    "level",
    "label",
    "difficulty",
    "rating",
    "cefr",
    "cefr level",
    "niveau",
    "difficulte",
    "cecr",
)
_SPLIT_COLUMNS = ("split", "train or test")
_LANGUAGE_COLUMNS = ("lang", "language", "langue")
_TRAINING = {"", "train", "training"}
_HELD_OUT = {"test", "dev", "val", "valid", "validation"}

# `A2+` is halfway to B1, as in Ace-CEFR.
_NAMED_LEVELS = {str(name): float(score) for score, name in enumerate(LEVELS, 1)}
_NAMED_LEVELS |= {f"{name}+": min(score + 0.5, HIGHEST_SCORE) for name, score in _NAMED_LEVELS.items()}


class LabelledSet(NamedTuple):
    rows: list[Labelled]
    held_out: list[Labelled]
    """The rows that the file itself sets apart for testing."""
    skipped: int
    """Rows with no text, no level or another language."""


class _JsonLines(Table):
    """Its header is made of the keys, and is no line of the file."""


def read_labelled(
    source: str, lang: Lang, text_column: str | None = None, level_column: str | None = None
) -> LabelledSet:
    """`source` is a path or a web address."""
    data = _download(source) if source.startswith(("https://", "http://")) else read_file(Path(source))
    try:
        return _labelled(_table_of(data), lang, text_column, level_column)
    except LisibleError as error:
        raise LisibleError(error.code, f"{source}: {error.message}") from None


def _download(address: str) -> bytes:
    try:
        return httpx.get(address, follow_redirects=True, timeout=60).raise_for_status().content
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = str(error).partition("\n")[0]
        message = f"Could not download {address} ({cause}). Save the file yourself, and give its path."
        raise LisibleError("download_failed", message) from None


def _table_of(data: bytes) -> Table:
    if packed_format(data) or not (text := text_of(data)).lstrip().startswith("{"):
        return read_table(data)
    records = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        try:
            records.append({**json.loads(line.strip() or "{}")})
        except ValueError, TypeError, RecursionError:
            raise LisibleError("invalid_table", f"Line {number} is not one whole JSON object.") from None
    header = list(dict.fromkeys(key for record in records for key in record))
    rows = [["" if record.get(key) is None else str(record[key]) for key in header] for record in records]
    return _JsonLines([header, *rows], header_row=0)


def _labelled(table: Table, lang: Lang, text_name: str | None, level_name: str | None) -> LabelledSet:
    text_at = choose_column(table, text_name) if text_name else _text_column(table)
    level_at = choose_column(table, level_name) if level_name else _level_column(table)
    split_at, lang_at = table.find_column(*_SPLIT_COLUMNS), table.find_column(*_LANGUAGE_COLUMNS)
    rows: list[Labelled] = []
    held_out: list[Labelled] = []
    skipped = 0
    for index, row in table.records():
        place = f"Line {index}" if isinstance(table, _JsonLines) else f"Row {index + 1}"
        text, level = normalise(unguarded(table.cell(row, text_at))), table.cell(row, level_at).strip()
        is_foreign = lang_at is not None and not _may_be(lang, table.cell(row, lang_at))
        if not text or not level or is_foreign or row == table.header:
            skipped += 1
            continue
        split = "" if split_at is None else plain_name(table.cell(row, split_at))
        if split not in _TRAINING | _HELD_OUT:
            raise LisibleError("invalid_split", f"{place} has the split “{split[:30]}”. Write train or test.")
        (held_out if split in _HELD_OUT else rows).append(Labelled(text, _level(level, place)))
    if not rows and not held_out:
        raise LisibleError("no_rows", f"No row has both {LANGUAGES[lang].name} text and a level.")
    return LabelledSet(rows, held_out, skipped)


def _text_column(table: Table) -> int:
    # These names come first: ReadMe++ has each sentence's whole paragraph in an earlier column.
    if (named := table.find_column("sentence", "phrase", "text", "texte")) is not None:
        return named
    likeliest = choose_column(table)
    if not any(" " in table.cell(row, likeliest).strip() for _, row in table.records()):
        raise LisibleError("no_text_column", "No column holds sentences. Name one with --text-column.")
    return likeliest


def _level_column(table: Table) -> int:
    columns = [at for at, name in enumerate(table.header) if plain_name(name) in _LEVEL_COLUMNS]
    columns = columns or [at for at in range(table.width) if _holds_level_names(table, at)]
    if len(columns) != 1:
        names = ", ".join(column_names(table)[at] for at in (columns or range(min(table.width, 30))))
        message = f"It is not clear which column holds the levels. Give --level-column one of: {names}."
        raise LisibleError("no_level_column", message)
    return columns[0]


def _holds_level_names(table: Table, column: int) -> bool:
    cells = (table.cell(row, column).strip().upper() for _, row in table.records())
    return any(cell in _NAMED_LEVELS for cell in cells)


def _level(cell: str, place: str) -> float:
    try:
        level = _NAMED_LEVELS.get(cell.upper()) or float(cell.replace(",", "."))
    except ValueError:
        level = None
    if level is None or not LOWEST_SCORE <= level <= HIGHEST_SCORE:
        message = f"{place} has the level “{cell[:30]}”. Write A1 to C2, or a number from 1 (A1) to 6 (C2)."
        raise LisibleError("invalid_level", message)
    return level


def _may_be(lang: Lang, cell: str) -> bool:
    name = plain_name(cell).partition(" ")[0]
    return name in ("", lang, LANGUAGES[lang].name.lower(), *TRAINING[lang].other_names)
