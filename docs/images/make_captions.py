"""Redo captions.png with the real extension and models: python -m docs.images.make_captions"""

import time
from pathlib import Path

from benchmarks.pages import running_extension
from tests.browser.harness import wait_until
from tests.browser.youtube import YouTube, click_in_part, part_text, seek
from tests.subtitles.tracks import automatic_json3, spoken

TALK = [
    "Bonjour à tous !",
    "Aujourd’hui, nous allons à la montagne.",
    "Il fait beau et je suis avec mon frère.",
    "Quand nous étions petits, nous venions ici chaque été avec nos parents.",
    "Vous voyez la glace, là-bas ?",
    "Le recul du glacier, accéléré par des sécheresses récurrentes, fragilise les versants.",
    "C’est triste.",
    "Les scientifiques mesurent son épaisseur chaque année pour comprendre ce qui se passe.",
    "La fonte du pergélisol engendre des éboulements dont l’ampleur, naguère insoupçonnée, contraint "
    "les autorités à repenser l’aménagement des vallées.",
    "Mais on peut encore se promener ici.",
    "J’ai faim, on mange ?",
    "Après le repas, nous descendrons au village par un chemin que peu de touristes connaissent.",
    "À bientôt !",
]
SET_LEVEL = """async () => {
  const { callServer } = await import("/extension/shared/server.js");
  await callServer("/v1/learner", { json: { lang: "fr", level: "B1" } });
}"""

with running_extension(device_scale_factor=2) as (browser, web):
    browser.in_extension(SET_LEVEL)
    youtube = YouTube(browser, web)
    words = spoken(TALK * 3)  # A shorter video gets no verdict.
    youtube.tracks["talk"] = automatic_json3(words)
    tab = youtube.open("/watch?v=talk&seconds=168")
    tab.page.set_viewport_size({"width": 1280, "height": 620})
    wait_until(lambda: part_text(tab, "chip"))
    seek(tab, next(ms for ms, word in words if word == "accéléré") / 1000 + 0.1)
    click_in_part(tab, "chip", "#chip")
    tab.move_mouse(1, 1)
    time.sleep(1)
    tab.screenshot(Path(__file__).parent / "captions.png")
