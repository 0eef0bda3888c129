"""A stand-in for YouTube, built from public descriptions of its player."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from tests.browser.harness import Reply, wait_until

HERE = Path(__file__).parent
YOUTUBE = "https://www.youtube.com"
ORIGINS = [YOUTUBE, "https://m.youtube.com", "https://www.youtube-nocookie.com"]
TRUSTED_TYPES = {"Content-Security-Policy": "require-trusted-types-for 'script'"}

# The level that each word of the captions is painted in, or null.
WORD_LEVELS = """() => {
  const levels = [...CSS.highlights].filter(([name]) => /^lisible-[abc][12]$/.test(name));
  const covers = (bounds, node, offset) => {
    const range = new Range();
    range.setStart(bounds.startContainer, bounds.startOffset);
    range.setEnd(bounds.endContainer, bounds.endOffset);
    return bounds.startContainer.getRootNode() === document && range.isPointInRange(node, offset);
  };
  const segments = [...document.querySelectorAll(".caption-visual-line > span")];
  const nodes = segments.flatMap((segment) => [...segment.childNodes]);
  return nodes.flatMap((node) => [...node.data.matchAll(/\\S+/g)].map((word) => {
    const found = levels.find(([, all]) => [...all].some((bounds) => covers(bounds, node, word.index + 1)));
    return [word[0], found?.[0].slice(-2).toUpperCase() ?? null];
  }));
}"""

# Plays up to a time, and gives what each frame was about to show, whenever that changed.
RECORD = f"""async ([until, speed]) => {{
  const [frames, look] = [[], {WORD_LEVELS}];
  standIn.video.playbackRate = speed;
  await standIn.video.play();
  while (standIn.video.currentTime < until) {{
    await new Promise((resolve) => requestAnimationFrame(resolve));
    const frame = look();
    if (JSON.stringify(frame) !== JSON.stringify(frames.at(-1))) frames.push(frame);
  }}
  standIn.video.pause();
  return frames;
}}"""


class YouTube:
    """`tracks` maps a video's id, or its id and the language of a translation, to json3."""

    def __init__(self, browser, web):
        self.browser, self.web = browser, web
        self.tracks, self.onscreen, self.requests = {}, {}, []
        for origin in ORIGINS:
            web.serve(f"{origin}/api/timedtext", self._timedtext)
            web.serve(f"{origin}/stand-in/onscreen", lambda url: self.onscreen[_query(url)["v"]])
            for name in ("player.js", "captions.js", "keys.js"):
                web.serve(f"{origin}/stand-in/{name}", HERE / name)

    def serve(self, address):
        page = Reply((HERE / "page.html").read_bytes(), headers=TRUSTED_TYPES)
        return self.web.serve(YOUTUBE + address if address[0] == "/" else address, page)

    def turn_on(self):
        self.browser.turn_on(YOUTUBE)
        registered = "async () => (await chrome.scripting.getRegisteredContentScripts()).map(({ id }) => id)"
        wait_until(lambda: "youtube" in self.browser.in_extension(registered))

    def open(self, address, *, on=True):
        if on:
            self.turn_on()
        tab = self.browser.open(self.serve(address))
        tab.wait_for("() => Boolean(window.standIn)")
        return tab

    def watch(self, address="/watch?v=manual&seconds=12"):
        """Open a video, and wait until it is rated."""
        tab = self.open(address)
        wait_until(lambda: part_text(tab, "chip"))
        return tab

    def status(self, tab):
        """What the popup is told of the video."""
        ask = """(tabId) => chrome.tabs.sendMessage(tabId, { type: "repeatStatus" }).catch(() => null)"""
        return (self.browser.in_extension(ask, self.browser.tab_id(tab)) or {}).get("video") or {}

    def wait_for_state(self, tab, state):
        wait_until(lambda: self.status(tab).get("state") == state)

    def _timedtext(self, url):
        query = _query(url)
        self.requests.append(query)
        key = (query["v"], query["tlang"]) if "tlang" in query else query["v"]
        return Reply(self.tracks.get(key, "") if "pot" in query else "", "application/json; charset=utf-8")


def _query(url):
    return dict(parse_qsl(urlsplit(url).query))


def seek(tab, seconds, **where):
    tab.evaluate("(seconds) => standIn.seek(seconds)", seconds, **where)


def second(tab):
    return tab.evaluate("() => standIn.video.currentTime")


def word_levels(tab, **where):
    return [tuple(pair) for pair in tab.evaluate(WORD_LEVELS, **where)]


def in_part(tab, part, function, **where):
    """Call a JavaScript function on the root of the chip, the strip or the panel. None while it is absent."""
    root = f"document.querySelector('[data-lisible=video-{part}]')?.shadowRoot"
    return tab.evaluate(f"() => {root}?.lastElementChild ? ({function})({root}) : null", **where)


def part_text(tab, part, **where):
    return in_part(tab, part, "(root) => root.lastElementChild.innerText", **where) or ""


def box_in_part(tab, part, selector):
    locate = f"(root) => root.querySelector('{selector}')?.getBoundingClientRect().toJSON()"
    return wait_until(lambda: in_part(tab, part, locate))


def click_in_part(tab, part, selector):
    box = box_in_part(tab, part, selector)
    tab.click_at(int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2))
