"""Finds the words of a sentence, with their places in the original text."""

import re
from typing import NamedTuple

from lisible.languages import LANGUAGES, Lang, Language
from lisible.text.artifacts import mask_artifacts
from lisible.text.mojibake import GAP_PADDING
from lisible.text.normalise import FOOTNOTE_MARK, normalise

LONGEST_WORD = 64
# Letters that normalising leaves as they are.
PLAIN_LETTERS = "A-Za-zÀ-ÖØ-öø-ŋō-ž"
# What is left of a letter or ligature that was lost: the replacement character, or a private-use one.
LOST_CHARACTERS = r"\ufffd\ue000-\uf8ff\U000f0000-\U0010fffd"

_JOINERS = r"['’‘ʼ´`′\-‐‑]"
# Any other private-use character before a word is a bullet or an icon.
_LETTERS = (
    r"(?:\w|[\ufffd\uf001\uf002\U0010019f](?=\w))"
    rf"(?:[\w\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\xad\u200b-\u200d\u2060\ufffd]++|[{LOST_CHARACTERS}](?=\w))*+"
)
_TOKEN = re.compile(rf"{_LETTERS}(?:{GAP_PADDING}*+{_JOINERS}{GAP_PADDING}*+{_LETTERS})*+")
_JOINER = re.compile(_JOINERS)
_HYPHEN = re.compile("[-‐‑]")
_NOT_IN_WORDS = re.compile(r"[\d_²³¹¼-¾⁰-₉⅐-↋]")
_PLAIN = re.compile(f"[{PLAIN_LETTERS}'’-]+")
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_UNREAD = re.compile(rf"{FOOTNOTE_MARK}|(?:https?://|www\.)\S++|(?<![\w.+-])[\w.+-]*+@[\w.-]++")


class Word(NamedTuple):
    start: int
    end: int
    # The spelling to look up: normalised, in its original case, with an elision written out (`l’` is `le`).
    form: str


def find_words(text: str, lang: Lang) -> list[Word]:
    """Words in order, in code points. Numbers, addresses and footnote marks are not words."""
    return [
        Word(token.start() + start, token.start() + end, form)
        for token in _TOKEN.finditer(blank_unread(text))
        for start, end, form in _split_token(token[0], lang)
    ]


def blank_unread(text: str) -> str:
    """Mask artifacts, and replace URLs, email addresses and footnote marks with spaces. Offsets hold."""
    text = mask_artifacts(text)
    if "[" in text or "@" in text or "://" in text or "www." in text:
        return _UNREAD.sub(lambda found: " " * len(found[0]), text)
    return text


def _split_token(token: str, lang: Lang) -> list[Word]:
    """The words in one token, placed from its start: `l’usine` holds two, `mp3` none."""
    if len(token) > LONGEST_WORD:
        return []
    if token.isalpha() and _PLAIN.fullmatch(token):
        return [Word(0, len(token), token)]
    language = LANGUAGES[lang]
    words: list[Word] = []
    start = 0
    for piece in _cut_clitics(token.rstrip(_SUPERSCRIPTS), language):
        words += _cut_elisions(piece, start, language)
        start += len(piece) + 1
    # A lone `t` is the one that French puts in `a-t-il` for the sound.
    return [word for word in words if word.form not in ("", "t") and not _NOT_IN_WORDS.search(word.form)]


def _spelling(text: str) -> str:
    return text.replace("’", "'") if _PLAIN.fullmatch(text) else _HYPHEN.sub("-", normalise(text))


def _cut_clitics(token: str, language: Language) -> list[str]:
    """`demande-t-elle` gives `demande`, `t` and `elle`; `arc-en-ciel` stays whole."""
    head, *tail = _HYPHEN.split(token)
    clitics: list[str] = []
    while tail and _spelling(tail[-1]).lower().rpartition("'")[2] in language.clitics:
        whole = _spelling("-".join([head, *tail])).lower()
        if whole in language.fixed_compounds or whole.partition("'")[2] in language.fixed_compounds:
            break
        clitics.insert(0, tail.pop())
    return ["-".join([head, *tail]), *clitics]


def _cut_elisions(piece: str, start: int, language: Language) -> list[Word]:
    """`lorsqu’il` gives `lorsque` and `il`; `aujourd’hui` and `d’accord` stay whole."""
    form = _spelling(piece)
    head, apostrophe, rest = form.lower().partition("'")
    if not apostrophe or head not in language.elisions or form.lower() in language.fixed_forms:
        return [Word(start, start + len(piece), form)]
    cut = len(_JOINER.split(piece, maxsplit=1)[0]) + 1
    full_form = "si" if head == "s" and rest in ("il", "ils") else language.elisions[head]
    rest = piece[cut:].lstrip(GAP_PADDING)
    return [
        Word(start, start + cut, full_form),
        *_cut_elisions(rest, start + len(piece) - len(rest), language),
    ]
