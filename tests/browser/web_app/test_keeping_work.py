"""The user's text and place are kept, and what is on show follows their data."""

from tests.browser.web_app.using import EASY, HARD, TEXTS, drop, paste, reload, value

PLACE = "() => [Math.round(scrollY), document.activeElement.id]"


def test_typed_text_outlives_the_example_the_other_language_and_a_reload(app):
    app.click("#text")
    app.type("Mon texte.")
    app.click("#example")
    app.wait_for_text("Le phare", ".prose")
    app.click("#other-language")
    app.wait_for_text("Mots par niveau")
    assert value(app, "#text") == "Mon texte."
    reload(app)
    assert value(app, "#text") == "Mon texte."
    assert app.evaluate("() => Object.keys(localStorage)") == ["interfaceLanguage"]


def test_a_reload_brings_back_the_report_with_its_options(app):
    app.select("#lang", "fr")
    paste(app, EASY)
    reload(app)
    app.wait_for_text(EASY, ".prose")
    assert value(app, "#lang") == "fr"


def test_a_correction_keeps_the_order_the_rows_shown_and_the_place(app):
    rows = (f"{number};Il a vu {number} chats." for number in range(300))
    drop(app, {"a.csv": "\n".join(["id;phrase", *rows]).encode()})
    app.wait_for_text("chats", "table")
    app.click("th button")
    app.click("th button")
    app.click(".more")
    app.click("#level-50")
    app.wait_for_text("50 chats", "dialog")
    scroll = app.evaluate(PLACE)[0]
    app.click("dialog [value=C1]")
    app.wait_for_text("C1", "#level-50")
    assert app.evaluate(PLACE) == [scroll, "level-50"]
    app.click("#other-language")
    app.wait_for_text("Niveau", "thead")
    assert app.evaluate(TEXTS, "td:first-child") == [str(number) for number in reversed(range(300))]


def test_a_correction_keeps_the_place_in_a_long_text(app):
    paste(app, "\n\n".join(f"Il a vu {number} chats dans la rue." for number in range(600)))
    app.click(".more")
    app.click("#sentence-500")
    scroll = app.evaluate(PLACE)[0]
    app.click("dialog [value=C1]")
    app.wait_for_text("500 chats", "#sentence-500[data-level=C1]")
    assert app.evaluate(PLACE) == [scroll, "sentence-500"]


def test_a_ranking_and_a_report_follow_a_level_set_elsewhere(app, learner):
    drop(app, {"easy.txt": EASY.encode(), "hard.txt": HARD.encode()})
    app.wait_for_text("easy.txt", "table")
    app.click("td button")
    app.wait_for_text("My level")
    app.select("#own-level", "B1")
    app.wait_for_text("for you at B1")
    learner.post("/v1/learner", json={"lang": "fr", "level": "A2"})
    app.evaluate("() => dispatchEvent(new Event('focus'))")
    app.wait_for_text("for you at A2")
    app.click(".back")
    app.wait_for_text("For you", "thead")


def test_a_double_click_removes_one_correction_and_undo_restores_it(app, learner):
    for sentence in (EASY, HARD):
        learner.post("/v1/feedback", json={"lang": "fr", "sentence": sentence, "level": "B2"})
    app.click("[href='#corrections']")
    app.wait_for_text(EASY)
    app.click("#correction-0")
    app.wait_for_text("Undo")
    app.evaluate(
        "() => document.querySelector('#correction-0').dispatchEvent(new MouseEvent('click', { detail: 2 }))"
    )
    assert app.text("#corrections-status") == ""
    assert learner.get("/v1/feedback").json()["total"] == 1
    app.press("Enter")
    app.wait_for_text("Remove", "#correction-0")
    assert [each["level"] for each in learner.get("/v1/feedback").json()["sentences"]] == ["B2", "B2"]
