"""A stand-in for a WikDict file, with the tables and columns that its generator writes."""

import sqlite3
from contextlib import closing


def wikdict_bytes(translations, senses=()):
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(
            "CREATE TABLE simple_translation (written_rep, trans_list, max_score, rel_importance)"
        )
        database.executemany("INSERT INTO simple_translation VALUES (?, ?, 100, NULL)", translations.items())
        database.execute(
            "CREATE TABLE translation"
            " (lexentry, sense_num, sense, written_rep, trans_list, score, is_good, importance)"
        )
        columns = "lexentry, written_rep, trans_list, score"
        database.executemany(f"INSERT INTO translation ({columns}) VALUES (?, ?, ?, ?)", senses)
        database.commit()
        return database.serialize()
