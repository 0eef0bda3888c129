"""Regroups timed words into sentences: by punctuation where a track has it, and else by pauses."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from lisible.languages import LANGUAGES
from lisible.text.sentences import split_sentences

MOST_UNPUNCTUATED_WORDS = 25
MOST_PUNCTUATED_WORDS = 70

_MOST_WORDS_PER_STOP = 80
_FEWEST_WORDS = 3
_FEWEST_WORDS_IF_FORCED = 7
_PAUSE_MS = 550
_LONG_PAUSE_MS = 1500
_SCENE_BREAK_MS = 8000
# What the words on either side of a cut are worth, as milliseconds of pause.
_HINT_MS = 250

_STOP = re.compile(r"[.!?…]\W{0,4}$")
_LEADING_ELLIPSIS = re.compile(r"(?:\.{2,4}|…) ?")
_TRAILING_ELLIPSIS = re.compile(r" ?(?:\.{2,4}|…)$")
_OPENERS = {word for language in LANGUAGES.values() for word in language.openers} - {"I"}
_SPOKEN_OPENERS = re.compile(rf"(?:{'|'.join(each.spoken_openers for each in LANGUAGES.values())})\b")
_DANGLING = {word for language in LANGUAGES.values() for word in language.dangling_words}


@dataclass(slots=True)
class TimedWord:
    text: str  # With its punctuation.
    start_ms: int
    end_ms: int
    pause_ms: int  # Before it.
    starts_cue: bool
    starts_turn: bool


@dataclass(frozen=True)
class SpokenSentence:
    text: str
    start_ms: int
    end_ms: int


@dataclass(frozen=True)
class Track:
    sentences: list[SpokenSentence]
    words_per_minute: int | None


def ends_with_stop(text: str) -> bool:
    return bool(_STOP.search(text[-5:]))


def is_punctuated(words: Sequence[TimedWord]) -> bool:
    stops = sum(ends_with_stop(word.text) for word in words)
    return stops > 0 and stops * _MOST_WORDS_PER_STOP >= len(words)


def remove_continuation_ellipses(words: Sequence[TimedWord]) -> None:
    """Remove, in place, the ellipses that only mark a sentence as continuing in the next cue."""
    for previous, word in pairwise(words):
        leading = _LEADING_ELLIPSIS.match(word.text)
        if not leading or word.starts_turn or word.pause_ms >= _SCENE_BREAK_MS:
            continue
        previous_text = _TRAILING_ELLIPSIS.sub("", previous.text)
        if not ends_with_stop(previous_text):
            previous.text, word.text, word.starts_cue = previous_text, word.text[leading.end() :], False


def regroup(words: Sequence[TimedWord], punctuated: bool) -> Iterator[SpokenSentence]:
    """Every word lands in exactly one sentence, in order."""
    cuts = {0, len(words), *_written_cuts(words)}
    cuts.update(at for at in range(1, len(words)) if _starts_afresh(words[at - 1], words[at]))
    for start, end in pairwise(sorted(cuts)):
        is_whole = punctuated and end - start <= MOST_PUNCTUATED_WORDS
        for first, last in pairwise([start, *([] if is_whole else _heard_cuts(words, start, end)), end]):
            text = " ".join(word.text for word in words[first:last])
            yield SpokenSentence(text, words[first].start_ms, words[last - 1].end_ms)


def untimed_cuts(words: Sequence[str], fewest: int) -> Iterator[int]:
    """Without times, any gap is nearly a pause, and a word such as `The` shows a whole one."""
    pauses = (_LONG_PAUSE_MS if _is_opener(word) else _PAUSE_MS - _HINT_MS for word in words)
    timed = [TimedWord(word, 0, 0, pause, False, False) for word, pause in zip(words, pauses, strict=True)]
    return _heard_cuts(timed, 0, len(timed), fewest)


def _is_opener(word: str) -> bool:
    return re.split("['’,]", word)[0] in _OPENERS


def _written_cuts(words: Sequence[TimedWord]) -> Iterator[int]:
    offsets = [0, *accumulate(len(word.text) + 1 for word in words)]
    for start, _ in split_sentences(" ".join(word.text for word in words)):
        yield bisect_left(offsets, start)


def _starts_afresh(previous: TimedWord, word: TimedWord) -> bool:
    """A new speaker, a new scene, or a cue that opens a sentence though the last one had no full stop."""
    if word.starts_turn:
        return True
    if not word.starts_cue:
        return False
    if word.pause_ms >= _SCENE_BREAK_MS:
        return True
    if not word.text[0].isupper() or previous.text[-1] in ",:;." or previous.text.isupper():
        return False
    return _is_opener(word.text) or previous.text[-1] in "-–—" or word.pause_ms >= 2 * _LONG_PAUSE_MS


def _heard_cuts(
    words: Sequence[TimedWord], start: int, end: int, fewest: int = _FEWEST_WORDS
) -> Iterator[int]:
    """Cuts at each clear pause, and where there is none in time, at the likeliest place."""
    while start < end:
        limit = min(end, start + MOST_UNPUNCTUATED_WORDS + 1)
        cut = next((at for at in range(start + 1, limit) if _is_pause(words, at, at - start < fewest)), None)
        if cut is None and end - start <= MOST_UNPUNCTUATED_WORDS:
            return
        places = range(start + max(fewest, _FEWEST_WORDS_IF_FORCED), min(limit, end - _FEWEST_WORDS + 1))
        start = cut or max(reversed(places), key=lambda at: _cut_strength(words, at))
        yield start


def _is_pause(words: Sequence[TimedWord], at: int, is_early: bool) -> bool:
    needed = _LONG_PAUSE_MS if is_early else _PAUSE_MS
    return words[at].pause_ms >= _PAUSE_MS / 2 and _cut_strength(words, at) >= needed


def _cut_strength(words: Sequence[TimedWord], at: int) -> int:
    before, after = words[at - 1].text.lower(), words[at].text.lower()
    hints = bool(_SPOKEN_OPENERS.match(after)) + 2 * (before[-1] in ",;:") - 3 * (before in _DANGLING)
    return words[at].pause_ms + hints * _HINT_MS
