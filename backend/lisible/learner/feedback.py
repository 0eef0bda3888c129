"""The levels that the user gave to sentences, which stand in place of the model's."""

import json
import sqlite3
from collections.abc import Mapping

from lisible.errors import LisibleError
from lisible.languages import Lang
from lisible.learner.listing import list_rows
from lisible.learner.records import Record, delete_record, find_record, write_record
from lisible.learner.store import Snapshot, writing
from lisible.rating.levels import Level, score_of
from lisible.text.normalise import normalise

LONGEST_SENTENCE = 10_000


def _read_feedback(database: sqlite3.Connection, lang: Lang) -> Mapping[str, Level]:
    rows = database.execute("SELECT sentence, level FROM feedback WHERE lang = ? ORDER BY modified", [lang])
    # An earlier release normalised less, so its keys may still hold emphasis delimiters or note numbers.
    return {key: row["level"] for row in rows for key in (row["sentence"], normalise(row["sentence"]))}


# By normalised sentence.
feedback_levels = Snapshot[Mapping[str, Level]](_read_feedback, {}).get


def set_feedback(lang: Lang, sentence: str, level: Level | None) -> bool:
    """None gives the sentence back to the model. Returns whether it had a level of the user's before."""
    sentence = normalise(sentence)
    if not 0 < len(sentence) <= LONGEST_SENTENCE:
        raise LisibleError("invalid_request", f"Give a sentence of up to {LONGEST_SENTENCE:,} characters.")
    with writing() as database:
        keys = [key for (key,) in database.execute("SELECT sentence FROM feedback WHERE lang = ?", [lang])]
        matching_keys = [key for key in keys if sentence in (key, normalise(key))]
        for key in matching_keys:
            delete_record(database, find_record(database, "feedback", lang, key))
        if level:
            record = Record("feedback", {"lang": lang, "sentence": sentence, "level": level})
            write_record(database, find_record(database, "feedback", lang, sentence), record)
        return bool(matching_keys)


def feedback_for_training(lang: Lang | None = None) -> bytes:
    """JSON Lines with `text` and a `level` from 1 to 6, as the sentence corpora have."""
    rows = (
        {"text": row["sentence"], "level": score_of(row["level"]), "lang": row["lang"]}
        for row in reversed(list_rows("feedback", lang=lang).rows)
    )
    return "".join(f"{json.dumps(row, ensure_ascii=False, separators=(',', ':'))}\n" for row in rows).encode()
