"""The sentences of a text in any language, as the readability model reads them in training and in use."""

import re

from lisible.languages import LANGS
from lisible.text.normalise import normalise
from lisible.text.sentences import iter_sentences

# The full stops of other scripts. Thai and Lao have none: a space after a long run does their work.
_OTHER_STOP = re.compile(
    r"""(?<=[।॥؟۔։።፧။។])(?![।॥"”»)])|(?<=[\u0370-\u03ff];) |(?<=[\u0e00-\u0eff]{25}) (?=[\u0e00-\u0eff])"""
)
_WRITE_ORDINALS_WITH_A_DOT = frozenset(
    {"bs", "cs", "da", "de", "et", "eu", "fi", "hr", "hu", "is", "lv", "no", "pl", "sk", "sl", "sr", "tr"}
)
_ORDINAL = re.compile(r"[ (–-](?:\d{1,2}|[IVX]{1,5})\.\Z")
# `ca.`, `Nr.`, `ул.`: the splitter knows the abbreviations of French and English only.
_LIKELY_ABBREVIATION = re.compile(r"[ (](?:[^\W\d_]{1,3}|[B-Zb-z][b-df-hj-np-tv-xz]{1,4})\.\Z")
_LONGEST_ENDING = 8
_LETTER = re.compile(r"[^\W\d_]")
# What is left of a bracket whose pronunciation or template was dropped.
_HOLLOW_BRACKET = re.compile(r" ?[(\[][ ,;:]{0,8}[)\]]|(?<=\()[ ,;:]+")


def sentences_of(text: str, lang: str | None) -> list[str]:
    """Normalised. Those without a letter are left out."""
    # Amharic may put a mark between words, and two for a full stop.
    text = text.replace("፡፡", "።").replace("፡", " ")
    groups: list[list[str]] = []
    for start, end in iter_sentences(text):
        piece = _HOLLOW_BRACKET.sub("", normalise(text[start:end]))
        if groups and _runs_on(groups[-1][-1][-_LONGEST_ENDING:], piece, lang):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    parts = (part.strip() for group in groups for part in _OTHER_STOP.split(" ".join(group)))
    return [part for part in parts if _LETTER.search(part)]


def _runs_on(ending: str, following: str, lang: str | None) -> bool:
    if lang in _WRITE_ORDINALS_WITH_A_DOT and _ORDINAL.search(ending):
        return True
    is_known = lang in (*LANGS, "simple")
    return not is_known and following[:1].isdigit() and bool(_LIKELY_ABBREVIATION.search(ending))
