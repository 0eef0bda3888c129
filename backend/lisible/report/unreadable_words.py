"""Reports the words that are too corrupt to rate, so that they do not leave the counts unnoticed."""

import re
from collections.abc import Iterable, Iterator

from lisible.files.unread import Unread
from lisible.rating.results import RatedSentence
from lisible.text.normalise import normalise
from lisible.text.tokens import is_address
from lisible.text.words import LOST_CHARACTERS, blank_unread

MAX_EXAMPLE_COUNT = 5

# Phonetic, Greek, Cyrillic and Armenian letters, which fonts and OCR substitute for Latin ones.
_FOREIGN_LETTER = r"[\u0180-\u019f\u01a2-\u01ae\u0370-\u058f]"
# A lost character, or what a wrong encoding, a font or OCR puts beside a lowercase letter.
_CORRUPTION = re.compile(
    rf"\ufffd|[{LOST_CHARACTERS}](?<=\w.)\w|{_FOREIGN_LETTER}(?:(?<=[a-z].)|(?<!μ)[a-z]{{2}})"
    r"|[À-ÖØ-ÞŒŠŽŸˆ‰√\x80-\x9f](?<=[a-z].)|[01](?<=[a-z].)[a-z]"
)
_WORD = re.compile(rf"[\w\u2060‰√\x80-\x9f{LOST_CHARACTERS}]+")
_MAX_WORD_LENGTH = 30


def find_unreadable_words(sentences: Iterable[RatedSentence]) -> list[Unread]:
    """Return one notice if a sentence that is not code has corrupt words without a rating, else none."""
    prose = [sentence for sentence in sentences if sentence.reason != "code"]
    words = [word for sentence in prose for word in _iter_unreadable_words(sentence)]
    if not words:
        return []
    total = len(words) + sum(len(sentence.analysis.words) for sentence in prose)
    examples = list(dict.fromkeys(words))[:MAX_EXAMPLE_COUNT]
    message = (
        f"Some words have damaged characters and were not rated: {len(words):,} of {total:,} "
        f"({', '.join(examples)})."
    )
    return [Unread("unreadable_words", message, len(words), total, examples=examples)]


def _iter_unreadable_words(sentence: RatedSentence) -> Iterator[str]:
    if not _CORRUPTION.search(sentence.text):
        return
    rated_ends = {end for _, end, _ in sentence.analysis.words}
    text = re.sub(
        r"\S+", lambda chunk: " " * len(chunk[0]) if is_address(chunk[0]) else chunk[0], sentence.text
    )
    for match in _WORD.finditer(blank_unread(text)):
        word = normalise(match[0])
        is_word = len(word) <= _MAX_WORD_LENGTH and any(map(str.isalpha, word))
        if is_word and match.end() not in rated_ends and _CORRUPTION.search(word):
            yield "".join(character if character.isprintable() else "\ufffd" for character in word)
