"""What can be measured of any word: its use, its spelling, and what a pretrained encoder knows of it."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
import wordfreq
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from lisible.languages import Lang
from lisible_export.languages import TRAINING
from lisible_export.languages.lemmatiser import Usage
from lisible_export.words.usage import zipf

Matrix = NDArray[np.float32]

_MEANING_WIDTH, _NETWORK_WIDTH = 192, 96
_PIECES_FOR_DIRECTIONS = 30_000
_SYLLABLE = re.compile("[aeiouyàâäéèêëîïôöùûüœ]+")
_SHORTEST_ROOT = 4
_LONGEST_AFFIX = 6


def lemma_features(families: dict[str, list[str]], usage: Usage, lang: Lang) -> Matrix:
    """A row for each lemma, over all its forms. The columns mean the same in both languages."""
    totals = {lemma: sum(usage.frequency.get(form, 0) for form in forms) for lemma, forms in families.items()}
    genres = [(counts, counts.total()) for counts in usage.by_genre.values()]
    neighbours = [wordfreq.get_frequency_dict(code, "small") for code in TRAINING[lang].words.neighbours]
    rows = []
    for lemma, forms in families.items():
        met = [form for form in forms if form in usage.frequency]
        overall = totals[lemma]
        by_genre = [sum(counts.get(form, 0) for form in met) for counts, _ in genres]
        lower = sum(usage.lower.get(form, 0) for form in met)
        capitalised = sum(usage.capitalised.get(form, 0) for form in met)
        parts = [usage.frequency.get(part, 0) for part in lemma.split("-")]
        rows.append(
            [
                zipf(overall),
                zipf(usage.frequency.get(lemma, 0)),
                zipf(overall * (lower + 1) / (lower + capitalised + 1)),
                zipf(min(parts)),
                zipf(_commonest_root(lemma, totals)),
                np.log1p(lower),
                np.log1p(len(met)),
                sum(count > 0 for count in by_genre),
                # How much more this kind of text uses the word than text at large does.
                *(
                    np.log((n + 0.5) / (overall * size + 0.5))
                    for n, (_, size) in zip(by_genre, genres, strict=True)
                ),
                *(np.log1p(count) for count in by_genre),
                *(max(2.8, zipf(frequencies.get(lemma, 0))) for frequencies in neighbours),
                *_spelling(lemma),
            ]
        )
    return np.array(rows, np.float32)


def form_features(forms: Sequence[str], lemmas: Sequence[str], usage: Usage) -> Matrix:
    return np.array(
        [
            [
                zipf(usage.frequency.get(form, 0)),
                np.log1p(usage.lower.get(form, 0)),
                len(form) - len(lemma),
                len(form),
            ]
            for form, lemma in zip(forms, lemmas, strict=True)
        ],
        np.float32,
    )


def meanings(words: Sequence[str], lang: Lang) -> tuple[Matrix, Matrix]:
    """The main directions of the embeddings of each word's pieces; and how many and how rare those are."""
    tokenizer, table = _encoder(lang)
    pieces = [each.ids or [0] for each in tokenizer.encode_batch(list(words), add_special_tokens=False)]
    counts = np.array([len(ids) for ids in pieces])
    flat, starts = np.concatenate(pieces), np.cumsum(counts) - counts
    vectors = np.add.reduceat(table[flat], starts) / counts[:, None]
    rarity = np.log(np.maximum.reduceat(flat, starts) + 1)
    return vectors.astype(np.float32), np.column_stack([counts, rarity * (counts == 1), rarity]).astype(
        np.float32
    )


def main_meanings(words: Sequence[str], lang: Lang) -> Matrix:
    """Fewer directions, centred and small, as a network takes them."""
    vectors = meanings(words, lang)[0][:, -_NETWORK_WIDTH:]
    centred: Matrix = vectors - vectors.mean(axis=0)
    return centred / np.float32(2 * centred.std())


@cache
def _encoder(lang: Lang) -> tuple[Tokenizer, Matrix]:
    checkpoint, tensor = TRAINING[lang].words.encoder
    with safe_open(hf_hub_download(checkpoint, "model.safetensors"), "np") as file:
        table = file.get_tensor(tensor)
    sample = table[:: len(table) // _PIECES_FOR_DIRECTIONS]
    directions = np.linalg.eigh(np.cov(sample.T)).eigenvectors[:, -_MEANING_WIDTH:].astype(np.float32)
    reduced = table @ directions
    reduced -= reduced.mean(axis=0)
    return Tokenizer.from_file(hf_hub_download(checkpoint, "tokenizer.json")), reduced / reduced.std()


def _spelling(word: str) -> list[float]:
    return [len(word), len(_SYLLABLE.findall(word)), "-" in word, len(re.findall("[yxzqk]|ph|th", word))]


def _commonest_root(lemma: str, totals: dict[str, float]) -> float:
    """`unhappy` and `lentement` are easier than their own frequency says."""
    cuts = range(2, min(_LONGEST_AFFIX, len(lemma) - _SHORTEST_ROOT) + 1)
    roots = [root for cut in cuts for root in (lemma[cut:], lemma[:-cut], f"{lemma[:-cut]}e")]
    return max((totals.get(root, 0) for root in roots), default=0)
