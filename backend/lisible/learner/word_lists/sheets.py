"""Cuts a file into sheets of rows, and sets apart what its format says is not a word."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lisible.errors import LisibleError
from lisible.files.archives import naming_damage
from lisible.files.formats import packed_format, text_of
from lisible.files.tables.delimited import FENCE, read_delimited
from lisible.files.tables.reading import read_table
from lisible.files.tables.table import Table, is_filled, is_total, plain_name
from lisible.learner.word_lists import databases
from lisible.learner.word_lists.entries import split_meaning
from lisible.learner.word_lists.names import (
    LANGUAGE_COLUMNS,
    is_about_meaning,
    is_header,
    is_lone_header,
    language_named,
)

MAX_ENTRIES = 200_000

_MOST_COLUMNS = 5000
_MOST_TITLES = 10
_ROWS_SAMPLED = 30
# The lines that open an Anki export. A spreadsheet may have quoted and padded them.
_DIRECTIVE = re.compile(
    r'"?#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):([^\r\n]*)'
    r"[\r\n]*",
    re.I,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_COMMENT = re.compile(r'^"?#.*', re.MULTILINE)


@dataclass
class Sheet:
    name: str | None
    rows: list[list[str]]
    header: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    """Lines that stood above the list, comments and a total."""
    reserved: frozenset[int] = frozenset()
    """Columns that hold a deck, tags or an identifier."""
    language_columns: list[int] = field(default_factory=list)
    """Columns that say which language a row is in."""
    status_column: int | None = None
    """The column that holds a status, with Lute's values."""
    has_directions: bool = False
    """Whether rows are as Google Translate saves them: two languages, then a word in each."""

    @property
    def width(self) -> int:
        return max(map(len, [self.header, *self.rows]))


def read_sheets(data: bytes) -> Iterator[Sheet]:
    if databases.is_sqlite_database(data):
        yield _read_kindle_sheet(data)
        return
    if (collection := databases.extract_anki_collection(data)) is not None:
        yield from _read_anki_package_sheets(collection)
        return
    if packed_format(data) == "xlsx":
        yield from _workbook_sheets(data)
        return
    text = FENCE.sub("", text_of(data)).lstrip("\r\n")
    directives = {}
    while found := _DIRECTIVE.match(text):
        directives[found[1].lower()] = found[2]
        text = text[found.end() :]
    yield _anki_sheet(text, directives) if directives else _typed_sheet(text)


