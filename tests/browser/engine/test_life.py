"""The engine from installation on: when it runs, and what becomes of the learner's data."""

import json
import shutil

import wordfreq

from tests.browser.harness import Server, downloaded, wait_until
from tests.browser.harness.driver import ROOT
from tests.browser.pages import painted
from tests.browser.samples import FRENCH_ARTICLE, serve_dictionary
from tests.learner.wikdict import wikdict_bytes

MARK_ALL = """(lemmas) => {
  const mark = (lemma) => chrome.runtime.sendMessage({
    type: "server",
    payload: { path: "/v1/learner/words", json: { lang: "fr", lemma, mark: "known" } },
  });
  window.marking = Promise.all(lemmas.map(mark)).then((replies) => replies.map((reply) => reply.data.lemma));
}"""
RATE_UNTIL_INSTALLED = """() => {
  const ask = (payload) => chrome.runtime.sendMessage({ type: "server", payload });
  window.rated = 0;
  window.ratedMeanwhile = (async () => {
    let meanwhile = 0;
    while ((await ask({ path: "/v1/dictionaries" })).data.installed.length === 0) {
      await ask({ path: "/v1/text", json: { blocks: ["Le chat dort sur le lit."] } });
      window.rated += 1;
      if (document.querySelector("#dictionary-note").textContent) meanwhile += 1;
    }
    return meanwhile;
  })();
}"""
LEMMAS = "chat chien cheval maison pomme table jardin livre fleur route ville soleil".split()  # noqa: SIM905


def lemmas_in(client, name):
    return {word["lemma"] for word in client.get(f"/v1/learner/{name}").json()["words"]}


def save(client, lemma):
    client.post(
        "/v1/learner/saved", json={"lang": "fr", "lemma": lemma, "meaning": "mine"}
    ).raise_for_status()


def open_article(browser, web):
    browser.turn_on(web.origin)
    return browser.open(web.serve("/engine-article", FRENCH_ARTICLE))


def test_what_was_acknowledged_survives_two_windows_a_crash_and_an_update(profile, web):
    serve_dictionary(web, "fr-en", {"grimoire": "spell book"})
    profile.install()
    browser = profile.start()
    assert browser.stored("runsIn") == "browser"
    welcome = browser.open_extension("welcome")
    welcome.wait_for_text("runs in this browser", "#connected")
    welcome.wait_for_text("Rated just now", "#sample-note")
    welcome.wait_for_text("French–English", "#get-dictionary")
    welcome.click("#get-dictionary")
    welcome.wait_for_text("The dictionary is ready", "#dictionary-note")

    windows = [welcome, browser.open_extension("options")]
    for number, window in enumerate(windows):
        window.evaluate(MARK_ALL, LEMMAS[number::2])
    assert {lemma for window in windows for lemma in window.evaluate("() => marking")} == set(LEMMAS)
    browser.crash()

    browser = profile.start()
    assert lemmas_in(profile.engine.client, "words") == set(LEMMAS)
    save(profile.engine.client, "grimoire")
    browser.update_extension()
    assert lemmas_in(profile.engine.client, "saved") == {"grimoire"}
    place = {"lang": "fr", "sentence": "Un grimoire.", "start": 3, "end": 11}
    assert "spell book" in profile.engine.client.post("/v1/lookup", json=place).text


def test_text_is_rated_while_a_dictionary_is_installed(profile, tmp_path):
    words = filter(str.isalpha, wordfreq.top_n_list("fr", 80_000))
    file = tmp_path / "fr-en.sqlite3"
    file.write_bytes(wikdict_bytes(dict.fromkeys(words, "a word")))
    profile.install()
    options = profile.start().open_extension("options")
    options.evaluate(RATE_UNTIL_INSTALLED)
    options.wait_for("() => window.rated > 0")
    options.choose_file("#dictionary-file", file)
    assert options.evaluate("() => ratedMeanwhile") > 5


def test_it_runs_only_while_it_is_needed(profile, web):
    profile.install()
    host = profile.extension / "extension/engine/host.js"
    host.write_text(host.read_text(encoding="utf-8").replace("180_000", "2000"), encoding="utf-8")
    browser = profile.start()
    save(profile.engine.client, "grimoire")
    wait_until(lambda: not profile.engine.is_running())
    assert profile.engine.client.get("/v1/health").json()["ready"]
    assert not profile.engine.is_running()

    article = open_article(browser, web)
    wait_until(lambda: browser.badge_as_shown(article) == "…")
    wait_until(lambda: painted(article) and browser.badge(article))
    assert lemmas_in(profile.engine.client, "saved") == {"grimoire"}


