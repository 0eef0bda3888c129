"""On Linux, glibc keeps what each thread has freed, so a server that rated one novel would stay large."""

import ctypes
import gc
import platform

_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_memory_between_threads() -> None:
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 2)
        _glibc.mallopt(_M_MMAP_THRESHOLD, 1024 * 1024)
        # With less, each request would take its memory from the system anew, a page at a time.
        _glibc.mallopt(_M_TRIM_THRESHOLD, 8 * 1024 * 1024)


def give_back_memory() -> None:
    gc.collect()
    if _glibc:
        _glibc.malloc_trim(0)
