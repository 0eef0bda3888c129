import io
import zipfile

import pytest

from tests.browser.harness import downloaded, wait_until
from tests.browser.samples import FRENCH_ARTICLE, serve_dictionary
from tests.learner.dictionary_makers import stardict_files, zipped
from tests.learner.test_word_lists import workbook
from tests.learner.wikdict import wikdict_bytes


def open_options(browser):
    options = browser.open_extension("options")
    options.wait_for_text("Lisible", "#connected")
    return options


def test_menus_are_stored_and_the_scale_reaches_the_server(browser, web, wire):
    browser.turn_on(web.origin)
    wait_until(browser.open(web.serve("/options", FRENCH_ARTICLE)).highlights)
    options = open_options(browser)
    choices = {
        "scale": "course",
        "view": "words",
        "captionView": "above",
        "pauseAbove": "B2",
        "slowAbove": "A2",
    }
    for key, value in choices.items():
        options.select(f"#{key}", value)
    wait_until(lambda: {key: browser.stored(key) for key in choices} == choices)
    wait_until(lambda: any(b'"scale":"course"' in request.body for request in wire.requests))
    options.select("#pauseAbove", "")
    wait_until(lambda: browser.stored("pauseAbove") is None)


def test_my_own_language_is_left_alone_at_once(browser, web, learner):
    browser.turn_on(web.origin)
    tab = browser.open(web.serve("/options", FRENCH_ARTICLE))
    wait_until(tab.highlights)
    open_options(browser).select("#level-fr", "own")
    wait_until(lambda: not tab.highlights())
    assert learner.get("/v1/learner").json()["levels"] == {"fr": "own", "en": None}


def test_vocabulary_check_suggests_a_level_and_keeps_it_only_when_asked(browser, learner):
    options = open_options(browser)
    options.click("#check-fr")
    first = wait_until(lambda: options.text("#check-word"))
    options.press("ArrowRight")
    assert options.text("#check-word") != first
    options.press("Backspace")
    assert options.text("#check-word") == first
    options.evaluate(
        """() => {
          for (let left = document.querySelector("progress").max; left > 0; left--) {
            document.querySelector("#check-no").click();
          }
        }"""
    )
    options.wait_for_text("rough guide", "#check-result")
    assert options.text("#check-level").startswith("A1")
    options.press("Enter")
    assert options.text("#check-result")
    assert learner.get("/v1/learner").json()["levels"]["fr"] is None
    options.press("Tab")
    options.press("Enter")
    options.wait_for("() => document.querySelector('#level-fr').value === 'A1'")


@pytest.mark.usefixtures("learner")
def test_dictionaries_come_in_one_click_or_from_a_file(browser, web, tmp_path):
    serve_dictionary(web, "fr-en", {"pomme": "apple"})
    options = open_options(browser)
    options.click("#download")
    options.wait_for_text("French → English\nEntries: 1", "#installed")

    file = tmp_path / "en-de.sqlite3"
    file.write_text("not a dictionary")
    options.choose_file("#dictionary-file", file)
    wait_until(lambda: options.text("#dictionary-note.error"))
    file.write_bytes(wikdict_bytes({"apple": "Apfel"}))
    options.choose_file("#dictionary-file", file)
    options.wait_for_text("English → German", "#installed")

    file = tmp_path / "es-fr.sqlite3"
    file.write_bytes(wikdict_bytes({"manzana": "pomme", "pan": "pain"}))
    options.choose_file("#dictionary-file", file)
    options.wait_for_text("es-fr.sqlite3 does not hold", "#dictionary-note")
    assert "French → English\nEntries: 1" in options.text("#installed")

    options.click("#remove-fr-en")
    wait_until(lambda: "French" not in options.text("#installed"))

    file = tmp_path / "my dictionary.zip"
    file.write_bytes(zipped(stardict_files({"pomme": "apple"}, title="<b>Mots</b>")))
    options.choose_file("#dictionary-file", file)
    options.wait_for_text("French\n<b>Mots</b> · Entries: 1", "#installed")
    options.click("[id^=remove-fr-]")
    wait_until(lambda: "French" not in options.text("#installed"))


@pytest.mark.usefixtures("learner")
def test_known_words_are_imported_found_removed_and_brought_back(browser, tmp_path):
    file = tmp_path / "mots.csv"
    file.write_bytes("cœur;heart\ngrimoire;spell book\n".encode("cp1252"))
    options = open_options(browser)
    options.select("#word-list", "known")
    options.choose_file("#import-file", file)
    options.wait_for_text("New words: 2", "#import-counts")
    options.click("#import-confirm")
    options.wait_for_text("Added: 2", "#words-note")
    options.click("#new-word")
    options.type("mangeons")
    options.press("Enter")
    options.wait_for_text("manger", "#words")

    options.click("#word-search")
    options.type("cœ")
    options.wait_for_text("Words: 1", "#word-count")
    options.click("#words button")
    options.wait_for_text("No word matches", "#word-count")
    options.click("#undo")
    options.wait_for_text("cœur", "#words")


