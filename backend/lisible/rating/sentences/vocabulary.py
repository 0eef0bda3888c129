"""Turns a sentence into one id a word, for the shipped sentence models.

Every name shares one id, and so does every number, so that an unusual one cannot move a level.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from lisible.text.pieces import DIGIT, LETTER, KeyIndex, Pieces, listed_keys

PADDING, START, NAME, NUMBER, UNKNOWN, UNCAPITALISED_START = range(6)
_MARK_KINDS = (",", ";:", "(", '"«“', "?", "!", ".…")
MARK_IDS = {
    mark: mark_id for mark_id, kind in enumerate(_MARK_KINDS, UNCAPITALISED_START + 1) for mark in kind
}
FIRST_WORD_ID = max(MARK_IDS.values()) + 1

_NUMBER = re.compile(r"\d\d*(?:[.,:]\d+)*[^\W_]*")
WORD = re.compile(rf"[^\W\d_]+|{_NUMBER.pattern}")
_MARK = re.compile(f"[{''.join(MARK_IDS)}]")
_CAPITAL = "[A-ZÀ-ÖØ-Þ]"
_COMPOUND_NAME = re.compile(
    rf"{_CAPITAL}(?<!\w.)[a-zà-ÿ]{{1,30}}(?:-[\w']{{1,30}}){{0,5}}[-']{_CAPITAL}[a-zà-ÿ]+"
)
_ADDRESS = re.compile(r"(?<!\S)(?:https?://|www\.|[\w.+-]{0,64}@)\S+")
_ANY_NAME = "Xx"
_NOT_A_NAMES_ENDINGS = (
    *("ance", "ence", "tion", "tions", "ment", "ible", "able", "ique", "isme", "erie", "ité", "itude"),
    *("eur", "eux", "euse", "ait", "aient", "èrent", "ness", "ity", "ous", "ism", "ing", "ed", "ate"),
)
_IS_BEFORE_A_CAPITAL = np.isin(range(FIRST_WORD_ID + 1), [START, *(MARK_IDS[mark] for mark in '".?!')])
_UNLISTED = -1
_AT_ONCE = 2000

Ids = NDArray[np.int32]


def pack_vocabulary(ids: Mapping[str, int], also_names: Iterable[str], first_rare_id: int) -> bytes:
    """`ids` is by mark or lower-case word, commonest first. Rare words share an id with others of their kind.

    `also_names` are words such as `pierre`, which are names when they have a capital.
    """
    rows: list[list[str]] = [[] for _ in range(max(ids.values()) + 1)]
    for word, word_id in ids.items():
        rows[word_id].append(word)
    stored = {
        "first_rare_id": first_rare_id,
        "also_names": sorted(also_names),
        "words": [" ".join(sorted(row)) for row in rows],
    }
    return json.dumps(stored, ensure_ascii=False, separators=(",", ":")).encode()


class SentenceVocabulary:
    def __init__(self, packed: bytes) -> None:
        stored = json.loads(packed)
        rows, self._first_rare_id = stored["words"], stored["first_rare_id"]
        parts = {at: listed_keys("\n".join(rows[at : at + _AT_ONCE])) for at in range(0, len(rows), _AT_ONCE)}
        keys = np.concatenate([keys for keys, _ in parts.values()])
        ids = np.concatenate([at + lines for at, (_, lines) in parts.items()])
        order = keys.argsort()
        self._index = KeyIndex(keys[order])
        # Each has a last entry, for all other words.
        self._ids = np.append(ids[order], _UNLISTED).astype(np.int32)
        self._is_also_name = np.zeros(len(self._ids), np.bool_)
        self._is_also_name[self._index.rows_of(listed_keys(" ".join(stored["also_names"]))[0])] = True

    def encode(self, sentences: Sequence[str]) -> list[list[int]]:
        return [
            ids
            for start in range(0, len(sentences), _AT_ONCE)
            for ids in self._encode(list(map(_simplified, sentences[start : start + _AT_ONCE])))
        ]

    def word_ids(self, words: Sequence[str], capital_marks_name: Sequence[bool]) -> Ids:
        """For matches of `WORD`, each by itself."""
        if not words:
            return np.empty(0, np.int32)
        pieces = Pieces(list(map(_simplified, words)))
        rows = self._index.rows_of(pieces.keys())
        return self._word_ids(pieces, rows, np.repeat(capital_marks_name, 2))[1::2]

    def _encode(self, sentences: list[str]) -> list[list[int]]:
        pieces = Pieces(sentences)
        rows = self._index.rows_of(pieces.keys())
        listed = self._ids[rows]
        is_token = (listed != _UNLISTED) | (pieces.first_kinds & (LETTER | DIGIT) > 0)
        as_written = pieces.count_by_text((listed != _UNLISTED) & ~pieces.has_capital)
        capitals_mark_names = as_written * 3 > pieces.count_by_text(is_token)
        openings = [UNCAPITALISED_START if s[:1].islower() and _MARK.search(s) else START for s in sentences]
        listed[pieces.is_opening] = openings
        [tokens] = (is_token | pieces.is_opening).nonzero()
        follows_stop = np.zeros(len(rows), np.bool_)
        follows_stop[tokens[1:]] = _IS_BEFORE_A_CAPITAL.take(listed[tokens[:-1]], mode="clip")
        ids = self._word_ids(pieces, rows, capitals_mark_names[pieces.texts] & ~follows_stop)
        ids[pieces.is_opening] = openings
        # Where nothing has a capital, as in automatic captions, a word that we lack is most often a name.
        is_uncased = np.array(list(map(str.islower, sentences)))
        for piece in (is_token & (ids == UNKNOWN) & is_uncased[pieces.texts]).nonzero()[0]:
            if not pieces.text.endswith(_NOT_A_NAMES_ENDINGS, pieces.starts[piece], pieces.ends[piece]):
                ids[piece] = NAME
        ids, is_opening = ids[tokens], pieces.is_opening[tokens]
        is_kept = (ids >= FIRST_WORD_ID) | (ids == UNKNOWN) | is_opening
        is_kept[1:] |= ids[1:] != ids[:-1]
        kept = ids[is_kept].tolist()
        edges = [*is_opening[is_kept].nonzero()[0].tolist(), len(kept)]
        return [kept[first:last] for first, last in pairwise(edges)]

    def _word_ids(self, pieces: Pieces, rows: NDArray[np.intp], capital_marks_name: NDArray[np.bool_]) -> Ids:
        ids: Ids = self._ids[rows]
        is_unlisted = ids == _UNLISTED
        is_name = is_unlisted | self._is_also_name[rows] | (capital_marks_name & (ids >= self._first_rare_id))
        ids[is_unlisted] = UNKNOWN
        ids[is_name & pieces.has_capital] = NAME
        ids[is_unlisted & (pieces.first_kinds & DIGIT > 0)] = NUMBER
        return ids


def _simplified(sentence: str) -> str:
    """With each number, address and name of several parts as one piece."""
    if "-" in sentence:
        sentence = _COMPOUND_NAME.sub(_ANY_NAME, sentence)
    if "@" in sentence or "://" in sentence or "www." in sentence:
        sentence = _ADDRESS.sub(_ANY_NAME, sentence)
    return _NUMBER.sub("0", sentence)
