"""Marks the words of a list, and keeps what is needed to undo the latest import."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from lisible.errors import LisibleError
from lisible.languages import LANGUAGES, Lang
from lisible.learner.records import Record, create_tombstone, find_record, get_timestamp, write_record
from lisible.learner.store import reading, writing
from lisible.learner.undo_log import UndoLog, begin_undo, write_undo_log
from lisible.learner.word_lists import read_word_list
from lisible.learner.word_lists.reading import LeftOut, Reason, SheetPreview
from lisible.rating.learner import Mark


@dataclass(frozen=True)
class Imported:
    added: int
    already: int
    """Words that had this mark, or that the list repeats."""
    skipped: int
    left_out: dict[Reason, LeftOut]
    sheets: list[SheetPreview]
    undo_id: str | None


def import_word_list(
    data: bytes, lang: Lang, mark: Mark = "known", columns: Sequence[str] = (), preview: bool = False
) -> Imported:
    """A preview gives the same answer, and writes nothing."""
    found = read_word_list(data, lang, columns, learnt=mark == "known")
    if not found.lemmas and not preview:
        message = (
            f"No {LANGUAGES[lang].name} words to mark as {mark} were found. "
            "Put one on each line, or choose the column that holds them."
        )
        raise LisibleError("invalid_list", message)
    operation_id = hashlib.sha256("\0".join((lang, mark, *found.lemmas)).encode()).hexdigest()[:16]
    with reading() if preview else writing() as database:
        previous = {}
        for lemma in dict.fromkeys(found.lemmas):
            stored = find_record(database, "marks", lang, lemma)
            if stored and stored.row.get("mark") == mark:
                continue
            # A list gives no sentence, so its marks go by spelling.
            record = Record("marks", {"lang": lang, "lemma": lemma, "mark": mark, "by_spelling": mark})
            previous[record.id] = stored
            if not preview:
                write_record(database, stored, record)
        if previous and not preview:
            write_undo_log(database, "import", UndoLog(operation_id, get_timestamp(), previous))
    skipped = sum(left.count for left in found.left_out.values())
    added = len(previous)
    undo_id = operation_id if added else None
    return Imported(added, len(found.lemmas) - added, skipped, found.left_out, found.sheets, undo_id)


def undo_import(operation_id: str | None = None) -> int:
    """Give each word its previous mark, unless it was changed since. Return the number of words.

    This is a new change, so a merge carries it to a store that has received the import.
    """
    with begin_undo("import", operation_id) as (database, changes):
        for current, previous in changes:
            write_record(database, current, previous or create_tombstone(current.id))
    return len(changes)
