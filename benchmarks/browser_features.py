"""Time features in Chromium, at two sizes: python -m benchmarks.browser_features FRENCH.txt

The file holds one sentence a line, and may be gzipped. Each size meets a new browser and a new server.
Each time is from one try, includes the driver's few milliseconds, and ends with the frame after the result.
"""

import argparse
import html
import random
import re
import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks.card import time_cards
from benchmarks.editing import opening_of, time_edits
from benchmarks.measuring import THIS, in_paragraphs, print_table, read_lines, take
from benchmarks.pages import LEVEL_KNOWN, WATCH, running_extension
from tests.browser.harness import Chromium, Tab, Web, package_for, wait_until
from tests.browser.youtube import YouTube
from tests.subtitles.tracks import automatic_json3, spoken

PAGE_CHARACTERS = 20_000
VIDEO_MINUTES = 20
LISTED_WORDS = 2000
EDITED_WORDS = 1000
TRIES = 5
CHIP, PANEL = (
    f"document.querySelector('[data-lisible=video-{part}]')?.shadowRoot" for part in ("chip", "panel")
)

Row = tuple[str, float]


def when(tab: Tab, condition: str) -> float:
    """The milliseconds from the request for the page until a JavaScript condition is true, and drawn."""
    wait = f"""async () => {{
      while (!({condition})) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now();
    }}"""
    return float(tab.evaluate(wait))


def timed(tab: Tab, action: Callable[[], object], condition: str) -> float:
    start = when(tab, "true")
    action()
    return when(tab, condition) - start


def time_page(browser: Chromium, web: Web, sentences: Iterator[str], times: int) -> Iterator[Row]:
    paragraphs = take(in_paragraphs(sentences), times * PAGE_CHARACTERS)
    body = "".join(f"<p>{html.escape(paragraph)}" for paragraph in paragraphs)
    tab = browser.open(web.serve("/page", f"<html lang=fr><script>{WATCH}</script>{body}"))
    wait_until(partial(browser.badge, tab))
    yield f"A page of {PAGE_CHARACTERS:,} characters: load to colours", tab.evaluate(LEVEL_KNOWN)
    yield "Its card, median", statistics.median(time_cards(browser, tab, paragraphs, TRIES))
    popup = browser.open_extension("popup")
    yield "Its popup: opening to the verdict", when(popup, "!document.querySelector('#fit').hidden")


def time_video(browser: Chromium, web: Web, sentences: Iterator[str], times: int) -> Iterator[Row]:
    minutes = times * VIDEO_MINUTES
    words = spoken(take(sentences, 1500 * minutes))
    youtube = YouTube(browser, web)
    youtube.tracks["talk"] = automatic_json3([word for word in words if word[0] < 60_000 * minutes])
    tab = youtube.open("/watch?v=talk")
    yield f"A video of {VIDEO_MINUTES} minutes: asking for the page to its level", when(tab, CHIP)
    is_painted = f"{PANEL}?.querySelector('.transcript [data-level]')"
    yield "Its transcript: opening to colours", timed(tab, partial(tab.press, "x"), is_painted)
    heading = f"{PANEL}.querySelector('.heading').firstChild"
    tab.evaluate(f"() => void (window.before = {heading})")
    change = partial(browser.store, learnerRevision="changed")
    yield "Its new colours after a word is marked", timed(tab, change, f"{heading} !== before")


def time_word_list(browser: Chromium, web: Web, sentences: Iterator[str], times: int) -> Iterator[Row]:
    words = dict.fromkeys(re.findall(r"(?<= )[a-zà-ÿ]{3,}(?= )", " ".join(sentences)))
    options = browser.open_extension("options")
    options.select("#word-list", "known")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "words.txt")
        file.write_text("\n".join(islice(words, times * LISTED_WORDS)), encoding="utf-8")
        choose = partial(options.choose_file, "#import-file", file)
        is_open = "document.querySelector('#import-preview').open"
        yield f"A list of {LISTED_WORDS:,} words: its preview", timed(options, choose, is_open)
        confirm = partial(options.evaluate, "() => document.querySelector('#import-confirm').click()")
        yield "Its import", timed(options, confirm, "document.querySelector('#words li')")
    options.click("#word-search")
    search = partial(options.press, "z")
    yield (
        "A search in it",
        timed(options, search, "document.querySelector('#words strong').innerText.includes('z')"),
    )


def time_editor(browser: Chromium, web: Web, sentences: Iterator[str], times: int) -> Iterator[Row]:
    tab = browser.open(f"http://127.0.0.1:{browser.stored('port')}/")
    edits = time_edits(tab.page, opening_of(in_paragraphs(sentences), times * EDITED_WORDS), TRIES)
    echoes, colours = map(statistics.median, zip(*edits, strict=True))
    yield f"The editor on {EDITED_WORDS:,} words: a key to its letter, median", echoes
    yield "A key to new colours there, median", colours


# The list comes last, since it uses up the sentences.
FEATURES = {"page": time_page, "video": time_video, "editor": time_editor, "list": time_word_list}


def measure(features: list[str], package: Path | None, sentences: Iterator[str], times: int) -> list[Row]:
    rows: list[Row] = []
    with running_extension(package=package) as (browser, web):
        for name in features:
            rows += FEATURES[name](browser, web, sentences, times)
            while browser.tabs:
                browser.tabs.pop().close()
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--only", nargs="+", choices=FEATURES, default=list(FEATURES))
    parser.add_argument("--engine", action="store_true", help="time the package in dist/, with no server")
    parser.add_argument("--seed", type=int, default=1, help="draws other sentences")
    arguments = parser.parse_args()
    lines = read_lines(arguments.text)
    random.Random(arguments.seed).shuffle(lines)
    package = package_for("chromium", THIS.root / "dist") if arguments.engine else None
    features = [name for name in FEATURES if name in arguments.only and not (package and name == "editor")]
    usual, tenfold = (measure(features, package, iter(lines), times) for times in (1, 10))
    rows = (
        [name, f"{one:.0f} ms", f"{ten:.0f} ms"] for (name, one), (_, ten) in zip(usual, tenfold, strict=True)
    )
    place = "the engine" if package else "the server"
    print_table(f"Features in Chromium, with {place}", ["Measure", "Usual size", "Ten times that"], rows)


if __name__ == "__main__":
    main()
