"""Why a sentence gets no level. One absurd colour would discredit the rest."""

import re
from itertools import filterfalse
from typing import Literal

from lisible.languages import LANGUAGES

Reason = Literal["empty", "numbers", "code", "fragment", "other_language"]

_CLAUSE_WORDS = {word for language in LANGUAGES.values() for word in language.clause_words}
_DATE_WORDS = {word for language in LANGUAGES.values() for word in language.date_words}

_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]+")
_STOP = re.compile(r"([.!?…])\W*$")
_CODE_CHUNK = re.compile(
    r"[{}=\\|<>]|\w_\w|\w\((?!e?s?\)[^;]?$)|::|\w\.[a-z]{2}|/\w+/|^--[a-z]|^-[a-z]$|^(?://|/\*|&&)$"
)
_CODE_LINE = re.compile(
    r"(?:\$|>>>|#!|#include|sudo|pip|npm|apt(?:-get)?) \S"
    r"|(?:from [\w.]+ )?import [\w.*]+(?: as \w+)?;?$"
    r"|(?:def|function|func|fn) \w+\("
    r"|(?:SELECT .* FROM|INSERT INTO|UPDATE \w+ SET|CREATE TABLE) "
)
_CODE_END = re.compile(r"(?:\{|\w\([^()]*\)[;:]|= ?\S+;)$")
_FEWEST_UNFINISHED_WORDS = 3
_SURELY_PROSE = 6


def wordless_reason(sentence: str) -> Reason | None:
    """The only reasons that hold when the caller names the language."""
    if _LETTER.search(sentence):
        return None
    return "numbers" if any(map(str.isdigit, sentence)) else "empty"


def shape_reason(sentence: str) -> Reason | None:
    """Why a normalised sentence is not prose, whatever its language."""
    if reason := wordless_reason(sentence):
        return reason
    chunks = sentence.split()
    if _is_code(sentence, chunks):
        return "code"
    return "fragment" if _is_fragment(sentence, chunks) else None


def _is_code(sentence: str, chunks: list[str]) -> bool:
    if _CODE_LINE.match(sentence) or (sentence[-1] in "{;:" and _CODE_END.search(sentence[-100:])):
        return True
    odd, enough = list(filterfalse(str.isalpha, chunks)), len(chunks) / (2 if sentence[-1] in ".!?" else 4)
    return len(odd) >= enough and sum(1 for chunk in odd if _CODE_CHUNK.search(chunk)) >= enough


def _is_fragment(sentence: str, chunks: list[str]) -> bool:
    """Menu entries, bylines, dates and citations: a word or two, or mostly names and numbers."""
    if sum(map(str.islower, chunks)) > _SURELY_PROSE + 2:
        return False
    stop = _STOP.search(sentence[-12:])
    if stop and stop[1] != ".":
        return False
    units = [chunk for chunk in chunks if any(map(str.isalnum, chunk))]
    if not _CLAUSE_WORDS.isdisjoint(_WORD.findall(sentence.lower())):
        return not stop and len(units) < 2
    has_digits = any(map(str.isdigit, sentence))
    if sentence.isupper() and not has_digits:
        return not stop and len(units) <= _FEWEST_UNFINISHED_WORDS
    plain = sum(map(_is_plain_word, units[1:]))
    if stop:
        return plain == 0 and (has_digits or len(units) > 2)
    return len(units) < _FEWEST_UNFINISHED_WORDS or (plain < _SURELY_PROSE and plain * 2 < len(units))


def _is_plain_word(chunk: str) -> bool:
    return chunk[0].islower() and chunk.rstrip(".,") not in _DATE_WORDS
