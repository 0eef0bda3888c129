"""Repairs mojibake: UTF-8 that was decoded as a single-byte encoding, such as `LÃ©a` for `Léa`.

Each sequence is repaired by itself, so the text may mix mojibake with correct accents, and offsets can be
preserved. `ftfy.fix_encoding` reports no offsets, and supports neither Latin-9 nor CP850.
"""

import re
from functools import cache

# Invisible characters that pad a replacement to its original length. `normalise` removes both.
WORD_PADDING, GAP_PADDING = "\u2060", "\u2063"

# The encodings that browsers, editors and spreadsheets apply to UTF-8 by mistake.
DEFAULT_ENCODINGS = ("cp1252", "latin-1", "mac-roman")
# Every sequence repaired for those encodings starts with one of these. Ordinary text needs no more checks.
LEAD_CHARACTERS = "ÃÂÅ√¬≈‚ÔíÕâï"
_MOJIBAKE_START = re.compile(f"[{LEAD_CHARACTERS}](?<![âï](?=[a-z]))")

_LETTERS = "àáâãäåæçèéêëìíîïñòóôöøùúûüÿœšž"
_PUNCTUATION = "’‘“”„«»‹›‐‑–—―…•·€£°²½´¿¡©®™♪♫\xa0\xad\u2009\u200b\u202f\ufeff"
_CHARACTERS = f"{_LETTERS}{_LETTERS.upper()}ßﬀﬁﬂﬃﬄ{_PUNCTUATION}"
# Sequences that lost their last byte: a no-break space that became a space, or the unassigned 0x9D.
_TRUNCATED_SEQUENCE = r"Ã(?<![A-Z]Ã)(?= |$)|Â(?= )|â€\ufffd?"
# The apostrophe of an English contraction, with Windows-1252 and Mac Roman confused: `donít`, `itÕs`.
_CONFUSED_APOSTROPHE = (
    r"í(?:(?<=ní)(?=t\b)|(?<=Ií)|(?<=[et]í)(?=s\b)|(?<=[etuy]í)(?=(?:d|ll|[rv]e)\b))|Õ(?<=[a-zI]Õ)"
)
# `√π` is a formula, except in `où`.
_AMBIGUOUS_SEQUENCES = {"√π": "√π(?<=[oO]..)"}
_CONTEXTUAL_REPAIRS = {"Ã": "à", "Â": "", "â€": "”", "â€\ufffd": "”", "í": "’", "Õ": "’"}


def repair_mojibake(text: str, encodings: tuple[str, ...] = DEFAULT_ENCODINGS) -> str:
    """Repair the sequences in `text` that result from decoding UTF-8 as one of `encodings`."""
    if text.isascii():
        return text
    pattern, repairs = _compile_repairs(encodings)
    return pattern.sub(lambda match: repairs[match[0]], text)


def mask_mojibake(text: str) -> str:
    """Like `repair_mojibake`, but pad each repair so that every offset into `text` stays valid."""
    if not _MOJIBAKE_START.search(text):
        return text
    pattern, repairs = _compile_repairs(DEFAULT_ENCODINGS)
    return pattern.sub(lambda match: _pad_repair(repairs[match[0]], len(match[0])), text)


def _pad_repair(repair: str, length: int) -> str:
    return repair.ljust(length, WORD_PADDING) if repair.isalpha() else repair.rjust(length, GAP_PADDING)


@cache
def _compile_repairs(encodings: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    repairs = {_misdecode(character, name): character for name in encodings for character in _CHARACTERS}
    repairs |= {_misdecode(_misdecode(character, "cp1252"), "cp1252"): character for character in _CHARACTERS}
    literals = [
        _AMBIGUOUS_SEQUENCES.get(sequence) or re.escape(sequence)
        for sequence in sorted(repairs, key=len, reverse=True)
    ]
    pattern = re.compile("|".join([*literals, _TRUNCATED_SEQUENCE, _CONFUSED_APOSTROPHE]))
    return pattern, _CONTEXTUAL_REPAIRS | repairs


def _misdecode(text: str, encoding: str) -> str:
    """Decode the UTF-8 of `text` as `encoding`. An unassigned byte maps to its code point, as in browsers."""
    return "".join(bytes([byte]).decode(encoding, "ignore") or chr(byte) for byte in text.encode())
