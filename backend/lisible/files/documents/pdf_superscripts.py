"""Superscripts in a PDF: note marks are removed, and `XIXe siècle` stays on one line."""

import ctypes
import re
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw

from lisible.files.documents.note_marks import NOTE_MARK, convert_superscript

# Replaces a removed character, so that the other characters keep their PDFium indexes.
PLACEHOLDER = "\0"

_LINE_BREAK = re.compile(r"\r\n")
_MAX_WHITESPACE_LENGTH = 4
_CONTEXT_LENGTH = 8
# These are fractions of the height of the surrounding font.
_MIN_RISE = 0.12
_MAX_RISE = 0.6
_MAX_HEIGHT = 0.95
_MAX_GAP = 0.6
MIN_SPACE_WIDTH = 0.15


class _Glyph(NamedTuple):
    left: float
    right: float
    baseline: float
    height: float


def normalize_superscripts(text: str, layer: pypdfium2.PdfTextPage) -> str:
    """Return `text`, the characters of `layer`, without its note marks. The length does not change."""
    characters = list(text)
    for line_break in _LINE_BREAK.finditer(text):
        before = _find_glyph(text, layer, line_break.start() - 1, -1)
        after = _find_glyph(text, layer, line_break.end(), 1)
        # PDFium inserts a line break where the baseline moves to or from a superscript.
        if before and after and _are_adjacent(before, after):
            has_space = after.left - before.right > MIN_SPACE_WIDTH * max(before.height, after.height)
            characters[line_break.start() : line_break.end()] = " " if has_space else PLACEHOLDER, PLACEHOLDER
    for run in NOTE_MARK.finditer(text):
        if indexes := _find_raised_indexes(text, layer, *run.span()):
            start, end = indexes[0], indexes[-1] + 1
            replacement = convert_superscript(text[start:end], text[max(0, start - _CONTEXT_LENGTH) : start])
            characters[start:end] = replacement.ljust(end - start, PLACEHOLDER)
    return "".join(characters)


def _find_raised_indexes(text: str, layer: pypdfium2.PdfTextPage, start: int, end: int) -> list[int]:
    """Return the indexes in `start:end` that are superscripts of the text before or after that span."""
    glyphs = [_get_glyph(layer, index) for index in range(start, end)]
    before, after = _find_glyph(text, layer, start - 1, -1), _find_glyph(text, layer, end, 1)
    # A number may have its own note mark, so the first glyph is a base too.
    bases = [glyphs[0]]
    if before and _are_adjacent(before, glyphs[0]):
        bases.append(before)
    if after and _are_adjacent(glyphs[-1], after):
        bases.append(after)
    return [
        index for index, glyph in enumerate(glyphs, start) if any(_is_raised(glyph, base) for base in bases)
    ]


def _is_raised(glyph: _Glyph, base: _Glyph) -> bool:
    is_smaller = glyph.height < _MAX_HEIGHT * base.height
    return is_smaller and _MIN_RISE * base.height < glyph.baseline - base.baseline < _MAX_RISE * base.height


def _are_adjacent(first: _Glyph, second: _Glyph) -> bool:
    height = max(first.height, second.height)
    is_same_line = abs(first.baseline - second.baseline) < _MAX_RISE * height
    return is_same_line and first.left < second.left < first.right + _MAX_GAP * height


def _find_glyph(text: str, layer: pypdfium2.PdfTextPage, start: int, step: int) -> _Glyph | None:
    """Return the nearest glyph that is not whitespace, from the index `start` in the direction `step`."""
    for index in range(start, start + step * _MAX_WHITESPACE_LENGTH, step):
        if 0 <= index < len(text) and not text[index].isspace():
            return _get_glyph(layer, index)
    return None


def _get_glyph(layer: pypdfium2.PdfTextPage, index: int) -> _Glyph:
    left, bottom, right, top = layer.get_charbox(index, loose=True)
    x, y = ctypes.c_double(), ctypes.c_double()
    pypdfium2.raw.FPDFText_GetCharOrigin(layer.raw, index, x, y)
    return _Glyph(left, right, y.value, top - bottom)
