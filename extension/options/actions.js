/** What the user does to their words: its outcome, and the way to undo it. */

import { element } from "../shared/dom.js";
import { byId, report } from "../ui/page.js";

export const NOTE = "words-note";

/** The outcome of the action that Undo would revert, while Undo is offered. */
let undoableOutcome = "";

/**
 * Runs an action on the lists, and shows its outcome. An offered Undo stays until another replaces it.
 * @param {() => Promise<unknown>} action
 */
export function act(action) {
  return report(NOTE, async () => {
    const outcome = await action();
    return typeof outcome === "string" ? outcome : undoableOutcome;
  });
}

/**
 * @param {string} outcome Describes what `undo` reverts.
 * @param {() => Promise<unknown>} undo It stays on offer if it fails.
 * @returns {HTMLButtonElement} The Undo button.
 */
export function offerUndo(outcome, undo) {
  const button = byId("undo", HTMLButtonElement);
  undoableOutcome = outcome;
  button.onclick = () =>
    act(async () => {
      button.disabled = true;
      const result = await undo().finally(() => (button.disabled = false));
      undoableOutcome = "";
      button.hidden = true;
      return result;
    });
  button.hidden = false;
  button.title = outcome;
  return button;
}

/**
 * A button that takes its row away. The next row moves under the pointer, so a double click counts once.
 * @param {string} label
 * @param {() => unknown} remove
 */
export function removeButton(label, remove) {
  return element("button", { className: "quiet", onclick: (event) => event.detail > 1 || remove() }, label);
}
