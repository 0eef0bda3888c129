"""Rates a film or a video from its subtitles."""

import math
from collections.abc import Sequence

from lisible.files.subtitles import read_subtitles
from lisible.rating.levels import level_of, tidy_score
from lisible.rating.results import RatedSentence
from lisible.report.draft import Draft, Placed
from lisible.report.options import Options, Progress
from lisible.report.types import Film, Stretch
from lisible.text.spoken import SpokenSentence

_MOST_STRETCHES = 30
_STRETCH_UNIT_MS = 30_000
# A stretch with less speech than this leans toward the film's own level, so that one line makes no peak.
_STEADYING_WORDS = 20


def draft_film(data: bytes, options: Options, progress: Progress) -> Draft:
    track = read_subtitles(data, options.lang, options.lang_hint)
    rated = options.rater.rate_track(track, options.lang, options.scale, options.lang_hint)
    sentences = [
        Placed(sentence, index, start_ms=spoken.start_ms, end_ms=spoken.end_ms)
        for index, (sentence, spoken) in enumerate(zip(rated.sentences, track.sentences, strict=True))
    ]
    progress(len(sentences), len(sentences))
    film = None
    if summary := rated.summary:
        film = Film(
            summary.confidence,
            summary.low,
            summary.high,
            track.words_per_minute,
            track.duration_ms,
            _timeline(track.sentences, rated.sentences, summary.score),
            track.cues,
            track.skipped_cues,
        )
    return Draft("film", "sentence", sentences, rated.summary, film=film, unread=track.unread)


def _timeline(
    sentences: Sequence[SpokenSentence], ratings: Sequence[RatedSentence], film_score: float
) -> list[Stretch]:
    """Equal stretches, each as far above or below the film's level as its sentences are from the rest."""
    spoken = [
        (each.start_ms, rated.score, len(each.text.split()))
        for each, rated in zip(sentences, ratings, strict=True)
        if rated.score
    ]
    mean = sum(score * words for _, score, words in spoken) / sum(words for *_, words in spoken)
    end = max(max(each.end_ms, each.start_ms + 1) for each in sentences)
    step = math.ceil(end / _MOST_STRETCHES / _STRETCH_UNIT_MS) * _STRETCH_UNIT_MS
    timeline = []
    for start in range(0, end, step):
        inside = [(score, words) for time, score, words in spoken if start <= time < start + step]
        weight = sum(words for _, words in inside) + _STEADYING_WORDS
        score = tidy_score(film_score + sum((score - mean) * words for score, words in inside) / weight)
        stop = min(start + step, end)
        timeline.append(
            Stretch(start, stop, level_of(score), score) if inside else Stretch(start, stop, None, None)
        )
    return timeline
