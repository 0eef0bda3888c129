"""The rater that users meet, whichever way they call it: the installed models, and their own stored data."""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import cache

from lisible.languages import Lang
from lisible.learner import dictionaries
from lisible.learner.feedback import feedback_levels
from lisible.learner.knowledge import knowledge_of
from lisible.learner.store import Snapshot
from lisible.rating.learner import Definition, Knowledge, Learner
from lisible.rating.levels import Level
from lisible.runtime.rater import LocalRater


def _read_saved_lemmas(database: sqlite3.Connection, lang: Lang) -> frozenset[str]:
    rows = database.execute("SELECT lemma FROM saved WHERE lang = ?", [lang])
    return frozenset(row["lemma"] for row in rows)


_get_saved_lemmas = Snapshot[frozenset[str]](_read_saved_lemmas, frozenset()).get


class StoredLearner(Learner):
    def knowledge(self, lang: Lang) -> Knowledge:
        return knowledge_of(lang)

    def corrections(self, lang: Lang) -> Mapping[str, Level]:
        return feedback_levels(lang)

    def has_saved(self, lang: Lang, lemma: str) -> bool:
        return lemma in _get_saved_lemmas(lang)

    def has_dictionary(self, lang: Lang) -> bool:
        return bool(dictionaries.dictionary_files(lang))

    def define(self, texts: Sequence[str], lang: Lang) -> dict[str, Definition]:
        return dictionaries.define(texts, lang)


@cache
def shared_rater() -> LocalRater:
    return LocalRater(StoredLearner())