def test_saved_words_stay_text_and_are_edited_and_exported(browser, learner, downloads):
    sentence = "Un <b>grimoire</b> ancien."
    word = {"lang": "fr", "lemma": "grimoire", "sentence": sentence, "source": "https://journal.test/a"}
    learner.post("/v1/learner/saved", json=word).raise_for_status()
    for old in downloads.iterdir():
        old.unlink()
    options = open_options(browser)
    options.wait_for_text(sentence, "#words")
    options.click("#words input")
    options.type("spell book")
    options.press("Enter")
    wait_until(lambda: learner.get("/v1/learner/saved").json()["words"][0]["meaning"] == "spell book")

    options.click("#export-csv")
    table = wait_until(lambda: downloaded(downloads, lambda data: b"spell book" in data))
    assert table.startswith(b"\xef\xbb\xbf")
    options.click("#export-anki")
    wait_until(lambda: downloaded(downloads, lambda data: zipfile.is_zipfile(io.BytesIO(data))))


def test_an_import_is_previewed_redirected_and_undone(browser, learner, tmp_path):
    def known():
        return {word["lemma"] for word in learner.get("/v1/learner/words").json()["words"]}

    file = tmp_path / "cours.xlsx"
    opposites = [["Mot", "Contraire"], ["grand", "petit"], ["chaud", "froid"]]
    town = [["street", "la rue"], ["bridge", "le pont"], ["it is raining", "il pleut fort"]]
    file.write_bytes(workbook(Adjectifs=opposites, Ville=town))
    options = open_options(browser)
    options.select("#word-list", "known")
    options.choose_file("#import-file", file)
    options.wait_for_text("chaud", "#import-sheets .chips")
    options.wait_for_text("Not words or known expressions: 1 (il pleut fort)", "#import-left-out")
    options.select("#import-column-0", "2")
    options.wait_for_text("froid", "#import-sheets .chips")
    assert known() == set()
    options.click("#import-confirm")
    options.wait_for_text("Added: 4", "#words-note")
    options.click("#word-search")
    options.type("pon")
    options.wait_for_text("Words: 1", "#word-count")
    assert "Added: 4" in options.text("#words-note")
    assert known() == {"petit", "froid", "rue", "pont"}
    options.click("#undo")
    options.wait_for_text("undone", "#words-note")
    assert known() == set()


@pytest.mark.parametrize("server_is_down", [False, True])
def test_a_meaning_outlives_the_page_in_which_it_was_typed(browser, learner, wire, server_is_down):
    learner.post("/v1/learner/saved", json={"lang": "fr", "lemma": "grimoire"}).raise_for_status()
    options = open_options(browser)
    options.wait_for_text("grimoire", "#words")
    options.click("#words input")
    if server_is_down:
        wire.cut = True
    options.type("spell book")
    if server_is_down:
        options.wait_for_text("kept in this browser", "#words-note")
    options.goto("about:blank")
    wire.cut = False
    open_options(browser).wait_for("() => document.querySelector('#words input')?.value === 'spell book'")
    assert learner.get("/v1/learner/saved").json()["words"][0]["meaning"] == "spell book"


def test_the_second_click_of_a_double_click_removes_nothing(browser, learner):
    for lemma in ("pont", "rue"):
        learner.post("/v1/learner/saved", json={"lang": "fr", "lemma": lemma, "meaning": "mine"})
    before = learner.get("/v1/learner/saved").json()["words"]
    options = open_options(browser)
    options.wait_for_text("rue", "#words")
    options.click("#words button")
    options.wait_for_text("Words: 1", "#word-count")
    options.evaluate(
        "() => document.querySelector('#words button').dispatchEvent(new MouseEvent('click', {detail: 2}))"
    )
    options.click("#undo")
    options.wait_for_text("Words: 2", "#word-count")
    assert learner.get("/v1/learner/saved").json()["words"] == before


def test_restore_keeps_newer_work_offers_deleted_words_and_is_undone(browser, learner, tmp_path):
    def get_meanings():
        return {word["lemma"]: word["meaning"] for word in learner.get("/v1/learner/saved").json()["words"]}

    for lemma in ("falaise", "ruisseau"):
        learner.post("/v1/learner/saved", json={"lang": "fr", "lemma": lemma, "meaning": "old"})
    backup_path = tmp_path / "backup.json"
    backup_path.write_bytes(learner.get("/v1/learner/backup").content)
    learner.post("/v1/learner/saved", json={"lang": "fr", "lemma": "falaise", "meaning": "cliff"})
    learner.post("/v1/learner/saved", json={"lang": "fr", "lemma": "ruisseau", "saved": False})
    options = open_options(browser)
    options.choose_file("#restore-file", backup_path)
    options.wait_for_text("deleted them since: 1.", "#backup-note")
    assert "Added: 0." in options.text("#backup-note")
    assert get_meanings() == {"falaise": "cliff"}
    options.click("#restore-deleted")
    options.wait_for_text("ruisseau", "#words")
    assert get_meanings() == {"falaise": "cliff", "ruisseau": "old"}
    options.click("#undo-restore")
    options.wait_for_text("undone", "#backup-note")
    assert get_meanings() == {"falaise": "cliff"}
