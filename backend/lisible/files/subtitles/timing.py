"""When each word is said, how long the silence before it lasts, and how fast people speak."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import median

import numpy as np

from lisible.files.subtitles.cues import Cue
from lisible.files.subtitles.non_speech import TURN
from lisible.text.spoken import TimedWord

_TOKEN = re.compile(rf"{TURN}|[^\s{TURN}]+")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_OPENING_SIGNS = "«“‘([¿¡$£#"
# A word takes about as long as its letters and this many more.
_WORD_OVERHEAD = 3
# A cue that outlasts this pace ends in silence.
_SLOW_MS_PER_LETTER = 85
_UNTIMED_CUE_MS = 5000
_LONGEST_WORD_MS = 1500
_LONGEST_BREATH_MS = 1000
_FEWEST_WORDS_FOR_RATE = 5


def time_words(cues: Sequence[Cue]) -> list[TimedWord]:
    """The words of cues that are in order of time and hold only speech."""
    pace = _pace(cues)
    words: list[TimedWord] = []
    silent_since, is_turn, opening = 0, False, list[str]()
    for cue, end_ms in zip(cues, _ends(cues), strict=True):
        starts_cue = True
        for text, start, end in _spread(cue, end_ms):
            if text == TURN:
                is_turn = True
            elif _LETTER_OR_DIGIT.search(text):
                start = max(start, words[-1].start_ms if words else 0)
                spoken_ms = round((pace if cue.onsets else _SLOW_MS_PER_LETTER) * _size(text))
                if cue.onsets:
                    end = min(end, start + 2 * spoken_ms)
                pause = max(0, start - silent_since) if cue.onsets or starts_cue else 0
                text = " ".join([*opening, text])
                words.append(TimedWord(text, start, max(start, end), pause, starts_cue, is_turn))
                silent_since = min(end, (start if cue.onsets or starts_cue else silent_since) + spoken_ms)
                starts_cue, is_turn, opening = False, False, []
            elif text[0] in _OPENING_SIGNS or (starts_cue and text.startswith(("..", "…", '"'))):
                opening.append(text)
            elif words and not is_turn:
                _close(words[-1], text)
    if pace < _SLOW_MS_PER_LETTER and any(cue.onsets for cue in cues):
        _mend_late_words(words)
    return words


def words_per_minute(cues: Sequence[Cue]) -> int | None:
    """The rate while people speak: breaths count, and long silences do not."""
    words = spoken_ms = 0
    for index, (cue, end_ms) in enumerate(zip(cues, _ends(cues), strict=True)):
        count = sum(1 for token in cue.text.split() if _LETTER_OR_DIGIT.search(token))
        gap = cues[index + 1].start_ms - end_ms if index + 1 < len(cues) else 0
        if count and end_ms > cue.start_ms:
            words += count
            spoken_ms += min(end_ms - cue.start_ms, count * _LONGEST_WORD_MS)
            spoken_ms += min(max(gap, 0), _LONGEST_BREATH_MS)
    return round(words * 60_000 / spoken_ms) if words >= _FEWEST_WORDS_FOR_RATE else None


def _mend_late_words(words: Sequence[TimedWord]) -> None:
    """YouTube times the last word before a silence at its far end: one second before the next word."""
    for word, following in pairwise(words):
        if abs(following.start_ms - word.start_ms - 1000) <= 1:
            word.pause_ms, following.pause_ms = 0, following.pause_ms + word.pause_ms


def _close(word: TimedWord, sign: str) -> None:
    """French sets `?` and `!` apart, and the sign may even be alone on the next row."""
    if len(word.text) < 200:
        word.text += sign if sign[0] in ",.)" else f" {sign}"


def _ends(cues: Sequence[Cue]) -> Iterator[int]:
    """A row stays on screen while the next is spoken, so its speech ends where that one starts."""
    for index, cue in enumerate(cues):
        end = cue.start_ms + _UNTIMED_CUE_MS if cue.end_ms is None else max(cue.start_ms, cue.end_ms)
        following = cues[index + 1].start_ms if index + 1 < len(cues) else None
        # Some tracks give every row the same length, however long it takes to say.
        if cue.onsets:
            end = max(end, cue.onsets[-1][1] + _LONGEST_WORD_MS // 3)
        yield min(end, following) if following and following > cue.start_ms else end


def _size(word: str) -> int:
    return len(word.strip('.,;:!?…"')) + _WORD_OVERHEAD


def _pace(cues: Sequence[Cue]) -> float:
    """This speaker's milliseconds a letter, so that slow speech is not taken for pauses."""
    paces = [
        (next_ms - ms) / _size(cue.text[offset:next_offset].strip())
        for cue in cues
        for (offset, ms), (next_offset, next_ms) in pairwise(cue.onsets)
        if next_ms > ms
    ]
    return median(paces) if paces else _SLOW_MS_PER_LETTER / 2


def _spread(cue: Cue, end_ms: int) -> Iterator[tuple[str, int, int]]:
    """Each token with its start and end. Those without a time of their own share out the cue's."""
    tokens = list(_TOKEN.finditer(cue.text))
    if not tokens:
        return
    offsets = [token.start() for token in tokens]
    sizes = (_size(token[0]) if _LETTER_OR_DIGIT.search(token[0]) else 0 for token in tokens)
    places = [0, *accumulate(sizes)]
    known = {0: cue.start_ms} | {places[bisect_left(offsets, offset)]: ms for offset, ms in cue.onsets}
    known[places[-1]] = end_ms
    times = np.interp(places, list(known), list(known.values())).astype(int).tolist()
    yield from zip((token[0] for token in tokens), times, times[1:], strict=False)
