"""Colours as they reach the screen."""

import itertools
import json

import numpy as np
import pytest
from PIL import Image

from tests.browser.harness import Reply, wait_until
from tests.browser.pages import LOCATE, open_page, painted, tints, underlined

LEVELS = ["A1", "A2", "B1", "B2", "C1", "C2"]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
JUST_NOTICEABLE = 0.02


def linear(colour):
    values = np.array(colour) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def contrast(first, second):
    darker, lighter = sorted(linear(colour) @ [0.2126, 0.7152, 0.0722] for colour in (first, second))
    return (lighter + 0.05) / (darker + 0.05)


def screen_of(tab, tmp_path):
    tab.screenshot(tmp_path / "page.png")
    return Image.open(tmp_path / "page.png").convert("RGB")


def ink_of(screen, box):
    return np.asarray(screen.crop(box).convert("L")) < 110


def surface_and_ink(tab, text, screen):
    """The two most common colours where a text stands."""
    colours = screen.crop(tab.evaluate(LOCATE, text)).getcolors(100_000)
    return [colour for _, colour in sorted(colours, reverse=True)[:2]]


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("tone", ["light", "dark"])
def test_colour_blind_readers_can_tell_all_levels_apart(tone, vision):
    seen = [
        TO_OKLAB @ np.cbrt(TO_CONES @ (VISIONS[vision] @ linear(tint)).clip(0, 1)) for tint in tints(tone)
    ]
    nearest = min(np.linalg.norm(first - second) for first, second in itertools.combinations(seen, 2))
    assert nearest > 2.5 * JUST_NOTICEABLE


def test_every_level_is_readable_on_light_and_dark_paragraphs(browser, web, wire, tmp_path):
    # Only a canned reply can give each paragraph all six levels.
    sentences = [
        {
            "start": 20 * index,
            "end": 20 * index + 19,
            "level": level,
            "score": index + 1,
            "lang": "fr",
            "words": [],
            "expressions": [],
        }
        for index, level in enumerate(LEVELS)
    ]
    reply = {"blocks": [{"lang": "fr", "sentences": sentences}] * 2, "summary": None}
    wire.replies["/v1/text"] = Reply(json.dumps(reply), "application/json")
    body = "<style>p { font: bold 32px monospace } a { color: #58f }</style>"
    for tone, style in [("light", "color:#000;background:#fff"), ("dark", "color:#fff;background:#000")]:
        line = "".join(f"{tone[:4]}T{level} <a href=#><i>{tone[:4]}L{level}</i></a> ok. " for level in LEVELS)
        body += f"<p style='{style}'>{line}</p>"
    tab = open_page(browser, web, body)
    wait_until(lambda: len(tab.highlights().get("lisible-c2", [])) == 2)
    screen = screen_of(tab, tmp_path)
    for tone in ("light", "dark"):
        for level, tint in zip(LEVELS, tints(tone), strict=True):
            text, link = (surface_and_ink(tab, f"{tone[:4]}{kind}{level}", screen) for kind in "TL")
            assert text[0] == link[0] == tint
            assert min(contrast(*text), contrast(*link)) >= 4.5
            assert text[1] != link[1]


def test_shadow_text_is_visibly_painted_and_follows_a_change_of_theme(browser, web, tmp_path):
    tab = open_page(
        browser,
        web,
        """<style>.night { background: #111; color: oklch(0.9 0 0) }</style>
        <div><template shadowrootmode=open><p>La réunion est reportée.</p></template></div>""",
    )

    def surface():
        return surface_and_ink(tab, "réunion", screen_of(tab, tmp_path))[0]

    wait_until(lambda: surface() in tints("light"))
    tab.evaluate("() => document.body.classList.add('night')")
    wait_until(lambda: surface() in tints("dark"))


