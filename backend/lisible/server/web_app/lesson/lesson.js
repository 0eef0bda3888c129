// The lesson that is open in this tab. The Adapt and Handout views share it, and each change is saved.

/** @import { Lang, Level } from "../shared.js" */
/** @import { Report } from "../types.js" */
/** @import { Direction } from "./history.js" */
import { setClassLevel } from "../class-level.js";
import { keepDraft, keptDraft } from "../draft.js";
import { draw } from "../drawing.js";
import { box, button, choice, withId } from "../parts.js";
import { ask, explain } from "../server.js";
import { element, levelOption, LEVELS, t } from "../shared.js";
import { cancelSave, isUnsaved, scheduleSave, startAutosave } from "./autosave.js";
import { applyChange, clearHistory, stepHistory } from "./history.js";

const MAX_TITLE_LENGTH = 80;

/**
 * As in report/handout/types.py.
 * @typedef {{title?: string, instructions?: string, with_text: boolean, with_glossary: boolean,
 *   gloss: Record<string, string | null>, drop: string[], suggestions?: string[], exercises: string[],
 *   structure?: string, swap_items: string[], remove_items: string[], unmask: string[],
 *   scenes?: [number, number][]}} Choices
 */
/**
 * A text has `text`, and a film has `spoken`. `title` is displayed in the list of lessons.
 * @typedef {{id: string, revision: number, title: string, name: string, lang: Lang, lines: boolean,
 *   text: string, spoken: unknown[], class_level: Level, options: Record<string, string>, choices: Choices,
 *   original: string, before?: {level: Level, score: number}}} Lesson
 */

/** @type {Lesson | null} */
export let lesson = null;

/** Reopens this tab's lesson. The tab's draft has its content only while the server does not. */
export async function restoreLesson() {
  const draft = keptDraft("lesson");
  startAutosave(writeDraft);
  if (draft?.choices) {
    // The draft of an earlier version has no id, and fewer choices.
    const defaults = { id: crypto.randomUUID(), revision: 0, title: draft.name };
    lesson = { ...defaults, ...draft, choices: { ...createChoices(), ...draft.choices } };
    saveLesson();
  } else if (draft) {
    // If it has been deleted or cannot be loaded, the views link to the list of lessons.
    lesson = await loadLesson(draft.id).catch(() => null);
  }
}

function writeDraft() {
  keepDraft("lesson", lesson && (isUnsaved(lesson) ? lesson : { id: lesson.id }));
}

/**
 * @param {string} id
 * @returns {Promise<Lesson>}
 */
export function loadLesson(id) {
  return ask(`/v1/lessons/${id}`);
}

/**
 * Deletes a stored lesson, closes it if it is open, and returns its content.
 * @param {string} id
 */
export async function deleteLesson(id) {
  const openedLesson = lesson?.id === id ? lesson : null;
  const content = openedLesson ?? (await loadLesson(id));
  await cancelSave(content);
  await ask(`/v1/lessons/${id}/delete`, { json: {} });
  if (lesson === openedLesson) setLesson(null);
  return content;
}

/** @param {Lesson} storedLesson */
export function openLesson(storedLesson) {
  const isOpen = lesson?.id === storedLesson.id && lesson.revision >= storedLesson.revision;
  if (!isOpen) setLesson(storedLesson);
  location.hash = "handout";
}

/** @param {Lesson | null} nextLesson */
function setLesson(nextLesson) {
  lesson = nextLesson;
  clearHistory();
  writeDraft();
}

/** @returns {Choices} */
function createChoices() {
  const lists = { drop: [], exercises: [], swap_items: [], remove_items: [], unmask: [] };
  return { with_text: true, with_glossary: true, gloss: {}, ...lists };
}

/**
 * Starts a lesson on `report`, unless the open lesson is already on the same text.
 * @param {Report} report
 * @param {Record<string, string>} options Those that it was rated with.
 * @param {string} view
 */
export function startLesson(report, { lang, scale }, view) {
  const { film, sentences, summary, for_class } = report;
  const text = film ? "" : textOf(report);
  const spoken = film ? sentences.map((each) => [each.start_ms, each.end_ms, each.text]) : [];
  if (lesson?.original === text && `${lesson.spoken}` === `${spoken}`) {
    if (for_class && for_class.level !== lesson.class_level) changeClassLevel(for_class.level);
  } else {
    setLesson({
      id: crypto.randomUUID(),
      revision: 0,
      title: report.title || report.name || sentences[0].text.slice(0, MAX_TITLE_LENGTH),
      name: report.name,
      lang: report.lang,
      lines: report.unit === "line",
      text,
      original: text,
      spoken,
      class_level: for_class?.level ?? LEVELS[Math.max(0, LEVELS.indexOf(summary.level) - 1)],
      options: { lang, scale, lang_hint: report.lang },
      choices: { ...createChoices(), title: report.title ?? undefined },
    });
    saveLesson();
  }
  location.hash = view;
  scrollTo(0, 0);
}

