"""The subprocess that parses PDFs. It reads pickled requests on stdin and writes responses on stdout.

A thread enforces the limits, because Windows has no `setrlimit` and macOS ignores its memory limits.
The thread can run during a PDFium call, since ctypes releases the GIL.
"""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue

import psutil

from lisible.errors import LisibleError
from lisible.files.documents.pdf_extraction import extract_content
from lisible.files.documents.pdf_process import ExitCode, PdfContent, WorkerRequest, WorkerResponse

_WATCHDOG_INTERVAL_SECONDS = 0.02


def main() -> None:
    # The parent handles Ctrl+C, and may continue after it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests: SimpleQueue[WorkerRequest] = SimpleQueue()
    threading.Thread(target=_read_requests, args=[requests], daemon=True).start()
    while True:
        result = _handle_request(requests.get())
        pickle.dump(WorkerResponse(result, psutil.Process().memory_info().rss), sys.stdout.buffer)
        sys.stdout.buffer.flush()
        del result


def _read_requests(requests: SimpleQueue[WorkerRequest]) -> None:
    """Exit at the end of stdin, even during a request, so that the worker never outlives its parent."""
    try:
        # The interpreter aborts if it shuts down while a thread holds the lock of `sys.stdin`.
        with open(sys.stdin.fileno(), "rb", closefd=False) as stdin:
            while True:
                requests.put(pickle.load(stdin))
    finally:
        os._exit(0)


def _handle_request(request: WorkerRequest) -> PdfContent | tuple[str, str, int]:
    try:
        with _enforce_limits(request) as reset_page_timer:
            return extract_content(request.data, reset_page_timer)
    except LisibleError as error:
        if isinstance(error.__cause__, MemoryError):
            os._exit(ExitCode.MEMORY_LIMIT)
        return error.code, error.message, error.status


@contextmanager
def _enforce_limits(request: WorkerRequest) -> Iterator[Callable[[], None]]:
    """Exit when a limit of `request` is exceeded. Times are CPU times, so system load does not count."""
    process, finished = psutil.Process(), threading.Event()
    start_time = page_start_time = time.process_time()

    def reset_page_timer() -> None:
        nonlocal page_start_time
        page_start_time = time.process_time()

    def check_limits() -> None:
        while not finished.wait(_WATCHDOG_INTERVAL_SECONDS):
            if process.memory_info().rss > request.max_bytes:
                os._exit(ExitCode.MEMORY_LIMIT)
            deadline = min(start_time + request.max_seconds, page_start_time + request.max_page_seconds)
            if time.process_time() > deadline:
                os._exit(ExitCode.TIME_LIMIT)

    watchdog = threading.Thread(target=check_limits)
    watchdog.start()
    try:
        yield reset_page_timer
    finally:
        finished.set()
        watchdog.join()


if __name__ == "__main__":
    main()
