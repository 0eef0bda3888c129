// Saves lessons to the server as they change. At most one save request is in flight.

/** @import { Lesson } from "./lesson.js" */
import { draw } from "../drawing.js";
import { box, button } from "../parts.js";
import { ask, explain } from "../server.js";
import { element, ServerError, t } from "../shared.js";

const STATUS_ID = "autosave-status";

/**
 * Lessons with changes that the server has not acknowledged, each with a token for its latest change.
 * @type {Map<Lesson, object>}
 */
const unsavedLessons = new Map();
let saveQueue = Promise.resolve();
let hasFailed = false;
let onStateChange = () => {};

/** @param {() => void} listener Called when a lesson's id, revision or saved state changes. */
export function startAutosave(listener) {
  onStateChange = listener;
  addEventListener("beforeunload", (event) => unsavedLessons.size && event.preventDefault());
  addEventListener("pagehide", () => {
    // The page cannot report a failure any more. After a reload, the tab's draft is saved instead.
    for (const lesson of unsavedLessons.keys()) sendLesson(lesson, true).catch(() => {});
  });
  addEventListener("focus", flushSaves);
}

/** @param {Lesson} lesson */
export function isUnsaved(lesson) {
  return unsavedLessons.has(lesson);
}

/** @param {Lesson} lesson */
export function scheduleSave(lesson) {
  unsavedLessons.set(lesson, {});
  onStateChange();
  flushSaves();
}

/** @param {Lesson} lesson */
export function cancelSave(lesson) {
  unsavedLessons.delete(lesson);
  return saveQueue;
}

/** Resolves when every unsaved lesson has been saved, or its failure has been displayed. */
export function flushSaves() {
  return (saveQueue = saveQueue.then(saveLessons));
}

async function saveLessons() {
  for (const [lesson, changeToken] of unsavedLessons) {
    try {
      await saveOrCopy(lesson);
      if (unsavedLessons.get(lesson) === changeToken) unsavedLessons.delete(lesson);
      onStateChange();
    } catch (error) {
      hasFailed = true;
      const message = () => element("p", { role: "alert" }, t("appLessonNotSaved"));
      const cause = /** @type {Error} */ (error);
      draw(STATUS_ID, () => [box("notice", message(), ...explain(cause), button(t("appRetry"), flushSaves))]);
    }
  }
  if (hasFailed && !unsavedLessons.size) {
    hasFailed = false;
    draw(STATUS_ID);
  }
}

/**
 * If another tab has saved `lesson` since this one loaded it, both versions are kept.
 * @param {Lesson} lesson
 */
async function saveOrCopy(lesson) {
  try {
    await sendLesson(lesson);
  } catch (error) {
    if (!(error instanceof ServerError && error.code === "lesson_conflict")) throw error;
    lesson.id = crypto.randomUUID();
    await sendLesson(lesson);
    draw(STATUS_ID, () => {
      const closeButton = button(t("appClose"), () => draw(STATUS_ID), "quiet");
      return [box("notice", element("p", { role: "status" }, t("appLessonCopied")), closeButton)];
    });
  }
}

/**
 * @param {Lesson} lesson
 * @param {boolean} [keepalive]
 */
function sendLesson(lesson, keepalive) {
  lesson.revision++;
  onStateChange();
  return ask(`/v1/lessons/${lesson.id}`, { json: lesson, keepalive });
}
