"""Works through a long job in batches, so that the networks run on one while Python reads another."""

from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator
from typing import Any

# Work that is under way. Call it once, and await its result.
type Later[Result] = Callable[[], Coroutine[Any, Any, Result]]

_CHARACTERS_PER_BATCH = 30_000
# What an item costs beyond its characters.
_CHARACTERS_PER_ITEM = 20


def batches_of[Item](
    items: Iterable[Item], characters: Callable[[Item], int], most: int = _CHARACTERS_PER_BATCH
) -> Iterator[list[Item]]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += characters(item) + _CHARACTERS_PER_ITEM
        if size >= most:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


async def in_batches[Item, Result](
    start: Callable[[list[Item]], Later[list[Result]]],
    items: Iterable[Item],
    characters: Callable[[Item], int],
) -> AsyncIterator[Result]:
    """The result for each item, in order."""
    started: deque[Later[list[Result]]] = deque()
    for batch in batches_of(items, characters):
        started.append(start(batch))
        if len(started) > 1:
            for result in await started.popleft()():
                yield result
    for later in started:
        for result in await later():
            yield result
