"""Lists the rows of a learner's table, newest first."""

from typing import Any, Literal, NamedTuple

from lisible.learner.store import reading
from lisible.text.normalise import normalise, without_accents

Table = Literal["marks", "saved", "feedback"]

_COLUMNS: dict[Table, str] = {
    "marks": "lang, lemma, mark",
    "saved": "lang, lemma, meaning, sentence, source, title, changed",
    "feedback": "lang, sentence, level",
}
_SEARCHED: dict[Table, str] = {"marks": "lemma", "saved": "lemma || ' ' || meaning", "feedback": "sentence"}


class Page(NamedTuple):
    total: int
    rows: list[dict[str, Any]]


def list_rows(
    table: Table, search: str = "", limit: int | None = None, offset: int = 0, **wanted: str | None
) -> Page:
    """`wanted` gives values by column, such as `lang`. The search ignores case and accents."""
    conditions = {f"{column} = ?": value for column, value in wanted.items() if value}
    if search:
        conditions[f"instr(plain({_SEARCHED[table]}), ?)"] = _plain(normalise(search))
    rows_wanted = f"FROM {table} WHERE {' AND '.join(['1', *conditions])}"
    values = list(conditions.values())
    with reading() as database:
        database.create_function("plain", 1, _plain, deterministic=True)
        total = database.execute(f"SELECT count(*) {rows_wanted}", values).fetchone()[0]
        rows = database.execute(
            f"SELECT {_COLUMNS[table]} {rows_wanted} ORDER BY rowid DESC LIMIT ? OFFSET ?",
            [*values, -1 if limit is None else limit, offset],
        )
        return Page(total, list(map(dict, rows)))


def _plain(text: str) -> str:
    return without_accents(text.casefold().replace("œ", "oe"))
