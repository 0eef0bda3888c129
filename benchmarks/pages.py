"""Time the extension in Chromium: python -m benchmarks.pages FOLDER_OF_SAVED_PAGES"""

import json
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from heapq import nlargest
from pathlib import Path
from typing import Any

import psutil

from benchmarks.measuring import THIS, Checkout, RunningServer, parser_with_baseline, print_comparison
from tests.browser.harness import Chromium, Server, Web, copy_extension, wait_until

TRACED_PAGES = 3

# Runs in the page. Gives the time of the last frame that added colours to the screen, once they are steady.
# A screen counts as having nothing to rate only when the page's level is known and a further wait is over.
WATCH = """window.patience = Infinity;
window.lastColouring = (since) => new Promise((resolve) => {
  let [count, time] = [0, null];
  const ruler = new Range();
  const isOnScreen = (range) => {
    ruler.setStart(range.startContainer, range.startOffset);
    ruler.setEnd(range.endContainer, range.endOffset);
    const box = ruler.getBoundingClientRect();
    return box.bottom > 0 && box.top < innerHeight;
  };
  let ranges = -1;
  const look = () => {
    const now = performance.now();
    const levels = [...CSS.highlights].filter(([name]) => /^lisible-[abc][12]$/.test(name));
    const all = levels.flatMap(([, highlight]) => [...highlight]);
    const seen = all.length === ranges ? count : all.filter(isOnScreen).length;
    ranges = all.length;
    if (seen > count) [count, time] = [seen, now];
    if (time ? now - time > 400 : now - since > patience) resolve(time && time - since);
    else requestAnimationFrame(look);
  };
  look();
});
addEventListener("load", () => (window.afterLoad = lastColouring((window.loaded = performance.now()))));"""
LEVEL_KNOWN = """() => {
  window.patience = performance.now() - loaded + 500;
  return afterLoad;
}"""
HAS_SCRIPTS = "async () => (await chrome.scripting.getRegisteredContentScripts()).length > 0"
JUMP = """() => {
  scrollTo({ top: (document.documentElement.scrollHeight - innerHeight) * 0.6, behavior: "instant" });
  return lastColouring(performance.now());
}"""


@contextmanager
def running_extension(
    checkout: Checkout = THIS, package: Path | None = None, **options: Any
) -> Iterator[tuple[Chromium, Web]]:
    """A package takes the place of the checkout's extension, and uses its own engine."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        web, server = Web(), Server(folder / "home", checkout.env)
        try:
            source = package or checkout.root
            extension = copy_extension(folder / "extension", source=source, default_port=server.port)
            browser = Chromium(extension, web, folder, **options)
            # Not `turn_on`, which calls on code that a baseline may lack.
            settings = {"sites": {web.origin: True}, "port": server.port}
            browser.in_extension("(settings) => chrome.storage.local.set(settings)", settings)
            wait_until(partial(browser.in_extension, HAS_SCRIPTS))
            first = browser.open(
                web.serve("/first", "<p>Il fait très beau ce matin.<p>It is a fine morning.")
            )
            wait_until(first.highlights)
            first.close()
            RunningServer(server.client, psutil.Process(server.process.pid)).wait_until_idle()
            yield browser, web
            browser.quit()
        finally:
            server.kill()


@contextmanager
def our_tasks(browser: Chromium) -> Iterator[list[float]]:
    """Fills a list with the processor time, in ms, of each main-thread task that ran the page script."""
    durations: list[float] = []
    chromium = browser.context.browser
    chromium.start_tracing(categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
    yield durations
    events: list[dict[str, Any]] = json.loads(chromium.stop_tracing())["traceEvents"]
    tasks: dict[tuple[int, int], dict[str, Any]] = {}
    for event in sorted(events, key=lambda event: (event["ts"], event["name"] != "RunTask")):
        thread = event["pid"], event["tid"]
        if event["name"] == "RunTask":
            tasks[thread] = event
        elif thread in tasks and is_ours(event):
            durations.append(tasks.pop(thread).get("tdur", 0) / 1000)


def is_ours(event: dict[str, Any]) -> bool:
    """What a timer, a task or a message resolves runs under no address, but the pages have no script."""
    address = event.get("args", {}).get("data", {}).get("url", "")
    return event["name"] in {"TimerFire", "RunPostTaskCallback"} or "/extension/" in address


def median_and_slowest(milliseconds: list[float]) -> str:
    return f"{statistics.median(milliseconds):.0f}; {max(milliseconds):.0f} ms"


def measure(pages: list[Path], checkout: Checkout) -> dict[str, str]:
    """Tracing slows the browser, so the tasks are timed on a second visit."""
    own_loads, loads, waits, scrolls, tasks = [], [], [], [], []
    with running_extension(checkout) as (browser, web):
        browser.context.add_init_script(WATCH)
        for page in pages:
            tab = browser.open(web.serve(f"/{page.name}", page))
            wait_until(partial(browser.badge, tab))
            if (load := tab.evaluate(LEVEL_KNOWN)) is not None:
                loads.append(load)
                own_loads.append(tab.evaluate("() => loaded"))
                waits.append(own_loads[-1] + load)
            scrolls.append(tab.evaluate(JUMP))
            tab.close()
        for page in nlargest(TRACED_PAGES, pages, key=lambda page: page.stat().st_size):
            with our_tasks(browser) as durations:
                tab = browser.open(web.serve(f"/{page.name}", page))
                wait_until(partial(browser.badge, tab))
                tab.evaluate(LEVEL_KNOWN)
            tab.close()
            tasks += durations
    scrolls = [time for time in scrolls if time is not None]
    return {
        # A page that is held up would flatter the next figure.
        "The page's own loading, median; slowest": median_and_slowest(own_loads),
        "Load to colours, median; slowest": median_and_slowest(loads),
        "Asking for the page to colours, median; slowest": median_and_slowest(waits),
        "Scroll to colours, median; slowest": median_and_slowest(scrolls),
        "Longest main-thread task of ours, on the largest pages": f"{max(tasks):.0f} ms",
    }


def main() -> None:
    parser = parser_with_baseline(__doc__)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    pages = sorted(arguments.folder.glob("*.html"))
    print_comparison("Pages in Chromium", arguments.checkouts, partial(measure, pages))


if __name__ == "__main__":
    main()
