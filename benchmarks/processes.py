"""The time and memory of a new Python process."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.measuring import Checkout

_SECONDS_BETWEEN_LOOKS = 0.01


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float = 0
    megabytes: float = 0
    """The most that was resident at any look."""


def run_python(checkout: Checkout, arguments: Sequence[str], home: Path, error: str = "") -> Cost:
    """It runs in `home`, which is also its data folder. With an `error`, it must fail with those words."""
    env, start = os.environ | checkout.env | {"LISIBLE_HOME": str(home)}, time.perf_counter()
    process = psutil.Popen(
        [sys.executable, *arguments], env=env, cwd=home, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    processor = peak = 0.0
    while process.poll() is None:
        with suppress(psutil.Error):
            processor, peak = sum(process.cpu_times()[:2]), max(peak, process.memory_info().rss / 1e6)
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    cost, said = Cost(time.perf_counter() - start, processor, peak), process.communicate()[1].decode()
    if bool(process.returncode) != bool(error) or error not in said:
        raise ChildProcessError(f"{' '.join(arguments)}: {said}")
    return cost
