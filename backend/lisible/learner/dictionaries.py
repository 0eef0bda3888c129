"""The installed dictionaries. Each is a small indexed copy in the user-data folder."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lisible.errors import LisibleError
from lisible.home import data_folder
from lisible.languages import LANGS, Lang, primary_subtag
from lisible.learner.store import open_read_only
from lisible.rating.learner import Definition
from lisible.text.normalise import normalise

CREDIT = "Meanings from Wiktionary's contributors, through DBnary and WikDict (CC BY-SA)."
TARGETS = "bg ca cs da de el en es fi fr ga id it ja ku la lt mg nl no pl pt ru sv tr zh".split()  # noqa: SIM905
MEANING_SEPARATOR = " | "
# A file of the first format has no parts of speech, no aliases and no title.
FORMAT_VERSION = 2

_TARGET_OF_TAG = {"nb": "no", "nn": "no"}
_KEYS_PER_QUERY = 500
_PRONOMINAL_VERB = re.compile(r"(s'en |s'y |se |s')(\S+)")
_PRONOMINAL_HEADWORD_FORMATS = (
    "{verb} ({pronoun})",
    "{verb}({pronoun})",
    "({pronoun}) {verb}",
    "({pronoun}){verb}",
    "{verb}, {pronoun}",
)


@dataclass(frozen=True)
class Installed:
    id: str
    pair: str
    """Only the language of the headwords, where that of the meanings is not known."""
    title: str | None
    """None for WikDict."""
    entries: int


def dictionary_folder() -> Path:
    return data_folder() / "dictionaries"


def checked_pair(pair: str) -> str:
    """One that WikDict has. `fr-en` gives French words their meanings in English."""
    source, _, target = pair.strip().lower().replace("_", "-").partition("-")
    if source not in LANGS or target not in TARGETS or source == target:
        message = (
            "Name a pair such as fr-en: the language that you learn (fr or en), then that of the meanings "
            f"({', '.join(TARGETS)})."
        )
        raise LisibleError("unknown_pair", message)
    return f"{source}-{target}"


def pair_to_offer(lang: Lang, browser_languages: Iterable[str]) -> str | None:
    """With meanings in the first of the browser's languages that WikDict has."""
    codes = (_TARGET_OF_TAG.get(code, code) for code in map(primary_subtag, browser_languages))
    return next((f"{lang}-{code}" for code in codes if code in TARGETS and code != lang), None)


def search_key(text: str) -> str:
    """One spelling for either apostrophe, either case, and `œ` or `oe`."""
    return normalise(text).lower().replace("œ", "oe")


def define(texts: Sequence[str], lang: Lang) -> dict[str, Definition]:
    files = dictionary_files(lang)
    keys = {text: search_key(text) for text in texts} if files else {}
    found: dict[str, Definition] = {}
    for path in files:
        found |= _definitions(path, set(keys.values()) - found.keys())
    for path in files:
        found |= _define_pronominal_verbs(path, set(keys.values()) - found.keys())
    for path in files:
        aliases = dict(_rows_with_keys(path, "aliases", set(keys.values()) - found.keys()))
        meant = _definitions(path, set(aliases.values()))
        found |= {key: meant[target] for key, target in aliases.items() if target in meant}
    return {text: found[key] for text, key in keys.items() if key in found}


def dictionary_files(lang: Lang) -> list[Path]:
    """Return the files of `lang`, newest first. Rating must work even if the directory is unreadable."""
    try:
        return sorted(
            dictionary_folder().glob(f"{lang}-*.sqlite3"), key=lambda path: -path.stat().st_mtime_ns
        )
    except OSError:
        return []


def installed_dictionaries() -> list[Installed]:
    return [
        Installed(path.stem, *about)
        for lang in LANGS
        for path in dictionary_files(lang)
        for about in _query(path, "SELECT * FROM about")
        or _query(path, "SELECT ?, NULL, count(*) FROM entries", [path.stem])
    ]


def remove_dictionary(name: str) -> None:
    """By its id, or by its pair if no other has that."""
    name = name.strip().lower().replace("_", "-")
    files = {path.stem: path for lang in LANGS for path in dictionary_files(lang)}
    ids = [name] if name in files else [each.id for each in installed_dictionaries() if each.pair == name]
    if len(ids) != 1:
        choices = f" Choose among: {', '.join(files)}." * bool(files)
        raise LisibleError("no_dictionary", f"No dictionary is installed under that name.{choices}", 404)
    files[ids[0]].unlink(missing_ok=True)


def _definitions(path: Path, keys: set[str]) -> dict[str, Definition]:
    by_key = defaultdict[str, list[list[str]]](list)
    for key, *row in _rows_with_keys(path, "entries", keys):
        by_key[key].append(row)
    return {key: _definition(rows) for key, rows in by_key.items()}


def _define_pronominal_verbs(path: Path, keys: set[str]) -> dict[str, Definition]:
    """Look up `se souvenir` as `souvenir (se)`, which is how alphabetical dictionaries list it."""
    key_by_variant = {
        headword_format.format(verb=match[2], pronoun=match[1].strip()): match[0]
        for match in filter(None, map(_PRONOMINAL_VERB.fullmatch, keys))
        for headword_format in _PRONOMINAL_HEADWORD_FORMATS
    }
    return {
        key_by_variant[variant]: replace(definition, text=key_by_variant[variant])
        for variant, definition in _definitions(path, set(key_by_variant)).items()
    }


def _definition(rows: list[list[str]]) -> Definition:
    # `pierre` is a stone before it is `Pierre`.
    headword = min((row[0] for row in rows), key=lambda spelling: not spelling.islower())
    by_class = defaultdict[str, dict[str, None]](dict)
    for spelling, meanings, *its_class in rows:
        if spelling == headword:
            by_class["".join(its_class)] |= dict.fromkeys(meanings.split(MEANING_SEPARATOR))
    general = by_class.pop("", None) or dict.fromkeys(each for own in by_class.values() for each in own)
    return Definition(headword, list(general), {name: list(own) for name, own in by_class.items()})


def _rows_with_keys(path: Path, table: str, keys: set[str]) -> Iterator[Any]:
    wanted = list(keys)
    for first in range(0, len(wanted), _KEYS_PER_QUERY):
        batch = wanted[first : first + _KEYS_PER_QUERY]
        yield from _query(path, f"SELECT * FROM {table} WHERE key IN ({','.join('?' * len(batch))})", batch)


def _query(path: Path, statement: str, values: Sequence[str] = ()) -> list[Any]:
    """No rows from a dictionary that is damaged or newer, since everything else works without one."""
    try:
        with open_read_only(path) as database:
            is_ours = 0 < database.execute("PRAGMA user_version").fetchone()[0] <= FORMAT_VERSION
            return database.execute(statement, values).fetchall() if is_ours else []
    except sqlite3.DatabaseError:
        return []
