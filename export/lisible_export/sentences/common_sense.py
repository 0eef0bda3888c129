"""Corrects the teachers where the corpora mislead them: there, long nearly always means hard."""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lisible.rating.sentences.vocabulary import UNKNOWN
from lisible_export.corpora import Labelled
from lisible_export.sentences.lexicon import LEMMA_ZIPF, LEVEL, LITERARY, ZIPF, Lexicon

_HARD_FROM = 3.5
_DENSITY_RANGE = (0.15, 0.45)
_BOOKISH_BELOW_ZIPF, _BOOKISH_WEIGHT = 4.3, 0.6
_SHORTEST_CHAIN_SCORE = 1.9
_CHAIN_COST_PER_CLAUSE = 0.1


def word_hardness(lexicon: Lexicon) -> NDArray[np.float32]:
    """For each id, on the scale of levels."""
    facts = lexicon.facts
    by_frequency = np.clip(10.5 - 1.6 * facts[:, LEMMA_ZIPF], 1, 6.5)
    by_vocabulary = np.minimum(by_frequency, (facts[:, LEVEL] + by_frequency) / 2)
    by_grammar = facts[:, LITERARY] * np.clip(8.5 - facts[:, ZIPF], 3, 6.5)
    hardness: NDArray[np.float32] = np.maximum(by_vocabulary, by_grammar)
    return hardness


def hard_word_weight(
    lexicon: Lexicon, hardness: NDArray[np.float32], encoded: Sequence[list[int]]
) -> NDArray[np.float32]:
    """From 0 to 1: how far hard words, rather than length, decide a sentence. One odd word does little."""
    excess = np.maximum(hardness - _HARD_FROM, 0)
    # Half of the unknown words are slips of the keyboard, or names without their capital.
    excess[UNKNOWN] /= 2
    density = np.array([(excess[ids].sum() - excess[ids].max() / 2) / (len(ids) + 2) for ids in encoded])
    bookish = lexicon.facts[:, LITERARY] * (lexicon.facts[:, ZIPF] < _BOOKISH_BELOW_ZIPF) * _BOOKISH_WEIGHT
    by_grammar = np.array([bookish[ids].max() for ids in encoded])
    weights: NDArray[np.float32] = np.maximum(np.interp(density, _DENSITY_RANGE, (0, 1)), by_grammar)
    return weights


def beginner_chains(links: Sequence[str], beginner_sentences: Sequence[str], count: int) -> list[Labelled]:
    """Long sentences made of easy ones, and at most a level harder than those."""
    rng = random.Random(0)
    clauses = [text[:-1] for text in beginner_sentences if text.endswith(".") and 3 < len(text.split()) < 12]
    chains = []
    for _ in range(count):
        first, *others = rng.sample(clauses, rng.randint(3, 7))
        text = first + "".join(rng.choice(links) + clause for clause in others) + "."
        chains.append(Labelled(text, _SHORTEST_CHAIN_SCORE + _CHAIN_COST_PER_CLAUSE * (len(others) - 2)))
    return chains


def with_words_swapped(
    lexicon: Lexicon, hardness: NDArray[np.float32], encoded: Sequence[list[int]], rng: random.Random
) -> list[list[int]]:
    """Swaps content words for others as hard and with the same ending, so that few examples teach a rule."""
    kinds = [(word[-2:], round(level * 1.5)) for word, level in zip(lexicon.spellings, hardness, strict=True)]
    alike: dict[tuple[str, int], list[int]] = {}
    for word_id, kind in enumerate(kinds):
        alike.setdefault(kind, []).append(word_id)
    swappable = (lexicon.facts[:, ZIPF] < 5.3) & (lexicon.facts[:, LITERARY] == 0)
    return [
        [rng.choice(alike[kinds[i]]) if swappable[i] and rng.random() < 0.4 else i for i in ids]
        for ids in encoded
    ]
