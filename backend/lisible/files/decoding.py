"""Decodes bytes to text for every reader. docs/python.md states which encodings are detected."""

import re
from typing import TYPE_CHECKING

import webencodings

from lisible.errors import LisibleError
from lisible.languages import LANGS
from lisible.text.mojibake import repair_mojibake

if TYPE_CHECKING:
    from chardet import DetectionDict

_UNICODE_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_SINGLE_BYTE_ENCODINGS = ("cp1252", "mac-roman", "iso8859-15", "cp850")
# chardet scores the correct single-byte encoding from about 0.03 for a sentence, and 0.006 for a word or two.
_MIN_CONFIDENCE = 0.005
# A wrong decoding of French or English resembles another language: `£5` in CP850 is the Spanish-looking `ú5`.
_OTHER_LANGUAGE_MIN_CONFIDENCE = 0.02
_OTHER_LANGUAGE_WEIGHT = 0.8
# CP850 is the rarest candidate, so it must win by a margin.
_CP850_WEIGHT = 0.95
# Numbers say nothing about the encoding, and would put a spreadsheet's confidence under the minimum.
# A digit next to a non-ASCII byte stays, since it identifies a symbol: `£5`, `20°`.
# Outside a word, 0xBC to 0xBE are fractions in Windows-1252, which Latin-9 would read as `Œ`, `œ` and `Ÿ`.
_NUMBERS = re.compile(
    rb"\d(?<![\x80-\xff].)[\d.,:;/\t-]+(?![\x80-\xff])"
    rb"|[\xbc-\xbe](?<![A-Za-z\x80-\xff].)(?![A-Za-z\x80-\xff])"
)

_CHARSET_DECLARATION = re.compile(rb"""<(?:meta[^<>]*charset|\?xml[^<>]*encoding)\s*=["'\s]*([\w-]+)""", re.I)
_DECLARATION_SEARCH_BYTES = 8192


def decode_text(data: bytes) -> str:
    """Return the text of `data` without its byte-order mark. Line endings are preserved."""
    return _decode_as(data, *_detect_encoding(data))


def decode_page(data: bytes) -> str:
    """Decode HTML or XML. Its declared charset applies unless either it or the content is Unicode.

    A conversion to or from Unicode usually leaves the declaration stale.
    """
    encoding, is_confident = _detect_encoding(data)
    label = _CHARSET_DECLARATION.search(data, 0, _DECLARATION_SEARCH_BYTES)
    declared = webencodings.lookup(label[1].decode()) if label else None
    if declared and "utf" not in declared.name + encoding:
        return str(declared.codec_info.decode(data, "replace")[0])
    return _decode_as(data, encoding, is_confident)


def _detect_encoding(data: bytes) -> tuple[str, bool]:
    """Return the most probable encoding of `data`, and whether its confidence reaches the minimum."""
    # A lazy import: most commands and engine requests decode no file.
    import chardet

    candidates = chardet.detect_all(
        _NUMBERS.sub(b" ", data),
        max_bytes=len(data) + 1,
        ignore_threshold=True,
        compat_names=False,
        prefer_superset=True,
        include_encodings=_UNICODE_ENCODINGS + _SINGLE_BYTE_ENCODINGS,
    )
    best = max(candidates, key=_rank_candidate)
    if best["encoding"] is None:
        raise _create_not_text_error()
    min_confidence = _MIN_CONFIDENCE if best["language"] in LANGS else _OTHER_LANGUAGE_MIN_CONFIDENCE
    return best["encoding"], best["confidence"] >= min_confidence


def _rank_candidate(candidate: DetectionDict) -> tuple[float, bool]:
    """Return a sort key. Without a letter to tell them apart, encodings tie, and Windows-1252 wins."""
    language_weight = 1 if candidate["language"] in LANGS else _OTHER_LANGUAGE_WEIGHT
    encoding_weight = _CP850_WEIGHT if candidate["encoding"] == "cp850" else 1
    return candidate["confidence"] * language_weight * encoding_weight, candidate["encoding"] == "cp1252"


def _decode_as(data: bytes, encoding: str, is_confident: bool) -> str:
    try:
        # A lost UTF-8 character is reported as an unreadable word. In UTF-16, it may shift all that follows.
        text = data.decode(encoding, "strict" if encoding.startswith(("utf-16", "utf-32")) else "replace")
    except UnicodeDecodeError:
        raise _create_not_text_error() from None
    if encoding in _SINGLE_BYTE_ENCODINGS:
        # UTF-8 with a stray byte is detected as a single-byte encoding, with the low confidence of mojibake.
        decoded_length, text = len(text), repair_mojibake(text, (encoding,))
        if not is_confident and len(text) == decoded_length:
            message = "This file's encoding cannot be identified, so its accents could be garbled."
            raise LisibleError("not_text", f"{message} Save it as UTF-8.", 415)
    return text.removeprefix("\ufeff")


def _create_not_text_error() -> LisibleError:
    message = "This is a binary file, or text in an encoding that Lisible cannot read. Save it as UTF-8."
    return LisibleError("not_text", message, 415)
