"""Cuts a film into scenes at its longest silences, since subtitles do not say where a scene ends."""

from collections.abc import Collection, Sequence

from lisible.report.handout.items import is_offensive, items_of
from lisible.report.handout.types import Scene, Times
from lisible.report.types import Sentence

_FEWEST_LINES = 8
_MOST_LINES = 36


def find_scenes(sentences: Sequence[Sentence], glossed: Collection[str]) -> list[Scene]:
    scenes, first = [], 0
    while first < len(sentences):
        after = len(sentences)
        if after - first > _MOST_LINES:
            cuts = range(first + _FEWEST_LINES, min(first + _MOST_LINES, after - _FEWEST_LINES) + 1)
            after = max(cuts, key=lambda cut: _start(sentences[cut]) - (sentences[cut - 1].end_ms or 0))
        lines = sentences[first:after]
        lemmas = {item.lemma for line in lines for item in items_of(line)}
        clean = [line.text for line in lines if not is_offensive(line)]
        scenes.append(
            Scene(
                _start(lines[0]),
                max(map(_start, lines)),
                " ".join(clean[:3]),
                len(lines),
                len(lemmas.intersection(glossed)),
                len(clean) < len(lines),
            )
        )
        first = after
    return scenes


def best_scene(scenes: Sequence[Scene]) -> Times:
    best = max(scenes, key=lambda scene: (not scene.strong_language, scene.glossed))
    return best.start_ms, best.end_ms


def lines_between(sentences: Sequence[Sentence], times: Times) -> list[Sentence]:
    return [each for each in sentences if times[0] <= _start(each) <= times[1]]


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes:02}:{seconds:02}"


def _start(sentence: Sentence) -> int:
    return sentence.start_ms or 0
