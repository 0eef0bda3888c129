"""The one way in for tables."""

from lisible.files.formats import packed_format, text_of
from lisible.files.tables.delimited import read_delimited
from lisible.files.tables.table import Table


def read_table(
    data: bytes, sheet: str | None = None, usual_delimiter: str = ",", header: bool | None = None
) -> Table:
    """CSV, TSV or XLSX. `usual_delimiter` serves a table of one column, which shows none of its own."""
    if packed_format(data) == "xlsx":
        from lisible.files.tables.workbook import read_workbook

        return read_workbook(data, sheet, header)
    return read_delimited(text_of(data), usual_delimiter, header)
