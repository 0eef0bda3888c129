/** @import { Level } from "../shared/levels.js" */
import { element } from "../shared/dom.js";
import { interfaceLanguage, t } from "../shared/i18n.js";
import { levelName, LEVELS } from "../shared/levels.js";
import { PALETTE } from "../shared/palette.js";

/** Fills in the text that `data-text` and `data-label` name, and hands the palette to the style sheets. */
export function preparePage() {
  const root = document.documentElement;
  root.lang = interfaceLanguage();
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = t(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = t(node.getAttribute("data-label") ?? "");
    Object.assign(node, { ariaLabel: label, title: label }, node.matches("input") && { placeholder: label });
  }
  const { light, dark } = PALETTE;
  for (const level of LEVELS) {
    root.style.setProperty(`--${level}`, `light-dark(${light.tints[level]}, ${dark.tints[level]})`);
  }
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}`);
  return /** @type {Kind} */ (node);
}

/**
 * Sets an element's text, and hides the element when there is none.
 * @param {string} id
 * @param {string} text
 */
export function showText(id, text) {
  const node = byId(id);
  // Setting the same text again would make a screen reader repeat it.
  if (node.textContent !== text) node.textContent = text;
  node.hidden = !text;
}

/**
 * @template {HTMLElement} Node
 * @param {Node} node
 * @param {Level} level
 */
export function tinted(node, level) {
  node.classList.add("tinted");
  node.style.setProperty("--tint", `var(--${level})`);
  return node;
}

/** @param {Level} level */
export function levelTag(level) {
  return tinted(element("span", { className: "tag", title: levelName(level) }, level), level);
}

/** @param {Level} level */
export function levelOption(level) {
  return new Option(`${level} – ${levelName(level)}`, level);
}

/**
 * Redraws a list without losing the keyboard's place among controls that have an id.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} items
 */
export function replaceKeepingFocus(list, items) {
  const focused = list.contains(document.activeElement) ? document.activeElement?.id : "";
  list.replaceChildren(...items);
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * Runs what the user asked for, and shows the text that it gives, or why it failed.
 * @param {string} noteId
 * @param {() => Promise<unknown>} action
 */
export async function report(noteId, action) {
  const outcome = await action().catch((error) => error);
  const failed = outcome instanceof Error;
  byId(noteId).classList.toggle("error", failed);
  if (failed) showText(noteId, outcome.message);
  else showText(noteId, typeof outcome === "string" ? outcome : "");
}
