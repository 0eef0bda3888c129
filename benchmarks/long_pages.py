"""Time 20,000 sentences, an endless feed and an update in Chromium: python -m benchmarks.long_pages"""

import random
import statistics
import time
from collections.abc import Iterator
from functools import partial
from itertools import chain

from benchmarks.measuring import print_table
from benchmarks.pages import our_tasks, running_extension
from tests.browser.harness import Chromium, Web, wait_until

SENTENCES = 20_000
FEED_ROUNDS = 2
SUBJECTS = ["Le boulanger", "Ma voisine", "Un archéologue taciturne", "La commission parlementaire"]
ACTIONS = ["regarde", "dissimule", "répertorie minutieusement", "achète", "dessine"]
THINGS = ["pommes rouges", "manuscrits enluminés", "bateaux de pêche", "ordonnances caduques"]
# Gives the time between frames, in ms, while scrolling at 6,000 pixels a second or more.
SCROLL = """async () => {
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 300; ) {
    scrollBy(0, 100);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""
# Replaces the posts on screen, each time once they are painted.
FEED = """async (screens) => {
  const isPainted = (post) => [...CSS.highlights.values()].some((highlight) =>
    [...highlight].some((range) => post.contains(range.startContainer)));
  for (const screen of screens) {
    feed.innerHTML = screen;
    while (!isPainted(feed.lastChild)) await new Promise((resolve) => setTimeout(resolve, 20));
  }
}"""

Row = tuple[str, str]

chance = random.Random(1)


def paragraphs(count: int, sentences_each: int) -> str:
    def sentence() -> str:
        subject, action, things = map(chance.choice, (SUBJECTS, ACTIONS, THINGS))
        return f"{subject} {action} {chance.randrange(2, 10**6)} {things} près de la gare."

    return "".join(f"<p>{' '.join(sentence() for _ in range(sentences_each))}</p>" for _ in range(count))


def time_scrolling(browser: Chromium, web: Web, sentences_each: int) -> Iterator[Row]:
    url = web.serve("/long", f"<html lang=fr>{paragraphs(SENTENCES // sentences_each, sentences_each)}")
    for is_on in (False, True):
        browser.turn_on(*[web.origin] * is_on)
        with our_tasks(browser) as tasks:
            tab = browser.open(url)
            if is_on:
                wait_until(partial(browser.badge, tab))
            gaps = tab.evaluate(SCROLL)
        tab.close()
        median, slow = statistics.median(gaps), statistics.quantiles(gaps, n=20)[-1]
        page = f"{SENTENCES:,} sentences, {sentences_each} to a paragraph, {'on' if is_on else 'off'}"
        yield f"A frame while scrolling {page}, median; 95th percentile", f"{median:.0f}; {slow:.0f} ms"
        if is_on:
            yield "The longest task of ours there", f"{max(tasks):.0f} ms"


def weigh_feed(browser: Chromium, web: Web) -> Iterator[Row]:
    tab = browser.open(web.serve("/feed", "<html lang=fr><div id=feed></div>"))
    devtools = browser.context.new_cdp_session(tab.page)
    for done in range(1, FEED_ROUNDS + 1):
        tab.evaluate(FEED, [paragraphs(20, 5) for _ in range(25)])
        devtools.send("HeapProfiler.collectGarbage")
        megabytes = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        nodes = devtools.send("Memory.getDOMCounters")["nodes"]
        yield f"The heap after a feed of {done * 2500:,} sentences", f"{megabytes:.1f} MB, {nodes} nodes"


def time_update(browser: Chromium, web: Web) -> Iterator[Row]:
    tab = browser.open(web.serve("/update", f"<html lang=fr><div id=feed>{paragraphs(20, 5)}</div>"))
    wait_until(tab.highlights)
    browser.update_extension()
    started = time.perf_counter()
    tab.page.bring_to_front()
    tab.evaluate(FEED, [paragraphs(20, 5)])
    yield "New text painted after an update under an open tab", f"{time.perf_counter() - started:.1f} s"


def main() -> None:
    with running_extension() as (browser, web):
        scrolling = (row for each in (1, 5) for row in time_scrolling(browser, web, each))
        rows = chain(scrolling, weigh_feed(browser, web), time_update(browser, web))
        print_table("Long pages in Chromium", ["Measure", "Result"], rows)


if __name__ == "__main__":
    main()
