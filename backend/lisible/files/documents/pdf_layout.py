"""Where the text of a PDF's page stands: its lines, its columns, and accents set over their letters."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw

from lisible.files.documents.accents import LOOSE_ACCENTS, with_accent
from lisible.files.documents.pdf_superscripts import PLACEHOLDER, normalize_superscripts

# PDFium runs a line that ends in a hyphen into the next, and leaves this mark for the hyphen.
_HYPHEN = "\x02"
_LINE_END = re.compile(r"[\r\n\x02]")
_WORD = re.compile(r"[^\s\0\x02][^\s\x02]*\x02?")
_ACCENT = re.compile(f"[{''.join(LOOSE_ACCENTS)}]")
_ACCENT_REACH = 150
# As a share of the type's height. A space is about a quarter of it.
_WIDE_GAP = 0.8
_MIN_GAP_BESIDE_NUMBER = 0.4
_STEP_BACK = 3
_EDGE_POINTS = 3
_MOST_EDGES = 6
_FEWEST_WORDS_IN_A_COLUMN = 3


class Piece(NamedTuple):
    """A stretch of a line without a wide gap."""

    text: str
    left: float
    right: float
    bottom: float
    top: float
    line: int


Line = list[Piece]


def lines_of(layer: pypdfium2.PdfTextPage) -> list[Line]:
    """In the order in which they are stored."""
    code_at, handle = pypdfium2.raw.FPDFText_GetUnicode, layer.raw
    stored = "".join([chr(code_at(handle, index)) for index in range(layer.count_chars())])
    return _by_line(_pieces(_with_accents_placed(normalize_superscripts(stored, layer), layer), layer))


def text_of_line(line: Sequence[Piece]) -> str:
    return " ".join(piece.text for piece in line)


def in_reading_order(lines: Sequence[Line]) -> list[str]:
    """Columns that are stored row by row come one after the other. All else keeps its order."""
    pieces = [piece for line in lines for piece in line]
    edges = Counter(round(piece.left / _EDGE_POINTS) for piece in pieces).most_common(_MOST_EDGES)
    for edge, _ in sorted(edges):
        pieces = list(_parted_at(pieces, (edge - 1) * _EDGE_POINTS))
    return list(map(text_of_line, _by_line(pieces)))


def _by_line(pieces: Iterable[Piece]) -> list[Line]:
    return [list(line) for _, line in groupby(pieces, key=lambda piece: piece.line)]


def _parted_at(pieces: Sequence[Piece], gutter: float) -> Iterator[Piece]:
    """What crosses the gutter, such as a title, ends the columns above it."""
    for _, group in groupby(pieces, key=lambda piece: piece.left < gutter < piece.right):
        block = list(group)
        left = [piece for piece in block if piece.left < gutter]
        right = [piece for piece in block if piece.left >= gutter]
        turns = sum((one.left < gutter) != (other.left < gutter) for one, other in pairwise(block))
        are_interleaved = turns >= max(2, min(len(left), len(right)))
        yield from left + right if are_interleaved and _is_column(left) and _is_column(right) else block


def _is_column(pieces: Sequence[Piece]) -> bool:
    """Bullets, speakers' names and page numbers also stand beside a text, and belong to its lines."""
    lines = map(text_of_line, _by_line(pieces))
    counts = [sum(any(map(str.isalpha, word)) for word in line.split()) for line in lines]
    return len(counts) > 1 and median(counts) >= _FEWEST_WORDS_IN_A_COLUMN


def _pieces(text: str, layer: pypdfium2.PdfTextPage) -> Iterator[Piece]:
    words: list[str] = []
    start = end = piece_bottom = piece_top = 0.0
    line = previous = 0
    for word in _WORD.finditer(text):
        left, bottom, _, top = layer.get_charbox(word.start(), loose=True)
        gap = (left - end) / max(top - bottom, 1)
        # PDFium marks no new line where the rows of two columns are not level.
        is_new_line = gap < -_STEP_BACK or _LINE_END.search(text, previous, word.start())
        # A line number may be closer to its line than two columns are to each other.
        is_after_number = gap > _MIN_GAP_BESIDE_NUMBER and len(words) == 1 and words[0].isdecimal()
        if words and (is_new_line or gap > _WIDE_GAP or is_after_number):
            yield Piece(_joined(words), start, end, piece_bottom, piece_top, line)
            words = []
        line += bool(is_new_line)
        if not words:
            start, piece_bottom, piece_top = left, bottom, top
        end, previous = layer.get_charbox(word.end() - 1, loose=True)[2], word.start()
        words.append(word[0].replace(PLACEHOLDER, "").replace(_HYPHEN, "-"))
    if words:
        yield Piece(_joined(words), start, end, piece_bottom, piece_top, line)


def _joined(words: Sequence[str]) -> str:
    """PDFium gives an emoji or a mathematical letter as two halves."""
    return " ".join(words).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


def _with_accents_placed(text: str, layer: pypdfium2.PdfTextPage) -> str:
    """TeX prints an accent over its letter. In the text, that of a capital may come many words later."""
    characters = list(text)
    for accent in _ACCENT.finditer(text):
        at = accent.start()
        left, bottom, right, top = layer.get_charbox(at, loose=True)
        around = range(max(0, at - _ACCENT_REACH), min(len(text), at + _ACCENT_REACH))
        for index in sorted(around, key=lambda index: abs(index - at)):
            if not (accented := with_accent(text[index], accent[0])):
                continue
            box = layer.get_charbox(index, loose=True)
            if box[0] < (left + right) / 2 < box[2] and abs(box[1] - bottom) < (top - bottom) / 2:
                characters[index], characters[at] = accented, PLACEHOLDER
                break
    return "".join(characters)
