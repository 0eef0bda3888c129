"""Chromium as a user meets it: a window, a new profile, the toolbar, the popup and the permission prompt."""

import hashlib
import json
import time

import numpy as np

from .chromium import Chromium
from .desktop import Desktop
from .driver import wait_until

# No driver reaches the browser's own controls, so they are found on the screen by their colours.
ICON_COLOUR = (34, 48, 79)
BUTTON_COLOURS = {"Deny": (11, 87, 208), "Allow": (211, 227, 253)}
HOVER_SHADE = 25
TOOLBAR = (900, 45, 1280, 80)
PROMPT_ICON = (380, 95, 640, 170)
PROMPT_BUTTONS = (640, 230, 864, 420)
# Against accidents, the prompt ignores a click that comes within half a second of its opening, or of another.
PROMPT_GUARD_SECONDS = 0.8

IN_POPUP = """(selector) => {
  const [popup] = chrome.extension.getViews({ type: "popup" });
  const node = popup?.document.querySelector(selector);
  if (!node?.checkVisibility()) return null;
  const { x, y, width, height } = node.getBoundingClientRect();
  const centre = [popup.screenX + x + width / 2, popup.screenY + y + height / 2];
  return { centre, text: node.innerText, isHovered: node.matches(":hover") };
}"""


def write_profile(folder, extension):
    """Pins the extension, as the welcome page asks. An unpacked extension's id comes from its path."""
    digest = hashlib.sha256(bytes(extension.resolve())).hexdigest()
    extension_id = digest[:32].translate(str.maketrans("0123456789abcdef", "abcdefghijklmnop"))
    preferences = {"extensions": {"pinned_extensions": [extension_id]}, "translate": {"enabled": False}}
    (folder / "Default").mkdir(parents=True)
    (folder / "Default/Preferences").write_text(json.dumps(preferences), encoding="utf-8")
    return folder


class ChromiumWindow(Chromium):
    def __init__(self, extension, web, folder, desktop: Desktop):
        self.desktop = desktop
        super().__init__(
            extension,
            web,
            folder / "downloads",
            profile=write_profile(folder / "profile", extension),
            flags=["--start-maximized", "--ozone-platform=x11"],
            env=desktop.environment,
            viewport=None,
            no_viewport=True,
        )

    def find_colour(self, colour, box, tolerance=2):
        """The middle of a patch of about this colour within a box of the screen, if there is one."""
        pixels = np.asarray(self.desktop.screenshot().crop(box), dtype=int)
        rows, columns = np.nonzero(abs(pixels - colour).max(axis=2) <= tolerance)
        return (box[0] + np.median(columns), box[1] + np.median(rows)) if len(rows) > 20 else None

    def wait_for_keyboard(self, tab):
        """Chromium drops keys that come before a new page has been drawn and has the focus."""
        tab.evaluate("() => addEventListener('keyup', () => document.body.dataset.hasKeys = 1)")

        def arrives():
            self.desktop.press("shift")
            return tab.evaluate("() => document.body.dataset.hasKeys")

        wait_until(arrives)

    def open_popup(self):
        self.desktop.click_at(*wait_until(lambda: self.find_colour(ICON_COLOUR, TOOLBAR)))
        wait_until(lambda: self.popup_text("#site-state"))

    def popup_text(self, selector="body"):
        return (self.in_extension(IN_POPUP, selector) or {}).get("text", "")

    def click_in_popup(self, selector):
        def reach():
            target = self.in_extension(IN_POPUP, selector)
            if target and not target["isHovered"]:
                self.desktop.move_mouse(*target["centre"])
            return target and target["isHovered"]

        wait_until(reach)
        self.desktop.click()

    def is_prompting(self):
        return bool(self.find_colour(ICON_COLOUR, PROMPT_ICON))

    def answer_prompt(self, button):
        """Press "Allow" or "Deny"."""

        def press():
            if place := self.find_colour(BUTTON_COLOURS[button], PROMPT_BUTTONS, HOVER_SHADE):
                self.desktop.click_at(*place)
            time.sleep(PROMPT_GUARD_SECONDS)
            return not self.is_prompting()

        wait_until(self.is_prompting)
        wait_until(press)
