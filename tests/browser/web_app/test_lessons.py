"""A teacher reads a text's grammar, adapts the text, and makes its handout."""

import io

import docx

from tests.browser.harness import downloaded, wait_until
from tests.browser.web_app.using import TEXTS, drop, paste, reload, value
from tests.files.makers import srt
from tests.handout.texts import STORY

MIDDLE_OF = """(word) => {
  const text = document.querySelector("#editor-marks").firstChild;
  const range = new Range();
  range.setStart(text, text.data.indexOf(word));
  range.setEnd(text, text.data.indexOf(word) + word.length);
  const { x, y, width, height } = range.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}"""


def report_for_a2(app, text=STORY):
    paste(app, text)
    app.select("#class-level", "A2")
    app.wait_for_text("Above A2")


def adapt(app, text=STORY):
    report_for_a2(app, text)
    app.click("#start-adapt")
    app.wait_for_text("Still above the class")


def hard_words(app):
    return app.highlights().get("adapt-hard", [])


def test_a_report_names_grammar_and_expressions_and_shows_one_structure(app):
    report_for_a2(app)
    assert "put up with" in app.evaluate(TEXTS, ".prose u")
    assert "put up with" in app.text(".expressions")
    assert "Passive" in app.text(".grammar")
    app.select("#structure", "passive")
    assert app.evaluate(TEXTS, ".text .prose .sentence") == ["The tower was built by her grandfather."]
    app.click(".text .prose .sentence")
    app.wait_for_text("Passive", "dialog")
    assert app.evaluate(TEXTS, "#sentence-text b") == ["was built"]
    app.press("Escape")
    app.click(".expressions .link")
    app.press("Enter")
    app.wait_for_text("put up with", "dialog .list")
    assert value(app, "#structure") == ""


def test_a_clicked_word_is_replaced_and_that_is_undone(app, learner):
    text = STORY.replace("She is", "🙂 She is")
    lookup = {"lang": "en", "sentence": "She is reluctant.", "start": 7, "end": 16}
    easier = learner.post("/v1/lookup", json=lookup).json()["wording"][0]
    adapt(app, text)
    assert "reluctant" in hard_words(app)
    app.click_at(*app.evaluate(MIDDLE_OF, "reluctant"))
    app.wait_for_text(easier, "#offer")
    app.click("#offer .put")
    assert value(app, "#editor-text") == text.replace("reluctant", easier)
    wait_until(lambda: "reluctant" not in app.text("#adapt-above"))
    app.press("Control+z")
    wait_until(lambda: "reluctant" in hard_words(app))
    assert value(app, "#editor-text") == text


def test_the_level_follows_typing_and_the_draft_survives_a_reload(app):
    adapt(
        app, "Notwithstanding the remonstrances of residents, the surreptitious ordinance was duly ratified."
    )
    before = app.text("#before")
    app.click("#editor-text")
    app.press("Control+a")
    app.type("I have a small cat.")
    app.wait_for_text("A1", "#now")
    reload(app)
    app.click("[href='#adapt']")
    app.wait_for_text("No word, expression or structure", "#adapt-above")
    assert (value(app, "#editor-text"), app.text("#before")) == ("I have a small cat.", before)
    app.click("#original")
    wait_until(lambda: "surreptitious" in hard_words(app))
    app.click("#undo")
    assert value(app, "#editor-text") == "I have a small cat."


def test_the_handout_follows_the_teachers_choices_into_the_docx(app, downloads):
    adapt(app)
    app.click("#to-handout")
    app.wait_for_text("reluctant", "#sheet table")
    first, second, *_ = app.evaluate(TEXTS, ".entry b")
    app.click("#drop-0")
    wait_until(lambda: app.evaluate(TEXTS, "#sheet td")[0] == second)
    for field, text in (("#meaning-0", "<i>mine</i>"), ("#handout-title", "Week 3")):
        app.click(field)
        app.press("Control+a")
        app.type(text)
    app.click("#exercise-words")
    app.click("#save-docx")
    app.wait_for_text("Answers", "#sheet")
    data = wait_until(lambda: downloaded(downloads, lambda data: b"word/document.xml" in data))
    document = docx.Document(io.BytesIO(data))
    assert [each.text for each in document.paragraphs] == app.evaluate(TEXTS, "#sheet :is(h2, h3, h4, p)")
    assert document.paragraphs[0].text == "Week 3"
    assert [cell.text for cell in document.tables[0].rows[0].cells] == [second, "<i>mine</i>"]
    app.select("#add-word", first)
    app.wait_for_text(first, "#sheet table")


def test_a_films_handout_has_only_the_chosen_scenes(app):
    lines = [
        "She is reluctant to leave it.",
        *(f"We saw {number} cats in the street." for number in range(99)),
    ]
    drop(app, {"film.srt": srt(lines)})
    app.wait_for_text("My class")
    app.click("#start-handout")
    app.wait_for_text("to leave it", "#sheet")
    assert "98 cats" not in app.text("#sheet")
    app.click(".scene-list label:last-child input")
    app.click("#scene-0")
    wait_until(lambda: "to leave it" not in app.text("#sheet"))
    assert "98 cats" in app.text("#sheet")


def test_print_leaves_out_the_teachers_level_the_transcript_and_the_controls(app, learner):
    learner.post("/v1/learner", json={"lang": "en", "level": "C1"})
    drop(app, {"film.srt": srt(["She is reluctant to leave it.", "We like the sea."])})
    app.wait_for_text("C1", ".own-fit")
    app.click("#start-handout")
    app.wait_for_text("We like the sea.", "#sheet")
    app.evaluate("() => { document.querySelector('[media=print]').media = 'all'; }")
    wait_until(lambda: app.text().split() == app.text("#sheet").split())
    app.evaluate("() => { location.hash = 'rate'; }")
    app.wait_for_text("Difficulty over time")
    assert app.text(".own-fit") == app.text(".script") == ""
