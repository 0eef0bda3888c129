"""Browsers count text in UTF-16 units, where Python counts code points."""

import re
from bisect import bisect_left
from collections.abc import Callable

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


def utf16_converter(text: str) -> Callable[[int], int] | None:
    """A function from code-point offsets in `text` to UTF-16 offsets; None where the two are the same."""
    wide = [] if text.isascii() else [found.start() for found in _TWO_UNITS.finditer(text)]
    return (lambda offset: offset + bisect_left(wide, offset)) if wide else None
