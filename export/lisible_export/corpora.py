"""Reads the public corpora from a data folder laid out as docs/data.md describes."""

import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Any, Literal, NamedTuple

from lisible.errors import LisibleError
from lisible.text.normalise import normalise

Split = Literal["train", "dev"]

SENTENCE_FILES = {
    "readme-fr": "readme/fr-{split}.jsonl",
    "readme-en": "readme/en-{split}.jsonl",
    "cefr-sp": "cefr-sp/{split}.jsonl",
    "fr-course": "fr-course/{split}.jsonl",
}

_TOKENISER_SPACE = re.compile(r" (?=[.,;:!?)%]|n't\b|'(?:s|re|ve|ll|d|m)\b)|(?<=\() ")


class Labelled(NamedTuple):
    text: str
    level: float


def data_files(folder: Path, pattern: str) -> list[Path]:
    """At least one, so that a missing corpus never passes for an empty one."""
    if paths := sorted(folder.glob(pattern)):
        return paths
    raise _missing(folder / pattern)


def _missing(path: Path) -> LisibleError:
    fix = "`lisible-export gather` downloads most files, and docs/data.md says how to add the rest"
    return LisibleError("missing_data", f"{path} is missing. {fix}.")


def read_lines(path: Path) -> list[str]:
    if not path.exists():
        raise _missing(path)
    content = path.read_bytes()
    text = (gzip.decompress(content) if path.suffix == ".gz" else content).decode()
    return [line for line in text.split("\n") if line.strip()]


def read_json_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in read_lines(path)]


def detokenise(text: str) -> str:
    """Undoes the spaces that English corpora put before punctuation and contractions."""
    return _TOKENISER_SPACE.sub("", text)


def as_captioned(text: str) -> str:
    """Without capitals or punctuation, as older automatic captions are."""
    return re.sub(r"[^\w'-]", " ", text.lower())


def labelled_sentences(data: Path, corpus: str, split: Split) -> list[Labelled]:
    rows = read_json_lines(data / "sentences" / SENTENCE_FILES[corpus].format(split=split))
    return [
        Labelled(normalise(detokenise(row["text"]) if corpus == "cefr-sp" else row["text"]), row["level"])
        for row in rows
    ]


def unlabelled_sentences(data: Path, lang: str) -> dict[str, list[str]]:
    """By source, such as `tatoeba`."""
    return {
        path.name.removeprefix(f"{lang}-").removesuffix(".txt.gz"): [normalise(s) for s in read_lines(path)]
        for path in data_files(data / "unlabelled", f"{lang}-*.txt.gz")
    }


def without(rows: list[Labelled], others: list[Labelled]) -> list[Labelled]:
    texts = {row.text for row in others}
    return [row for row in rows if row.text not in texts]


def fold_of(text: str, folds: int) -> int:
    """Depends on the text alone, so that a repeated row never lands on both sides of a split."""
    return zlib.crc32(text.encode()) % folds
