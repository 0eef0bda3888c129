"""Wikipedia reports, laid out for a terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from lisible.cli.display.escaping import harmless
from lisible.rating.readability.languages import MEASURED, NAMES
from lisible.report.wikipedia.report import Comparison, Report

_CHANGES_SHOWN = 10
_SENTENCES_SHOWN_A_SIDE = 3
_FIGURES = ("Grade", "Score", "Sentences", "Effect")


def show_report(report: Report) -> None:
    _show_heading(report)
    _show_table(
        ["Section", "Grade", "Score", "Sentences", *(["Level"] if report.level else [])],
        (
            [_name(each.heading), f"{each.fk_score_proxy:.1f}", f"{each.score:.2f}", str(each.sentence_count)]
            + ([each.level or ""] if report.level else [])
            for each in report.sections
        ),
    )
    _show_table(
        ["Grade", "Section", "Hardest sentences"],
        ([f"{each.fk_score_proxy:.1f}", _name(each.section), each.text] for each in report.hardest),
    )


def show_comparison(comparison: Comparison) -> None:
    _show_heading(comparison.before, "Before: ")
    _show_heading(comparison.after, "After: ")
    gap = abs(comparison.grade_difference)
    if comparison.easier is None:
        _console().print("The two are equally hard.", style="bold")
    else:
        easier = comparison.after if comparison.easier == "after" else comparison.before
        amount = f"{gap:.2f} grades" if gap >= 0.01 else "less than 0.01 grades"
        _console().print(
            f"Revision {easier.revision_id} ({comparison.easier}) is easier, by {amount}.", style="bold"
        )
    if comparison.changes:
        _show_table(
            ["Effect", "Section", "Before", "After"],
            (
                [
                    f"{each.grade_effect:+.2f}",
                    _name(each.section),
                    _excerpt(each.before),
                    _excerpt(each.after),
                ]
                for each in comparison.changes[:_CHANGES_SHOWN]
            ),
        )
    if len(comparison.changes) > _CHANGES_SHOWN:
        _console().print(f"`--format json` lists all {len(comparison.changes)} changes.")


def show_languages() -> None:
    entries = [f"{code} {name}{'*' if code in MEASURED else ''}" for code, name in NAMES.items()]
    _console().print(Columns(entries, column_first=True), "* Measured. In the others a grade is rough.")


def _show_heading(report: Report, prefix: str = "") -> None:
    console = _console()
    title, url = harmless(report.title), harmless(report.url)
    console.print(
        f"{prefix}{title} ({NAMES[report.lang]}, revision {report.revision_id})",
        style="bold",
    )
    level = f", level {report.level}" if report.level else ""
    caveat = "" if report.measured else f" (rough: not measured in {NAMES[report.lang]})"
    console.print(f"Grade {report.fk_score_proxy:.1f}, score {report.score:.2f}{level}{caveat}\n{url}\n")


def _show_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    columns = (
        Column(name, justify="right" if name in _FIGURES else "left", overflow="fold") for name in headings
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(harmless(cell)) for cell in row))
    _console().print(table)


def _console() -> Console:
    # An article's brackets and colons are text, not markup.
    return Console(markup=False, highlight=False, emoji=False)


def _name(heading: str) -> str:
    return heading or "(lead)"


def _excerpt(sentences: list[str]) -> str:
    more = len(sentences) - _SENTENCES_SHOWN_A_SIDE
    return " ".join(sentences[:_SENTENCES_SHOWN_A_SIDE]) + (f" (and {more} more)" if more > 0 else "")
