"""Cuts text into what the tagger reads: words, the contractions on them, numbers and marks."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from lisible.languages import LANGUAGES, Lang, Language
from lisible.text.words import LONGEST_WORD, PLAIN_LETTERS, blank_unread, find_words

NUMBER, ADDRESS = "0", "@"

_LONGEST_CHUNK = 200
# Domains, file names, paths and hashtags.
_ADDRESS = re.compile(r"\w\.[a-z]{2}|^\W?[#/\\]\w|\w/[\w-]{1,40}/\w")
_BETWEEN_WORDS = re.compile(
    r"[-‐‑]t[-‐‑]|(?P<number>\w+(?:[.,:]\d+)*)|([^\s\xad\u200b-\u200f\u2060\u2063\ufeff])\2*"
)
_PLAIN_WORD = re.compile(f"[{PLAIN_LETTERS}]{{1,{LONGEST_WORD}}}")
_OPENING_MARKS, _CLOSING_MARKS = '(["«“', ',.;:!?…)]"»”'
_MARKS = {mark: kind[0] for kind in ('"«»“”„‹›', "'’‘ʼ´`′", "-‐‑", "—–", ".…", "([{", ")]}") for mark in kind}


class Token(NamedTuple):
    start: int
    end: int
    form: str
    kind: Literal["word", "contraction", "other"]
    """A contraction shares its place with its word: `she's` is `she`, then `'s`."""


def find_chunks(sentence: str) -> list[str]:
    """What lies between spaces. Most chunks come back often, so work on them is worth remembering."""
    return blank_unread(sentence).split(" ")


def find_tokens(sentence: str, lang: Lang) -> list[Token]:
    tokens, place = [], 0
    for chunk in find_chunks(sentence):
        for part in peel(chunk) or [chunk]:
            tokens += [Token(place + t.start, place + t.end, t.form, t.kind) for t in cut_chunk(part, lang)]
            place += len(part)
        place += 1
    return tokens


def peel(chunk: str) -> tuple[str, str, str] | None:
    """The marks that open a chunk, its middle and the marks that close it, if it has any."""
    opened = chunk.lstrip(_OPENING_MARKS)
    middle = opened.rstrip(_CLOSING_MARKS)
    if middle in ("", chunk) or (not middle.isalpha() and is_address(chunk)):
        return None
    return chunk[: len(chunk) - len(opened)], middle, opened[len(middle) :]


def is_plain_word(chunk: str, lang: Lang) -> bool:
    """Whether it is one token, just as it is written."""
    return bool(_PLAIN_WORD.fullmatch(chunk)) and chunk.lower() not in LANGUAGES[lang].spoken_spellings


def cut_chunk(chunk: str, lang: Lang) -> list[Token]:
    """For one that has nothing to peel."""
    language = LANGUAGES[lang]
    if is_plain_word(chunk, lang):
        return [Token(0, len(chunk), chunk, "word")]
    if is_address(chunk):
        return [Token(0, len(chunk), ADDRESS, "other")]
    tokens: list[Token] = []
    place = 0
    for start, end, form in find_words(chunk, lang):
        if start > place:
            tokens += _between_words(chunk, place, start)
        is_clipped = _MARKS.get(chunk[end : end + 1]) == "'" and not (start and _MARKS.get(chunk[0]) == "'")
        if is_clipped and (whole := _usual_spelling(f"{form}'", language)):
            end, form = end + 1, whole
        tokens += _cut_contractions(start, end, _usual_spelling(form, language) or form, language)
        place = end
    if place < len(chunk):
        tokens += _between_words(chunk, place, len(chunk))
    return tokens


def is_address(chunk: str) -> bool:
    return len(chunk) <= _LONGEST_CHUNK and bool(_ADDRESS.search(chunk))


def _between_words(chunk: str, start: int, end: int) -> Iterator[Token]:
    for found in _BETWEEN_WORDS.finditer(chunk, start, end):
        mark = found[0][0]
        yield Token(*found.span(), NUMBER if found["number"] else _MARKS.get(mark, mark), "other")


def _usual_spelling(form: str, language: Language) -> str | None:
    lower = form.lower()
    usual = language.spoken_spellings.get(lower)
    for ending, whole in language.spoken_endings.items():
        # A short word before an apostrophe more often ends a quotation.
        if lower.endswith(ending) and len(lower) > len(ending) + 2:
            usual = lower.removesuffix(ending) + whole
    return usual and (usual.capitalize() if form[0].isupper() else usual)


def _cut_contractions(start: int, end: int, form: str, language: Language) -> list[Token]:
    if "'" in form:
        for ending in language.contractions:
            if form.lower().endswith(ending) and len(form) > len(ending):
                host = _cut_contractions(start, end, form[: -len(ending)], language)
                return [*host, Token(start, end, ending, "contraction")]
    return [Token(start, end, form, "word")]
