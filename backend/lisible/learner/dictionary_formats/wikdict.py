"""WikDict's SQLite files."""

import html
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator

from lisible.files.sqlite_files import open_sqlite_bytes
from lisible.learner.dictionary_formats.articles import Article, class_of_label, invalid

_SEPARATOR = " | "
_WIKI_MARKUP = re.compile(r"\[\[(?:[^\[\]|]*\|)?|\]\]|'{2,}|\{\{[^{}]*\}\}|</?[a-z]+ ?/?>")
# As in `eng/bear__Noun__1`.
_LABEL = re.compile(r"__([^_]+)__\d+$")
_IS_TEXT = "typeof(written_rep) = 'text' AND typeof(trans_list) = 'text'"


def read_wikdict(data: bytes) -> Iterator[Article]:
    try:
        with open_sqlite_bytes(data) as database:
            # Unlike a view, a table cannot run for ever.
            tables = {
                name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            }
            if "simple_translation" not in tables or _is_cut_short(database, len(data)):
                raise sqlite3.DatabaseError
            rows = database.execute(
                f"SELECT written_rep, trans_list FROM simple_translation WHERE {_IS_TEXT}"
            )
            for written, translations in rows:
                if (headword := _tidy(written)) and (meanings := _tidy(translations)):
                    yield Article(headword, "", meanings.split(_SEPARATOR))
            if "translation" in tables:
                yield from _by_part_of_speech(database)
    except sqlite3.DatabaseError:
        raise invalid(
            "This is not a whole WikDict file. Get one such as fr-en.sqlite3 from wikdict.com."
        ) from None


def _by_part_of_speech(database: sqlite3.Connection) -> Iterator[Article]:
    """For the headwords that have more than one."""
    columns = {name for (name,) in database.execute("SELECT name FROM pragma_table_info('translation')")}
    if not columns >= {"lexentry", "written_rep", "trans_list", "score"}:
        return
    senses = defaultdict[str, dict[str, list[str]]](dict)
    for entry, written, translations in database.execute(
        f"SELECT lexentry, written_rep, trans_list FROM translation WHERE {_IS_TEXT} ORDER BY score DESC"
    ):
        label = _LABEL.search(str(entry))
        if label and (its_class := class_of_label(label[1])) and (meanings := _tidy(translations)):
            senses[_tidy(written)].setdefault(its_class, []).extend(meanings.split(_SEPARATOR))
    for headword, by_class in senses.items():
        if len(by_class) > 1:
            yield from (Article(headword, *each) for each in by_class.items())


def _is_cut_short(database: sqlite3.Connection, file_size: int) -> bool:
    size: int = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()[0]
    return file_size < size


def _tidy(text: str) -> str:
    return " ".join(html.unescape(_WIKI_MARKUP.sub("", text)).split())
