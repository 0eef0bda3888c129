"""Mends the words that typesetting breaks, in a PDF and in text copied out of one."""

import re
from collections.abc import Container
from functools import cache

from lisible.files.documents.accents import LOOSE_ACCENTS, with_accent
from lisible.languages import LANGS, LANGUAGES, Lang
from lisible.rating.words.table import Usage
from lisible.runtime.frequencies import DETECTOR, commonest_words
from lisible.runtime.models import installed_models

_LETTER = r"[^\W\d_]"
_CUT = re.compile(rf"[-\u2010\xad¬](?<={_LETTER}.)[ \t]*+\r?\n[ \t]*+({_LETTER}{{1,30}})")
_COMPOUND_HEAD = re.compile(rf"(?:{_LETTER}+-)*{_LETTER}*$")
_COMPOUND_TAIL = re.compile(rf"{_LETTER}+(?:-{_LETTER}+)*")
# Shorter strings are often both a rare word and a syllable.
_MIN_RARE_PART_LENGTH = 4
_MAX_PART_LENGTH = 30
_ALL_WORDS = 100_000
_COMMON_WORDS = 8000
# Less those that are far more often a last syllable.
_PRONOUNS = {word for language in LANGUAGES.values() for word in language.clitics} - {
    "ce",
    "le",
    "la",
    "les",
    "en",
}
_NO_SYLLABLES = {"il", "ils", "elle", "elles"}
_FIXED_COMPOUNDS = {word for language in LANGUAGES.values() for word in language.fixed_compounds} | {"est-ce"}
# These pass for words in the frequency lists, but mostly end a word or a name.
_ENDINGS = {"ment", "ing", "ness", "less", "able", "ant", "ton", "son", "man"}
_ACCENT = re.compile(r"[´`ˆ¨][aeiıouAEIOU]|¸[cC]|[cC]¸")
# A PDF viewer often copies a space after a ligature.
_SPACE_AFTER_LIGATURE = re.compile(rf" (?<=[\ufb00-\ufb04] )(?=({_LETTER}{{1,30}}))")
_LAST_LETTERS = re.compile(rf"{_LETTER}*\Z")
# A glyph without a Unicode mapping is copied as a control character, or as pdfminer's `(cid:14)`.
_UNMAPPED_GLYPH = re.compile(r"(?:\(cid:\d{1,5}\)|[\0\x0e-\x19\x1b-\x1d])(?=[a-zà-ÿ])")
_WORD_OR_ACCENT = re.compile(rf"(?:{_LETTER}|[´`¨¸])+")


def mend_cut_words(text: str) -> str:
    """Joins the halves of each word cut at a line's end."""
    return _CUT.sub(_mended_cut, text) if "\n" in text else text


def _mended_cut(cut: re.Match[str]) -> str:
    before = _COMPOUND_HEAD.findall(cut.string[max(0, cut.start() - _MAX_PART_LENGTH) : cut.start()])[0]
    after = _COMPOUND_TAIL.findall(cut.string[cut.start(1) : cut.end() + _MAX_PART_LENGTH])[0]
    return f"-{cut[1]}" if cut[0][0] != "\xad" and _is_compound(before, after) else cut[1]


def _is_compound(before: str, after: str) -> bool:
    """Return whether the hyphen between `before` and `after` belongs to the word. Both may have hyphens."""
    head, tail = before.rpartition("-")[2], after.partition("-")[0]
    first, second = head.casefold(), tail.casefold()
    # No typesetter leaves one letter alone (vas-y), or cuts as in est-elle or Saint-Étienne.
    if 1 in (len(head), len(tail)) or second in _NO_SYLLABLES:
        return True
    if (tail[0].isupper() and not head.isupper()) or f"{first}-{second}" in _FIXED_COMPOUNDS:
        return True
    # The lexicons also list some typos, such as `avezvous`, but not as plain words.
    if second in _PRONOUNS and not _find_languages(first + second, ("word",)):
        return True
    # `to-day` is listed too, so a frequent solid form wins, unless the compound is longer.
    is_solid_frequent = any(first + second in words for words in _commonest(_ALL_WORDS))
    if is_solid_frequent and (before, after) == (head, tail):
        return False
    if _find_languages(f"{before}-{after}".casefold()):
        return True
    if is_solid_frequent or _find_languages(first + second):
        return False
    if second in _ENDINGS:
        return False
    are_long_words = min(len(first), len(second)) >= _MIN_RARE_PART_LENGTH and bool(
        _find_languages(first) & _find_languages(second)
    )
    return are_long_words or any({first, second} <= words for words in _commonest(_COMMON_WORDS))


def _find_languages(form: str, usages: Container[Usage] = ("word", "both")) -> set[Lang]:
    """Return the languages whose word model lists `form` with one of `usages`."""
    entries = {lang: installed_models().words(lang).model.table.get(form) for lang in LANGS}
    return {lang for lang, entry in entries.items() if entry and entry.usage in usages}


@cache
def _commonest(count: int) -> list[frozenset[str]]:
    return [frozenset(commonest_words(lang, count)) for lang in LANGS]


def repair_ligatures(text: str) -> str:
    """Join words that a space splits after a ligature (`ﬁ rst`), and mark unmapped glyphs with U+FFFD."""
    return _UNMAPPED_GLYPH.sub("\ufffd", _SPACE_AFTER_LIGATURE.sub(_resolve_ligature_space, text))


def _resolve_ligature_space(space: re.Match[str]) -> str:
    """Return `space` if it separates two words, as in `staﬀ room`, else an empty string."""
    text, offset = space.string, space.start()
    # `casefold` expands the ligature.
    head = _LAST_LETTERS.findall(text[max(0, offset - _MAX_PART_LENGTH) : offset])[0].casefold()
    tail = space[1].casefold()
    are_two_words = _find_languages(head, ("word",)) & _find_languages(tail, ("word",))
    return "" if _find_languages(head + tail) and not are_two_words else space[0]


def mend_accents(text: str) -> str:
    """``´el`eve`` becomes `élève`, unless the text uses these signs as apostrophes or quotation marks."""
    if not _ACCENT.search(text):
        return text
    broken = {word for word in _WORD_OR_ACCENT.findall(text[:100_000]) if _ACCENT.search(word)}
    known = sum(DETECTOR.knows(_ACCENT.sub(_accented, word).casefold()) for word in broken)
    return _ACCENT.sub(_accented, text) if known * 2 > len(broken) else text


def _accented(pair: re.Match[str]) -> str:
    accent, letter = sorted(pair[0], key=lambda sign: sign not in LOOSE_ACCENTS)
    return with_accent(letter, accent) or pair[0]
