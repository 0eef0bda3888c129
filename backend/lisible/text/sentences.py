"""Splits text where a French or English reader would, in one pass.

A block may mix languages, and its language is found afterwards. So where they disagree on an abbreviation,
the small words around it say whose rule holds.
"""

import re
from collections.abc import Iterator
from itertools import chain

from lisible.languages import LANGUAGES, Language
from lisible.text.artifacts import mask_artifacts
from lisible.text.normalise import FOOTNOTE_MARK, normalise

Span = tuple[int, int]

# Every boundary has at least one of these.
SENTENCE_MARKS = ".!?…。！？\n\u2029"

_TITLES = {word for language in LANGUAGES.values() for word in language.titles}
_ABBREVIATIONS = {word for language in LANGUAGES.values() for word in language.abbreviations}
_NUMBER_LABELS = {word for language in LANGUAGES.values() for word in language.number_labels}
_SMALL_WORDS = [
    (language, {word.lower() for word in language.openers} | language.clause_words)
    for language in LANGUAGES.values()
]
_OPENERS = {word for language in LANGUAGES.values() for word in language.openers}
_SPEECH_VERBS = "|".join(verb for language in LANGUAGES.values() for verb in language.speech_verbs)

_EMOJI = r"[\u2600-\u27bf\U0001f000-\U0001faff][\ufe0f\u200d]*+"
_CLOSER = rf"""\s?{FOOTNOTE_MARK}|[\s\u2063]{{0,5}}[»›”]|["’')\]*_¹²³⁰⁴-⁹\u200b\u2060\u2063]|\s?{_EMOJI}"""
_STOP = re.compile(
    rf"(?P<stop>[.!?…][.!?…]*+(?:[ \xa0\u202f][.!?…]++(?=\s|$))*+)(?P<closers>(?:{_CLOSER})*+)(?P<gap>\s*+)"
)
# An empty line, a new line of dialogue or of a list, or the full stop of a script without spaces.
_BREAK = re.compile(r"\n[^\S\n]*+(?:\n\s*+|(?=[—–•*-][ \xa0]))|\u2029|[。！？]++[」』）”]*+(?![^\w\s])")
_NEXT_WORD = re.compile(
    r"""(?P<lead>(?:[«‹“‘"'(\[¿¡—–*_#@$€£•\u2063-]\s{0,3}){0,8})(?P<word>\w{0,30})(?P<dot>\.?)"""
)
_SPACED_QUOTE = re.compile(r'"(?:\s++|$)')
_LAST_WORD = re.compile(r"[\w°.\u0300-\u036f\u2060-]*$")
_INITIALS = re.compile(r"(?:[^\W\d_]\.-?)*[^\W\d_]")
_LIST_NUMBER = re.compile(r"\s{0,8}(?:\d{1,3}(?:\.\d{1,3}){0,4}|[IVX]{1,5}|[a-z])")
_SPEECH_TAG = re.compile(
    rf"(?:(?:Mrs?|Ms|Dr)\.? )?[A-Z]\w{{0,20}}(?: [A-Z]\w{{1,20}})? (?:{_SPEECH_VERBS})\b"
)
_LONGEST_ABBREVIATION = 12
_LETTERS = re.compile(r"[^\W\d_]+")
_NEARBY_CHARACTERS = 80
_MAX_ASIDE_LENGTH = 200
# The text on either side of a position inside brackets. The bracket of an emoticon does not count.
_ASIDE_START = re.compile(r"[(\[](?<![:;-].)[^()\[\]]*+\Z")
_ASIDE_END = re.compile(r"[^()\[\]]*+[)\]](?<![:;-].)")
# The words on either side of a stop without a space, unless they are part of a URL or an identifier.
_WORD_BEFORE_STOP = re.compile(r"""(?<![^\s'’,("«“-])(?:[^\W\d_][^\W\dA-Z_]++|à|\d++)[»”")]?\Z""")
_WORD_AFTER_STOP = re.compile(
    r"[^\W\d_][^\W\dA-Z_]*+(?:(?P<elision>['’]\w)|(?P<comma>(?<=\w\w),)|[ \xa0-]|[.!?…]++(?![a-z]))"
)
# These are followed by a verb or are one. `it` and `is` are also top-level domains.
_LOWERCASE_OPENERS = {word for language in LANGUAGES.values() for word in language.clause_words} - {
    "it",
    "is",
}


def split_sentences(text: str) -> list[Span]:
    """The start and end of each sentence, in code points. Only white space lies outside them."""
    return list(iter_sentences(text))


def iter_sentences(text: str) -> Iterator[Span]:
    start = 0
    for end in _boundaries(mask_artifacts(text)):
        piece = text[start:end]
        if size := len(piece.strip()):
            first = end - len(piece.lstrip())
            yield first, first + size
        start = end


