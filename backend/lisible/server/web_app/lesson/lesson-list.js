// The Lessons view: the stored lessons, to open or delete.

/** @import { Lang, Level } from "../shared.js" */
/** @import { Lesson } from "./lesson.js" */
import { redraw } from "../drawing.js";
import { runJob } from "../jobs.js";
import { box, button, list, note, withId } from "../parts.js";
import { ask } from "../server.js";
import { byId, element, interfaceLanguage, languageName, levelTag, t } from "../shared.js";
import { flushSaves, scheduleSave } from "./autosave.js";
import { deleteLesson, loadLesson, openLesson } from "./lesson.js";

const RESULT_ID = "lessons-result";

/**
 * `deletedLesson` holds the content of a deleted lesson, so that the deletion can be undone.
 * @typedef {{id: string, title: string, lang: Lang, class_level: Level, modified_at: string,
 *   deletedLesson?: Lesson}} Summary
 */

export function showLessons() {
  runJob("lessons", async ({ signal }) => {
    await flushSaves();
    /** @type {{lessons: Summary[]}} */
    const { lessons } = await ask("/v1/lessons", { signal });
    redraw(RESULT_ID, () => [lessons.length ? list(lessons.map(renderRow)) : note(t("appNoLessons"))]);
  });
}

/**
 * A deleted lesson keeps its row, with no control where Delete was, so that a second click does nothing.
 * @param {Summary} summary
 * @param {number} index
 */
function renderRow(summary, index) {
  const { id, title, lang, class_level, modified_at, deletedLesson } = summary;
  /** @type {(action: () => Promise<void>) => () => void} */
  const createHandler = (action) => () =>
    runJob("lessons", async () => {
      await action();
      redraw(RESULT_ID);
      byId(`lesson-${index}`).focus();
    });
  const open = () => runJob("lessons", async () => openLesson(await loadLesson(id)));
  const remove = createHandler(async () => void (summary.deletedLesson ??= await deleteLesson(id)));
  const restore = createHandler(async () => {
    if (deletedLesson) scheduleSave(deletedLesson);
    await flushSaves();
    delete summary.deletedLesson;
  });
  const date = new Date(modified_at).toLocaleString(interfaceLanguage(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const heading = deletedLesson
    ? [element("s", { lang }, title), withId(`lesson-${index}`, button(t("appUndoEdit"), restore, "quiet"))]
    : [Object.assign(button(title, open, "link"), { id: `lesson-${index}`, lang })];
  const deleteButton = Object.assign(button(t("appRemove"), remove, "quiet"), {
    id: `delete-lesson-${index}`,
    ariaLabel: t("appDeleteLesson", title),
  });
  deleteButton.style.visibility = deletedLesson ? "hidden" : "";
  const details = element("small", {}, `${languageName(lang)} · ${date}`);
  return element("li", {}, levelTag(class_level), box("lesson-title", ...heading), details, deleteButton);
}
