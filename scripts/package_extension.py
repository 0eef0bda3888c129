"""Builds the packages for the Chrome Web Store and addons.mozilla.org, in dist/."""

import argparse
import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from engine_build import build_engine
from environment import ROOT

# The repository's manifest serves both browsers. Each store warns about the other's keys.
FOREIGN_KEYS = {
    "chrome": ["browser_specific_settings", "background.scripts"],
    "firefox": ["minimum_chrome_version", "background.service_worker"],
}
# Chrome's background cannot start a worker, so a hidden document does.
ENGINE_PERMISSIONS = {"chrome": ["offscreen", "unlimitedStorage"], "firefox": ["unlimitedStorage"]}
# WebAssembly may be compiled, and code still comes only from the package.
ENGINE_POLICY = {"extension_pages": "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'"}


def manifest_for(browser: str) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((ROOT / "manifest.json").read_text(encoding="utf-8"))
    for path in FOREIGN_KEYS[browser]:
        section, _, key = path.rpartition(".")
        del (manifest[section] if section else manifest)[key]
    manifest["permissions"] += ENGINE_PERMISSIONS[browser]
    return manifest | {"content_security_policy": ENGINE_POLICY}


def write_folder(browser: str, engine: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name in ("_locales", "extension"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns(".*"))
    shutil.copytree(engine, folder / "extension/engine/built")
    shutil.copy(ROOT / "LICENSE", folder)
    (folder / "manifest.json").write_text(json.dumps(manifest_for(browser), indent=2), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "dist")
    output = parser.parse_args().output
    with tempfile.TemporaryDirectory() as scratch:
        engine = Path(scratch, "engine")
        build_engine(engine)
        for browser in FOREIGN_KEYS:
            folder = output / f"lisible-{browser}"
            write_folder(browser, engine, folder)
            print(shutil.make_archive(f"{folder}-{manifest_for(browser)['version']}", "zip", folder))


if __name__ == "__main__":
    main()
