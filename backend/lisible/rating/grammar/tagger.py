"""Gives each token a part of speech and, for a verb, its mood and tense: `NOUN`, `VERB.subjunctive`."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from lisible.rating.batches import Later
from lisible.rating.network import Session, outputs_of
from lisible.rating.sorted_lines import SortedLines

# A token is read as three ids: of its word, of its ending and of its capitals.
IDS_PER_TOKEN = 3
PADDING, UNKNOWN, LOWER_CASE, CAPITALISED, CAPITALS, MIXED_CASE, NOT_LETTERS = range(7)
FIRST_FREE_ID = 7
LONGEST_ENDING = 5

# How far each layer looks to either side. Sentences lie end to end, with a gap that no layer sees across.
REACHES = (1, 2, 1, 3, 2)
GAP = max(REACHES)

_MOST_TOKENS_AT_ONCE = 2048


@dataclass(frozen=True, kw_only=True)
class TaggerSettings:
    format: Literal[1] = 1
    name: str
    tags: list[str]
    ending_ids: dict[str, int]
    lemma_rules: dict[str, dict[str, str]]
    """As `candidate_lemmas` takes them."""


@dataclass(frozen=True)
class TaggerVocabulary:
    word_ids: SortedLines
    """A rare word shares its id with others that can be the same parts of speech."""
    ending_ids: dict[str, int]

    def encode(self, form: str) -> tuple[int, int, int]:
        lower = form.lower()
        listed = self.word_ids.get(lower)
        return int(listed[0]) if listed else UNKNOWN, self.ending_id(lower), case_id(form)

    def ending_id(self, lower: str) -> int:
        for size in range(min(len(lower), LONGEST_ENDING), 0, -1):
            if found := self.ending_ids.get(lower[-size:]):
                return found
        return UNKNOWN


def case_id(form: str) -> int:
    if form.islower():
        return LOWER_CASE
    if form.isupper() and len(form) > 1:
        return CAPITALS
    if form[0].isupper():
        return CAPITALISED
    return MIXED_CASE if form != form.lower() else NOT_LETTERS


def start_tagging(session: Session, ids: NDArray[np.integer]) -> Later[NDArray[np.intp]]:
    """`ids` has a row for each token. A long run is read in overlapping parts, which changes no tag."""
    margin = sum(REACHES)
    starts, runs = range(0, len(ids), _MOST_TOKENS_AT_ONCE), []
    for start in starts:
        part = ids[max(0, start - margin) : start + _MOST_TOKENS_AT_ONCE + margin].T.astype(np.int64, "C")
        runs.append(session(part, (part != PADDING).astype(np.int64)))

    async def tag_numbers() -> NDArray[np.intp]:
        parts = zip(starts, await outputs_of(runs), strict=True)
        return np.concatenate(
            [outputs[min(start, margin) :][:_MOST_TOKENS_AT_ONCE].argmax(1) for start, outputs in parts]
        )

    return tag_numbers
