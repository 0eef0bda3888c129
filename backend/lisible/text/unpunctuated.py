"""Cuts text that lacks its full stops, such as a pasted transcript, as captions are cut."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lisible.text.artifacts import mask_artifacts
from lisible.text.sentences import Span, iter_sentences
from lisible.text.spoken import MOST_PUNCTUATED_WORDS, MOST_UNPUNCTUATED_WORDS, ends_with_stop, untimed_cuts

_WORD = re.compile(r"\S+")
_MARK = re.compile(r"[,;:({}=]")
_WORDS_PER_STRAY_MARK = 30
_SHORTEST_RUN_ON = 8
# Texts of long words have long sentences: at these shares of long words, a sentence has at least these many.
_LONG_WORD = 8
_LONG_WORD_SHARES, _FEWEST_WORDS = (0.06, 0.24), (4, 17)


def split_prose(text: str) -> list[Span]:
    """As `split_sentences`, but a run of words without punctuation is cut too."""
    return [span for start, end in iter_sentences(text) for span in _cut(text, start, end)]


def _cut(text: str, start: int, end: int) -> Iterator[Span]:
    if not (_runs_on(text[start:end]) and _runs_on(mask_artifacts(text[start:end]))):
        yield start, end
        return
    places = list(_WORD.finditer(text, start, end))
    words = [place[0] for place in places]
    long_share = sum(len(word.rpartition("'")[2]) >= _LONG_WORD for word in words) / len(words)
    fewest = round(float(np.interp(long_share, _LONG_WORD_SHARES, _FEWEST_WORDS)))
    for first, last in pairwise([0, *untimed_cuts(words, fewest), len(words)]):
        yield places[first].start(), places[last - 1].end()


def _runs_on(sentence: str) -> bool:
    """A heading or an item in a list has no full stop either, but it is short and has a capital."""
    if ends_with_stop(sentence):
        longest = MOST_PUNCTUATED_WORDS
    else:
        longest = _SHORTEST_RUN_ON if sentence[0].islower() else MOST_UNPUNCTUATED_WORDS
    if len(sentence) <= longest * 2 or (count := len(sentence.split())) <= longest:
        return False
    return len(_MARK.findall(sentence)) * _WORDS_PER_STRAY_MARK < count
