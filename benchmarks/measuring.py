"""What the benchmarks share: checkouts to compare, their servers, unseen text, and tables of results."""

import argparse
import gzip
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import httpx
import psutil

from tests.live_server import LiveServer

_LINES_IN_PARAGRAPH = 5


@dataclass(frozen=True)
class Checkout:
    name: str
    root: Path

    @classmethod
    def at(cls, folder: str) -> Checkout:
        if not Path(folder, "backend/lisible").is_dir():
            raise ValueError(folder)
        return cls("Baseline", Path(folder).resolve())

    @property
    def env(self) -> dict[str, str]:
        """An installed package has its bytecode ready, so a checkout must be allowed to keep its own."""
        return {
            "PYTHONPATH": str(self.root / "backend"),
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(THIS.root / "runs/bytecode"),
        }


THIS = Checkout("Lisible", Path(__file__).parents[1])


def parser_with_baseline(description: str | None) -> argparse.ArgumentParser:
    """The parsed arguments have `checkouts`: this one, then the baseline if there is one."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--baseline",
        dest="checkouts",
        metavar="CHECKOUT",
        action="append",
        type=Checkout.at,
        default=[THIS],
        help="another checkout of Lisible, to time in the same run",
    )
    return parser


@dataclass(frozen=True)
class RunningServer:
    http: httpx.Client
    process: psutil.Process

    def post(self, path: str, **body: object) -> httpx.Response:
        return self.http.post(path, json=body).raise_for_status()

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    def processor_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def wait_until_idle(self) -> None:
        """A new server goes on preparing for a moment after it is ready."""
        used = -1.0
        while used != (used := self.processor_seconds()):
            time.sleep(0.3)


@contextmanager
def running_server(checkout: Checkout, home: Path | None = None) -> Iterator[RunningServer]:
    with ExitStack() as stack:
        home = home or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(LiveServer(home, env=checkout.env))
        client = httpx.Client(base_url=server.url, timeout=120, trust_env=False, verify=False)
        yield RunningServer(stack.enter_context(client), psutil.Process(server.process.pid))


@contextmanager
def idle_servers(checkouts: Sequence[Checkout]) -> Iterator[list[RunningServer]]:
    with ExitStack() as stack:
        servers = [stack.enter_context(running_server(checkout)) for checkout in checkouts]
        for server in servers:
            server.wait_until_idle()
        yield servers


def read_lines(path: Path) -> list[str]:
    """The file holds running text or one sentence a line, and may be gzipped."""
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [line for line in content.decode().split("\n") if line.strip()]


def read_paragraphs(path: Path) -> Iterator[str]:
    return in_paragraphs(iter(read_lines(path)))


def in_paragraphs(lines: Iterator[str]) -> Iterator[str]:
    return iter(lambda: " ".join(islice(lines, _LINES_IN_PARAGRAPH)), "")


def take(paragraphs: Iterator[str], characters: int) -> list[str]:
    """Text that the server has not seen yet, so that its cache is no help."""
    blocks = []
    while characters > 0:
        blocks.append(next(paragraphs, "") or sys.exit("The text files are too short."))
        characters -= len(blocks[-1])
    return blocks


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """In Markdown, each row as soon as it is measured."""
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n{'|---' * len(header)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def print_comparison(
    title: str, checkouts: Sequence[Checkout], measure: Callable[[Checkout], dict[str, str]]
) -> None:
    """A column for each checkout, and a row for each figure that `measure` names."""
    columns = list(map(measure, checkouts))
    rows = ([name, *(column.get(name, "") for column in columns)] for name in columns[0])
    print_table(title, ["Measure", *(checkout.name for checkout in checkouts)], rows)
