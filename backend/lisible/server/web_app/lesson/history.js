// One undo history for every change to a lesson. It replaces the native history of the lesson's text fields.

/** @import { Lesson } from "./lesson.js" */

/**
 * `label` is the key of the message that names the changed part of the lesson.
 * @typedef {{label: string, state: Pick<Lesson, "text" | "choices" | "class_level">}} Entry
 */
/** @typedef {"undo" | "redo"} Direction */

const MAX_ENTRY_COUNT = 500;
const TYPING_INPUT_TYPE = /^(insert(?=Text|CompositionText)|delete(?=Content))/;
const CARET_KEY = /^(Arrow|Page|Home|End|Tab|Enter)/;

/** @type {Record<Direction, Entry[]>} */
const stacks = { undo: [], redo: [] };
/** Consecutive keystrokes with the same group share one entry. */
let typingGroup = "";

export function clearHistory() {
  Object.assign(stacks, { undo: [], redo: [] });
  typingGroup = "";
}

/**
 * Applies `change` to `lesson`, and records the previous state unless it is the same.
 * @param {Lesson} lesson
 * @param {string} label
 * @param {(lesson: Lesson) => unknown} change
 * @param {Event} [event] The input event that caused the change, if it was typed.
 */
export function applyChange(lesson, label, change, event) {
  const entry = createEntry(lesson, label);
  change(lesson);
  if (JSON.stringify(entry) === JSON.stringify(createEntry(lesson, label))) return;
  const inputKind = event instanceof InputEvent && TYPING_INPUT_TYPE.exec(event.inputType)?.[0];
  const group = inputKind ? `${label}:${inputKind}` : "";
  if (!group || group !== typingGroup) stacks.undo.push(entry);
  if (stacks.undo.length > MAX_ENTRY_COUNT) stacks.undo.shift();
  stacks.redo = [];
  typingGroup = group;
}

/**
 * Restores the adjacent state into `lesson`, and returns its label, or undefined if there is none.
 * @param {Lesson} lesson
 * @param {Direction} direction
 */
export function stepHistory(lesson, direction) {
  const entry = stacks[direction].pop();
  if (!entry) return undefined;
  stacks[direction === "undo" ? "redo" : "undo"].push(createEntry(lesson, entry.label));
  Object.assign(lesson, entry.state);
  typingGroup = "";
  return entry.label;
}

/**
 * Calls `onStep` for the undo and redo shortcuts and menu commands, while `view` is displayed.
 * @param {HTMLElement} view
 * @param {(direction: Direction) => void} onStep
 */
export function bindHistoryCommands(view, onStep) {
  view.addEventListener("pointerdown", () => (typingGroup = ""));
  view.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (!view.hidden) onStep(event.inputType === "historyUndo" ? "undo" : "redo");
  });
  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (isShortcut || CARET_KEY.test(event.key)) typingGroup = "";
    if (view.hidden || !isShortcut || !/^[zy]$/i.test(event.key)) return;
    event.preventDefault();
    onStep(event.shiftKey || event.key.toLowerCase() === "y" ? "redo" : "undo");
  });
}

/**
 * @param {Lesson} lesson
 * @param {string} label
 * @returns {Entry}
 */
function createEntry({ text, choices, class_level }, label) {
  return { label, state: { text, choices: structuredClone(choices), class_level } };
}
