import { byId } from "./shared.js";

/** @typedef {() => HTMLElement[]} Draw */

/** @type {Map<string, Draw>} */
const drawn = new Map();

/**
 * Fills an element, and remembers how, so that it can be drawn again in another language.
 * @param {string} id
 * @param {Draw} [content]
 */
export function draw(id, content = () => []) {
  drawn.set(id, content);
  byId(id).replaceChildren(...content());
}

/**
 * Draws an element again, and keeps the user's place in it: scrolling, focus and a list's choice.
 * @param {string} id
 * @param {Draw} [content] By default, what it held.
 */
export function redraw(id, content = drawn.get(id)) {
  const node = byId(id);
  const { scrollX, scrollY } = window;
  const sideways = node.querySelector(".scroller")?.scrollLeft ?? 0;
  const focused = node.contains(document.activeElement) ? document.activeElement?.id : "";
  const field = document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
  const chosen = node instanceof HTMLSelectElement && node.value;
  draw(id, content);
  if (chosen) node.value = chosen;
  const replacement = focused ? document.getElementById(focused) : null;
  replacement?.focus({ preventScroll: true });
  if (replacement instanceof HTMLInputElement && replacement.type === "text" && field) {
    replacement.setSelectionRange(field.selectionStart, field.selectionEnd);
  }
  node.querySelector(".scroller")?.scrollTo(sideways, 0);
  scrollTo(scrollX, scrollY);
}

export function redrawEverything() {
  for (const id of drawn.keys()) redraw(id);
}
