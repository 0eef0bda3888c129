"""Joins each label to its text. The files hold only a key to the texts that others wrote."""

import hashlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from lisible.languages import Lang
from lisible.text.normalise import normalise
from lisible.text.sentences import split_sentences
from lisible_export.corpora import Labelled, read_json_lines, read_lines, unlabelled_sentences
from lisible_export.languages import TRAINING

_FOLDER = Path(__file__).parent
_KEY_DIGITS = 12


class Scene(NamedTuple):
    file: str
    start_ms: int
    end_ms: int
    level: float


def key_of(text: str) -> str:
    return hashlib.sha256(normalise(text).encode()).hexdigest()[:_KEY_DIGITS]


def model_labelled_sentences(data: Path, lang: Lang) -> list[Labelled]:
    """Those that `data` holds."""
    levels = {key: float(level) for key, level, _ in _rows(f"sentences-{lang}.tsv")}
    pool = dict.fromkeys(_sentences_in(data, lang))
    return [Labelled(text, levels[key]) for text in pool if (key := key_of(text)) in levels]


def _sentences_in(data: Path, lang: Lang) -> Iterator[str]:
    yield from chain(*unlabelled_sentences(data, lang).values())
    for path, field in TRAINING[lang].sentences.labelled_texts:
        for row in read_json_lines(data / path) if (data / path).exists() else []:
            for paragraph in row[field].splitlines():
                yield from (normalise(paragraph[start:end]) for start, end in split_sentences(paragraph))


def written_sentences(lang: Lang) -> list[Labelled]:
    rows, score = [], 0.0
    for (line,) in _rows(f"examples-{lang}.txt"):
        if line[0].isdigit():
            score = float(line)
        else:
            rows.append(Labelled(normalise(line), score))
    return rows


def real_texts(data: Path, lang: Lang) -> list[Labelled]:
    rows = _rows(f"texts-{lang}.tsv")
    texts = {
        key_of(row[field]): row[field]
        for path, field in {(path, field) for _, _, path, field in rows}
        for row in read_json_lines(data / path)
    }
    return [Labelled(texts[key], float(level)) for key, level, _, _ in rows if key in texts]


def written_texts(lang: Lang) -> list[Labelled]:
    return [Labelled(row["text"], row["level"]) for row in read_json_lines(_FOLDER / f"written-{lang}.jsonl")]


def scenes() -> list[Scene]:
    rows = _rows("scenes-en.tsv")
    return [Scene(file, int(start), int(end), float(level)) for file, start, end, level in rows]


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in read_lines(_FOLDER / name) if not line.startswith("#")]
