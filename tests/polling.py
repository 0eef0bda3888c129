"""Polling for conditions in other processes."""

import time

import psutil

# Only a failing test waits this long, so it can allow for a very busy machine.
TIMEOUT_SECONDS = 60


def wait_until(condition, timeout=TIMEOUT_SECONDS):
    """Return the first true value of `condition`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still {value!r} after {timeout} s"
        time.sleep(0.05)
    return value


def has_exited(process):
    """Count a zombie as exited, since its parent may never reap it."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
