"""A table with every cell as the user wrote it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lisible.text.normalise import without_accents

_TOTAL = re.compile(r"(?:T(?:otal|OTAL|otaux|OTAUX)(?i: général)?|(?i:grand total))(?:\s*+[:=]?\s*+(\d.*)?)")
_WORDING = re.compile(r"\W*+[^\W\d]")


def plain_name(name: str) -> str:
    """A column's name without case, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", without_accents(name[:200].casefold())))


def is_filled(row: Sequence[str]) -> bool:
    return any(map(str.strip, row))


def is_total(row: Sequence[str]) -> bool:
    """Whether a last row sums up those above. In a single column, `Total` alone may be a word of the list."""
    label, *others = [cell.strip() for cell in row if cell.strip()] or [""]
    found = _TOTAL.fullmatch(label)
    return bool(found and (found[1] or len(row) > 1)) and not any(map(_WORDING.match, others))


class Number(str):
    """A workbook's number, with a decimal point that the user did not choose."""

    __slots__ = ()


@dataclass(frozen=True)
class Table:
    rows: list[list[str]]
    """All of them: titles, the header and empty rows too."""
    header_row: int | None
    delimiter: str = ","
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)
    has_bare_commas: bool = False
    """Whether it is a single column whose commas are not in quotation marks."""

    @property
    def header(self) -> list[str]:
        return [] if self.header_row is None else self.rows[self.header_row]

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    def records(self) -> Iterator[tuple[int, list[str]]]:
        """The filled rows between the header and a total, each with its index in `rows`."""
        first = 0 if self.header_row is None else self.header_row + 1
        last = next((index for index in reversed(range(len(self.rows))) if is_filled(self.rows[index])), None)
        end = last if last and is_total(self.rows[last]) else len(self.rows)
        return ((index, self.rows[index]) for index in range(first, end) if is_filled(self.rows[index]))

    def find_column(self, *names: str) -> int | None:
        header = [plain_name(name) for name in self.header]
        return next((header.index(name) for name in map(plain_name, names) if name and name in header), None)

    @staticmethod
    def cell(row: Sequence[str], column: int) -> str:
        return row[column] if column < len(row) else ""
