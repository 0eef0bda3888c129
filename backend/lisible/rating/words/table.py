"""The file of a word model's predictions, with one line a form."""

import gzip
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from lisible.languages.language import Role as Role
from lisible.rating.sorted_lines import SortedLines, pack_lines

Usage = Literal["word", "name", "both"]

_USAGES: dict[str, Usage] = {"w": "word", "n": "name", "b": "both"}
# A new word is looked up several times in a row, and so is its lemma.
_RECENT_FORMS = 2048


class OtherUse(NamedTuple):
    """A second way to read a form, such as `porter` for `porte`."""

    role: Role
    lemma: str
    score: float


class Entry(NamedTuple):
    lemma: str
    score: float
    complexity: float
    usage: Usage
    """`both` is a name when it has a capital."""
    other: OtherUse | None = None


class WordTable:
    def __init__(self, packed: bytes) -> None:
        self._lines = SortedLines(gzip.decompress(packed))
        self.get = lru_cache(_RECENT_FORMS)(self._get)

    def _get(self, form: str) -> Entry | None:
        fields = self._lines.get(form)
        if fields is None:
            return None
        cut, ending, score, complexity, usage, *other = fields
        return Entry(
            form[: len(form) - int(cut)] + ending,
            int(score) / 10,
            int(complexity) / 100,
            _USAGES[usage],
            OtherUse(cast(Role, other[0]), other[1], int(other[2]) / 10) if other else None,
        )


def pack_table(entries: Mapping[str, Entry]) -> bytes:
    rows = {}
    for form, (lemma, score, complexity, usage, other) in entries.items():
        shared = next(n for n in range(len(lemma), -1, -1) if form.startswith(lemma[:n]))
        fields = [
            len(form) - shared,
            lemma[shared:],
            round(score * 10),
            round(complexity * 100),
            usage[0],
        ]
        if other:
            fields += [other.role, other.lemma, round(other.score * 10)]
        rows[form] = fields
    return pack_lines(rows)
