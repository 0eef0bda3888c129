"""A teacher edits a lesson, undoes changes, and finds the lesson again later."""

import pytest

from tests.browser.harness import wait_until
from tests.browser.web_app.test_lessons import MIDDLE_OF, adapt, report_for_a2
from tests.browser.web_app.using import TEXTS, drop, paste, reload, value
from tests.handout.texts import STORY
from tests.learner.test_word_lists import workbook

HARD_WORDS = "abyss anguish beacon blizzard brook burrow canopy chasm cinder dusk ember fern gale grove"
LONG_TEXT = "\n\n".join(f"They talked about the {word} all day." for word in HARD_WORDS.split())
GET_CENTER = """(selector) => {
  const node = document.querySelector(selector);
  node.scrollIntoView({ block: "center" });
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}"""
SET_FAILING_PATH = """(path) => {
  window.nativeFetch ??= fetch;
  window.fetch = (url, options) =>
    path && url.startsWith(path) ? Promise.reject(new TypeError("offline")) : nativeFetch(url, options);
}"""


def open_handout(app, text=STORY):
    report_for_a2(app, text)
    app.click("#start-handout")
    app.wait_for_text("Glossary", "#glossary-card")


def get_glossary(app):
    return app.evaluate(TEXTS, "#sheet .sheet-glossary td:first-child")


def get_items(app):
    return [text.partition(" ")[2] for text in app.evaluate(TEXTS, "#sheet .sheet-item")]


def replace_text(app, selector, text):
    app.click(selector)
    app.press("Control+a")
    app.type(text)


def load_lessons(server):
    summaries = server.client.get("/v1/lessons").json()["lessons"]
    return [server.client.get(f"/v1/lessons/{summary['id']}").json() for summary in summaries]


def open_lesson_in_new_tab(browser, server):
    tab = browser.open(f"{server.url}/#lessons")
    tab.wait_for_text("The lighthouse", "#lessons-result")
    tab.click("#lesson-0")
    tab.wait_for_text("Glossary", "#glossary-card")
    return tab


def test_a_workbook_report_leaves_the_handout_intact(app):
    open_handout(app)
    rows = [["text"], ["We like the sea."]]
    drop(app, {"book.xlsx": workbook(First=rows, Second=rows)})
    wait_until(lambda: value(app, "#table-sheet") == "First")
    app.click("[href='#handout']")
    app.wait_for_text("reluctant", "#sheet")
    element_ids = app.evaluate("() => [...document.querySelectorAll('[id]')].map(({ id }) => id)")
    assert len(element_ids) == len(set(element_ids))


def test_a_pruned_glossary_does_not_grow_after_a_text_edit(app):
    open_handout(app, LONG_TEXT)
    first, second, *expected = get_glossary(app)
    app.click("#drop-0")
    app.click("[href='#adapt']")
    app.wait_for_text("Still above the class")
    app.evaluate(
        """(text) => {
          const field = document.querySelector("#editor-text");
          field.value = text;
          field.dispatchEvent(new Event("input"));
        }""",
        LONG_TEXT.replace(first, "cat").replace(second, "dog"),
    )
    app.click("#to-handout")
    app.wait_for_text("the dog", "#sheet")
    assert get_glossary(app) == expected


def test_a_second_click_removes_nothing_and_the_entry_can_be_restored(app):
    open_handout(app, LONG_TEXT)
    glossary = get_glossary(app)
    position = app.evaluate(GET_CENTER, "#drop-1")
    app.click_at(*position)
    wait_until(lambda: glossary[1] not in get_glossary(app))
    app.click_at(*position)
    assert app.evaluate(TEXTS, ".entry s") == [glossary[1]]
    app.click(".entry.removed button")
    wait_until(lambda: get_glossary(app) == glossary)


def test_focus_stays_in_the_glossary_after_its_last_entry_is_removed(app):
    open_handout(app, "We like the sea. She is reluctant to go.")
    app.click("#drop-0")
    wait_until(lambda: not get_glossary(app))
    assert app.evaluate("() => document.activeElement.matches('#glossary-card *')")


def test_arrow_keys_preview_the_add_menu_and_enter_adds_one_word(app):
    open_handout(app, LONG_TEXT)
    glossary = get_glossary(app)
    app.evaluate("() => document.querySelector('#add-word').focus()")
    app.press("ArrowDown")
    app.press("ArrowDown")
    selected_word = value(app, "#add-word")
    app.press("Enter")
    wait_until(lambda: selected_word in get_glossary(app))
    assert set(get_glossary(app)) == {*glossary, selected_word}


def test_undo_reverts_a_gloss_before_an_earlier_text_edit(app, live_server):
    adapt(app)
    app.click("#editor-text")
    app.press("Control+End")
    app.type(" It was a blizzard.")
    app.wait_for_text("blizzard", "#adapt-above")
    app.click_at(*app.evaluate(MIDDLE_OF, "reluctant"))
    app.wait_for_text("Gloss", "#offer")
    app.click("#offer .gloss")
    app.click("#offer .gloss")
    wait_until(lambda: load_lessons(live_server)[0]["choices"]["gloss"])
    app.press("Control+z")
    wait_until(lambda: not load_lessons(live_server)[0]["choices"]["gloss"])
    assert value(app, "#editor-text") == f"{STORY} It was a blizzard."
    app.click("#undo")
    assert value(app, "#editor-text") == STORY
    app.press("Control+Shift+z")
    assert value(app, "#editor-text") == f"{STORY} It was a blizzard."


