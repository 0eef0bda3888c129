"""Removes the text in the margins of a PDF: running heads, page numbers and line numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lisible.files.documents.document import mask_digits
from lisible.files.documents.pdf_layout import Line, Piece, text_of_line
from lisible.files.documents.pdf_superscripts import MIN_SPACE_WIDTH

_PAGE_NUMBER = re.compile(r"\W*(?:page |p\. ?)?\d+(?: ?(?:/|of|sur) ?\d+)?\W*", re.I)
# Only every fifth line is numbered as `5.` or `(5)`. Other numbers in that style label list items.
_LINE_NUMBER = re.compile(r"(?:l\. ?|\()?([0-9]{1,5})(?:(?<=[05])[.)])?")
_LINE_NUMBER_STEPS = frozenset({1, 2, 3, 4, 5, 10})
_YEARS = range(1000, 2200)
# A page with more numbers than this is a table.
_MAX_NUMBER_COUNT = 400


def remove_headers_and_footers(pages: list[list[Line]]) -> list[list[Line]]:
    """Remove page numbers, and the lines that recur at the top or bottom of many pages."""
    outer_lines = ({mask_digits(text_of_line(line)) for line in page[:2] + page[-2:]} for page in pages)
    counts = Counter(pattern for page in outer_lines for pattern in page)

    def is_header_or_footer(line: Line) -> bool:
        text = text_of_line(line)
        is_recurring = counts[mask_digits(text)] >= max(2, len(pages) * 0.4)
        return (is_recurring and not text.endswith((".", "!", "?"))) or bool(
            _PAGE_NUMBER.fullmatch(text[:80])
        )

    return [
        [
            line
            for index, line in enumerate(page)
            if 2 <= index < len(page) - 2 or not is_header_or_footer(line)
        ]
        for page in pages
    ]


class LineNumberFilter:
    """Removes line numbers from the pages of one document, which must be given in order."""

    def __init__(self) -> None:
        self._last_value = 0

    def filter_page(self, lines: list[Line]) -> list[Line]:
        pieces = [piece for line in lines for piece in line]
        values = {piece: int(match[1]) for piece in pieces if (match := _LINE_NUMBER.fullmatch(piece.text))}
        if not values or len(values) > _MAX_NUMBER_COUNT:
            return lines
        text_pieces = [piece for piece in pieces if piece not in values]
        line_numbers: set[Piece] = set()
        for column in _group_by_column([piece for piece in values if _has_text_beside(piece, text_pieces)]):
            column_values = [values[piece] for piece in column]
            if self._is_line_sequence(column_values) and _is_in_margin(column, text_pieces):
                line_numbers.update(column)
                self._last_value = column_values[-1]
        return _remove_pieces(lines, line_numbers)

    def _is_line_sequence(self, values: Sequence[int]) -> bool:
        """Return whether `values` increase by one step. They may restart, for a second text on the page."""
        if values[0] in _YEARS and values[0] - self._last_value not in _LINE_NUMBER_STEPS:
            return False
        # Many texts number line 1 and then every fifth line.
        steps = {after - before for before, after in pairwise(values) if after > max(before, 5)}
        is_increasing = len(values) == 1 or values[0] < values[1] or len(steps) == 1
        return is_increasing and len(steps) <= 1 and steps <= _LINE_NUMBER_STEPS


def _remove_pieces(lines: list[Line], removed: set[Piece]) -> list[Line]:
    """PDFium may sort a line number into the middle of its line, so the two halves are joined again."""
    result: list[Line] = []
    for line in lines:
        if not (pieces := [piece for piece in line if piece not in removed]):
            continue
        if result and line[0] in removed and (joined := _join_if_adjacent(result[-1][-1], pieces[0])):
            result[-1][-1:] = [joined, *(piece._replace(line=joined.line) for piece in pieces[1:])]
        else:
            result.append(pieces)
    return result


def _join_if_adjacent(first: Piece, second: Piece) -> Piece | None:
    height = first.top - first.bottom
    gap = second.left - first.right
    if abs(second.bottom - first.bottom) > height / 2 or abs(gap) > height:
        return None
    separator = " " if gap > MIN_SPACE_WIDTH * height else ""
    return first._replace(text=first.text + separator + second.text, right=second.right)


def _has_text_beside(number: Piece, text_pieces: Sequence[Piece]) -> bool:
    return any(abs(piece.bottom - number.bottom) < 2 * (number.top - number.bottom) for piece in text_pieces)


def _group_by_column(numbers: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Yield the groups of `numbers` that overlap horizontally, each sorted from top to bottom."""
    columns: list[list[Piece]] = []
    for number in sorted(numbers, key=lambda piece: piece.left):
        if not columns or number.left > max(piece.right for piece in columns[-1]):
            columns.append([])
        columns[-1].append(number)
    for column in columns:
        yield sorted(column, key=lambda piece: -piece.bottom)


def _is_in_margin(column: Sequence[Piece], text_pieces: Sequence[Piece]) -> bool:
    """Return whether the text keeps clear of `column`. A single number must be outside all of the text."""
    left, right = min(piece.left for piece in column), max(piece.right for piece in column)
    if len(column) == 1:
        return all(piece.left > right for piece in text_pieces) or all(
            piece.right < left for piece in text_pieces
        )
    beside = [
        piece for piece in text_pieces if piece.top > column[-1].bottom and piece.bottom < column[0].top
    ]
    # A heading between two numbered passages may reach into the margin.
    return sum(piece.left < right and piece.right > left for piece in beside) * 5 < len(beside)
