"""The real `lisible serve` in its own process, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Self


class LiveServer:
    """Takes a free port when first started, and keeps it through later stops and starts."""

    def __init__(self, home: Path, port: int = 0, env: dict[str, str] | None = None) -> None:
        self.home = home
        self.port = port
        self.process: subprocess.Popen[str] | None = None
        self._env = {"LISIBLE_HOME": str(home), **(env or {})}
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        if self.process:
            return
        command = [sys.executable, "-m", "lisible", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, env=os.environ | self._env, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        assert self.process.stdout
        address = re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        if not address:
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.log()}")
        self.port = int(address[1])

    def stop(self) -> None:
        """Kills the process, as a crash or a power cut would."""
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._log.close()
