"""Redo page.png with the real extension and models: python -m docs.images.make_page"""

import time
from pathlib import Path

import httpx

from benchmarks.pages import running_extension
from tests.browser.harness import wait_until
from tests.browser.pages import Learner, hover, underlined, wait_for_card
from tests.learner.wikdict import wikdict_bytes

HERE = Path(__file__).parent

with running_extension(device_scale_factor=2) as (browser, web):
    with httpx.Client(base_url=f"http://127.0.0.1:{browser.stored('port')}", trust_env=False) as client:
        dictionary = wikdict_bytes({"se fier": "to rely | to trust"})
        client.post("/v1/dictionaries/file?pair=fr-en", content=dictionary).raise_for_status()
        Learner(browser, client).set_level("B1")
    browser.store(view="all")
    tab = browser.open(web.serve("/article", HERE / "article.html"))
    tab.page.set_viewport_size({"width": 1100, "height": 720})
    wait_until(lambda: browser.badge(tab) and underlined(tab))
    hover(tab, "fie")
    wait_for_card(browser, tab, "to rely")
    time.sleep(0.5)
    tab.screenshot(HERE / "page.png")
