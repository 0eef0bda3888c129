"""Figures as Markdown tables, which read well in a terminal and paste into a page."""

from collections.abc import Mapping


def markdown_table(corner: str, rows: Mapping[str, Mapping[str, object]]) -> str:
    """`rows` holds each row's cells by column name. A missing cell stays empty."""
    columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
    lines = [
        [corner, *columns],
        *([name, *(_cell(cells.get(column, "")) for column in columns)] for name, cells in rows.items()),
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths, strict=False))} |" for line in lines)


def _cell(value: object) -> str:
    return f"{value:.3f}" if isinstance(value, float) else str(value)
