"""`lisible models use` under an open tab."""

import json
import shutil

import pytest

from lisible.install.models import add_model, remove_model, use_model
from lisible.runtime.model_folder import SETTINGS_FILE, read_settings, sentences_folder
from tests.browser.harness import wait_until

PAGE = '<html lang="fr"><meta charset="utf-8"><p>Je suis à la maison avec ma mère et mon père.</p>'


@pytest.fixture
def upside_down(live_server, tmp_path, monkeypatch):
    """The name of an added model that finds easy sentences hard."""
    monkeypatch.setenv("LISIBLE_HOME", str(live_server.home))
    folder = shutil.copytree(sentences_folder("fr"), tmp_path / "model")
    settings = read_settings(folder)
    reversed_classes = vars(settings) | {"outputs": {"reader": settings.outputs["course"][::-1]}}
    (folder / SETTINGS_FILE).write_text(json.dumps(reversed_classes))
    name = add_model(folder, "upside-down")
    yield name
    remove_model(name)


def test_an_open_tab_is_rated_again_and_the_popup_names_the_model(browser, web, live_server, upside_down):
    # The wire passes no headers on.
    browser.store(port=live_server.port)
    browser.turn_on(web.origin)
    tab = browser.open(web.serve("/models", PAGE))
    wait_until(lambda: {"lisible-a1", "lisible-a2"} & set(tab.highlights()))
    use_model(upside_down)
    tab.evaluate("() => window.dispatchEvent(new Event('focus'))")
    wait_until(lambda: {"lisible-c1", "lisible-c2"} & set(tab.highlights()))
    browser.open_extension("popup").wait_for_text(upside_down, "#model")
