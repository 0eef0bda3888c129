"""The learner's stored level, and the words that they have marked as known or unknown.

A mark covers the uses of its lemma, and those of a homograph that is listed under it, as `niche` is under
`nicher`. One that was made with no sentence to go by, as in an imported list, also covers every use of its
spellings: `porte` then covers `elle porte`, and `souvenir` covers `se souvenir`.
The column `by_spelling` holds that mark, and counts while the word still has it, so that undoing a change
brings back all that was covered. A tombstone with `overrides` exempts its lemma from the marks of others.
"""

import sqlite3

from lisible.languages import LANGS, Lang
from lisible.learner.records import Record, create_tombstone, delete_record, find_record, write_record
from lisible.learner.schema import compute_record_id
from lisible.learner.store import Snapshot, reading, writing
from lisible.rating.learner import Knowledge, LearnerLevel, Mark
from lisible.rating.meanings import verb_prefixes


def _read_knowledge(database: sqlite3.Connection, lang: Lang) -> Knowledge:
    level = _read_levels(database)[lang]
    if level == "own":
        return Knowledge(level)
    marks = database.execute("SELECT * FROM marks WHERE lang = ? ORDER BY rowid", [lang]).fetchall()
    unmarked_ids = {row["id"] for row in database.execute("SELECT id FROM tombstones WHERE overrides")}
    return Knowledge(
        level,
        {row["lemma"]: row["mark"] == "unknown" for row in marks},
        {
            prefix + row["lemma"]: row["mark"] == "unknown"
            for prefix in verb_prefixes(lang)
            for row in marks
            if row["by_spelling"] == row["mark"]
        },
        lambda lemma: bool(unmarked_ids) and compute_record_id("marks", lang, lemma) in unmarked_ids,
    )


knowledge_of = Snapshot(_read_knowledge, Knowledge()).get


def learner_levels() -> dict[Lang, LearnerLevel | None]:
    with reading() as database:
        return _read_levels(database)


def set_level(lang: Lang, level: LearnerLevel | None) -> None:
    with writing() as database:
        stored = find_record(database, "levels", lang)
        if level:
            write_record(database, stored, Record("levels", {"lang": lang, "level": level}))
        else:
            delete_record(database, stored)


def set_mark(lang: Lang, lemma: str, mark: Mark | None, headword: str | None = None) -> Mark | None:
    """Return the previous mark of `lemma`. `headword` is the lemma that the word table lists it under."""
    with writing() as database:
        stored = find_record(database, "marks", lang, lemma)
        by_spelling = stored.row["by_spelling"] if stored else None
        if mark:
            row = {"lang": lang, "lemma": lemma, "mark": mark, "by_spelling": by_spelling}
            write_record(database, stored, Record("marks", row))
        elif _may_inherit_mark(database, lang, lemma, headword):
            tombstone = create_tombstone(compute_record_id("marks", lang, lemma), True, by_spelling)
            write_record(database, stored, tombstone)
        else:
            delete_record(database, stored)
        return stored.row.get("mark") if stored else None


def _may_inherit_mark(database: sqlite3.Connection, lang: Lang, lemma: str, headword: str | None) -> bool:
    query = "SELECT 1 FROM marks WHERE lang = ? AND (by_spelling = mark OR (lemma = ? AND lemma != ?))"
    return database.execute(query, [lang, headword, lemma]).fetchone() is not None


def _read_levels(database: sqlite3.Connection) -> dict[Lang, LearnerLevel | None]:
    levels = {row["lang"]: row["level"] for row in database.execute("SELECT * FROM levels")}
    return {lang: levels.get(lang) for lang in LANGS}
