"""Runs PDFium in a subprocess, since a small PDF can make it allocate gigabytes or run for hours.

`multiprocessing` is not used because it imports the caller's main module again, and a script that calls
`lisible.rate_file` need not have a `__main__` guard. `pdf_worker.py` is the other end of the pipes.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from functools import cache
from queue import Empty, SimpleQueue
from typing import IO, NamedTuple, cast

from lisible.errors import LisibleError
from lisible.files import limits

_MAX_WORKER_COUNT = 4
_POLL_INTERVAL_SECONDS = 0.1
# PDFium copies the streams that it parses, so the memory limit grows with the file size.
_BYTES_PER_FILE_BYTE = 3
_MAX_IDLE_WORKER_BYTES = 96 * 1024 * 1024
_WORKER_COMMAND = (sys.executable, "-P", "-m", "lisible.files.documents.pdf_worker")


class PdfContent(NamedTuple):
    pages: list[list[str]]
    """The lines of each page, in reading order."""
    image_page_indexes: list[int]
    bookmarks: dict[int, str]
    """The titles of the top-level bookmarks, by page index."""


class WorkerRequest(NamedTuple):
    data: bytes
    max_bytes: int
    max_page_seconds: float
    max_seconds: float


class WorkerResponse(NamedTuple):
    result: PdfContent | tuple[str, str, int]
    """The content, or the arguments of a `LisibleError`."""
    resident_bytes: int


class ExitCode(IntEnum):
    UNCAUGHT_EXCEPTION = 1
    MEMORY_LIMIT = 70
    TIME_LIMIT = 71


def parse_pdf(data: bytes, check_cancelled: Callable[[], None]) -> PdfContent:
    """Parse `data` in a worker. An exception from `check_cancelled`, which is polled, kills the worker."""
    max_bytes = limits.MAX_PDF_MEMORY_BYTES + _BYTES_PER_FILE_BYTE * len(data)
    request = WorkerRequest(data, max_bytes, limits.MAX_PDF_PAGE_SECONDS, limits.MAX_PDF_SECONDS)
    result = _get_pool(os.getpid()).submit_request(request, check_cancelled).result
    if isinstance(result, PdfContent):
        return result
    raise LisibleError(*result)


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            _WORKER_COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._stdin = cast(IO[bytes], self.process.stdin)
        self._responses: SimpleQueue[WorkerResponse | None] = SimpleQueue()
        # Windows cannot poll a pipe, so a thread does the blocking reads.
        threading.Thread(target=self._read_responses, daemon=True).start()

    def submit_request(self, request: WorkerRequest, check_cancelled: Callable[[], None]) -> WorkerResponse:
        # If the worker exits before it has read the request, its exit code gives the cause.
        with suppress(OSError):
            pickle.dump(request, self._stdin)
            self._stdin.flush()
        while True:
            try:
                response = self._responses.get(timeout=_POLL_INTERVAL_SECONDS)
            except Empty:
                check_cancelled()
                continue
            if response is None:
                raise _create_exit_error(self.process.wait())
            return response

    def terminate(self) -> None:
        """On Windows `process` may be a launcher. The interpreter behind it exits when stdin closes."""
        self.process.kill()
        with suppress(OSError):
            self._stdin.close()
        self.process.wait()

    def _read_responses(self) -> None:
        try:
            with cast(IO[bytes], self.process.stdout) as stdout, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    self._responses.put(pickle.load(stdout))
        finally:
            self._responses.put(None)


class _WorkerPool:
    """Limits the worker count, and reuses one worker, since starting it takes longer than a short PDF."""

    def __init__(self) -> None:
        self._semaphore = threading.Semaphore(_MAX_WORKER_COUNT)
        self._lock = threading.Lock()
        self._idle_worker: _Worker | None = None
        atexit.register(self._set_idle_worker, None)

    def submit_request(self, request: WorkerRequest, check_cancelled: Callable[[], None]) -> WorkerResponse:
        with self._acquire_slot(check_cancelled):
            worker = self._acquire_worker()
            try:
                response = worker.submit_request(request, check_cancelled)
            except BaseException:
                worker.terminate()
                raise
            if response.resident_bytes > _MAX_IDLE_WORKER_BYTES:
                worker.terminate()
            else:
                self._set_idle_worker(worker)
            return response

    @contextmanager
    def _acquire_slot(self, check_cancelled: Callable[[], None]) -> Iterator[None]:
        while not self._semaphore.acquire(timeout=_POLL_INTERVAL_SECONDS):
            check_cancelled()
        try:
            yield
        finally:
            self._semaphore.release()

    def _acquire_worker(self) -> _Worker:
        with self._lock:
            worker, self._idle_worker = self._idle_worker, None
        if worker and worker.process.poll() is None:
            return worker
        if worker:
            worker.terminate()
        return _Worker()

    def _set_idle_worker(self, worker: _Worker | None) -> None:
        with self._lock:
            previous_worker, self._idle_worker = self._idle_worker, worker
        if previous_worker:
            previous_worker.terminate()


@cache
def _get_pool(process_id: int) -> _WorkerPool:
    """Return the pool of `process_id`. A forked process must not use its parent's pipes."""
    return _WorkerPool()


def _create_exit_error(exit_code: int) -> Exception:
    if exit_code == ExitCode.UNCAUGHT_EXCEPTION:
        return RuntimeError(f"The PDF worker failed. To see why, run: {' '.join(_WORKER_COMMAND)}")
    # Any other code is a crash, which is how PDFium reports a failed allocation.
    resource = "time" if exit_code == ExitCode.TIME_LIMIT else "memory"
    message = f"This PDF needs more {resource} than the limit. Split it into parts, or export it again."
    return LisibleError("too_large", message, 413)
