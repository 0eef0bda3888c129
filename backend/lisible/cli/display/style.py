"""Colours and charts for the terminal."""

import sys
from dataclasses import dataclass
from typing import IO

from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from lisible.rating.levels import Level

# The extension's tints, under dark ink, so that they read on light and dark terminals alike.
_TINTS = {
    "A1": "#d5e6f8",
    "A2": "#defcef",
    "B1": "#fdf7c0",
    "B2": "#f9dcba",
    "C1": "#f7c3c9",
    "C2": "#d8c4f5",
}
HUES = {"A1": "#4a90d9", "A2": "#2fa583", "B1": "#b5a21c", "B2": "#e08a2e", "C1": "#de5568", "C2": "#9b6be0"}
_WIDEST = 110


def open_console(file: IO[str] | None = None) -> Console:
    """Colour goes to a terminal only."""
    stream = file or sys.stdout
    console = Console(file=stream, markup=False, emoji=False, highlight=False, force_terminal=stream.isatty())
    console.width = min(console.width, _WIDEST) if stream.isatty() else _WIDEST
    return console


def tint(level: Level | None) -> str:
    return f"#1b1b1f on {_TINTS[level]}" if level else ""


def chip(level: Level | None) -> Text:
    return Text.assemble((f" {level} ", f"bold {tint(level)}") if level else ("  – ", "dim"))


def bar(share: float, level: Level, width: int = 24) -> Text:
    filled = max(round(share * width), share > 0)
    return Text.assemble(f"{share:4.0%} ", ("█" * filled, HUES[level]), " " * (width - filled))


def grid(*headers: str, right: tuple[int, ...] = ()) -> Table:
    table = Table(box=None, show_header=any(headers), header_style="dim", pad_edge=False)
    for index, header in enumerate(headers):
        table.add_column(header, justify="right" if index in right else "left", overflow="fold")
    return table


@dataclass(frozen=True)
class LabelledLines:
    """Each text is wrapped beside its label. A grid lays out a novel more slowly than it is rated."""

    rows: list[tuple[Text, Text]]

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(1, max(len(label) + text.cell_len for label, text in self.rows))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for label, text in self.rows:
            yield from label.render(console)
            lines = text.wrap(console, max(options.max_width - len(label), 1), overflow="fold")
            for number, line in enumerate(lines):
                yield Segment(" " * len(label) * bool(number))
                yield from line.render(console, end="\n")
