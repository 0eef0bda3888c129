"""Many files at once: one line each, ranked."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from lisible.errors import LisibleError
from lisible.files.formats import FORMAT_OF_SUFFIX, OTHER_DOCUMENT_SUFFIXES
from lisible.files.unread import Unread
from lisible.languages import Lang
from lisible.rating.fit import Verdict
from lisible.rating.levels import Level
from lisible.report.core import printable_name, report_on_file
from lisible.report.options import DEFAULTS, Options, Progress, no_progress
from lisible.report.types import Kind, Report

_TRIED = OTHER_DOCUMENT_SUFFIXES.union(FORMAT_OF_SUFFIX)
_ORDER_OF_FIT: dict[str | None, int] = {"good": 0, "easy": 1, "hard": 2, None: 3}
# Hidden files, and the lock files of Word and Excel.
_HIDDEN = (".", "~$", "__MACOSX")


@dataclass(frozen=True)
class Entry:
    name: str
    kind: Kind
    lang: Lang
    level: Level
    score: float
    word_count: int
    words_per_minute: int | None
    fit: Verdict | None
    """None until the learner has set a level."""
    known_share: float | None


@dataclass(frozen=True)
class Failure:
    name: str
    code: str
    message: str


@dataclass(frozen=True)
class Ranking:
    files: list[Entry]
    failures: list[Failure]
    unread: dict[str, list[Unread]] = field(default_factory=dict)
    """By name, for the files that were read only in part."""
    skipped: list[str] = field(default_factory=list)
    """A folder's files that are no kind of document, such as pictures and videos."""


class Listing(dict[str, Path]):
    """The files to rate, by the name to show, and the names of those that lay beside them."""

    def __init__(self) -> None:
        super().__init__()
        self.skipped: list[str] = []


def entry_of(report: Report, name: str | None = None) -> Entry:
    return Entry(
        name or report.name,
        report.kind,
        report.lang,
        report.level,
        report.score,
        report.word_count,
        report.film.words_per_minute if report.film else None,
        report.fit.verdict if report.fit else None,
        report.fit.known_share if report.fit else None,
    )


def rank(entries: Iterable[Entry]) -> list[Entry]:
    """What suits the learner first, then what is easy for them, then the rest; within each, easiest first."""
    return sorted(entries, key=lambda entry: (_ORDER_OF_FIT[entry.fit], entry.score, entry.name))


def is_hidden(path: PurePath) -> bool:
    return any(part.startswith(_HIDDEN) for part in path.parts)


def is_listed(path: PurePath) -> bool:
    """Whether a folder's file, given relative to that folder, is one to rate."""
    return path.suffix.lower() in _TRIED and not is_hidden(path)


def find_files(paths: Iterable[Path]) -> Listing:
    """A folder stands for all the documents in it and in its subfolders."""
    paths = list(paths)
    found = Listing()
    for path in paths:
        is_folder = path.is_dir()
        for file in _walk(path) if is_folder else [path]:
            shown = file.relative_to(path) if is_folder and len(paths) == 1 else file
            name = printable_name(shown.as_posix())
            if not is_folder or is_listed(file.relative_to(path)):
                found[name] = file
            else:
                found.skipped.append(name)
    if not found:
        raise LisibleError("no_files", "This folder has no texts, tables, documents or subtitles.", 422)
    return found


def rank_files(files: Listing, options: Options = DEFAULTS, progress: Progress | None = None) -> Ranking:
    entries, failures, unread = [], [], {}
    for done, (name, path) in enumerate(files.items(), 1):
        try:
            report = report_on_file(path, replace(options, words_up_to=0))
        except LisibleError as error:
            failures.append(Failure(name, error.code, error.message))
        else:
            entries.append(entry_of(report, name))
            if report.unread:
                unread[name] = report.unread
        (progress or no_progress)(done, len(files))
    return Ranking(rank(entries), failures, unread, files.skipped)


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_hidden(PurePath(name)))
        for path in (Path(parent, name) for name in sorted(names) if not is_hidden(PurePath(name))):
            # A broken link is kept, to be reported. A pipe would wait for ever.
            if path.is_file() or not path.exists():
                yield path
