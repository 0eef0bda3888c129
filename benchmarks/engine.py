"""Time and weigh the packages in dist/: python -m benchmarks.engine FOLDER_OF_SAVED_PAGES"""

import argparse
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from benchmarks.measuring import print_table
from benchmarks.pages import LEVEL_KNOWN, WATCH
from tests.browser.harness import BROWSERS, Engine, Web, copy_extension, package_for, wait_until
from tests.browser.samples import FRENCH_ARTICLE

STARTS = 3
# Gives the time of the first colours, in seconds since 1970.
FIRST_COLOURS = """<script>window.coloured = new Promise((resolve) => setInterval(() => {
  if ([...CSS.highlights.values()].some((highlight) => highlight.size)) resolve(Date.now() / 1000);
}, 20));</script>"""


def show(name: str, value: float, unit: str, budget: float | None = None) -> None:
    """A row of the table that `main` starts."""
    verdict = "" if budget is None else f"{budget:g} {unit}{'' if value <= budget else ', missed'}"
    print(f"| {name} | {value:.{2 if unit == 's' else 0}f} {unit} | {verdict} |", flush=True)


def extension_process(browser: Any) -> psutil.Process | None:
    def is_ours(process: psutil.Process) -> bool:
        try:
            return process.name() == "WebExtensions" or "--extension-process" in " ".join(process.cmdline())
        except psutil.NoSuchProcess:
            return False

    return max(filter(is_ours, browser.processes()), key=lambda each: each.memory_info().rss, default=None)


def processor_seconds(browser: Any) -> float:
    process = extension_process(browser)
    return sum(process.cpu_times()[:2]) if process else 0.0


def show_memory(name: str, browser: Any, budget: float | None = None) -> None:
    process = extension_process(browser)
    memory = process.memory_full_info() if process else None
    show(f"{name}, resident", memory.rss / 1e6 if memory else 0, "MB", budget)
    show(f"{name}, its own pages only", memory.uss / 1e6 if memory else 0, "MB")


def time_starts(launch: Any, web: Web) -> Any:
    """Firefox drops an unsigned add-on when it closes, so there only the add-on is started again."""
    browser = launch()
    browser.turn_on(web.origin)
    rows = []
    for _ in range(STARTS):
        browser.tabs.clear()
        if browser.name == "chromium":
            browser.quit()
            launched, browser = time.time(), launch(is_new=False)
        else:
            launched = time.time()
            browser.update_extension()
        assert not Engine(browser).is_running()
        opened, used = time.time(), processor_seconds(browser)
        tab = browser.open(web.serve("/first", FRENCH_ARTICLE + FIRST_COLOURS))
        coloured = tab.evaluate("() => coloured")
        rows.append((coloured - launched, coloured - opened, processor_seconds(browser) - used))
        tab.close()
    from_launch, from_opening, used = map(statistics.median, zip(*rows, strict=True))
    show("Start to first colours, the driver's time included", from_launch, "s", 4)
    show("Of which after the page was asked for", from_opening, "s")
    show("Processor time of the extension's process", used, "s")
    return browser


def time_pages(browser: Any, web: Web, pages: list[Path]) -> None:
    loads, used = [], processor_seconds(browser)
    for page in pages:
        markup = page.read_text(encoding="utf-8") + f"<script>{WATCH}</script>"
        tab = browser.open(web.serve(f"/{page.name}", markup))
        wait_until(partial(browser.badge, tab))
        loads.append(tab.evaluate(LEVEL_KNOWN))
        tab.close()
    show("Load to colours, median", statistics.median(filter(None, loads)) / 1000, "s", 0.7)
    show(
        "Processor time for a page and its level, mean",
        (processor_seconds(browser) - used) / len(pages),
        "s",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--browser", choices=BROWSERS, action="append")
    parser.add_argument("--idle", action="store_true", help="also wait for the engine to be freed")
    arguments = parser.parse_args()
    web = Web()
    for name in arguments.browser or BROWSERS:
        print_table(f"The package in {name.title()}", ["Measure", "Result", "Budget"], [])
        package = package_for(name, Path("dist"))
        show(
            "The package, zipped",
            max(package.parent.glob(f"{package.name}-*.zip")).stat().st_size / 1e6,
            "MB",
            45,
        )
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            extension = copy_extension(folder / "extension", source=package, default_port=web.port)
            browser = time_starts(
                partial(BROWSERS[name], extension, web, folder, profile=folder / "profile"), web
            )
            try:
                time_pages(browser, web, sorted(arguments.folder.glob("*.html")))
                show_memory("The process after both languages", browser, 450)
                if arguments.idle:
                    engine = Engine(browser)
                    wait_until(lambda: not engine.is_running(), timeout=600)  # noqa: B023
                    time.sleep(45)
                    show_memory("The process when idle", browser)
            finally:
                browser.quit()


if __name__ == "__main__":
    main()
