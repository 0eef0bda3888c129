/** The one card of a frame: what it is about, where it stands, and when it is shown. */

import { Painter } from "../paint/painter.js";
import { boxesOf } from "../ranges.js";
import { getActiveElement, isEditable } from "../tree.js";
import { Explanation } from "./explanation.js";
import { followKeys } from "./keyboard.js";
import { followText } from "./lifetime.js";
import { Panel } from "./panel.js";
import { followPointer } from "./pointer.js";
import { contains, elementOf, offeredTargets, placeOf, sentenceOf, stepFrom } from "./targets.js";

/** @import { Mark } from "../paint/painter.js" */
/** @import { Kind } from "./panel.js" */
/** @import { Target } from "./targets.js" */

/** @typedef {{title: string, render: (redraw: () => void) => Node[]}} Content */

const SCREEN_MARGIN = 80;
/** The toolbar's popup, and the icons that may stand between its own and the window's edge. */
const POPUP_WIDTH = 520;

export class Card {
  /** @type {Target | null} */
  target = null;
  anchor = new DOMRect();
  /** Whether the card shows a placeholder. A click on the page does not close it then. */
  isLoading = false;
  /** @type {Kind | null} */
  #mode = null;
  /** @type {Explanation | null} */
  #explanation = null;
  /** @type {() => void} */
  #onClose = () => {};
  #targetTop = 0;
  #isBesidePopup = false;
  #painter;

  /**
   * @param {string} styles
   * @param {Event | null} missed What the pointer did last, while the card was loading.
   * @param {AbortSignal} signal
   */
  constructor(styles, missed, signal) {
    this.panel = new Panel(styles);
    this.#painter = new Painter(signal);
    followPointer(this, missed, signal);
    followKeys(this, signal);
    followText(this, signal);
    const follow = () => this.isPinned && this.#place();
    addEventListener("scroll", follow, { capture: true, passive: true, signal });
    signal.addEventListener("abort", () => this.close());
  }

  get isPinned() {
    return this.#mode === "pinned";
  }

  get isHovered() {
    return this.#mode === "tip" || this.#mode === "hovered";
  }

  get targetInPage() {
    return this.target && elementOf(this.target)?.isConnected ? this.target : null;
  }

  /** Whether the text has moved from under the card. */
  get hasMoved() {
    return this.target !== null && lineOf(this.target).top !== this.#targetTop;
  }

  /** @param {DOMPointReadOnly} point */
  isEnterable(point) {
    return this.#mode === "hovered" && contains(this.panel.bounds, point, 4);
  }

