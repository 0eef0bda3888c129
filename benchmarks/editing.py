"""How soon the web app's editor follows typing: python -m benchmarks.editing TEXT.txt...

Each file holds running text or one sentence a line, and may be gzipped. Its first 1,000 words are edited
in Chromium. The time runs from the last key to the frame after the new colours, level and lists are drawn,
so it includes the editor's own wait for a pause. The target is 0.2 s.
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import print_table, read_paragraphs
from tests.browser.harness.programs import find_program
from tests.live_server import LiveServer

WORDS = 1000
EDITS = 40

_WATCH = """() => {
  window.delay = new Promise((resolve) => {
    let [typed, echoed] = [0, 0];
    const afterFrame = (note) =>
      requestAnimationFrame(() => setTimeout(() => note(performance.now() - typed)));
    addEventListener("keydown", (key) => (typed = key.timeStamp), { once: true });
    addEventListener("input", () => afterFrame((time) => (echoed = time)), { once: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      afterFrame((time) => resolve([echoed, time]));
    });
    observer.observe(document.querySelector("#adapt-above"), { childList: true });
  });
}"""


def opening_of(text: Iterator[str], words: int) -> str:
    paragraphs: list[str] = []
    for paragraph in text:
        if (missing := words - sum(len(each.split()) for each in paragraphs)) <= 0:
            break
        paragraphs.append(" ".join(paragraph.split()[:missing]))
    return "\n\n".join(paragraphs)


def time_edits(page: Page, text: str, edits: int) -> list[tuple[float, float]]:
    """For each key, the time until its letter is drawn, and until the new colours are."""
    page.fill("#text", text)
    page.click("#rate")
    page.select_option("#class-level", "A2")
    page.wait_for_selector(".for-class")
    page.click("#start-adapt")
    page.wait_for_selector(".stillAbove")
    page.focus("#editor-text")
    delays = []
    for edit in range(edits):
        place = len(text) * edit // edits
        page.eval_on_selector("#editor-text", "(field, at) => field.setSelectionRange(at, at)", place)
        page.evaluate(_WATCH)
        page.keyboard.press("e")
        delays.append(page.evaluate("() => window.delay"))
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path)
    paths = parser.parse_args().texts
    with tempfile.TemporaryDirectory() as home, LiveServer(Path(home)) as server, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=find_program("chromium", "chromium-browser"))
        rows = []
        for path in paths:
            page = browser.new_page()
            page.goto(server.url)
            text = opening_of(read_paragraphs(path), WORDS)
            delays = [colours for _, colours in time_edits(page, text, EDITS)]
            rows.append([path.name, f"{statistics.median(delays):.0f}; {max(delays):.0f} ms"])
    print_table("The editor", ["Text", "Last key to new colours, median; slowest"], rows)


if __name__ == "__main__":
    main()
