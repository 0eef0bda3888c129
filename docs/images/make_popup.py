"""Takes popup.png. Run from the repository's root: python -m docs.images.make_popup"""

import tempfile
from pathlib import Path

from tests.browser.harness import BROWSERS, Server, Web, copy_extension

HERE = Path(__file__).parent
SITE = "https://journal.test"


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Server(Path(name) / "home") as server:
        web = Web()
        extension = copy_extension(Path(name), default_port=server.port)
        browser = BROWSERS["chromium"](extension, web, name, device_scale_factor=2)
        try:
            server.client.post("/v1/learner", json={"lang": "fr", "level": "B1"})
            browser.store(sites={SITE: True})
            browser.open(web.serve(f"{SITE}/", HERE / "article.html"))
            popup = browser.open_extension("popup")
            popup.wait_for_text("(B1)")
            popup.screenshot(HERE / "popup.png", "body")
        finally:
            browser.quit()


if __name__ == "__main__":
    main()