def test_an_engine_that_cannot_start_says_so(profile, web):
    profile.install()
    (profile.extension / "extension/engine/built/index.json").write_text("{}")
    browser = profile.start()
    article = open_article(browser, web)
    wait_until(lambda: browser.badge(article) == "!")
    browser.open_extension("options").wait_for_text("could not run in this browser", "#server")
    assert browser.stored("runsIn") == "browser"


def test_someone_who_used_the_server_stays_on_it(profile, web, live_server):
    profile.install(source=ROOT)
    browser = profile.start()
    browser.store(port=live_server.port)
    browser.turn_on(web.origin)
    shutil.rmtree(profile.extension)
    profile.install()
    browser.update_extension()
    article = open_article(browser, web)
    wait_until(lambda: painted(article))
    assert browser.stored("runsIn") is None
    assert not profile.engine.is_running()


def test_switching_carries_everything_both_ways_and_so_does_a_backup(profile, home, tmp_path):
    def switch_to(place):
        options.select("#runs-in", place)
        options.click("#move-copy")

    profile.install()
    browser = profile.start()
    engine = profile.engine.client
    save(engine, "grimoire")
    engine.post("/v1/learner", json={"lang": "fr", "level": "B1"})
    options = browser.open_extension("options")
    options.wait_for_text("Removing the extension deletes them", "#backup")
    switch_to("server")
    options.wait_for_text("needs the server to be running", "#move-note")
    options.click("#move-cancel")
    options.wait_for("() => document.querySelector('#runs-in').value === 'browser'")
    assert browser.stored("runsIn") == "browser"

    with Server(home) as server:
        save(server.client, "charmille")
        browser.store(port=server.port)
        switch_to("server")
        options.wait_for_text("Added: 2.", "#place-note")
        options.wait_for_text("charmille", "#words")
        assert lemmas_in(server.client, "saved") == {"grimoire", "charmille"}
        assert server.client.get("/v1/learner").json()["levels"]["fr"] == "B1"
        switch_to("browser")
        options.wait_for_text("Added: 1.", "#place-note")

    options.click("#back-up")
    backup = wait_until(lambda: downloaded(profile.downloads, lambda data: data.endswith(b"}\n")))
    assert {word["lemma"] for word in json.loads(backup)["saved"]} == {"grimoire", "charmille"}
    engine.post("/v1/learner/saved", json={"lang": "fr", "lemma": "grimoire", "saved": False})
    (tmp_path / "backup.json").write_bytes(backup)
    options.choose_file("#restore-file", tmp_path / "backup.json")
    options.click("#restore-deleted")
    options.wait_for_text("Brought back: 1.", "#backup-note")
    assert lemmas_in(engine, "saved") == {"grimoire", "charmille"}


def test_deletions_and_the_undo_of_an_import_follow_a_switch(profile, home, tmp_path):
    def switch_backend(backend, button="#move-copy"):
        options.select("#runs-in", backend)
        options.click(button)
        wait_until(lambda: browser.stored("runsIn") == backend)
        options.wait_for("() => !document.querySelector('#move').open")

    def import_list(text):
        (tmp_path / "list.txt").write_text(text)
        options.choose_file("#import-file", tmp_path / "list.txt")
        options.click("#import-confirm")
        options.wait_for_text("Added: 2", "#words-note")

    profile.install()
    browser = profile.start()
    engine = profile.engine.client
    save(engine, "grimoire")
    options = browser.open_extension("options")
    options.wait_for_text("Lisible", "#connected")
    options.select("#word-list", "known")
    with Server(home) as server:
        browser.store(port=server.port)
        import_list("cheval\nmaison")
        switch_backend("server")
        assert lemmas_in(server.client, "words") == {"cheval", "maison"}
        options.click("#undo")
        options.wait_for_text("undone", "#words-note")
        assert lemmas_in(server.client, "words") == set()
        server.client.post("/v1/learner/saved", json={"lang": "fr", "lemma": "grimoire", "saved": False})
        switch_backend("browser")
        assert lemmas_in(engine, "words") == lemmas_in(engine, "saved") == set()

        import_list("jardin\nfleur")
        switch_backend("server", "#move-only")
        options.click("#undo")
        options.wait_for_text("undone", "#words-note")
        assert lemmas_in(engine, "words") == set()
