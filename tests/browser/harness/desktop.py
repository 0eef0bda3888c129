"""A screen of its own, with a window manager, a real pointer and a real keyboard."""

import os
import subprocess

from PIL import ImageGrab

from .driver import wait_until
from .programs import find_program


class Desktop:
    def __init__(self):
        # Xvfb picks a free display, and prints its number once it is ready.
        self.screen = subprocess.Popen(
            [
                find_program("Xvfb"),
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x900x24",
                "-nolisten",
                "tcp",
                "-noreset",
                # On a busy machine a key may come up late. If it repeated, it would undo its own toggle.
                "-ardelay",
                "60000",
            ],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.display = f":{int(self.screen.stdout.readline())}"
        self.environment = os.environ | {"DISPLAY": self.display}
        self.manager = subprocess.Popen(
            [find_program("openbox")],
            env=self.environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self.xdotool("get_num_desktops"))

    def xdotool(self, *words):
        command = [find_program("xdotool"), *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=False
        ).stdout

    def move_mouse(self, x, y):
        self.xdotool("mousemove", round(x), round(y))

    def click(self):
        self.xdotool("click", 1)

    def click_at(self, x, y):
        self.move_mouse(x, y)
        self.click()

    def press(self, keys):
        self.xdotool("key", keys)

    def repeat_key(self, modifiers, key, repeat_count):
        """Send the key events of a held chord: one press, then after 500 ms one every 30 ms."""
        repeats = ["key", "--repeat", repeat_count, "--repeat-delay", 30, "--delay", 0, key]
        self.xdotool("keydown", modifiers, "key", key, "sleep", 0.5, *repeats, "keyup", modifiers)

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display).convert("RGB")

    def close(self):
        for process in (self.manager, self.screen):
            process.terminate()
            process.communicate()
