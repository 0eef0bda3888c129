/** The card's box. It is in the page only while it is shown, and the page cannot look inside. */

import { element } from "../../shared/dom.js";
import { shield } from "../controls.js";
import { lineage } from "../tree.js";

/**
 * - `tip`: it has no controls, and lets the pointer through.
 * - `hovered`: it lets the pointer through until that comes over to it.
 * - `pinned`: it stays until it is dismissed.
 * @typedef {"tip" | "hovered" | "pinned"} Kind
 */
const GAP = 4;
const INDENT = 24;
const DIALOGS = ":modal, dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
const TAB_STOPS = "button, a, [tabindex='0']";

export class Panel {
  host = element("div");
  #root = this.host.attachShadow({ mode: "closed" });
  #box = element("div", { popover: "manual", role: "dialog", tabIndex: -1, dir: "ltr" });
  /** @type {Element | null} */
  #focusedBefore = null;
  #isHeld = false;

  /** @param {string} styles */
  constructor(styles) {
    this.host.dataset.lisible = "card";
    this.#root.append(element("style", {}, styles), this.#box);
    shield(this.#box, ["pointerdown", "pointerup"]);
  }

  get bounds() {
    return this.#box.getBoundingClientRect();
  }

  get hasFocus() {
    return this.#root.activeElement !== null;
  }

  get isHeld() {
    return this.#isHeld;
  }

  /** Under the pointer, the card takes clicks, and neither moves nor shrinks away from it. */
  hold() {
    if (this.#isHeld) return;
    const { width, height } = this.bounds;
    this.#isHeld = true;
    this.#box.classList.add("held");
    Object.assign(this.#box.style, { width: `${width}px`, minHeight: `${height}px` });
  }

  /**
   * @param {Element | null} near An element of the text that the card is about.
   * @param {Kind} kind
   */
  open(near, kind) {
    // Content outside a modal or full-screen element is inert, and a scripted dialog rejects focus there.
    const dialog = near && lineage(near).find((ancestor) => ancestor.matches(DIALOGS));
    const parent = dialog ?? document.documentElement;
    if (this.host.parentNode !== parent) parent.append(this.host);
    this.#isHeld = false;
    this.#box.className = `card ${kind}`;
    this.#box.style.cssText = "";
    this.#box.togglePopover(true);
  }

  /**
   * Keeps the focus on the control of the same name.
   * @param {string} title Shown in the content's slot. It tells the page no more than the colours do.
   * @param {Node[]} content
   */
  fill(title, content) {
    const focused = this.#root.activeElement;
    if (this.host.textContent !== title) this.host.textContent = title;
    this.#box.ariaLabel = title;
    this.#box.replaceChildren(...content);
    if (focused) (this.#root.getElementById(focused.id) ?? this.#box).focus({ preventScroll: true });
  }

  /**
   * @param {DOMRect} anchor
   * @param {number} right The card stays to the left of this, if it can.
   */
  place(anchor, right) {
    const { classList, style } = this.#box;
    if (this.#isHeld) {
      style.top = `${Math.min(this.bounds.top, innerHeight - this.bounds.height - GAP)}px`;
      return;
    }
    if (topClearOf(anchor, this.bounds.height) === null) classList.add("flat");
    const { left, top } = positionBy(anchor, this.bounds, right);
    Object.assign(style, { left: `${left}px`, top: `${top}px` });
  }

  focus() {
    if (!this.hasFocus) this.#focusedBefore = document.activeElement;
    this.#box.focus({ preventScroll: true });
  }

  /**
   * Focuses the next or previous control, wrapping around at either end.
   * @param {1 | -1} direction
   */
  cycleFocus(direction) {
    const elements = /** @type {HTMLElement[]} */ ([...this.#box.querySelectorAll(TAB_STOPS)]);
    const controls = elements.filter((control) => control.checkVisibility());
    if (direction < 0) controls.reverse();
    const index = controls.findIndex((control) => control === this.#root.activeElement);
    controls[(index + 1) % controls.length]?.focus();
  }

  close() {
    if (this.hasFocus && this.#focusedBefore instanceof HTMLElement) {
      this.#focusedBefore.focus({ preventScroll: true });
    }
    this.#focusedBefore = null;
    this.host.remove();
    this.#box.replaceChildren();
  }
}

/**
 * Above the line where there is room, so as to cover what has been read already; or else below it.
 * @param {DOMRect} anchor
 * @param {number} height
 * @returns {number | null} Null in a frame too short for either.
 */
function topClearOf(anchor, height) {
  if (anchor.top >= height + 2 * GAP) return anchor.top - height - GAP;
  return anchor.bottom + height + 2 * GAP <= innerHeight ? anchor.bottom + GAP : null;
}

/**
 * @param {DOMRect} anchor
 * @param {{width: number, height: number}} size
 * @param {number} right The card stays to the left of this, if it can.
 */
function positionBy(anchor, { width, height }, right) {
  const top = topClearOf(anchor, height);
  const inLine = Math.min(anchor.left - INDENT, right - width - INDENT);
  const beside = [anchor.right + GAP, anchor.left - width - GAP].find(
    (left) => left >= GAP && left + width + GAP <= right,
  );
  return {
    left: Math.max(GAP, top === null ? (beside ?? inLine) : inLine),
    top: Math.max(GAP, Math.min(top ?? anchor.bottom + GAP, innerHeight - height - GAP)),
  };
}
