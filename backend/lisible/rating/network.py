"""Feeds texts to a network in batches.

Running a network is the core's only wait. It starts one, does other work, and awaits the outputs later.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lisible.rating.batches import Later

Encode = Callable[[Sequence[str]], list[list[int]]]
# From `input_ids` and `attention_mask` to the network's outputs. The call itself starts the work.
Session = Callable[[NDArray[np.int64], NDArray[np.int64]], Later[NDArray[np.float32]]]

_TOKENS_PER_BATCH = 1024
_PADDING_STEP = 8
# Text past this would be cut after encoding anyway, so it is not encoded.
_MOST_CHARACTERS_PER_TOKEN = 20


async def outputs_of(runs: Sequence[Later[NDArray[np.float32]]]) -> list[NDArray[np.float32]]:
    """Asks for the last first: on a computer, whoever asks for a run that has not begun does it."""
    return [await run() for run in reversed(runs)][::-1]


@dataclass(frozen=True)
class TextNetwork:
    session: Session
    encoder: Encode
    max_tokens: int
    padding_id: int
    takes_batches: bool

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        most = self.max_tokens
        return [ids[:most] for ids in self.encoder([t[: most * _MOST_CHARACTERS_PER_TOKEN] for t in texts])]

    async def run(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return await self.start(texts)()

    def start(self, texts: Sequence[str]) -> Later[NDArray[np.float32]]:
        """A row of outputs for each of one or more texts."""
        encoded = self.encode(texts)
        # A text's padding follows from its own length alone, so its neighbours cannot change its result.
        step, batch_tokens = (_PADDING_STEP, _TOKENS_PER_BATCH) if self.takes_batches else (1, 1)
        rows_by_width: dict[int, list[int]] = defaultdict(list)
        for row, ids in enumerate(encoded):
            rows_by_width[min(len(ids) + -len(ids) % step, self.max_tokens)].append(row)
        runs = []
        for width, rows in rows_by_width.items():
            size = max(1, batch_tokens // width)
            for start in range(0, len(rows), size):
                runs.append(self._start_batch([encoded[row] for row in rows[start : start + size]], width))

        async def outputs() -> NDArray[np.float32]:
            order = np.argsort([row for rows in rows_by_width.values() for row in rows])
            return np.concatenate(await outputs_of(runs))[order]

        return outputs

    def _start_batch(self, encoded: list[list[int]], width: int) -> Later[NDArray[np.float32]]:
        ids = np.array([row + [self.padding_id] * (width - len(row)) for row in encoded], np.int64)
        mask = (np.arange(width) < np.array([[len(row)] for row in encoded])).astype(np.int64)
        return self.session(ids, mask)
