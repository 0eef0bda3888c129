"""From what the user brings to its report."""

from pathlib import Path

from lisible.errors import LisibleError
from lisible.files import limits
from lisible.files.documents.reading import read_document, read_text
from lisible.files.formats import format_of, opening_of
from lisible.files.saving import read_file
from lisible.files.tables.delimited import is_tab_separated, starts_as_table
from lisible.report.assembly import assemble
from lisible.report.draft import Draft
from lisible.report.options import DEFAULTS, Options, Progress, no_progress
from lisible.report.prose import draft_document
from lisible.report.types import Report


def report_on_text(text: str, options: Options = DEFAULTS, progress: Progress | None = None) -> Report:
    if not text.strip():
        raise LisibleError("no_text", "There is no text to rate.", 422)
    document = read_text(text.encode(errors="replace").decode(), options.lines)
    return assemble(draft_document(document, "text", options, progress or no_progress), "", options)


def report_on_file(path: Path, options: Options = DEFAULTS, progress: Progress | None = None) -> Report:
    return report_on_bytes(read_file(path), path.name, options, progress)


def report_on_bytes(
    data: bytes, name: str = "", options: Options = DEFAULTS, progress: Progress | None = None
) -> Report:
    limits.refuse_above_size(len(data), limits.MAX_FILE_BYTES)
    draft = _draft(data, Path(name).suffix.lower(), options, progress or no_progress)
    return assemble(draft, printable_name(name), options)


def printable_name(name: str) -> str:
    """A file's name may hold bytes that are not text, which JSON refuses."""
    return name.encode(errors="replace").decode()


def _is_table(opening: str, suffix: str, options: Options) -> bool:
    """Excel saves tab-separated tables as `.txt`, and standard input has no suffix."""
    if starts_as_table(opening) or (not suffix and options.column is not None):
        return True
    has_table_option = options.column is not None or options.header is not None
    return (has_table_option and "\t" in opening) or (options.lines is None and is_tab_separated(opening))


def _draft(data: bytes, suffix: str, options: Options, progress: Progress) -> Draft:
    kind = format_of(data, f"file{suffix}")
    if kind in ("csv", "xlsx") or (kind == "text" and _is_table(opening_of(data), suffix, options)):
        from lisible.files.tables.reading import read_table
        from lisible.report.tables import draft_table

        delimiter = "\t" if suffix in (".tsv", ".tab") else ","
        table = read_table(data, options.sheet, delimiter, options.header)
        return draft_table(table, options, progress)
    if kind == "subtitles":
        from lisible.report.films import draft_film

        return draft_film(data, options, progress)
    by_line = True if suffix == ".lrc" else options.lines
    document = read_document(data, kind, by_line, lambda: progress(0, 1))
    return draft_document(document, "text" if kind == "text" else "document", options, progress)
