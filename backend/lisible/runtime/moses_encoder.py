"""FlauBERT's tokenizer without transformers: Moses, then byte-pair encoding."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice, pairwise

from pydantic import BaseModel
from sacremoses import MosesPunctNormalizer, MosesTokenizer

_END_OF_WORD = "</w>"
_CACHED_WORDS = 20_000

_PLAIN_PUNCTUATION = str.maketrans(
    dict(
        zip(
            "，、”“《》」「∶：？（）！；～’━〈〉【】％０１２３４５６７８９",
            ',,""""""::?()!;~\'-<>[]%0123456789',
            strict=True,
        )
    )
    | {"…": "..."}
)
_WIDE_FULL_STOP = re.compile(r"[。．]\s*")


class MosesVocabulary(BaseModel):
    pieces: dict[str, int]
    merges: list[tuple[str, ...]]
    """The first is made first."""
    lowercase: bool
    first_id: int
    last_id: int
    unknown_id: int


class MosesEncoder:
    """A typed `</s>` is text, not a separator."""

    def __init__(self, vocabulary: MosesVocabulary, max_tokens: int) -> None:
        self._vocabulary, self._max_tokens = vocabulary, max_tokens
        self._ranks = {pair: rank for rank, pair in enumerate(vocabulary.merges)}
        self._normaliser, self._tokenizer = MosesPunctNormalizer("fr"), MosesTokenizer("fr")
        self._word_ids = lru_cache(_CACHED_WORDS)(self._encode_word)

    def encode(self, text: str) -> list[int]:
        ids = (piece for word in self._words(text) for piece in self._word_ids(word))
        return [self._vocabulary.first_id, *islice(ids, self._max_tokens - 2), self._vocabulary.last_id]

    def _words(self, text: str) -> list[str]:
        text = unicodedata.normalize("NFC", text.replace("``", '"').replace("''", '"'))
        if self._vocabulary.lowercase:
            text = text.lower()
        text = self._normaliser.normalize(_WIDE_FULL_STOP.sub(". ", text.translate(_PLAIN_PUNCTUATION)))
        printable = "".join(letter for letter in text if unicodedata.category(letter)[0] != "C")
        return list(self._tokenizer.tokenize(printable, escape=False))

    def _encode_word(self, word: str) -> tuple[int, ...]:
        pieces = [*word[:-1], word[-1] + _END_OF_WORD]
        while pairs := self._ranks.keys() & pairwise(pieces):
            pieces = _merged(pieces, min(pairs, key=self._ranks.__getitem__))
        return tuple(self._vocabulary.pieces.get(piece, self._vocabulary.unknown_id) for piece in pieces)


def _merged(pieces: list[str], pair: tuple[str, ...]) -> list[str]:
    merged: list[str] = []
    for piece in pieces:
        if merged and (merged[-1], piece) == pair:
            merged[-1] += piece
        else:
            merged.append(piece)
    return merged
