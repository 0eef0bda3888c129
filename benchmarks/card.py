"""Time the card in Chromium: python -m benchmarks.card FRENCH.txt

The pointer rests on long words of the text in turn. The time runs from the end of the deliberate delay
to the card's last change, which is when its look-up has been drawn. The look-up starts within the delay.
"""

import html
import re
import time
from functools import partial
from pathlib import Path

from benchmarks.measuring import Checkout, parser_with_baseline, print_comparison, read_paragraphs, take
from benchmarks.pages import median_and_slowest, running_extension
from tests.browser.harness import Chromium, Tab, wait_until
from tests.browser.pages import hover, in_card

WORDS = 15
DELAY_MS = 400
SETTLED_SECONDS = 0.2
# Both run in the extension's own world, which alone can see into the card.
WATCH = """(root) => {
  addEventListener("pointermove", () => (window.rested = performance.now()), true);
  const observer = new MutationObserver(() => (window.filled = performance.now()));
  observer.observe(root, { childList: true, subtree: true });
}"""
WAITED = "() => window.filled - window.rested"


def time_cards(browser: Chromium, tab: Tab, paragraphs: list[str], count: int) -> list[float]:
    first, *words = dict.fromkeys(re.findall(r"(?<= )[a-zà-ÿ]{8,}(?= )", " ".join(paragraphs)))
    hover(tab, first)
    in_card(browser, tab, WATCH)
    waits = []
    for word in words[:count]:
        hover(tab, word)
        time.sleep(SETTLED_SECONDS)
        waits.append(in_card(browser, tab, WAITED) - DELAY_MS)
    return waits


def measure(paragraphs: list[str], checkout: Checkout) -> dict[str, str]:
    markup = "<html lang=fr>" + "".join(f"<p>{html.escape(paragraph)}" for paragraph in paragraphs)
    with running_extension(checkout) as (browser, web):
        tab = browser.open(web.serve("/card", markup))
        wait_until(partial(browser.badge, tab))
        waits = time_cards(browser, tab, paragraphs, WORDS)
    return {"Pointer at rest to a filled card, median; slowest": median_and_slowest(waits)}


def main() -> None:
    parser = parser_with_baseline(__doc__)
    parser.add_argument("text", type=Path)
    arguments = parser.parse_args()
    paragraphs = take(read_paragraphs(arguments.text), 2000)
    print_comparison("The card in Chromium", arguments.checkouts, partial(measure, paragraphs))


if __name__ == "__main__":
    main()
