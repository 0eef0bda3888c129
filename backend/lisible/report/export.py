"""A report, a ranking or a selection of sentences as a file."""

import re
from collections.abc import Iterator
from dataclasses import astuple, fields

import orjson

from lisible.files.tables.csv_writing import CsvStyle, needs_guard, write_csv
from lisible.files.tables.table import plain_name
from lisible.languages import Lang
from lisible.languages.conventions import conventions_of
from lisible.report.ranking import Entry, Ranking
from lisible.report.types import RatedTable, Report, Selection, Sentence

Cells = tuple[str | float | None, ...]

Result = Report | Ranking | Selection

_DECIMAL_COMMA = CsvStyle(";", ",")
_DECIMAL = re.compile(r"-?\d+([.,])\d{1,2}")
_ROWS_SAMPLED = 1000


def as_json(result: Result) -> bytes:
    return orjson.dumps(result, option=orjson.OPT_APPEND_NEWLINE)


def as_csv(result: Result, style: CsvStyle | None = None) -> bytes:
    """A table comes back whole, with two more columns. Anything else has a row a sentence, or a file."""
    table = result.table if isinstance(result, Report) else None
    return write_csv(_rows(result), *(style or CsvStyle(table.delimiter if table else ",")))


def spreadsheet_style(result: Result, lang: Lang) -> CsvStyle:
    """What opens in columns in a spreadsheet in that language, or in the one that saved the table."""
    if isinstance(result, Report) and (table := result.table) and table.delimiter == ";":
        sample = table.rows[:_ROWS_SAMPLED]
        marks = {found[1] for row in sample for found in map(_DECIMAL.fullmatch, row) if found}
        # Swiss spreadsheets have semicolons and a decimal point.
        return CsvStyle(";", "." if marks == {"."} else ",")
    return _DECIMAL_COMMA if conventions_of(lang).has_decimal_comma else CsvStyle()


def guarded_cells(result: Result) -> int:
    """How many cells get a leading apostrophe in CSV, so that no spreadsheet runs them."""
    return sum(needs_guard(cell) for row in _rows(result) for cell in row)


def as_xlsx(result: Result | None = None, original: bytes = b"", *, report: Result | None = None) -> bytes:
    """Return the rows of `as_csv` as a workbook. A workbook given as `original` keeps all that it had.

    `report` is an alias of `result`.
    """
    from lisible.files.tables.workbook_writing import add_columns, write_workbook

    if result is not None and report is not None:
        raise TypeError("as_xlsx() takes `result` or its alias `report`, not both.")
    if (result := result or report) is None:
        raise TypeError("as_xlsx() requires the argument `result`.")
    if original and isinstance(result, Report) and (table := result.table) and table.sheet is not None:
        return add_columns(original, table.sheet, len(table.columns), _added_cells(result, table))
    return write_workbook(_rows(result))


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _rows(result: Result) -> Iterator[Cells]:
    if isinstance(result, Ranking):
        return _ranking_rows(result)
    if isinstance(result, Selection):
        return _sentence_rows(result.sentences, {})
    if result.table:
        return _table_rows(result, result.table)
    titles = {index: each.title for each in result.chapters for index in range(each.start, each.end)}
    return _sentence_rows(result.sentences, titles)


def _table_rows(report: Report, table: RatedTable) -> Iterator[Cells]:
    added, width = _added_cells(report, table), len(table.columns)
    for index, row in enumerate(table.rows):
        yield (*row, *[""] * (width - len(row)), *added[index]) if index in added else tuple(row)


def _added_cells(report: Report, table: RatedTable) -> dict[int, Cells]:
    added: dict[int, Cells] = {}
    if table.header_row is not None:
        taken = set(map(plain_name, table.columns))
        prefixes = ("", "lisible_", *(f"lisible{number}_" for number in range(2, len(taken) + 2)))
        pairs = ((f"{prefix}level", f"{prefix}score") for prefix in prefixes)
        added[table.header_row] = next(pair for pair in pairs if taken.isdisjoint(map(plain_name, pair)))
    return added | {sentence.paragraph: (sentence.level, sentence.score) for sentence in report.sentences}


def _sentence_rows(sentences: list[Sentence], titles: dict[int, str]) -> Iterator[Cells]:
    is_timed = any(sentence.start_ms is not None for sentence in sentences)
    more = ("start", "end") if is_timed else ("chapter",) if titles else ()
    yield ("text", "level", "score", "lang", "reason", *more)
    for index, sentence in enumerate(sentences):
        times = (clock(time) for time in (sentence.start_ms, sentence.end_ms) if time is not None)
        chapter = (titles[index],) if titles else ()
        yield (
            sentence.text,
            sentence.level,
            sentence.score,
            sentence.lang,
            sentence.reason,
            *times,
            *chapter,
        )


def _ranking_rows(ranking: Ranking) -> Iterator[Cells]:
    names = [field.name for field in fields(Entry)]
    yield (*names, "error", "unread")
    for entry in ranking.files:
        unread = " ".join(part.message for part in ranking.unread.get(entry.name, ()))
        yield (*astuple(entry), None, unread)
    for failure in ranking.failures:
        yield (failure.name, *[None] * (len(names) - 1), failure.message, None)
