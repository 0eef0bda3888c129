"""Chooses a language's vocabulary, and gathers what training may know about each word.

The student folds these facts into its embeddings, so rating needs no word list.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import simplemma
import wordfreq
from numpy.typing import NDArray

from lisible.languages import Lang
from lisible.rating.sentences.vocabulary import (
    FIRST_WORD_ID,
    MARK_IDS,
    NAME,
    NUMBER,
    UNKNOWN,
    WORD,
    SentenceVocabulary,
    pack_vocabulary,
)
from lisible_export.languages import TRAINING

FACTS = ("zipf", "lemma_zipf", "level", "listed", "length", "inflected", "literary", "name", "number")
ZIPF, LEMMA_ZIPF, LEVEL, LISTED, LENGTH, INFLECTED, LITERARY, IS_NAME, IS_NUMBER = range(len(FACTS))

_WORDS_WITH_OWN_ID = 30_000
_RARE_BELOW_ZIPF = 3.6
_UNSEEN_IS_NAME_FROM_ZIPF = 3.0


@dataclass(frozen=True)
class Lexicon:
    vocabulary: bytes
    facts: NDArray[np.float32]
    """A row for each id, a column for each of FACTS."""
    spellings: list[str]
    """A typical word for each id."""

    @cached_property
    def encoder(self) -> SentenceVocabulary:
        return SentenceVocabulary(self.vocabulary)

    def word_ids(self, sentences: Sequence[str]) -> list[list[int]]:
        """Without the marks."""
        marks = set(MARK_IDS.values())
        return [[i for i in ids if i not in marks] for ids in self.encoder.encode(sentences)]

    def scaled_facts(self) -> NDArray[np.float32]:
        """Facts as a network takes them: near unit size, and frequencies in soft steps as well."""
        centre = np.array([4, 4, 3, 0, 7, 0, 0, 0, 0])
        spread = np.array([1.5, 1.5, 1.5, 1, 3, 1, 1, 1, 1])
        steps = [np.tanh(2 * (self.facts[:, [c]] - np.arange(2, 6.1, 0.5))) / 2 for c in (ZIPF, LEMMA_ZIPF)]
        return np.hstack([(self.facts - centre) / spread, *steps]).astype(np.float32)


def build_lexicon(data: Path, lang: Lang, sentences: Iterable[str], labelled: Iterable[str]) -> Lexicon:
    lower, capitalised = _count_by_case(sentences)
    zipfs = _zipf_frequencies(lang)
    levels = TRAINING[lang].words.listed_levels(data)
    always_capitalised = {word.lower() for word in TRAINING[lang].words.capitalised_headwords(data)}
    names, also_names, ordinary = [], [], []
    for word in dict.fromkeys([*zipfs, *(w for w, count in lower.items() if count > 1)]):
        taught = word in levels and (lower[word] > 0 or word in always_capitalised)
        in_dictionary = simplemma.is_known(word, lang) and simplemma.lemmatize(word, lang).islower()
        if (
            not taught
            and capitalised[word] > 10 * lower[word]
            and (capitalised[word] > 2 or not in_dictionary)
        ):
            names.append(word)
        elif taught or lower[word] or in_dictionary:
            ordinary.append(word)
            if capitalised[word] > max(2, lower[word]) and not (
                taught and lower[word] * 10 < capitalised[word]
            ):
                also_names.append(word)
        elif zipfs[word] >= _UNSEEN_IS_NAME_FROM_ZIPF:
            names.append(word)

    facts = _word_facts(ordinary, lang, zipfs, levels)
    ordinary.sort(key=lambda word: -facts[word][ZIPF])
    seen_in_labels = {word.lower() for sentence in labelled for word in WORD.findall(sentence)}
    rows: dict[object, list[str]] = defaultdict(list)
    for rank, word in enumerate(ordinary):
        own_id = rank < _WORDS_WITH_OWN_ID or word in seen_in_labels or lower[word] > 3
        rows[word if own_id else _kind_of(facts[word])].append(word)

    ids = (
        MARK_IDS
        | dict.fromkeys(names, NAME)
        | {w: i for i, row in enumerate(rows.values(), FIRST_WORD_ID) for w in row}
    )
    special = np.tile(np.array([5.5, 5.5, 1, 1, 4, 0, 0, 0, 0], np.float32), (FIRST_WORD_ID, 1))
    special[NAME, IS_NAME] = special[NUMBER, IS_NUMBER] = 1
    special[UNKNOWN] = [1.5, 1.8, 6, 0, 10, 0, 0, 0, 0]
    table = np.vstack([special, [np.mean([facts[w] for w in row], axis=0) for row in rows.values()]])
    first_rare_id = next(ids[word] for word in ordinary if facts[word][ZIPF] < _RARE_BELOW_ZIPF)
    spellings = [""] * FIRST_WORD_ID + [key if isinstance(key, str) else "" for key in rows]
    return Lexicon(pack_vocabulary(ids, also_names, first_rare_id), table.astype(np.float32), spellings)


def _count_by_case(sentences: Iterable[str]) -> tuple[Counter[str], Counter[str]]:
    lower: Counter[str] = Counter()
    capitalised: Counter[str] = Counter()
    for sentence in sentences:
        # A capital says nothing after punctuation that may open a sentence.
        for clause in re.split(r"[.!?:«\"“—–]", sentence):
            words = [word for word in WORD.findall(clause) if word.isalpha()]
            lower.update(word for word in words if word.islower())
            capitalised.update(word.lower() for word in words[1:] if not word.islower())
    return lower, capitalised


def _zipf_frequencies(lang: Lang) -> dict[str, float]:
    """Counts each side of an apostrophe as a word, as the encoder does."""
    frequencies: dict[str, float] = defaultdict(float)
    for entry, frequency in wordfreq.get_frequency_dict(lang, "large").items():
        for word in entry.split("'"):
            if word.isalpha() and max(word) < "\u0180":
                frequencies[word] += frequency
    return {word: float(np.log10(frequency)) + 9 for word, frequency in frequencies.items()}


def _word_facts(
    words: list[str], lang: Lang, zipfs: dict[str, float], levels: dict[str, float]
) -> dict[str, list[float]]:
    lemmas = {word: simplemma.lemmatize(word, lang).lower() for word in words}
    lemma_counts: dict[str, float] = defaultdict(float)
    for word, lemma in lemmas.items():
        lemma_counts[lemma] += 10 ** zipfs.get(word, 1.0)
    is_literary = TRAINING[lang].sentences.is_literary
    facts = {}
    for word, lemma in lemmas.items():
        lemma_zipf = float(np.log10(lemma_counts[lemma]))
        listed = [levels[w] for w in (word, lemma) if w in levels]
        level = min(listed) if listed else float(np.clip(10.5 - 1.6 * lemma_zipf, 1, 6))
        facts[word] = [
            zipfs.get(word, 1.0),
            lemma_zipf,
            level,
            bool(listed),
            len(word),
            word != lemma,
            is_literary(word, lemma),
            0,
            0,
        ]
    return facts


def _kind_of(facts: list[float]) -> tuple[float, ...]:
    return (
        round(facts[ZIPF] * 2),
        round(facts[LEMMA_ZIPF] * 3),
        round(facts[LEVEL]),
        min(facts[LENGTH] // 4, 3),
        facts[INFLECTED],
        facts[LITERARY],
    )
