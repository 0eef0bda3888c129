"""What a test can do with a browser and a tab, whichever browser it is."""

import contextlib
import json
import re
import shutil
from abc import ABC, abstractmethod
from pathlib import Path

import psutil

from tests.polling import TIMEOUT_SECONDS, has_exited, wait_until

ROOT = Path(__file__).parents[3]
WINDOW = {"width": 1280, "height": 800}
# A headless browser has no permission prompt to answer, so these hosts are granted at install.
GRANTED_HOSTS = [
    "*://*.test/*",
    "*://*.youtube.com/*",
    "*://*.youtube-nocookie.com/*",
    "*://*.wikipedia.org/*",
    "https://download.wikdict.com/*",
]

HIGHLIGHTS = """() => Object.fromEntries([...CSS.highlights].map(([name, highlight]) => [
  name,
  [...highlight].map((bounds) => {
    const range = new Range();
    range.setStart(bounds.startContainer, Math.min(bounds.startOffset, bounds.startContainer.length ?? 1e9));
    range.setEnd(bounds.endContainer, Math.min(bounds.endOffset, bounds.endContainer.length ?? 1e9));
    return range.toString();
  }),
]).filter(([, texts]) => texts.length))"""

# The background registers scripts a moment after a switch changes. A page opened sooner may miss them.
ARE_SCRIPTS_READY = """async () => {
  const { activeOrigins, wantedScripts } = await import(`${location.origin}/extension/background/scripts.js`);
  const outline = (scripts) => scripts.flatMap(({ id, matches }) => matches.map((m) => id + m));
  const wanted = new Set(outline(wantedScripts(await activeOrigins())));
  const registered = new Set(outline(await chrome.scripting.getRegisteredContentScripts()));
  return wanted.symmetricDifference(registered).size === 0;
}"""

CLOSE_FIRST_RUN_PAGE = """async () => {
  const page = (await chrome.runtime.getContexts({})).find((c) => c.documentUrl?.endsWith("welcome.html"));
  return Boolean(page) && chrome.tabs.remove(page.tabId).then(() => true);
}"""

FORGET_ALL_BUT_THE_PLACE = """async () => {
  const keys = Object.keys(await chrome.storage.local.get(null));
  await chrome.storage.local.remove(keys.filter((key) => key !== "runsIn"));
}"""


def downloaded(folder, matches):
    """The bytes of a finished download, which Playwright saves under a random name."""
    files = (path.read_bytes() for path in folder.iterdir() if path.suffix not in {".part", ".crdownload"})
    return next(filter(matches, files), None)


def copy_extension(folder, *, source=ROOT, hosts=GRANTED_HOSTS, default_port=None):
    """With a default port of their own, tests never call a Lisible that the developer has running."""
    for name in ("extension", "_locales"):
        shutil.copytree(source / name, folder / name)
    if default_port:
        settings = folder / "extension/shared/settings.js"
        code, changes = re.subn(r"port: \d+", f"port: {default_port}", settings.read_text(encoding="utf-8"))
        assert changes == 1
        settings.write_text(code, encoding="utf-8")
    manifest = json.loads((source / "manifest.json").read_text(encoding="utf-8"))
    manifest["host_permissions"] += hosts
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    return folder


