"""Pages for the tests of extension/page, and ways to see what is painted on them."""

import json
import re
import time

from tests.browser.harness import wait_until
from tests.browser.harness.driver import ROOT

STYLE = "<meta charset=utf-8><style>body { font: 20px/1.6 sans-serif; margin: 40px }</style>"

LOCATE = """(text) => {
  const search = (root) => {
    const walker = document.createTreeWalker(root);
    for (let node; (node = walker.nextNode()); ) {
      const inShadow = node.shadowRoot && search(node.shadowRoot);
      if (inShadow) return inShadow;
      const start = node.nodeType === Node.TEXT_NODE ? node.data.indexOf(text) : -1;
      if (start < 0) continue;
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, start + text.length);
      const [box] = range.getClientRects();
      if (box) return [box.left, box.top, box.right, box.bottom].map(Math.round);
    }
  };
  return search(document.body);
}"""

IN_CARD = """async ([tabId, argument]) => {
  const func = (argument) => {
    const host = document.querySelector("[data-lisible=card]");
    return host && (%s)(host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host), argument);
  };
  return (await chrome.scripting.executeScript({ target: { tabId }, func, args: [argument] }))[0].result;
}"""


def open_page(browser, web, body, lang="fr"):
    browser.turn_on(web.origin)
    return browser.open(web.serve("/page", f"<!doctype html><html lang={lang}>{STYLE}<body>{body}"))


def tints(tone):
    source = (ROOT / "extension/shared/palette.js").read_text(encoding="utf-8")
    colours = re.findall(r'[ABC][12]: "#(\w{6})"', source.split(f"{tone}: ")[1])[:6]
    return [tuple(bytes.fromhex(colour)) for colour in colours]


def painted(tab, **where):
    """The texts in the six level highlights."""
    highlights = tab.highlights(**where)
    names = [name for name in highlights if re.fullmatch("lisible-[abc][12]", name)]
    return sorted(" ".join(text.split()) for name in names for text in highlights[name])


def wait_painted(tab, *texts, **where):
    """Wait until exactly these texts are painted."""
    try:
        wait_until(lambda: painted(tab, **where) == sorted(texts))
    except AssertionError:
        assert painted(tab, **where) == sorted(texts)


def sent(wire):
    """The blocks of each rating request."""
    return [json.loads(request.body)["blocks"] for request in wire.requests if request.path == "/v1/text"]


def centre_of(tab, text):
    left, top, right, bottom = tab.evaluate(LOCATE, text)
    return (left + right) // 2, (top + bottom) // 2


def card_title(tab):
    return tab.evaluate("() => document.querySelector('[data-lisible=card]')?.textContent ?? ''")


def hover(tab, text):
    """Rest the pointer on a text until the card opens, and return the card's title."""
    tab.move_mouse(1, 1)
    wait_until(lambda: not card_title(tab))
    tab.move_mouse(*centre_of(tab, text))
    return wait_until(lambda: card_title(tab))


def in_card(browser, tab, function, argument=None):
    """Call a JavaScript function on the card's closed root, which only the extension can reach."""
    return browser.in_extension(IN_CARD % function, [browser.tab_id(tab), argument])


def card_text(browser, tab):
    return in_card(browser, tab, "(root) => root.querySelector('.card').innerText") or ""


def wait_for_card(browser, tab, text):
    wait_until(lambda: text in card_text(browser, tab))


def click_in_card(browser, tab, selector):
    locate = "(root, selector) => root.querySelector(selector)?.getBoundingClientRect().toJSON()"
    box = wait_until(lambda: in_card(browser, tab, locate, selector))
    tab.click_at(int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2))


def underlined(tab):
    return sorted(tab.highlights().get("lisible-hard-word", []))


def ask_page(browser, tab, message, payload):
    """Send a message as the popup or the context menu does."""
    return browser.in_extension(
        "([tabId, type, payload]) => chrome.tabs.sendMessage(tabId, { type, payload }, { frameId: 0 })",
        [browser.tab_id(tab), message, payload],
    )


class Learner:
    """Writes the learner's data as the options page does."""

    def __init__(self, browser, client):
        self.browser = browser
        self.client = client

    def write(self, path, **fields):
        self.client.post(path, json={"lang": "fr", **fields}).raise_for_status()
        self.browser.store(learnerRevision=str(time.time_ns()))

    def set_level(self, level):
        self.write("/v1/learner", level=level)

    def marks(self):
        return {word["lemma"]: word["mark"] for word in self.client.get("/v1/learner/words").json()["words"]}

    def saved(self):
        return self.client.get("/v1/learner/saved").json()["words"]

    def corrections(self):
        return {row["sentence"]: row["level"] for row in self.client.get("/v1/feedback").json()["sentences"]}

    def forget(self):
        self.set_level(None)
        for lemma in self.marks():
            self.write("/v1/learner/words", lemma=lemma, mark=None)
        for word in self.saved():
            self.write("/v1/learner/saved", lemma=word["lemma"], saved=False)
        for sentence in self.corrections():
            self.write("/v1/feedback", sentence=sentence, level=None)
        for dictionary in self.client.get("/v1/dictionaries").json()["installed"]:
            self.client.delete(f"/v1/dictionaries/{dictionary['pair']}")