def _boundaries(text: str) -> Iterator[int]:
    start = 0
    for limit in chain(map(re.Match.end, _BREAK.finditer(text)), [len(text)]):
        for stop in _STOP.finditer(text, start, limit):
            if stop.end() < limit and _ends_sentence(text, start, stop):
                spaced_quote = _SPACED_QUOTE.match(text, stop.end(), limit)
                closes_quote = spaced_quote and text.count('"', start, stop.end()) % 2
                start = spaced_quote.end() if spaced_quote and closes_quote else stop.end()
                yield start
        start = limit
        yield limit


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    following = _NEXT_WORD.match(text, stop.end())
    assert following is not None
    word, mark, closers = following["word"], stop["stop"], stop["closers"]
    if _is_inside_aside(text, start, stop):
        return False
    if not stop["gap"]:
        return _is_missing_space(text, start, stop, following)
    if not word:
        return text[stop.end()] not in ",;:)]»”" and not following["dot"]
    if stop.start() == start or text[stop.start() - 1] in "([":
        return False
    if word[0].islower() and (closers or following["lead"] or not _is_casual(text, start, mark, word)):
        return False
    if mark == ".":
        return bool(closers) or _is_full_stop(text, start, stop.start(), following)
    if closers.endswith(")") and text.rfind("(", max(start + 1, stop.start() - 200), stop.start()) >= 0:
        return word in _OPENERS
    return not (closers and _SPEECH_TAG.match(text, stop.end()))


def _is_inside_aside(text: str, start: int, stop: re.Match[str]) -> bool:
    """Whether `stop` lies between brackets that open after the first character of the sentence."""
    before = text[max(start + 1, stop.end() - _MAX_ASIDE_LENGTH) : stop.end()]
    if not (("(" in before or "[" in before) and _ASIDE_START.search(before)):
        return False
    closing = _ASIDE_END.match(text, stop.end(), stop.end() + _MAX_ASIDE_LENGTH)
    return bool(closing and not _BREAK.search(closing[0]))


def _is_missing_space(text: str, start: int, stop: re.Match[str], following: re.Match[str]) -> bool:
    """Whether a stop without a space ends a sentence: `Il pleut.Je sors`, but not `example.org`."""
    word, mark = following["word"], stop["stop"]
    if stop["closers"].endswith("]"):
        return word[:1].isupper()
    after = _WORD_AFTER_STOP.match(text, stop.end())
    before = after and _WORD_BEFORE_STOP.search(text, max(start, stop.start() - 30), stop.start())
    if not (after and before) or before[0] == "www":
        return False
    if mark == "." and not (stop["closers"] or _is_full_stop(text, start, stop.start(), following)):
        return False
    is_elision = bool(after["elision"]) and len(word) == 1
    if word[0].islower():
        is_opener = is_elision or (word in _LOWERCASE_OPENERS and after[0].endswith(" "))
        return is_opener and mark in (".", "?", "!") and not stop["closers"] and before.start() > start
    # Two capitalised words around a dot are more often an identifier, such as `React.Component`.
    follows_lowercase_word = before[0].islower() and before.start() > start
    return (
        mark[-1] in "?!"
        or follows_lowercase_word
        or word in _OPENERS
        or bool(after["elision"] or after["comma"])
    )


def _is_casual(text: str, start: int, mark: str, word: str) -> bool:
    """Whether the writer starts sentences without a capital, as in chats and forums."""
    if mark == ".":
        return text[start].islower() or word.capitalize() in _OPENERS
    return mark in "?!" and text[start].islower()


def _is_full_stop(text: str, start: int, position: int, following: re.Match[str]) -> bool:
    """Whether a lone dot ends the sentence, and is not part of an abbreviation, initial or list number."""
    last_word = _LAST_WORD.search(text, max(start, position - _LONGEST_ABBREVIATION), position)
    assert last_word is not None
    last, word = normalise(last_word[0]), following["word"]
    if last in _TITLES or _LIST_NUMBER.fullmatch(text, start, position):
        return False
    lower = last.lower()
    is_listed = lower in _ABBREVIATIONS or lower in _NUMBER_LABELS
    nearby = _languages_near(text, position - len(last), position) if is_listed else []
    if word[0].isdigit() and any(lower in language.number_labels for language in nearby):
        return False
    if any(lower in language.abbreviations for language in nearby) or _INITIALS.fullmatch(last):
        if last == "etc" or (len(last) == 1 and last.islower() and last not in _ABBREVIATIONS):
            return word[0].isupper()
        return word in _OPENERS and not following["dot"]
    return True


def _languages_near(text: str, start: int, end: int) -> list[Language]:
    """The one whose small words are commonest around a place, or all that tie."""
    around = f"{text[max(0, start - _NEARBY_CHARACTERS) : start]} {text[end : end + _NEARBY_CHARACTERS]}"
    words = _LETTERS.findall(around.lower())
    counts = [(language, sum(map(small.__contains__, words))) for language, small in _SMALL_WORDS]
    most = max(count for _, count in counts)
    return [language for language, count in counts if count == most]
