/** The list of a video's sentences. It follows playback, and seeks on a click. */

import { element } from "../../shared/dom.js";
import { blockOf } from "../captions.js";
import { ScrollPosition } from "./scroll-position.js";

/** @import { Block, SourceOf } from "../../reading/card/targets.js" */
/** @import { Display } from "../../reading/display.js" */
/** @import { Playback } from "../playback.js" */
/** @import { Speech } from "../track.js" */

/** @typedef {{item: HTMLLIElement, time: HTMLButtonElement, block: Block}} Row */

/** After the user scrolls the list, it stays where they put it for this long. */
const BROWSING_MS = 4000;

export class Transcript {
  list = element("ol", { className: "transcript" });
  /** @type {Speech[]} */
  #sentences = [];
  /** @type {Row[]} */
  #rows = [];
  /** @type {Set<number>} Only these are painted: a film has thousands. */
  #inSight = new Set();
  /** @type {Row | undefined} */
  #current;
  #browsedAt = -Infinity;
  #display;
  #playback;
  #sourceOf;
  #scrollPosition;
  #observer = new IntersectionObserver((entries) => this.#see(entries), {
    root: this.list,
    rootMargin: "100% 0px",
  });

  /**
   * @param {Display} display
   * @param {Playback} playback
   * @param {SourceOf} sourceOf
   * @param {AbortSignal} signal
   */
  constructor(display, playback, sourceOf, signal) {
    this.#display = display;
    this.#playback = playback;
    this.#sourceOf = sourceOf;
    this.#scrollPosition = new ScrollPosition(this.list, signal);
    for (const type of ["wheel", "touchmove", "pointerdown"]) {
      this.list.addEventListener(type, () => (this.#browsedAt = performance.now()), { passive: true });
    }
    this.list.addEventListener("click", (event) => {
      const item = event.target instanceof Element && event.target.closest("li");
      // A drag that selects text ends in a click. A click on a time button leaves any selection in place.
      const isSelecting = !(event.target instanceof HTMLButtonElement) && getSelection()?.toString();
      if (item && event.isTrusted && !isSelecting) playback.goTo(item.value);
    });
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** @param {Speech[]} sentences */
  show(sentences) {
    // New ratings of the same text, as when a word is marked known, must not move the list.
    const isSameText =
      sentences.length === this.#rows.length &&
      sentences.every(({ text }, index) => text === this.#rows[index]?.block.text);
    this.#sentences = sentences;
    if (!isSameText) this.#build();
    for (const index of this.#inSight) this.#paint(index);
  }

  /** Scrolls when playback reaches another row, unless the user is browsing the list or reading a card. */
  follow() {
    const previousRow = this.#current;
    this.#markCurrentRow();
    const isBusy = performance.now() - this.#browsedAt < BROWSING_MS || this.#display.card.loaded?.target;
    if (this.#current !== previousRow && !isBusy) this.scrollToCurrentRow();
  }

  /** A seek always brings its row into view, since a paused video has no later event that would. */
  followSeek() {
    this.follow();
    if (this.#current && !this.#scrollPosition.isInView(this.#current.item)) this.scrollToCurrentRow();
  }

  scrollToCurrentRow() {
    this.#markCurrentRow();
    if (this.#current) this.#scrollPosition.anchorTo(this.#current.item);
  }

  #markCurrentRow() {
    const row = this.#rows[Math.max(0, this.#playback.index)];
    if (row === this.#current) return;
    if (this.#current) mark(this.#current, false);
    if (row) mark(row, true);
    this.#current = row;
  }

  #build() {
    for (const { block } of this.#rows) this.#display.hide(block);
    this.#observer.disconnect();
    this.#inSight.clear();
    this.list.replaceChildren();
    this.#rows = this.#sentences.map(({ text, start_ms }, index) => {
      const node = new Text(text);
      const time = element("button", { type: "button", tabIndex: -1 }, clock(start_ms));
      const item = element("li", { value: index }, time, element("p", {}, node));
      item.style.setProperty("--letters", String(text.length));
      this.list.append(item);
      this.#observer.observe(item);
      return { item, time, block: blockOf([node], this.#sourceOf) };
    });
    this.#scrollPosition.observeRows();
    this.scrollToCurrentRow();
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #see(entries) {
    this.#scrollPosition.restoreIfReset();
    for (const { target, isIntersecting } of entries) {
      const index = /** @type {HTMLLIElement} */ (target).value;
      if (isIntersecting) this.#inSight.add(index);
      else this.#inSight.delete(index);
      this.#paint(index);
    }
  }

  /** @param {number} index */
  #paint(index) {
    const [row, sentence] = [this.#rows[index], this.#sentences[index]];
    if (!row || !sentence) return;
    if (!this.#inSight.has(index)) return this.#display.hide(row.block);
    const whole = { ...sentence, start: 0, end: sentence.text.length };
    row.item.dataset.level = sentence.level ?? "";
    row.item.lang = sentence.lang ?? "";
    this.#display.show(row.block, { lang: sentence.lang, sentences: [whole] }, "dark");
  }
}

/**
 * Only the current row is a stop for the Tab key.
 * @param {Row} row
 * @param {boolean} isCurrent
 */
function mark({ item, time }, isCurrent) {
  item.ariaCurrent = isCurrent ? "true" : null;
  time.tabIndex = isCurrent ? 0 : -1;
}

/** @param {number} ms */
function clock(ms) {
  return new Date(ms)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:0?|^0/, "");
}
