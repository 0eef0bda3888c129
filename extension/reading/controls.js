/** The small parts that the card and the player's panel are made of. */

import { element } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { PALETTE } from "../shared/palette.js";

/** @import { Level } from "../shared/levels.js" */

/**
 * @typedef {object} Action
 * @property {string} key The one key that runs it, in a card with the focus. None is one of YouTube's.
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [isOn] For an action that a second press takes back.
 */
const CLICKS = ["click", "dblclick", "mousedown", "mouseup"];
const CONTROLS = "button, summary, a";
const CONTROL_KEYS = [" ", "Enter"];

/**
 * Gives an element a level's colour, in the card's own light or dark scheme.
 * @template {HTMLElement} Tinted
 * @param {Tinted} tinted
 * @param {Level} level
 */
export function tint(tinted, level) {
  tinted.style.setProperty(
    "--tint",
    `light-dark(${PALETTE.light.tints[level]}, ${PALETTE.dark.tints[level]})`,
  );
  return tinted;
}

/** @param {Level} level */
export function chip(level) {
  return tint(element("span", { className: "chip" }, level), level);
}

export function offensiveLabel() {
  return element("span", { className: "offensive" }, t("cardOffensive"));
}

/**
 * A button that only the user can press, and no script.
 * @param {string} id
 * @param {(event: MouseEvent) => unknown} run
 * @param {...(Node | string)} children
 */
export function stepButton(id, run, ...children) {
  const built = element("button", { id, type: "button" }, ...children);
  built.addEventListener("click", (event) => event.isTrusted && run(event));
  return built;
}

/**
 * The same, but a double click counts once: its second half would take back the first.
 * @param {string} id
 * @param {() => unknown} run
 * @param {...(Node | string)} children
 */
export function button(id, run, ...children) {
  return stepButton(id, ({ detail }) => detail > 1 || run(), ...children);
}

/** @param {Action} action */
export function actionButton({ key, label, run, isOn }) {
  const built = button(`key-${key}`, run, label, element("kbd", { ariaHidden: "true" }, key.toUpperCase()));
  built.ariaKeyShortcuts = key;
  if (isOn !== undefined) built.ariaPressed = String(isOn);
  return built;
}

/**
 * @param {string} className
 * @param {...(Node | string | null | undefined | false)} children Those that are missing are left out.
 */
export function row(className, ...children) {
  return element("div", { className }, ...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Keeps what is meant for our controls from the page, and leaves the page all its keys.
 * @param {HTMLElement} box
 * @param {string[]} otherEvents Kept from the page like the clicks.
 */
export function shield(box, otherEvents) {
  for (const type of [...CLICKS, ...otherEvents]) {
    box.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    box.addEventListener(type, (event) => {
      if (!CONTROL_KEYS.includes(event.key) || !isForControl(event)) return;
      event.stopPropagation();
      // Each auto-repeat of Enter would click the control again.
      if (event.repeat) event.preventDefault();
    });
  }
  // A control that a click had focused would take the next Space, which is meant to pause or scroll.
  box.onmousedown = (event) => {
    if (!isForControl(event)) return;
    event.preventDefault();
    if (!document.hasFocus()) window.focus();
  };
}

/** @param {Event} event */
function isForControl({ target }) {
  return target instanceof Element && target.closest(CONTROLS) !== null;
}
