"""Makes Lisible's own copy of a dictionary file."""

import os
import re
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lisible.errors import LisibleError
from lisible.files.archives import naming_damage
from lisible.files.tables.table import plain_name
from lisible.home import create_data_directory
from lisible.languages import LANGS, LANGUAGES, Lang
from lisible.learner.dictionaries import (
    FORMAT_VERSION,
    MEANING_SEPARATOR,
    Installed,
    checked_pair,
    dictionary_folder,
    search_key,
)
from lisible.learner.dictionary_formats.articles import Alias, Article, Contents, invalid
from lisible.learner.dictionary_formats.opening import open_dictionary
from lisible.learner.lemmas import belonging, lemmas_of_form
from lisible.learner.store import storage_errors
from lisible.runtime.browser import IN_BROWSER
from lisible.runtime.frequencies import DETECTOR
from lisible.runtime.threads import in_turns
from lisible.text.normalise import normalise

_STAGING_PREFIX = "unfinished-"
_STAGING_NAME = re.compile(rf"{_STAGING_PREFIX}([0-9]{{1,9}})-.+")
_LONGEST_TITLE = 100
_WORDS_IN_ID = 4
_HEADWORDS_SAMPLED = 5000
# The two languages share many words, so a small dictionary may seem to fit the other a little better.
_NEARLY_AS_MANY = 0.75
_PAIR = re.compile(r"(?<![a-z])([a-z]{2})[-_]([a-z]{2,3})(?![a-z])")
_TABLES = """
    CREATE TABLE entries (key TEXT, headword TEXT, meanings TEXT, word_class TEXT);
    CREATE TABLE aliases (key TEXT PRIMARY KEY, target TEXT) WITHOUT ROWID;
    CREATE TABLE about (pair TEXT, title TEXT, entries INTEGER);
    CREATE TEMP TABLE raw_aliases (spelling TEXT, headword TEXT);
"""


async def install_dictionary(pair: str | None, source: Path | bytes, name: str = "") -> Installed:
    """Install `source` atomically, in place of the same dictionary. The file `name` may give the `pair`."""
    directory = dictionary_folder()
    with storage_errors(directory):
        create_data_directory()
        directory.mkdir(exist_ok=True)
        _remove_orphaned_directories(directory)
    with _naming_damage():
        contents = open_dictionary(source)
    title = contents.title and normalise(contents.title)[:_LONGEST_TITLE]
    if title is None:
        pair = checked_pair(pair or name[: len("fr-en")])
    elif pair:
        pair = _any_pair(pair)
    # An empty name gives a temporary database, which the system deletes even if the process is killed.
    with storage_errors(directory), closing(sqlite3.connect("")) as database:
        database.executescript(f"PRAGMA user_version = {FORMAT_VERSION}; {_TABLES}")
        async for entries in in_turns(_iterate_entries(contents)):
            _insert_entries(database, entries)
        database.execute("CREATE INDEX by_key ON entries (key)")
        headwords = [word for (word,) in database.execute("SELECT DISTINCT headword FROM entries")]
        if not headwords:
            raise invalid("This dictionary has no words with meanings in it.")
        stated = _PAIR.finditer(f"{contents.pair} {title} {name}".lower())
        lang, pair = _languages(headwords, pair, [(found[1], found[2]) for found in stated])
        async for aliases in in_turns(database.execute("SELECT * FROM raw_aliases")):
            database.executemany("INSERT OR IGNORE INTO aliases VALUES (?, ?)", _not_forms(aliases, lang))
        database.execute("INSERT INTO about VALUES (?, ?, ?)", [pair, title, len(headwords)])
        database.commit()
        installed = Installed(pair if title is None else _id_of(title, lang), pair, title, len(headwords))
        _save_atomically(database, directory / f"{installed.id}.sqlite3")
    return installed


def _save_atomically(database: sqlite3.Connection, path: Path) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f"{_STAGING_PREFIX}{os.getpid()}-") as staging:
        staged_path = Path(staging, path.name)
        with closing(sqlite3.connect(staged_path)) as copy:
            database.backup(copy)
        staged_path.replace(path)


