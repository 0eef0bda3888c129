"""Easy and hard texts side by side: what the ranker learns from, is set on, and is measured on."""

import random
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, NamedTuple

from lisible_export.corpora import detokenise, fold_of, read_json_lines, read_lines
from lisible_export.languages import english, french

Part = Literal["train", "settings", "report"]

_FOLDS = 10
# Klexikon shows transfer to an unseen language, so nothing is trained or set on it.
_HELD_OUT: dict[str, dict[Part, range]] = {
    "fr-wivico": {"report": range(1), "settings": range(1, 2)},
    "en-swipe": {"report": range(4), "settings": range(4, 7)},
    "de-klexikon": {"report": range(_FOLDS)},
}
RATED_LANGS = ("ar", english.LANG, french.LANG, "hi", "ru")
_CLEAR_LEVEL_GAP = 1.5
_WORD = re.compile(r"[^\W\d_]+")
_SENTENCE_START = re.compile(r"^\w|(?<=[.!?] )\w")
_GLUED_SENTENCES = re.compile(r"(?<=[\w)\"]{2}[.!?])(?=[a-z]{2})")
_TOKENISED_QUOTE = re.compile(r"`` ?| ?''")


class Pair(NamedTuple):
    easy: str
    hard: str


def pairs_file(data: Path, corpus: str) -> Path:
    return data / "pairs" / f"{corpus}.jsonl.gz"


def wiki_pairs(data: Path, corpus: str, part: Part) -> list[Pair]:
    pairs = _read(data, corpus)
    folds = _HELD_OUT[corpus]
    if part != "train":
        return [pair for pair in pairs if fold_of(pair.hard, _FOLDS) in folds.get(part, ())]
    held_out = {text for other in folds for pair in wiki_pairs(data, corpus, other) for text in pair}
    return [pair for pair in pairs if held_out.isdisjoint(pair)]


def rated_sentences(data: Path, lang: str, split: str) -> list[dict[str, Any]]:
    """ReadMe++ rows, shuffled."""
    rows = read_json_lines(data / "sentences" / "readme" / f"{lang}-{split}.jsonl")
    random.Random(0).shuffle(rows)
    return rows


def rated_pairs(data: Path, lang: str, split: str) -> list[Pair]:
    """Sentences drawn two by two, kept where their levels clearly differ."""
    rows = rated_sentences(data, lang, split)
    drawn = (sorted(two, key=lambda row: row["level"]) for two in zip(rows[::2], rows[1::2], strict=False))
    return [Pair(a["text"], b["text"]) for a, b in drawn if b["level"] - a["level"] >= _CLEAR_LEVEL_GAP]


def training_pairs(data: Path) -> dict[str, list[Pair]]:
    restore = _restorer(data)
    vikidia, wikipedia = (
        read_lines(data / "unlabelled" / f"fr-{wiki}.txt.gz") for wiki in ("vikidia", "wikipedia")
    )
    return {
        "fr-wivico": wiki_pairs(data, "fr-wivico", "train"),
        "en-swipe": wiki_pairs(data, "en-swipe", "train"),
        "en-dwikipedia": [Pair(*map(restore, pair)) for pair in _read(data, "en-dwikipedia")],
        "en-onestop": _read(data, "en-onestop"),
        "fr-unaligned": list(map(Pair, vikidia, wikipedia, strict=False)),
        "readme": [pair for lang in RATED_LANGS for pair in rated_pairs(data, lang, "train")],
    }


def _read(data: Path, corpus: str) -> list[Pair]:
    return [Pair(row["easy"], row["hard"]) for row in read_json_lines(pairs_file(data, corpus))]


def _restorer(data: Path) -> Callable[[str], str]:
    """D-Wikipedia is tokenised and in lower case. Each word gets the case it most often has elsewhere."""
    counts = Counter(
        word
        for source in ("wikipedia-long", "wikipedia-short", "ud-gum")
        for line in read_lines(data / "unlabelled" / f"en-{source}.txt.gz")
        for word in _WORD.findall(line)[1:]
    )
    usual = {word.lower(): word for word, _ in reversed(counts.most_common())}

    def restore(text: str) -> str:
        text = _GLUED_SENTENCES.sub(" ", _TOKENISED_QUOTE.sub('"', detokenise(text)))
        text = _WORD.sub(lambda word: usual.get(word[0], word[0].capitalize()), text)
        return _SENTENCE_START.sub(lambda letter: letter[0].upper(), text)

    return restore
