"""Scores sentences with one model, and remembers recent scores."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from lisible.rating.batches import Later
from lisible.rating.levels import LEVELS, Scale, tidy_score
from lisible.rating.network import TextNetwork

CACHED_SCORES = 25_000

_FURTHEST_FROM_LEVEL = 0.49


class SentenceModel:
    def __init__(
        self, name: str, network: TextNetwork, columns: Mapping[str, list[int]], is_shipped: bool
    ) -> None:
        self.name = name
        self.is_shipped = is_shipped
        self._network = network
        self._columns = columns
        # Keyed by hash, so that the cache has a fixed size and holds none of the user's sentences.
        self._scores: dict[int, float] = {}

    async def score(self, sentences: Sequence[str], scale: Scale) -> list[float]:
        return await self.start(sentences, scale)()

    def start(self, sentences: Sequence[str], scale: Scale) -> Later[list[float]]:
        """Takes normalised sentences."""
        if len(self._scores) > CACHED_SCORES:
            # A full cache is replaced, never emptied, since other requests may be reading it.
            self._scores = {}
        scores = self._scores
        keys = [hash((scale, text)) for text in sentences]
        missing = {key: text for key, text in zip(keys, sentences, strict=True) if key not in scores}
        outputs = self._network.start(list(missing.values())) if missing else None

        async def scored() -> list[float]:
            if outputs:
                found = scores_from((await outputs())[:, self._columns[scale]]).tolist()
                scores.update(zip(missing, map(tidy_score, found), strict=True))
            return [scores[key] for key in keys]

        return scored


def scores_from(outputs: NDArray[np.float32]) -> NDArray[np.float32]:
    """A regressor's one column as it is; a classifier's likeliest level, leaning towards its mean."""
    if outputs.shape[1] == 1:
        return outputs[:, 0]
    likeliest = outputs.argmax(axis=1) + 1
    lean = _FURTHEST_FROM_LEVEL * np.tanh((mean_levels(outputs) - likeliest) / _FURTHEST_FROM_LEVEL)
    return np.asarray(likeliest + lean, np.float32)


def mean_levels(outputs: NDArray[np.float32]) -> NDArray[np.float32]:
    """Unlike a classifier's score, this never jumps when two levels are nearly as likely."""
    if outputs.shape[1] == 1:
        return outputs[:, 0]
    weights = np.exp(outputs - outputs.max(axis=1, keepdims=True))
    return np.asarray(weights @ np.arange(1, len(LEVELS) + 1) / weights.sum(axis=1), np.float32)
