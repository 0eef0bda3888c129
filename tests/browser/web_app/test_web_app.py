from tests.browser.harness import downloaded, wait_until
from tests.browser.web_app.using import EASY, HARD, TEXTS, drop, paste
from tests.files.makers import docx, srt


def test_pasted_text_is_coloured_and_stays_text(app):
    hostile = 'Il écrit <img src="x" onerror="document.title=1"> dans son cahier ce matin.'
    paste(app, f"🙂 {EASY} {HARD}\n\n{hostile}")
    assert app.evaluate(TEXTS, ".prose [data-level=A1]") == [f"🙂 {EASY}"]
    assert hostile in app.text(".prose")
    assert app.evaluate(TEXTS, ".result img") == []
    assert "insulaire" in app.text(".cloud")


def test_a_class_sees_what_is_above_it_with_a_glossary(app, learner):
    paste(app, f"{EASY} 🙂 {HARD}")
    app.select("#class-level", "B1")
    app.wait_for_text("récrimination", ".glossary")
    assert [text[-10:] for text in app.evaluate(TEXTS, ".prose .tinted")] == [HARD[-10:]]
    assert "récriminations" in app.evaluate(TEXTS, ".prose u")
    assert "chat" not in app.text(".glossary")
    assert learner.get("/v1/learner").json()["levels"]["fr"] is None


def test_a_correction_by_keyboard_is_kept_listed_and_removed(app, learner):
    paste(app, f"{HARD} {EASY}")
    app.evaluate("() => document.querySelector('#sentence-0').focus()")
    app.press("ArrowRight")
    app.press("Enter")
    app.wait_for_text(EASY, "dialog")
    app.click("dialog [value=B2]")
    app.wait_for_text(EASY, "#sentence-1[data-level=B2]")
    app.click("[href='#corrections']")
    app.wait_for_text(EASY, "#corrections-result")
    app.click("#corrections-result li button")
    app.wait_for_text("Undo")
    assert learner.get("/v1/feedback").json()["total"] == 0
    app.click("[href='#rate']")
    app.wait_for_text(EASY, "#sentence-1[data-level=A1]")


def test_a_table_sorts_and_downloads(app, tmp_path, downloads):
    path = tmp_path / "phrases.csv"
    path.write_bytes(f"id;phrase\n007;{HARD}\n008;{EASY}\n".encode("cp1252"))
    app.choose_file("#files", path)
    app.wait_for_text("007", "table")
    app.click("th:last-child button")
    assert app.evaluate(TEXTS, "td:first-child") == ["008", "007"]
    app.click("#save-csv")
    saved = wait_until(lambda: downloaded(downloads, lambda data: b"\n008;" in data))
    assert saved.decode().startswith("\ufeffid;phrase;level;score\r\n007;")


def test_dropped_files_are_ranked_and_a_bad_one_is_named(app):
    drop(app, {"hard.docx": docx([HARD]), "film.srt": srt([EASY, "Il aime le lait."]), "bad.pdf": b"\0\1"})
    app.wait_for_text("bad.pdf", ".failures")
    assert app.evaluate(TEXTS, "td:first-child") == ["film.srt", "hard.docx"]
    app.click("td button")
    app.wait_for_text("Difficulty over time")
    app.click(".back")
    app.wait_for_text("hard.docx", "table")


def test_a_long_text_is_shown_in_parts_and_printed_whole(app):
    paste(app, "\n\n".join(f"Il a vu {number} chats dans la rue." for number in range(900)))
    assert len(app.evaluate(TEXTS, ".prose p")) < 900
    app.evaluate("() => dispatchEvent(new Event('beforeprint'))")
    assert len(app.evaluate(TEXTS, ".prose p")) == 900
