"""Finds YouTube videos whose own captions are at a level."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lisible.errors import LisibleError
from lisible.files.subtitles import read_subtitles
from lisible.languages import LANGS, LANGUAGES, Lang
from lisible.learner.rater import shared_rater
from lisible.rating.levels import LEVELS, Level
from lisible.sources.video_shelf import VideoShelf
from lisible.sources.youtube import Video

VIDEOS_CHECKED = 24

# Faults of one video, after which the search goes on.
_SKIPPED = {"video_unavailable", "captions_withheld"}
_MOST_SKIPPED_IN_A_ROW = 4


@dataclass(frozen=True)
class Found:
    id: str
    url: str
    title: str
    description: str
    channel: str
    duration_s: int | None
    lang: Lang
    level: Level
    score: float
    words_per_minute: int | None


def find_videos(
    lang: Lang,
    level: Level,
    topic: str = "",
    limit: int = 5,
    progress: Callable[[int, int], None] | None = None,
) -> Iterator[Found]:
    """Yields each video as soon as it is rated, those already cached first. Finding none is an error."""
    if lang not in LANGS or level not in LEVELS:
        raise LisibleError("invalid_request", "Choose fr or en, and a level from A1 to C2.")
    shelf = VideoShelf()
    query = " ".join([*topic[:200].split(), LANGUAGES[lang].video_queries[level[0]]])
    identifiers = sorted(shelf.search(query, VIDEOS_CHECKED), key=lambda each: not shelf.cached_video(each))
    seen: Counter[Level] = Counter()
    skipped = 0
    for done, identifier in enumerate(identifiers, 1):
        try:
            found, skipped = _rate(shelf.video(identifier), lang), 0
        except LisibleError as error:
            found, skipped = None, skipped + 1
            if error.code not in _SKIPPED or skipped in (_MOST_SKIPPED_IN_A_ROW, len(identifiers)):
                raise
        if progress:
            progress(done, len(identifiers))
        if found:
            seen[found.level] += 1
            if found.level == level:
                yield found
        if seen[level] >= limit:
            return
    if not seen[level]:
        raise _none_found(lang, level, len(identifiers), seen)


def _rate(video: Video, lang: Lang) -> Found | None:
    if video.lang != lang or not video.captions:
        return None
    try:
        track = read_subtitles(video.captions.encode(), lang)
        rated = shared_rater().rate_track(track, "auto", "reader", lang)
    except LisibleError as error:
        if error.status >= 500:
            raise
        return None
    if rated.lang != lang or not rated.summary:
        return None
    facts = video.id, video.url, video.title, video.description, video.channel, video.duration_s
    return Found(*facts, lang, rated.summary.level, rated.summary.score, track.words_per_minute)


def _none_found(lang: Lang, level: Level, checked: int, seen: Counter[Level]) -> LisibleError:
    if not checked:
        return LisibleError("no_videos", "YouTube found no videos. Try another topic.", 404)
    if not seen:
        message = f"None of the {checked} videos found has its own {LANGUAGES[lang].name} captions."
        return LisibleError("no_captions", f"{message} Try another topic.", 404)
    others = ", ".join(f"{count} at {other}" for other, count in sorted(seen.items()))
    return LisibleError(
        "no_videos", f"No video found is at {level} ({others}). Try another topic or level.", 404
    )