/** @param {Report} report */
function textOf({ sentences, unit }) {
  const paragraphs = Map.groupBy(sentences, ({ paragraph }) => paragraph).values();
  const joined = [...paragraphs].map((each) =>
    each.map(({ text }) => text).join(unit === "line" ? "\n" : " "),
  );
  return joined.join("\n\n");
}

export function saveLesson() {
  if (lesson) scheduleSave(lesson);
}

/**
 * Applies `change` as one step of the history, and saves the lesson.
 * @param {string} label The key of the message that names the changed part.
 * @param {(lesson: Lesson) => unknown} change
 * @param {Event} [event] The input event, if the change was typed.
 */
export function changeLesson(label, change, event) {
  if (!lesson) return;
  applyChange(lesson, label, change, event);
  showHistoryStatus("");
  saveLesson();
}

/**
 * Undoes or redoes one change, and returns whether there was one.
 * @param {Direction} direction
 */
export function stepLesson(direction) {
  const label = lesson && stepHistory(lesson, direction);
  if (!label) return false;
  showHistoryStatus(t(direction === "undo" ? "appUndone" : "appRedone", t(label)));
  saveLesson();
  return true;
}

/** @param {string} text It names the change, whose effect may be visible only in the other view. */
function showHistoryStatus(text) {
  for (const status of document.querySelectorAll(".history-status")) status.textContent = text;
}

/**
 * @param {string} idPrefix
 * @param {(direction: Direction) => void} onStep
 */
export function renderHistoryControls(idPrefix, onStep) {
  /** @type {(direction: Direction, label: string) => HTMLElement} */
  const renderButton = (direction, label) =>
    withId(
      idPrefix + direction,
      button(label, () => onStep(direction), "quiet"),
    );
  return [
    element("small", { className: "history-status", role: "status" }),
    renderButton("undo", t("appUndoEdit")),
    renderButton("redo", t("appRedoEdit")),
  ];
}

/**
 * @param {Choices} choices
 * @param {string} lemma
 * @param {string | null} meaning Null keeps one that the teacher wrote earlier, or else leaves it to Lisible.
 */
export function addToGlossary(choices, lemma, meaning) {
  if (meaning !== null || !Object.hasOwn(choices.gloss, lemma)) choices.gloss[lemma] = meaning;
  choices.drop = choices.drop.filter((each) => each !== lemma);
}

/** @param {Level} level */
function changeClassLevel(level) {
  changeLesson("appClassLevel", (lesson) => {
    lesson.class_level = level;
    // Another class needs other suggestions. Dropped entries stay dropped.
    delete lesson.choices.suggestions;
  });
}

/** @param {Lesson} lesson */
export function requestFor({ name, text, lines, spoken, class_level, options, choices }) {
  return { ...options, name, text, lines, spoken, class_level, choices };
}

/**
 * @param {string} view
 * @param {() => void} onChange
 */
export function classChoice(view, onChange) {
  const levels = LEVELS.map(levelOption);
  return choice(`${view}-class`, t("appClassLevel"), levels, lesson?.class_level ?? "", (level) => {
    changeClassLevel(/** @type {Level} */ (level));
    setClassLevel(level);
    onChange();
  });
}

/**
 * Gives a function that asks the server about the lesson after a pause. Only the newest answer is shown.
 * @template Reply
 * @param {string} view
 * @param {string} path
 * @param {(reply: Reply | null) => void} show Null when there is a fault, which is then on show.
 */
export function follower(view, path, show) {
  let controller = new AbortController();
  return async function refresh(pause = 0) {
    controller.abort();
    const { signal } = (controller = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (signal.aborted || !lesson) return;
    const reply = await ask(path, { json: requestFor(lesson), signal }).catch((error) => error);
    if (signal.aborted) return;
    const failed = reply instanceof Error;
    const renderRetryButton = () =>
      withId(
        `${view}-retry`,
        button(t("appRetry"), () => refresh()),
      );
    draw(`${view}-status`, () => (failed ? [box("notice", ...explain(reply), renderRetryButton())] : []));
    show(failed ? null : reply);
  };
}
