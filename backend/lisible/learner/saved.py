"""Words that the learner keeps, with their meaning, sentence and source."""

import time
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from lisible.languages import LANGS, Lang
from lisible.learner.listing import list_rows
from lisible.learner.records import Record, delete_record, find_record, write_record
from lisible.learner.store import writing
from lisible.rating.grammar.analysis import Span
from lisible.rating.levels import Level
from lisible.rating.meanings import in_one_line
from lisible.rating.rater import Rater
from lisible.rating.saved import explain_saved

DETAILS = ("meaning", "sentence", "source", "title")
Timestamp = Annotated[int, Field(ge=0, lt=2**40)]
MeaningSource = Literal["learner", "dictionary", "plain"]

# More than an Anki note gains by a meaning that is filled in.
_LEAST_STEP_SECONDS = 3


def save_word(lang: Lang, lemma: str, **details: str | int | None) -> None:
    """Each of DETAILS that is left out keeps its value.

    `changed`, in seconds since 1970, moves only when a detail does, because Anki replaces a note by any
    that is newer. A word that comes back from a removal brings its own.
    """
    updates = {name: value for name, value in details.items() if value is not None}
    now = int(time.time())
    with writing() as database:
        stored = find_record(database, "saved", lang, lemma)
        if stored is None or stored.is_tombstone:
            row = {"lang": lang, "lemma": lemma, **dict.fromkeys(DETAILS, ""), "changed": now} | updates
        elif any(updates.get(name, stored.row[name]) != stored.row[name] for name in DETAILS):
            row = stored.row | updates | {"changed": advance_changed_time(stored, now)}
        else:
            row = stored.row
        write_record(database, stored, Record("saved", row))


def advance_changed_time(stored: Record, changed: int) -> int:
    """Return `changed`, raised if necessary so that Anki replaces its note of the `stored` word."""
    return max(changed, int(stored.row["changed"]) + _LEAST_STEP_SECONDS)


def remove_saved_word(lang: Lang, lemma: str) -> dict[str, Any] | None:
    """Returns the word as it was, which is what undoing needs."""
    with writing() as database:
        stored = find_record(database, "saved", lang, lemma)
        if stored and delete_record(database, stored):
            return {column: value for column, value in stored.row.items() if column != "modified"}
        return None


@dataclass(frozen=True, kw_only=True)
class SavedWord:
    lang: Lang
    lemma: str
    meaning: str
    """The learner's own. Until they write one, a dictionary's, or failing that the plain words."""
    sentence: str
    source: str
    title: str
    changed: int = 0
    level: Level
    plain: tuple[str, ...]
    meaning_from: MeaningSource | None
    spans: list[Span]
    """Where its words are in the sentence, in code points."""


async def explained(rows: list[dict[str, Any]], rater: Rater) -> list[SavedWord]:
    words = {}
    for lang in LANGS:
        own = {index: row for index, row in enumerate(rows) if row["lang"] == lang}
        found = await explain_saved(rater, [(row["lemma"], row["sentence"]) for row in own.values()], lang)
        for (index, row), (level, plain, meanings, spans) in zip(own.items(), found, strict=True):
            offered: dict[MeaningSource, str] = {
                "learner": row["meaning"],
                "dictionary": in_one_line(meanings),
                "plain": in_one_line(plain),
            }
            origin = next(filter(offered.get, offered), None)
            filled: dict[str, Any] = row | {"meaning": offered[origin] if origin else ""}
            words[index] = SavedWord(**filled, level=level, plain=plain, meaning_from=origin, spans=spans)
    return [words[index] for index in range(len(rows))]


async def saved_words(rater: Rater, lang: Lang | None = None) -> list[SavedWord]:
    """Oldest first."""
    return await explained(list_rows("saved", lang=lang).rows[::-1], rater)


def as_csv(words: list[SavedWord]) -> bytes:
    from lisible.files.tables.csv_writing import write_csv

    return write_csv(_table(words))


def as_xlsx(words: list[SavedWord]) -> bytes:
    from lisible.files.tables.workbook_writing import write_workbook

    return write_workbook(_table(words))


def _table(words: list[SavedWord]) -> list[list[str]]:
    columns = ["lemma", "meaning", "level", "lang", "sentence", "source", "title"]
    rows = ([*(getattr(word, name) for name in columns), in_one_line(word.plain)] for word in words)
    return [[*columns, "plain"], *rows]
