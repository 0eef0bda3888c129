"""Runs the core's jobs.

On a computer, networks run on the cores that Python leaves idle. In a browser, jobs take turns.
"""

import os
import threading
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import islice
from typing import Any

from lisible.rating.batches import Later
from lisible.runtime.browser import IN_BROWSER, host

_WORKERS = min(os.cpu_count() or 1, 4)
_ITEMS_IN_TURN = 300


def finish[Result](job: Coroutine[Any, Any, Result]) -> Result:
    """No event loop is needed, since nothing that the core awaits here ever suspends it."""
    try:
        job.send(None)
    except StopIteration as stop:
        result: Result = stop.value
        return result
    raise RuntimeError("The core awaited something other than its models.")


def blocking[**Arguments, Result](
    function: Callable[Arguments, Coroutine[Any, Any, Result]],
) -> Callable[Arguments, Result]:
    return lambda *arguments, **keywords: finish(function(*arguments, **keywords))


@cache
def _spare_threads(process_id: int) -> ThreadPoolExecutor:
    """A forked process has none of its parent's threads."""
    return ThreadPoolExecutor(max(1, _WORKERS - 1))


def beside[Result](work: Callable[[], Result]) -> Later[Result]:
    """Starts work that releases the GIL. Whoever wants it before it has begun does it, so no one queues."""
    try:
        future = _spare_threads(os.getpid()).submit(work)
    except RuntimeError:  # The main thread has ended, and the pools with it.
        future = Future()

    async def result() -> Result:
        return work() if future.cancel() else future.result()

    return result


def in_background(job: Coroutine[Any, Any, None]) -> None:
    if IN_BROWSER:
        import asyncio

        from pyodide.ffi import create_proxy

        host().keepRunningFor(create_proxy(asyncio.ensure_future(job)))
    else:
        threading.Thread(target=finish, args=[job], daemon=True).start()


async def in_turns[Item](items: Iterable[Item]) -> AsyncIterator[list[Item]]:
    """Batches for a long job. In a browser, other requests are served between them."""
    remaining = iter(items)
    while batch := list(islice(remaining, _ITEMS_IN_TURN)):
        yield batch
        if IN_BROWSER:
            import asyncio

            # For less, Pyodide sets no timer, and the browser keeps its messages waiting.
            await asyncio.sleep(0.003)