def test_undo_in_the_handout_reverts_each_kind_of_change(app):
    open_handout(app)
    sheets = [app.text("#sheet")]
    for change, is_applied in (
        (lambda: replace_text(app, "#handout-title", "Week 3"), lambda sheet: "Week 3" in sheet),
        (lambda: replace_text(app, "#meaning-0", "my own"), lambda sheet: "my own" in sheet),
        (lambda: app.click("#exercise-words"), lambda sheet: "Answers" in sheet),
        (lambda: app.select("#handout-class", "C2"), lambda sheet: sheet != sheets[-1]),
    ):
        change()
        wait_until(lambda is_applied=is_applied: is_applied(app.text("#sheet")))
        sheets.append(app.text("#sheet"))
    for expected in reversed(sheets[:-1]):
        app.click("#handout-undo")
        wait_until(lambda expected=expected: app.text("#sheet") == expected)
    assert (value(app, "#handout-title"), value(app, "#handout-class")) == ("The lighthouse", "A2")


def test_an_exercise_item_is_swapped_and_another_removed(app):
    open_handout(app, f"{STORY} He was reluctant to swim in the sea.")
    app.click("#exercise-words")
    app.wait_for_text("Swap", "#items-card")
    items = get_items(app)
    app.click("#items-card [aria-disabled=false]")
    wait_until(lambda: get_items(app) != items)
    swapped_items = get_items(app)
    assert len(set(swapped_items) - set(items)) == len(set(items) - set(swapped_items)) == 1
    app.click("#remove-item-0")
    wait_until(lambda: get_items(app) == swapped_items[1:])


def test_a_masked_word_is_listed_and_restored(app):
    open_handout(app, f"{STORY} The bitch fed her puppies.")
    assert "The […] fed" in app.text("#sheet")
    assert "The bitch fed her puppies." in app.text("#masking-card")
    app.click("#unmask-0")
    app.wait_for_text("The bitch fed", "#sheet")


def test_the_class_level_survives_a_reload(app):
    report_for_a2(app)
    reload(app)
    app.wait_for_text("Above A2")
    app.select("#class-level", "")
    wait_until(lambda: "Above A2" not in app.text())
    reload(app)
    paste(app, STORY)
    assert value(app, "#class-level") == ""


@pytest.mark.parametrize("control", ["#print-handout", "#handout-retry"])
def test_a_failed_request_keeps_the_sheet_and_is_retried(app, control):
    open_handout(app)
    app.evaluate("() => { window.print = () => (window.printed = sheet.innerText); }")
    app.evaluate(SET_FAILING_PATH, "/v1/handout")
    app.click("#exercise-words")
    app.wait_for_text("Try again", "#handout-status")
    assert "reluctant" in app.text("#sheet")
    app.evaluate(SET_FAILING_PATH, "")
    app.click(control)
    app.wait_for_text("Answers", "#sheet")
    assert app.text("#handout-status") == ""
    assert ("Answers" in app.evaluate("() => window.printed ?? ''")) == (control == "#print-handout")


def test_a_lesson_outlives_its_tab_until_it_is_deleted(app, browser, live_server):
    tab = browser.open(f"{live_server.url}/")
    tab.wait_for_text("How hard is it?")
    open_handout(tab)
    replace_text(tab, "#meaning-0", "my own")
    tab.wait_for_text("my own", "#sheet")
    tab.close()
    tab = open_lesson_in_new_tab(browser, live_server)
    assert "my own" in tab.text("#sheet")
    tab.click("[href='#lessons']")
    tab.wait_for("() => !document.querySelector('.working')")
    tab.click("#delete-lesson-0")
    tab.wait_for_text("Undo", "#lessons-result")
    assert load_lessons(live_server) == []
    tab.click("#lesson-0")
    [lesson] = wait_until(lambda: load_lessons(live_server))
    assert "my own" in lesson["choices"]["gloss"].values()


def test_a_lesson_deleted_elsewhere_is_not_restored_by_a_reload(app, live_server):
    open_handout(app)
    app.wait_for("() => !sessionStorage.lesson.includes('Anna')")
    [lesson] = load_lessons(live_server)
    live_server.client.post(f"/v1/lessons/{lesson['id']}/delete", json={})
    reload(app)
    app.click("[href='#lessons']")
    app.wait_for_text("no lessons yet")


def test_a_failed_save_is_reported_and_retried(app, live_server):
    open_handout(app)
    app.evaluate(SET_FAILING_PATH, "/v1/lessons")
    replace_text(app, "#meaning-0", "my own")
    app.wait_for_text("not saved", "#autosave-status")
    app.evaluate(SET_FAILING_PATH, "")
    app.click("#autosave-status button")
    wait_until(lambda: not app.text("#autosave-status"))
    assert "my own" in load_lessons(live_server)[0]["choices"]["gloss"].values()


def test_edits_in_two_tabs_are_both_kept(app, browser, live_server):
    open_handout(app)
    app.wait_for("() => !sessionStorage.lesson.includes('Anna')")
    other_tab = open_lesson_in_new_tab(browser, live_server)
    other_tab.click("#exercise-matching")
    wait_until(lambda: load_lessons(live_server)[0]["choices"]["exercises"])
    app.click("#exercise-words")
    app.wait_for_text("another tab", "#autosave-status")
    exercises = [lesson["choices"]["exercises"] for lesson in load_lessons(live_server)]
    assert exercises == [["words"], ["matching"]]
