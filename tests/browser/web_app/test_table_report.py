import re

from lisible.files.tables.reading import read_table
from tests.browser.harness import downloaded, wait_until
from tests.browser.web_app.using import EASY, HARD, TEXTS, drop, value
from tests.files import makers

GERMAN = "Mein Bruder fährt jeden Morgen mit dem Fahrrad zur Schule."


def test_a_refused_column_leaves_the_chooser_and_nothing_to_save(app):
    drop(app, {"a.csv": f"phrase;allemand\n{EASY};{GERMAN}".encode()})
    app.wait_for_text(EASY, "table")
    app.select("#column", "2")
    app.wait_for_text("not in French or English", "[role=alert]")
    assert (value(app, "#column"), app.text("#save-csv"), app.text("table")) == ("2", "", "")
    app.select("#column", "1")
    app.wait_for_text(EASY, "table")


def test_a_table_refused_at_once_offers_its_columns_and_sheets(app):
    book = makers.workbook(Deutsch=[["Satz", "n"], [GERMAN, 1], [GERMAN, 2]], Vide=[], Cours=[[EASY]])
    drop(app, {"a.xlsx": makers.saved(book)})
    app.wait_for_text("not in French or English", "[role=alert]")
    assert app.evaluate(TEXTS, "#column option") == ["Choose…", "Satz", "n"]
    app.select("#table-sheet", "Vide")
    app.wait_for_text("empty", "[role=alert]")
    app.select("#table-sheet", "Cours")
    app.wait_for_text(EASY, "table")


def test_the_user_names_the_header_and_a_class_sees_its_underlines(app):
    drop(app, {"a.csv": f"Que dis-tu ?\n{EASY}\n{HARD}".encode()})
    app.wait_for_text("Que dis-tu ?", "tbody")
    app.select("#header", "true")
    app.wait_for_text("Que dis-tu ?", "thead")
    app.select("#class-level", "B1")
    app.wait_for_text("underlined")
    assert "récriminations" in app.evaluate(TEXTS, "td u")


def test_french_saves_semicolons_and_offers_xlsx_for_guarded_cells(app, downloads, browser):
    cell = f"- Bonjour {browser.name} !"
    app.click("#other-language")
    drop(app, {"a.csv": f"phrase\n{cell}".encode()})
    app.wait_for_text(cell, "table")
    app.click("#save-csv")
    app.wait_for_text("cellules modifiées : 1", "[role=status]")
    saved = wait_until(lambda: downloaded(downloads, lambda data: cell.encode() in data))
    assert re.fullmatch(rf"\ufeffphrase;level;score\r\n'{cell};[ABC][12];\d,\d+\r\n", saved.decode())
    app.click(".status .notice button")
    saved = wait_until(
        lambda: downloaded(
            downloads, lambda data: b"xl/workbook.xml" in data and cell in str(read_table(data).rows)
        )
    )
    assert read_table(saved).rows[1][0] == cell
