"""The test command stops, and says why, where it cannot get a program. Stand-ins make up the whole PATH."""

import importlib
import sys

import pytest

from tests.browser.harness.driver import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are Linux's programs")


@pytest.fixture
def install_among(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(*commands, firefox):
        for command in ("firefox", "Xvfb", "openbox", *commands):
            (tmp_path / command).write_text(f"#!/bin/sh\necho Mozilla Firefox {firefox}\n")
            (tmp_path / command).chmod(0o755)
        importlib.import_module("programs").install_browsers()

    return install


def test_every_missing_program_is_named(install_among):
    with pytest.raises(SystemExit, match="chromium, xdotool, geckodriver"):
        install_among(firefox="999.0")


def test_a_firefox_older_than_the_manifest_allows_is_refused(install_among):
    with pytest.raises(SystemExit, match=r"Firefox \d+ or later"):
        install_among("chromium", "xdotool", "geckodriver", firefox="140.12.0esr")
