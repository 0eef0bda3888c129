"""Drives the real extension in Chromium and Firefox through one interface."""

from .chromium import Chromium
from .desktop import Desktop
from .driver import Browser, Tab, copy_extension, downloaded, wait_until
from .engine import Engine, build_packages, package_for
from .firefox import Firefox
from .server import Server, Wire
from .web import Reply, Web
from .window import ChromiumWindow

BROWSERS = {"chromium": Chromium, "firefox": Firefox}

__all__ = [
    "BROWSERS",
    "Browser",
    "ChromiumWindow",
    "Desktop",
    "Engine",
    "Reply",
    "Server",
    "Tab",
    "Web",
    "Wire",
    "build_packages",
    "copy_extension",
    "downloaded",
    "package_for",
    "wait_until",
]