def test_unknown_words_are_visibly_underlined(browser, web, learner, tmp_path):
    browser.store(view="words")
    tab = open_page(browser, web, "<p style='font-size:40px'>Le chat dort sous la charmille.</p>")
    wait_until(lambda: browser.badge(tab))
    left, top, right, bottom = tab.evaluate(LOCATE, "charmille")
    below_the_letters = (left, top + (bottom - top) * 7 // 8, right, bottom + 8)
    assert not ink_of(screen_of(tab, tmp_path), below_the_letters).any()
    learner.set_level("A2")
    wait_until(lambda: underlined(tab) == ["charmille"])
    wait_until(lambda: ink_of(screen_of(tab, tmp_path), below_the_letters).any(axis=0).mean() > 0.25)


@pytest.mark.parametrize("line_height", [0.9, 1, 1.15, 1.3])
def test_tints_cut_off_no_descender(browser, web, tmp_path, line_height):
    style = f"font: 40px/{line_height} serif; width: 400px; color: #1b1b1f"
    text = "Papa joue du pipeau jusque tard, puisque Jacques y prend plaisir. Jojo grimpe et plonge."
    tab = browser.open(web.serve("/tight", f"<!doctype html><html lang=fr><p style='{style}'>{text}"))
    paragraph = (0, 0, 450, 400)
    ink = np.asarray(screen_of(tab, tmp_path).crop(paragraph).convert("L")) < 40
    browser.turn_on(web.origin)
    wait_until(lambda: len(painted(tab)) == 2)
    screen = screen_of(tab, tmp_path)
    lost = ink & ~ink_of(screen, paragraph)
    assert (lost.sum(axis=1) <= 4 + ink.sum(axis=1) / 4).all(), "a row of pixels has lost its ink"
    # Where tight lines overlap the tint is doubled, and the first line has the least of that.
    surface = surface_and_ink(tab, "Papa", screen)[0]
    assert np.abs(np.array(tints("light")) - surface).max(axis=1).min() <= 2


@pytest.mark.parametrize("colours", ["color:#000;background:#fff", "color:#eee;background:#111"])
def test_the_pages_own_marks_show_within_a_tinted_sentence(browser, web, tmp_path, colours):
    sentence = (
        "Le <mark><b>boulanger</b></mark> prépare des <span style='background:#0c0'>croissants</span> chauds."
    )
    tab = open_page(browser, web, f"<p style='{colours};font-size:32px'>{sentence}</p>")
    wait_until(lambda: painted(tab) == ["Le boulanger prépare des croissants chauds."])
    screen = screen_of(tab, tmp_path)
    assert surface_and_ink(tab, "boulanger", screen) == [(255, 255, 0), (0, 0, 0)]
    red, green, blue = surface_and_ink(tab, "croissants", screen)[0]
    assert green > 2 * max(red, blue)
    for word in ("prépare", "chauds"):
        assert surface_and_ink(tab, word, screen)[0] in tints("light") + tints("dark")


def test_only_the_text_of_links_gets_their_ink(browser, web):
    tab = open_page(browser, web, "<p><a href=/a>Le <b>chat</b></a> dort <a>sur</a> le <a href=/b>lit</a>.")
    wait_until(lambda: painted(tab))
    assert tab.highlights()["lisible-light-link"] == ["Le chat", "lit"]


@pytest.mark.parametrize(
    "switch_theme",
    [
        "document.documentElement.dataset.skin = 'night'",
        "light.remove()",
        "setTimeout(() => (light.sheet.disabled = true))",
    ],
    ids=["attribute", "removed style sheet", "CSSOM"],
)
def test_tints_follow_the_theme(browser, web, switch_theme):
    styles = """<style>body { background: #111; color: #eee }</style>
    <style id=light>html:not([data-skin]) body { background: #fff; color: #111 }</style>"""
    tab = open_page(browser, web, f'{styles}<button onclick="{switch_theme}">Nuit</button><p>Il fait beau.')

    def get_tones():
        return {name.split("-")[1] for name in tab.highlights() if name.endswith("-cover")}

    wait_until(lambda: get_tones() == {"light"} and browser.badge(tab))
    tab.click("button")
    wait_until(lambda: get_tones() == {"dark"})
