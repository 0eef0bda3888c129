"""Reads word lists: the public ones in the data folder, and the project's own."""

import csv
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lisible.languages import Lang
from lisible.rating.levels import LEVELS, score_of
from lisible.text.normalise import normalise
from lisible_export.corpora import data_files, read_lines

_MODEL_LABELLED = Path(__file__).parent / "model_labelled"


class Judged(NamedTuple):
    """A word that people read in a sentence, and whether they found it complex."""

    word: str
    complex: bool
    share: float


def list_rows(data: Path, name: str) -> list[list[str]]:
    lines = read_lines(data / "words" / name)
    return (
        list(csv.reader(lines))
        if name.endswith(".csv")
        else [line.rstrip("\r").split("\t") for line in lines]
    )


def spelling(word: str) -> str:
    word = normalise(word).lower()
    return word.replace("oeu", "œu").replace("oeil", "œil")


def mean_ratings(pairs: Iterable[tuple[str, float]]) -> dict[str, float]:
    values: dict[str, list[float]] = defaultdict(list)
    for word, value in pairs:
        values[spelling(word)].append(value)
    return {word: sum(each) / len(each) for word, each in values.items()}


def cwi_words(data: Path, pattern: str) -> list[Judged]:
    """The single words of the CWI 2018 files whose names match."""
    return [
        Judged(normalise(row[4]), row[9] == "1", float(row[10]))
        for path in data_files(data / "words", pattern)
        for row in list_rows(data, path.name)
        if " " not in row[4]
    ]


def own_list(name: str, lang: Lang) -> dict[str, list[str]]:
    """A file of `model_labelled`, whose lines read `heading: words`."""
    words: dict[str, list[str]] = defaultdict(list)
    for line in read_lines(_MODEL_LABELLED / f"{lang}-{name}.txt"):
        if not line.startswith("#"):
            heading, _, rest = line.partition(": ")
            words[heading] += rest.split()
    return dict(words)


def everyday_levels(lang: Lang) -> dict[str, float]:
    """The highest level that each everyday word may have."""
    by_level = own_list("everyday", lang)
    return {word.lower(): score_of(level) for level in reversed(LEVELS) for word in by_level.get(level, [])}
