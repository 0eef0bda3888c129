"""One spelling for text that reads the same, shared by training and serving."""

import re
import unicodedata

from lisible.text.artifacts import mask_artifacts

FOOTNOTE_MARK = (
    r"\[(?:\d{1,4}|[a-z]|(?:notes?|n|nb|N) ?\d{1,3}|citation needed|réf\. (?:nécessaire|souhaitée))\]"
)

_UNREAD = re.compile(
    rf"{FOOTNOTE_MARK}|[\x00-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_LIGATURES = re.compile("[\ufb00-\ufb06]")
# A PDF font's ligature without a Unicode mapping is copied as the character at its glyph index.
_MISMAPPED_LIGATURES = {
    **{"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf", "Ō": "ft"},
    **{"\uf001": "fi", "\uf002": "fl", "\U0010019f": "ti", "\U001001a9": "tt"},
}
# `Ō` can also start a Japanese name.
_MISMAPPED_LIGATURE = re.compile(f"[{''.join(_MISMAPPED_LIGATURES)}](?<!\\bŌ)")
_APOSTROPHES = re.compile("[’‘ʼ´`′]")
# Composing a long run of marks takes quadratic time, and no script stacks this many.
_PILED_MARKS = re.compile(r"([^\w\x00-\x7f]{30})[^\w\x00-\x7f]+")
# Most sentences have none of these, and need next to nothing done.
_UNUSUAL = re.compile(r"[^ -Z\\\]^_a-~À-ÖØ-öø-ŋō-ž’«»“”–—…€£°]")


def normalise(text: str) -> str:
    """Return `text` in NFC with straight apostrophes and single spaces, and with ligatures expanded.

    Footnote marks, invisible characters and whatever `mask_artifacts` hides are removed.
    """
    text = mask_artifacts(text)
    if not _UNUSUAL.search(text) and "  " not in text:
        return text.replace("’", "'").strip()
    text = _APOSTROPHES.sub("'", _UNREAD.sub("", text))
    if not text.isascii():
        text = _LIGATURES.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
        text = _MISMAPPED_LIGATURE.sub(lambda ligature: _MISMAPPED_LIGATURES[ligature[0]], text)
        text = unicodedata.normalize("NFC", _PILED_MARKS.sub(r"\1", text))
    return " ".join(text.split())


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