def _remove_orphaned_directories(directory: Path) -> None:
    """Remove the staging directories of processes that were killed in `_save_atomically`."""
    if IN_BROWSER:  # The engine does not persist them.
        return
    import psutil

    for path in directory.glob(f"{_STAGING_PREFIX}*"):
        match = _STAGING_NAME.fullmatch(path.name)
        if not match or not psutil.pid_exists(int(match[1])):
            shutil.rmtree(path, ignore_errors=True)


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        with naming_damage("dictionary"):
            yield
    except LisibleError as error:
        raise (invalid(error.message) if error.code == "damaged_file" else error) from None


def _iterate_entries(contents: Contents) -> Iterator[Article | Alias]:
    """Yield the entries of `contents` with normalized text, which SQLite can store."""
    with _naming_damage():
        for entry in contents.entries:
            headword = entry.headword.encode(errors="replace").decode()
            if isinstance(entry, Article):
                meanings = (
                    normalise(meaning).replace(MEANING_SEPARATOR, " / ") for meaning in entry.meanings
                )
                yield Article(headword, entry.word_class, list(filter(None, meanings)))
            elif " " not in entry.spelling:
                yield Alias(entry.spelling.encode(errors="replace").decode(), headword)


def _insert_entries(database: sqlite3.Connection, entries: list[Article | Alias]) -> None:
    rows = (
        (key, entry.headword, MEANING_SEPARATOR.join(entry.meanings), entry.word_class)
        for entry in entries
        if isinstance(entry, Article) and entry.meanings and (key := search_key(entry.headword))
    )
    database.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
    aliases = (entry for entry in entries if isinstance(entry, Alias))
    database.executemany("INSERT INTO raw_aliases VALUES (?, ?)", aliases)


def _not_forms(aliases: list[tuple[str, str]], lang: Lang) -> Iterator[tuple[str, str]]:
    """Most are inflections that Lisible works out by itself."""
    for spelling, headword in aliases:
        if headword not in lemmas_of_form(spelling, lang):
            yield search_key(spelling), search_key(headword)


def _any_pair(pair: str) -> str:
    found = _PAIR.fullmatch(pair.strip().lower())
    return f"{found[1]}-{found[2]}" if found and found[1] in LANGS else checked_pair(pair)


def _languages(headwords: list[str], pair: str | None, stated: list[tuple[str, str]]) -> tuple[Lang, str]:
    """The language of the headwords, and the pair. Few files say which they hold, and a name may be wrong."""
    sample = headwords[:: len(headwords) // _HEADWORDS_SAMPLED + 1]
    # Rare words prove nothing. These are common in some language, or in a script other than Latin.
    words = [word for word in sample if DETECTOR.knows(word) or (word.isalpha() and word[0] > "\u036f")]
    fitting = {lang: sum(belonging(word, lang) for word in words) for lang in LANGS}
    sources = [source for source, _ in stated]
    allowed = [lang for lang in LANGS if not pair or pair.startswith(lang)]
    lang = max(allowed, key=lambda each: (fitting[each], each in sources))
    if fitting[lang] * 2 < len(words) or fitting[lang] < max(fitting.values()) * _NEARLY_AS_MANY:
        names = " or ".join(LANGUAGES[each].name for each in allowed)
        message = (
            f"The words of this dictionary are not in {names}, so nothing was changed. "
            "Choose one that goes from the language that you learn."
        )
        raise LisibleError("wrong_dictionary", message)
    return lang, pair or next((f"{lang}-{target}" for source, target in stated if source == lang), lang)


def _id_of(title: str, lang: Lang) -> str:
    """Safe as a file's name and in an address, and never that of a pair."""
    words = re.findall("[a-z]+", plain_name(title))[:_WORDS_IN_ID]
    return "-".join([lang, *words, f"{zlib.crc32(title.encode()) % 10_000:04}"])
