import io
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lisible.cli.display import SHOWN_WHOLE
from lisible.cli.display.escaping import echo_data, harmless
from lisible.cli.display.progress import progress_bar
from lisible.cli.output import confirm_replacing, ending_of, force_option
from lisible.errors import LisibleError
from lisible.languages import LANGS
from lisible.rating.levels import LEVELS

if TYPE_CHECKING:
    from lisible.files.tables.csv_writing import CsvStyle
    from lisible.report.export import Result
    from lisible.report.options import Options
    from lisible.report.ranking import Ranking
    from lisible.report.types import Report

_FORMATS = ("table", "json", "csv", "xlsx")
_FORMAT_OF_ENDING = {".txt": "table", ".json": "json", ".csv": "csv", ".tsv": "csv", ".xlsx": "xlsx"}
_ADDRESS = re.compile(r"https?://|(?:www\.|m\.)?youtu(?:\.be|be\.com)/", re.I)
_GUARDED = (
    "Cells that start with =, +, - or @ were given a leading apostrophe, so that no spreadsheet runs them "
    "({:,} in all). Save as XLSX to keep them as they are."
)
_EXAMPLES = """\b
Examples:
  lisible rate novel.epub
  lisible rate article.pdf --class-level B1
  lisible rate film.srt --structure subjonctif-present
  lisible rate sentences.xlsx -o rated.xlsx
  lisible rate subtitles/ --format csv
  echo "Il pleut." | lisible rate - --format json

The exit code is 0 when all was rated, 1 when something could not be, and 2 for a wrong option."""


@click.command("rate", epilog=_EXAMPLES)
@click.argument("sources", metavar="FILE|FOLDER|-|ADDRESS...", nargs=-1, required=True)
@click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(_FORMATS, case_sensitive=False),
    help="The default is table, or what the name of --output says.",
)
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@force_option
@click.option(
    "--lang",
    type=click.Choice(["auto", *LANGS], case_sensitive=False),
    default="auto",
    help="Normally detected.",
)
@click.option(
    "--scale",
    type=click.Choice(["reader", "course"], case_sensitive=False),
    default="reader",
    help="How hard it is to read (the default), or the level of French course that it is typical of.",
)
@click.option("--column", metavar="NAME|NUMBER", help="A table's text column, if not the one found.")
@click.option("--sheet", metavar="NAME", help="A workbook's sheet, if not the one found.")
@click.option(
    "--header/--no-header",
    default=None,
    help="Whether a table's first row names its columns. Normally detected.",
)
@click.option("--semicolons", is_flag=True, help="Write CSV for French Excel, with `;` and a decimal comma.")
@click.option(
    "--lines/--prose", default=None, help="Rate by line, as lyrics, or by sentence. Normally detected."
)
@click.option(
    "--class-level",
    type=click.Choice(LEVELS, case_sensitive=False),
    metavar="A1..C2",
    help="Say what is above this level, with a glossary.",
)
@click.option(
    "--structure", metavar="ID", help="Give only the sentences with this structure. A report lists the ids."
)
@click.option("--all", "everything", is_flag=True, help="Show every sentence of a long text.")
def command(
    sources: tuple[str, ...],
    output_format: str | None,
    output: Path | None,
    force: bool,
    semicolons: bool,
    structure: str | None,
    everything: bool,
    **choices: Any,
) -> None:
    """Rate a text, table, document, film or YouTube video.

    Reads TXT, Markdown, HTML, DOCX, ODT, EPUB, PDF, CSV, TSV, XLSX, SRT, VTT, ASS, SBV and TTML.
    `-` is standard input. A folder, or several files, gives a ranking.
    """
    from lisible.files.saving import save_file
    from lisible.files.tables.csv_writing import CsvStyle
    from lisible.report.export import guarded_cells
    from lisible.report.grammar import select_structure
    from lisible.report.options import Options

    output_format = _choose_format(output_format, output)
    style = CsvStyle(";", ",") if semicolons else None
    if output and output.suffix.lower() == ".tsv":
        style = CsvStyle("\t", "," if semicolons else ".")
    words_up_to = None if output_format == "json" or everything else SHOWN_WHOLE
    options, paths = Options(**choices, words_up_to=words_up_to), [Path(source) for source in sources]
    rated: Report | Ranking
    result: Result
    data, failures = b"", []
    if len(sources) > 1 or (sources[0] != "-" and paths[0].is_dir()):
        if structure:
            raise click.UsageError("--structure takes one file or video at a time.")
        result = rated = _rank(paths, options, output, force)
        failures = rated.failures
    else:
        rated, data = _rate(sources[0], options, output, force)
        result = select_structure(rated, structure.lower()) if structure else rated
    if output:
        save_file(output, _render(result, data, output_format, style, everything))
    elif output_format == "table":
        _show(result, everything, None)
    else:
        echo_data(_render(result, data, output_format, style, everything))
    if output or structure or output_format != "table":
        _say_what_was_not_read(rated)
    if output_format == "csv" and (guarded := guarded_cells(result)):
        click.echo(_GUARDED.format(guarded), err=True)
    for failure in failures:
        click.echo(harmless(f"Not rated: {failure.name}: {failure.message}"), err=True)
    if failures:
        raise SystemExit(1)


