"""Distinguishes note marks from exponents, in the formats that store both as superscript text."""

import re

NOTE_MARK = re.compile(r"[(\[]?[\d*†‡][\d*†‡()\[\],–-]{0,20}")

_EXPONENT_BASE = re.compile(r"(?:\b10|(?<![^\W\d])(?:[kcdm]?m|[xz]))$")
_MAX_BASE_LENGTH = 8
_TO_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def convert_superscript(superscript: str, preceding_text: str) -> str:
    """Return "" for a note mark, `²` for the exponent of `km²`, and any other `superscript` unchanged."""
    mark = superscript.strip()
    if not NOTE_MARK.fullmatch(mark):
        return superscript
    is_exponent = _EXPONENT_BASE.search(preceding_text[-_MAX_BASE_LENGTH:].rstrip())
    return superscript.replace(mark, mark.translate(_TO_SUPERSCRIPT) if is_exponent else "")