class Tab(ABC):
    @abstractmethod
    def goto(self, url): ...

    @abstractmethod
    def evaluate(self, function, argument=None, *, frame=None):
        """Call a JavaScript function, which may be async, in the page or in the frame with this selector."""

    @abstractmethod
    def click(self, selector): ...

    @abstractmethod
    def move_mouse(self, x, y): ...

    @abstractmethod
    def click_at(self, x, y): ...

    @abstractmethod
    def press(self, keys):
        """Press one key or a chord, such as "k", "Escape" or "Alt+ArrowDown"."""

    @abstractmethod
    def type(self, text): ...

    @abstractmethod
    def choose_file(self, selector, path): ...

    @abstractmethod
    def screenshot(self, path, selector=None): ...

    @abstractmethod
    def close(self): ...

    def wait_for(self, function, argument=None, *, frame=None, timeout=TIMEOUT_SECONDS):
        return wait_until(lambda: self.evaluate(function, argument, frame=frame), timeout)

    def text(self, selector="body"):
        """The text that an element shows: empty when it is hidden or missing."""
        return self.evaluate(
            "(s) => document.querySelector(s)?.checkVisibility() ? document.querySelector(s).innerText : ''",
            selector,
        )

    def wait_for_text(self, text, selector="body"):
        try:
            wait_until(lambda: text in self.text(selector))
        except AssertionError:
            raise AssertionError(f"{text!r} is not in {self.text(selector)!r}") from None

    def select(self, selector, value):
        self.evaluate(
            """([selector, value]) => {
              const field = document.querySelector(selector);
              field.value = value;
              field.dispatchEvent(new Event("change", { bubbles: true }));
            }""",
            [selector, value],
        )

    def highlights(self, *, frame=None):
        """The painted texts, by the name of their highlight."""
        return self.evaluate(HIGHLIGHTS, frame=frame)


class Browser(ABC):
    name: str
    extension_url: str

    def __init__(self, is_new):
        self.tabs = []
        self.open_control_page()
        if is_new:
            wait_until(lambda: self.in_extension(CLOSE_FIRST_RUN_PAGE))

    def open_control_page(self):
        self.control = self.new_tab(own_window=True)
        # Any page of the extension has its APIs, and this one runs no code.
        self.control.goto(f"{self.extension_url}/manifest.json")

    @abstractmethod
    def stop_background(self): ...

    @abstractmethod
    def update_extension(self): ...

    @abstractmethod
    def new_tab(self, *, own_window): ...

    @abstractmethod
    def find_tab(self, url): ...

    @abstractmethod
    def quit(self): ...

    @abstractmethod
    def processes(self):
        """The browser's own process, then its children."""

    def crash(self):
        processes = self.processes()
        for process in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        wait_until(lambda: all(map(has_exited, processes)))
        self.quit()

    def open(self, url, *, own_window=False):
        tab = self.new_tab(own_window=own_window)
        self.tabs.append(tab)
        tab.goto(url)
        return tab

    def adopt(self, url):
        """Wait for a tab that the extension opens, whose address starts like this."""
        self.tabs.append(wait_until(lambda: self.find_tab(url)))
        return self.tabs[-1]

    def open_extension(self, name):
        """Open "options", "welcome" or "popup". The popup speaks of the tab that was opened last."""
        return self.open(f"{self.extension_url}/extension/{name}/{name}.html", own_window=True)

    def in_extension(self, function, argument=None):
        """Call a JavaScript function where `chrome.*` is at hand."""
        return self.control.evaluate(function, argument)

    def store(self, **settings):
        self.in_extension("(settings) => chrome.storage.local.set(settings)", settings)
        if "sites" in settings:
            self.control.wait_for(ARE_SCRIPTS_READY)

    def stored(self, key):
        return self.in_extension("async (key) => (await chrome.storage.local.get(key))[key] ?? null", key)

    def turn_on(self, *sites):
        """Switch exactly these origins on."""
        self.store(sites=dict.fromkeys(sites, True))

    def tab_id(self, tab):
        return self.in_extension(
            "async (url) => (await chrome.tabs.query({})).findLast((tab) => tab.url === url).id",
            tab.evaluate("() => location.href"),
        )

    def badge(self, tab):
        """Empty while it only shows that the engine is at work."""
        return self.badge_as_shown(tab).strip("…")

    def badge_as_shown(self, tab):
        return self.in_extension("(tabId) => chrome.action.getBadgeText({ tabId })", self.tab_id(tab))

    def reset(self):
        while self.tabs:
            self.tabs.pop().close()
        self.in_extension(FORGET_ALL_BUT_THE_PLACE)
        self.control.wait_for(ARE_SCRIPTS_READY)
