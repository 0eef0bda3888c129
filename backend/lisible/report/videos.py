"""The report on a YouTube video."""

from dataclasses import replace

from lisible.report.assembly import assemble
from lisible.report.films import draft_film
from lisible.report.options import DEFAULTS, Options, Progress, no_progress
from lisible.report.types import Report
from lisible.sources.video_shelf import VideoShelf
from lisible.sources.youtube import require_video_id


def report_on_video(address: str, options: Options = DEFAULTS, progress: Progress | None = None) -> Report:
    video = VideoShelf().video(require_video_id(address))
    captions = video.require_captions().encode()
    draft = draft_film(captions, replace(options, lang_hint=video.lang), progress or no_progress)
    return assemble(replace(draft, title=video.title), video.url, options)
