"""Redo web-app.png and adapt.png with the real server and models: python -m docs.images.make_web_app"""

from pathlib import Path

from benchmarks.pages import running_extension

with running_extension() as (browser, _):
    tab = browser.open(f"http://127.0.0.1:{browser.stored('port')}/")
    tab.page.set_viewport_size({"width": 1160, "height": 760})
    tab.wait_for_text("Try an example")
    tab.click("#example")
    tab.wait_for_text("Word cloud")
    tab.screenshot(Path(__file__).parent / "web-app.png")
    tab.select("#class-level", "B1")
    tab.wait_for_text("Above B1")
    tab.page.set_viewport_size({"width": 1160, "height": 900})
    tab.click("#start-adapt")
    tab.click("#adapt-above .link >> nth=2")
    tab.wait_for_text("Put in")
    tab.evaluate("() => scrollTo(0, 0)")
    tab.screenshot(Path(__file__).parent / "adapt.png")
