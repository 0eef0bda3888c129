// Removable rows. A removed row keeps its position and has no control where × was, so that a second click,
// however late, removes nothing else.

import { button, withId } from "../parts.js";
import { byId, element, t } from "../shared.js";

/**
 * @param {string} id
 * @param {HTMLElement} label
 * @param {HTMLElement} control Displayed below `label`.
 * @param {{id: string, label: string}} removal The id and accessible name of the × button.
 * @param {() => void} onRemove It must render the row again before it returns.
 */
export function renderRow(id, label, control, removal, onRemove) {
  const removeButton = withId(removal.id, button("×", focusRowAfter(id, onRemove), "quiet"));
  removeButton.title = removeButton.ariaLabel = removal.label;
  return element("div", { id, className: "entry", tabIndex: -1 }, label, removeButton, control);
}

/**
 * @param {string} id
 * @param {HTMLElement} label
 * @param {() => void} onRestore It must render the row again before it returns.
 */
export function renderRemovedRow(id, label, onRestore) {
  const restoreButton = withId(`restore-${id}`, button(t("appPutBack"), focusRowAfter(id, onRestore)));
  return element("div", { id, className: "entry removed", tabIndex: -1 }, label, restoreButton);
}

/**
 * Returns a click handler. The row takes the focus, so that a repeated Enter does not reverse `action`.
 * @param {string} id
 * @param {() => void} action
 */
function focusRowAfter(id, action) {
  return () => {
    byId(id).focus({ preventScroll: true });
    action();
  };
}
