"""The store packages and the interface text. These need no browser."""

import json
import os
import re
import shutil
import subprocess
import zipfile

import pytest

from lisible.version import VERSION
from tests.browser.harness.driver import ROOT


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(("store", "background"), [("chrome", "service_worker"), ("firefox", "scripts")])
def test_package_holds_the_extension_and_little_else(packages, store, background):
    with zipfile.ZipFile(packages / f"lisible-{store}-{VERSION}.zip") as package:
        top_level = {name.split("/")[0] for name in package.namelist()}
        manifest = json.loads(package.read("manifest.json"))
    assert top_level == {"manifest.json", "_locales", "extension", "LICENSE"}
    assert set(manifest["background"]) == {background, "type"}
    assert manifest["host_permissions"] == ["http://127.0.0.1/*"]
    assert "content_scripts" not in manifest
    assert manifest["content_security_policy"]["extension_pages"].startswith(
        "script-src 'self' 'wasm-unsafe-eval';"
    )
    assert (packages / f"lisible-{store}-{VERSION}.zip").stat().st_size < 45_000_000


def test_mozillas_linter_finds_no_error(packages):
    linter = shutil.which("web-ext", path=ROOT / "node_modules/.bin")
    assert linter, "run `npm ci` first"
    report = subprocess.run(
        [linter, "lint", "--output=json", f"--source-dir={packages / 'lisible-firefox'}"],
        env=os.environ | {"NO_UPDATE_NOTIFIER": "1"},
        capture_output=True,
        check=False,
    )
    assert json.loads(report.stdout)["errors"] == []


def test_both_languages_have_every_message_with_the_same_blanks():
    def blanks(lang):
        messages = read_json(ROOT / "_locales" / lang / "messages.json")
        return {key: set(re.findall(r"\$\d", entry["message"])) for key, entry in messages.items()}

    # An empty English message stands for the server's own, which the French one may quote.
    english = read_json(ROOT / "_locales/en/messages.json")
    from_server = {key: set() for key, entry in english.items() if not entry["message"]}
    assert blanks("en").keys() == blanks("fr").keys()
    assert blanks("en") == blanks("fr") | from_server


def test_every_message_that_the_code_names_exists():
    files = [ROOT / "manifest.json", *ROOT.glob("extension/**/*.js"), *ROOT.glob("extension/**/*.html")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    named = set(re.findall(r'(?:\bt\("|data-text="|data-label="|__MSG_)([A-Za-z0-9]+)', source))
    assert len(named) > 50
    assert named - set(read_json(ROOT / "_locales/en/messages.json")) == set()
