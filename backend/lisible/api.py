"""The Python interface. `lisible` offers these names, and loads this module when one is first used."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TypedDict, Unpack

from lisible.files.tables.csv_writing import CsvStyle as CsvStyle
from lisible.languages import LangChoice
from lisible.learner.rater import shared_rater
from lisible.rating.levels import Level, Scale
from lisible.rating.results import Rating as Rating
from lisible.report.core import report_on_bytes, report_on_file, report_on_text
from lisible.report.export import as_csv as as_csv
from lisible.report.export import as_json as as_json
from lisible.report.export import as_xlsx as as_xlsx
from lisible.report.export import guarded_cells as guarded_cells
from lisible.report.grammar import select_structure as select_structure
from lisible.report.options import Options, Progress
from lisible.report.ranking import Ranking as Ranking
from lisible.report.ranking import find_files, rank_files
from lisible.report.types import Report as Report
from lisible.report.types import Selection as Selection
from lisible.report.video_search import Found as Found
from lisible.report.video_search import find_videos as find_videos
from lisible.report.videos import report_on_video


class Choices(TypedDict, total=False):
    lang: LangChoice
    lang_hint: str | None
    scale: Scale
    lines: bool | None
    column: str | int | None
    sheet: str | None
    header: bool | None
    class_level: Level | None


def rate_sentences(
    sentences: Sequence[str], lang: LangChoice = "auto", scale: Scale = "reader"
) -> list[Rating]:
    """The level of each string, taken as one sentence."""
    if isinstance(sentences, str):
        raise TypeError("rate_sentences takes a list of sentences. For one string, use rate_text.")
    options = Options(lang=lang, scale=scale)
    return [
        each.rating() for each in shared_rater().rate_sentences(list(sentences), options.lang, options.scale)
    ]


def rate_text(text: str, *, progress: Progress | None = None, **choices: Unpack[Choices]) -> Report:
    """The report on a sentence, a long text or lyrics."""
    return report_on_text(text, Options(**choices), progress)


def rate_file(
    path: str | PathLike[str], *, progress: Progress | None = None, **choices: Unpack[Choices]
) -> Report:
    """The report on a text, table, document or subtitle file."""
    return report_on_file(Path(path), Options(**choices), progress)


def rate_bytes(
    data: bytes, name: str = "", *, progress: Progress | None = None, **choices: Unpack[Choices]
) -> Report:
    """The report on a file's content. The ending of `name` tells Markdown or CSV from plain text."""
    return report_on_bytes(data, name, Options(**choices), progress)


def rate_folder(
    path: str | PathLike[str], *, progress: Progress | None = None, **choices: Unpack[Choices]
) -> Ranking:
    """The files of a folder and its subfolders, ranked. Those that cannot be read are in `failures`."""
    return rank_files(find_files([Path(path)]), Options(**choices), progress)


def rate_video(address: str, *, progress: Progress | None = None, **choices: Unpack[Choices]) -> Report:
    """The report on a YouTube video, from its captions. Needs yt-dlp."""
    return report_on_video(address, Options(**choices), progress)
