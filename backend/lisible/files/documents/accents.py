"""Spacing accents, which TeX prints as separate glyphs over their letters."""

import unicodedata

# Each spacing accent, with its combining form.
LOOSE_ACCENTS = {"´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "¨": "\u0308", "¸": "\u0327", "˜": "\u0303"}


def with_accent(letter: str, accent: str) -> str | None:
    """Return the precomposed form of `letter` and `accent`, or None if Unicode has none."""
    joined = unicodedata.normalize("NFC", letter.replace("ı", "i") + LOOSE_ACCENTS[accent])
    return joined if len(joined) == 1 and joined.isalpha() else None