def _say_what_was_not_read(result: Report | Ranking) -> None:
    from lisible.report.ranking import Ranking

    for name, parts in (
        result.unread if isinstance(result, Ranking) else {result.name: result.unread}
    ).items():
        for part in parts:
            click.echo(harmless(f"Read in part: {name or 'Standard input'}: {part.message}"), err=True)
    if isinstance(result, Ranking) and result.skipped:
        names = harmless(", ".join(result.skipped), 200)
        click.echo(f"Skipped, since they are not documents ({len(result.skipped):,}): {names}", err=True)


def _choose_format(asked: str | None, output: Path | None) -> str:
    from lisible.files.formats import FORMAT_OF_SUFFIX

    if not output:
        if asked == "xlsx":
            raise click.UsageError("--format xlsx needs --output FILE.")
        return asked or "table"
    ending = output.suffix.lower()
    # `.txt` suits any text, and an ending such as `.out` promises no format.
    promises_format = ending in _FORMAT_OF_ENDING or ending in FORMAT_OF_SUFFIX
    if asked and (not promises_format or (ending == ".txt" and asked != "xlsx")):
        return asked
    named = _FORMAT_OF_ENDING[ending_of(output, _FORMAT_OF_ENDING)]
    if asked not in (None, named):
        raise click.UsageError(f"--format {asked} does not go with a name that ends in {ending}.")
    return named


def _check_output(output: Path | None, inputs: Iterable[Path], force: bool) -> None:
    """Before the work, so that a refusal costs no wait."""
    from lisible.files.saving import refuse_to_overwrite

    if output:
        refuse_to_overwrite(output, inputs)
        confirm_replacing(output, force)


def _rate(source: str, options: Options, output: Path | None, force: bool) -> tuple[Report, bytes]:
    from lisible.files.saving import read_file, read_stream
    from lisible.report.core import report_on_bytes

    _check_output(output, [Path("/dev/stdin" if source == "-" else source)], force)
    if _ADDRESS.match(source):
        from lisible.report.videos import report_on_video

        with progress_bar("Fetching captions") as progress:
            return report_on_video(source, options, progress), b""
    name = "" if source == "-" else Path(source).name
    data = read_file(Path(source)) if name else read_stream(sys.stdin.buffer)
    try:
        with progress_bar(f"Rating {name}") as progress:
            return report_on_bytes(data, name, options, progress), data
    except LisibleError as error:
        raise click.ClickException(harmless(f"{name or 'Standard input'}: {error.message}")) from None


def _rank(paths: list[Path], options: Options, output: Path | None, force: bool) -> Ranking:
    from lisible.report.ranking import find_files, rank_files

    files = find_files(paths)
    _check_output(output, files.values(), force)
    with progress_bar(f"Rating {len(files):,} files") as progress:
        return rank_files(files, options, progress)


def _render(
    result: Result, data: bytes, output_format: str, style: CsvStyle | None, everything: bool
) -> bytes:
    from lisible.report.export import as_csv, as_json, as_xlsx

    if output_format == "table":
        text = io.StringIO()
        _show(result, everything, text)
        return text.getvalue().encode()
    if output_format == "xlsx":
        return as_xlsx(result, data)
    return as_json(result) if output_format == "json" else as_csv(result, style)


def _show(result: Result, everything: bool, file: io.StringIO | None) -> None:
    from lisible.cli.display.report import show_ranking, show_report, show_selection
    from lisible.cli.display.style import open_console
    from lisible.report.ranking import Ranking
    from lisible.report.types import Selection

    if isinstance(result, Ranking):
        show_ranking(open_console(file), result)
    elif isinstance(result, Selection):
        show_selection(open_console(file), result)
    else:
        show_report(open_console(file), result, everything)
