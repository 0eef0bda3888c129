"""Measure the server's start, memory and small answers: python -m benchmarks.footprint FRENCH.txt ENGLISH.txt

Each file holds running text or one sentence a line, and may be gzipped. 2 MB of each is enough.
"""

import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.measuring import (
    Checkout,
    RunningServer,
    idle_servers,
    parser_with_baseline,
    print_comparison,
    read_paragraphs,
    running_server,
    seconds,
    take,
)

STARTS = 3
TABS = 16
SCREENS_A_TAB = 10
SCREEN_CHARACTERS = 3000
NOVEL_CHARACTERS = 1_000_000
LOOK_UPS = 50
IDLE_SECONDS = 3
OUTSIZE = {
    "A 400,000-letter word": "a" * 400_000,
    "A megabyte without a full stop": "le chat dort sur la table " * 40_000,
    "20,000 combining marks": "Il a e" + "\u0301\u0323" * 10_000 + "té là.",
}


def time_help(checkout: Checkout) -> float:
    command, env = [sys.executable, "-m", "lisible", "--help"], os.environ | checkout.env
    return seconds(partial(subprocess.run, command, env=env, capture_output=True, check=True))


def time_start(checkout: Checkout) -> float:
    start = time.perf_counter()
    with running_server(checkout) as server:
        rate(server, ["Il pleut sur la ville depuis ce matin."])
        return time.perf_counter() - start


def rate(server: RunningServer, blocks: list[str]) -> float:
    return seconds(partial(server.post, "/v1/text", blocks=blocks))


def time_look_up(server: RunningServer, paragraph: str) -> float:
    """Of the longest word in the first hundred characters."""
    sentence = paragraph[:100]
    start, end = max(re.finditer(r"\w+", sentence), key=lambda word: len(word[0])).span()
    return seconds(partial(server.post, "/v1/lookup", lang="fr", sentence=sentence, start=start, end=end))


def time_novel(server: RunningServer, french: Iterator[str], english: Iterator[str]) -> tuple[float, float]:
    """Its own seconds, and the most that it adds to a screenful's."""
    paragraphs = take(french, NOVEL_CHARACTERS)
    novel = ["\n\n".join(paragraphs[start : start + 10]) for start in range(0, len(paragraphs), 10)]
    alone = min(rate(server, take(english, SCREEN_CHARACTERS)) for _ in range(5))
    waits = []
    with ThreadPoolExecutor(1) as reader:
        rating = reader.submit(rate, server, novel)
        while not rating.done():
            waits.append(rate(server, take(english, SCREEN_CHARACTERS)))
            time.sleep(0.05)
    return rating.result(), max(waits) - alone


def measure(paths: list[Path], checkout: Checkout) -> dict[str, str]:
    french, english = texts = list(map(read_paragraphs, paths))
    shown, ready = (statistics.median(map(timed, [checkout] * STARTS)) for timed in (time_help, time_start))
    figures = {"`lisible --help`": f"{shown:.2f} s", "Start to the first rated sentence": f"{ready:.2f} s"}
    with idle_servers([checkout]) as [server]:
        figures["Memory when ready"] = f"{server.megabytes():.0f} MB"
        screens = [take(texts[index % 2], SCREEN_CHARACTERS) for index in range(TABS * SCREENS_A_TAB)]
        with ThreadPoolExecutor(TABS) as tabs:
            list(tabs.map(partial(rate, server), screens))
        figures[f"Memory after {TABS} tabs in both languages"] = f"{server.megabytes():.0f} MB"
        look_up = statistics.median(time_look_up(server, next(french)) for _ in range(LOOK_UPS))
        figures["A look-up, median"] = f"{look_up * 1000:.1f} ms"
        novel, hold_up = time_novel(server, french, english)
        figures["A novel of 1 MB, among screenfuls"] = f"{novel:.1f} s"
        figures["The longest that it holds up a screenful"] = f"{hold_up:.2f} s"
        server.wait_until_idle()
        figures["Memory after the novel"] = f"{server.megabytes():.0f} MB"
        figures |= {name: f"{rate(server, [block]):.2f} s" for name, block in OUTSIZE.items()}
        server.wait_until_idle()
        busy = server.processor_seconds()
        time.sleep(IDLE_SECONDS)
        figures[f"Processor time in {IDLE_SECONDS} idle seconds"] = (
            f"{server.processor_seconds() - busy:.2f} s"
        )
    return figures


def main() -> None:
    parser = parser_with_baseline(__doc__)
    parser.add_argument("french", type=Path)
    parser.add_argument("english", type=Path)
    arguments = parser.parse_args()
    print_comparison(
        "The server", arguments.checkouts, partial(measure, [arguments.french, arguments.english])
    )


if __name__ == "__main__":
    main()