  /**
   * Starts to look up what the card would say. Nothing is drawn unless the card opens with it.
   * @param {Target} target
   */
  prepare(target) {
    const explanation = new Explanation(target, () => {
      if (this.#explanation !== explanation) return;
      this.panel.fill(explanation.title, explanation.render());
      this.#place();
      this.#mark();
    });
    return explanation;
  }

  /**
   * @param {Target} target
   * @param {DOMRect} anchor
   * @param {Kind} kind
   * @param {Explanation} [prepared] It may be about what was at the same place a moment ago.
   */
  hover(target, anchor, kind, prepared) {
    this.#reset(kind, target);
    this.anchor = anchor;
    this.#explain(target, prepared?.isAbout(target) ? prepared : undefined);
  }

  /**
   * Scrolls to a sentence, marks it, and gives its card the focus.
   * @param {Target} target
   * @param {{isBesidePopup?: boolean}} [options]
   */
  visit(target, { isBesidePopup = false } = {}) {
    bringIntoView(target);
    this.#reset("pinned", target);
    this.#isBesidePopup = isBesidePopup;
    this.#explain(target);
  }

  /** @returns {boolean} Whether there is a sentence to open it on. */
  openForKeyboard() {
    const target = this.targetInPage ?? stepFrom(offeredTargets(), null, 1);
    if (target) this.visit(target);
    return Boolean(target);
  }

  /**
   * Follows the card's own text into the place where it has been redrawn.
   * @param {Target | null} target
   */
  moveTo(target) {
    if (this.target) this.#painter.erase(this.target.block);
    this.target = target;
    this.#targetTop = target ? lineOf(target).top : 0;
    this.#mark();
  }

  /**
   * Shows `placeholder` at once, and `content` when it resolves, unless the card has been closed or reused.
   * Only the placeholder takes the focus, and never from an editable element.
   * @param {object} view
   * @param {Content} view.placeholder
   * @param {Promise<Content>} view.content
   * @param {Element | null} view.near
   * @param {DOMRect} view.anchor
   * @param {() => void} view.onClose
   */
  async present({ placeholder, content, near, anchor, onClose }) {
    /** @param {Content} shown */
    const draw = (shown) => {
      this.panel.fill(
        shown.title,
        shown.render(() => draw(shown)),
      );
      this.#place();
    };
    this.#reset("pinned", null);
    this.#onClose = onClose;
    this.anchor = anchor;
    this.isLoading = true;
    this.panel.open(near, "pinned");
    draw(placeholder);
    if (!isEditable(getActiveElement())) this.panel.focus();
    const loaded = await content;
    if (this.#onClose !== onClose) return;
    this.isLoading = false;
    // A held panel would keep the placeholder's size and position.
    this.panel.open(near, "pinned");
    draw(loaded);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether the card has an action for it.
   */
  press(key) {
    return this.#explanation?.press(key) ?? false;
  }

  /** @returns {boolean} Whether it was open. */
  close() {
    const wasOpen = this.#mode !== null;
    this.panel.close();
    this.#reset(null, null);
    return wasOpen;
  }

  /**
   * @param {Kind | null} mode
   * @param {Target | null} target
   */
  #reset(mode, target) {
    const onClose = this.#onClose;
    this.#onClose = () => {};
    this.#explanation?.stop();
    this.#explanation = null;
    this.#mode = mode;
    this.isLoading = false;
    this.#isBesidePopup = false;
    this.moveTo(target);
    onClose();
  }

  /** @param {Target} target */
  #explain(target, explanation = this.prepare(target)) {
    this.#explanation = explanation;
    this.panel.open(elementOf(target), this.#mode ?? "tip");
    explanation.start();
    if (this.isPinned) this.panel.focus();
  }

  /** Shows in the text what the card is about: its structures, and what has the focus. */
  #mark() {
    const { target } = this;
    if (!target) return;
    const { offset } = sentenceOf(target);
    const { start, end } = target.sentence;
    const structures = (this.#explanation?.structureSpans ?? []).map((span) => ({
      start: Math.max(start, span.start + offset),
      end: Math.min(end, span.end + offset),
    }));
    // Even under the pointer, nothing else would show how far an expression reaches.
    const focus = this.isPinned || (target.item && "words" in target.item) ? placeOf(target) : [];
    /** @type {Mark[]} */
    const marks = [];
    for (const span of structures) if (span.start < span.end) marks.push({ ...span, style: "structure" });
    for (const span of focus) marks.push({ ...span, style: "focus" });
    this.#painter.paint(target.block, marks, "light");
  }

  #place() {
    const lines = this.target && this.isPinned ? boxesOf(this.target.block, this.target.sentence) : [];
    if (this.target && lines[0]) {
      // Clear of the whole sentence, which is there to be read.
      const { top } = lines[0];
      this.anchor = new DOMRect(lineOf(this.target).left, top, 0, (lines.at(-1)?.bottom ?? 0) - top);
    }
    this.panel.place(this.anchor, innerWidth - (this.#isBesidePopup ? POPUP_WIDTH : 0));
  }
}

/** @param {Target} target */
function lineOf(target) {
  return boxesOf(target.block, placeOf(target)[0])[0] ?? new DOMRect();
}

/** @param {Target} target */
function bringIntoView(target) {
  // Captions belong at the edge, and scrolling to them would shift them within the player.
  const margin = target.sentence.whole ? 0 : SCREEN_MARGIN;
  const isInView = () => {
    const { top, bottom } = lineOf(target);
    return top >= margin && bottom <= innerHeight - margin;
  };
  if (!isInView()) elementOf(target)?.scrollIntoView({ block: "center", behavior: "instant" });
  // The paragraph may be taller than the screen.
  if (!isInView()) scrollBy({ top: lineOf(target).top - innerHeight / 2, behavior: "instant" });
}