def refuse_above_limit(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise LisibleError("too_many_items", f"A list may hold up to {MAX_ENTRIES:,} words.", 413)


def _read_kindle_sheet(data: bytes) -> Sheet:
    words = databases.read_kindle_words(data, MAX_ENTRIES + 1)
    refuse_above_limit(len(words))
    rows = [[word.text, word.language, "5" if word.is_mastered else "1"] for word in words]
    # Without a mastered word, the reader does not use that feature, and the status carries no information.
    status_column = 2 if any(word.is_mastered for word in words) else None
    header = ["word", "language", "status"]
    return Sheet(
        None, rows, header, reserved=frozenset({2}), language_columns=[1], status_column=status_column
    )


def _read_anki_package_sheets(collection: bytes) -> list[Sheet]:
    """Return a sheet for each note type, since each has its own fields."""
    tables = databases.read_anki_notes(collection, MAX_ENTRIES + 1)
    refuse_above_limit(sum(len(table.rows) for table in tables))
    return [Sheet(table.name or None, _filled(table.rows), table.field_names) for table in tables]


def _workbook_sheets(data: bytes) -> Iterator[Sheet]:
    from lisible.files.tables.sheets import Workbook

    with naming_damage("Excel workbook"):
        names = [sheet.title for sheet in Workbook(data).sheets]
    for name in names:
        try:
            rows = read_table(data, name).rows
        except LisibleError as error:
            if error.code != "empty_file":
                raise
        else:
            yield _arrange(Sheet(name, _filled(rows)))


def _anki_sheet(text: str, directives: dict[str, str]) -> Sheet:
    named = directives.get("separator", "")
    separator = _SEPARATORS.get(named.strip('\t;, "').lower(), named[:1])
    if separator and separator in text:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
    else:
        rows = read_delimited(text).rows
    numbers = (
        re.match(r"\s*(\d{1,4})", value) for key, value in directives.items() if key.endswith("column")
    )
    reserved = frozenset(int(number[1]) - 1 for number in numbers if number)
    header = directives["columns"].split(separator or "\t") if "columns" in directives else []
    return Sheet(None, _filled(rows), header, reserved=reserved)


def _typed_sheet(text: str) -> Sheet:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # `#` may also head a column of numbers.
    first_line = text.partition("\n")[0]
    start = len(first_line) if re.match(r"#[,;\t]\w", first_line) else 0
    comments = _COMMENT.findall(text, start)
    rows = _filled(read_delimited(text[:start] + _COMMENT.sub("", text[start:]), header=False).rows)
    # The table reader takes a comma before a space for prose. In a list, it parts columns.
    if _mostly([len(row) == 1 and "," in split_meaning(row[0])[0] for row in rows]):
        rows = _filled([re.split(r",(?![^()]{0,200}\))", ",".join(row)) for row in rows])
    return _arrange(Sheet(None, rows, titles=comments))


def _filled(rows: list[list[str]]) -> list[list[str]]:
    rows = list(filter(is_filled, rows))
    refuse_above_limit(len(rows) - _MOST_TITLES)
    if len(rows) > 1 and max(map(len, rows)) > _MOST_COLUMNS:
        raise LisibleError("too_many_items", "This table is too wide. Keep only the column of words.", 413)
    return rows


def _arrange(sheet: Sheet) -> Sheet:
    """Finds the titles and the header, and makes columns of lines such as `le chat - cat`."""
    rows = sheet.rows
    if len(rows) > 1 and is_total(rows[-1]):
        sheet.titles.append(" ".join(rows.pop()).strip())
    if _mostly([len(split_meaning(row[0])) > 1 for row in rows]):
        rows = [[*split_meaning(row[0]), *row[1:]] for row in rows]
    if _mostly([len(row) > 3 and all(map(language_named, row[:2])) for row in rows]):
        sheet.rows, sheet.language_columns, sheet.has_directions = rows, [0, 1], True
        return sheet
    if len(rows) == 1 and len(rows[0]) != 2 and not is_lone_header(rows[0]):
        words = rows[0] if len(rows[0]) > 1 or "," in rows[0][0] else _words_of_line(rows[0][0])
        sheet.rows = _filled([[word] for word in words])
        return sheet
    is_table = _mostly([_cells(row) > 1 for row in rows])
    top = 0
    while top < min(len(rows) - 1, _MOST_TITLES) and _is_title(rows[top], rows[top + 1], is_table):
        top += 1
    body = rows[top + 1 : top + _ROWS_SAMPLED]
    if rows and (_heads(rows[top], body) if body else is_lone_header(rows[top])):
        sheet.header = rows[top]
    elif not is_table:
        top = 0
    sheet.titles += [" ".join(row).strip() for row in rows[:top]]
    sheet.rows = rows[top + bool(sheet.header) :]
    _find_label_columns(sheet)
    return sheet


def _find_label_columns(sheet: Sheet) -> None:
    """Set the columns of `sheet` that give a row's language and status."""
    names = list(map(plain_name, sheet.header))
    detected = _columns_of_languages(sheet.rows[:_ROWS_SAMPLED])
    sheet.reserved = frozenset(index for index in detected if is_about_meaning(Table.cell(names, index)))
    named = [index for index, name in enumerate(names) if name in LANGUAGE_COLUMNS]
    sheet.language_columns = named or [index for index in detected if index not in sheet.reserved]
    if {"term", "status"} <= {*names}:
        sheet.status_column = names.index("status")


def _heads(row: list[str], body: list[list[str]]) -> bool:
    """Names that columns often have, or capitals in every cell above words that have none."""
    languages = _columns_of_languages([row, *body])
    names = [cell for column, cell in enumerate(row) if column not in languages or not language_named(cell)]
    has_capitals = _cells(row) > 1 and _is_capitalised(row) and not any(map(_is_capitalised, body))
    return is_header(names) or (has_capitals and len(body) > 1)


def _is_capitalised(row: list[str]) -> bool:
    return not any(cell.strip()[:1].islower() for cell in row)


def _columns_of_languages(rows: list[list[str]]) -> list[int]:
    """Names of languages that repeat are labels, not words to learn."""
    columns = ([Table.cell(row, column) for row in rows] for column in range(max(map(len, rows), default=0)))
    return [
        column
        for column, cells in enumerate(columns)
        if len({*cells}) < len(cells) and _mostly([bool(language_named(cell)) for cell in cells])
    ]


def _words_of_line(line: str) -> list[str]:
    """A file of one line may part its words with spaces alone."""
    return line.split() if len(line.split()) > 3 else [line]


def _is_title(row: list[str], below: list[str], is_table: bool) -> bool:
    """A line by itself, or a row that groups the columns of a header."""
    text = "".join(row).strip()
    has_header_below = _cells(below) > 1 and is_header(below)
    is_heading = not text[0].islower() and (is_table or len(text.split()) > 2 or has_header_below)
    return is_heading and (_cells(row) == 1 or (_cells(row) < _cells(below) and is_header(below)))


def _cells(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) * 2 > len(answers)
