/** Keeps the text near the screen read, rated and painted. */

import { onDemand, pace } from "../reading/pace.js";
import { toneOf } from "../reading/paint/tone.js";
import { isSameBlock } from "../reading/ranges.js";
import { readProse } from "./find/blocks.js";
import { MANY_BLOCKS, nearBlocks, urgencyOf } from "./find/nearby.js";
import { Survey } from "./find/survey.js";
import { listTextNodesFrom } from "./find/walk.js";
import { RatingQueue } from "./rating-queue.js";

/** @import { Display } from "../reading/display.js" */
/** @import { Block } from "../reading/ranges.js" */
/** @import { Rating, RatingOptions } from "../reading/ratings.js" */
/** @import { Tone } from "../shared/palette.js" */

/** @typedef {{blocks: Block[], tone: Tone, isStale: boolean}} Reading */

/**
 * @typedef {object} Viewer
 * @property {Display} display
 * @property {() => void} onChanged Called whenever text comes or goes.
 * @property {() => void} onRestyled Called whenever text may have been shown or hidden.
 * @property {() => void} onSettled Called whenever all that is near the screen has its colours.
 */

/** The browser goes over every painted range when the page changes, so text left far behind is let go. */
const HELD_CHARACTERS = 100_000;
const SCROLL_REST_MS = 20;

export class Colouring {
  /** @type {WeakMap<Element, Reading>} */
  #readings = new WeakMap();
  /** @type {Map<Block, {container: Element, shown?: Rating}>} Least recently near first. */
  #held = new Map();
  #heldCharacters = 0;
  /** @type {Viewer | undefined} */
  #viewer;
  #ratings;
  #survey;
  #updateSoon;
  /** @type {PromiseWithResolvers<void>} */
  #finding = Promise.withResolvers();
  textFound = this.#finding.promise;

  /**
   * Finds and rates text at once. Nothing is painted before `showTo`.
   * @param {() => RatingOptions} options
   * @param {AbortSignal} signal
   */
  constructor(options, signal) {
    this.#updateSoon = onDemand(() => this.#update(), 0, signal);
    this.#ratings = new RatingQueue(options, this.#updateSoon, signal);
    this.#survey = new Survey(
      {
        moved: onDemand(this.#updateSoon, SCROLL_REST_MS, signal),
        changed: (container) => this.#noteChange(container),
        digested: () => {
          this.#viewer?.onChanged();
          this.#updateSoon();
        },
        restyled: () => this.#noteRestyle(),
      },
      signal,
    );
    addEventListener("focus", () => this.#retryRefused(), { signal });
  }

  /** @param {Viewer} viewer */
  showTo(viewer) {
    this.#viewer = viewer;
    if (this.#survey.hasStarted || this.#held.size > 0) this.#updateSoon();
  }

  /** The next repaint asks for ratings again. Colours near the screen stay until their new ones come. */
  forgetRatings() {
    this.#ratings.forget();
  }

  repaint() {
    for (const [block, held] of this.#held) {
      if (this.#survey.near.has(held.container)) delete held.shown;
      else this.#release(block);
    }
    this.#updateSoon();
  }

  /**
   * Rates and shows the blocks beyond `origin`, however far from the viewport, until one has a sentence
   * that the card can explain.
   * @param {Block} origin
   * @param {1 | -1} direction
   */
  async showAdjacentBlock({ pieces: [origin] }, direction) {
    if (!origin) return;
    for (const { node, container } of await listTextNodesFrom(origin.node, direction)) {
      const { blocks, tone } = await this.#read(container);
      for (const block of direction > 0 ? blocks : blocks.toReversed()) {
        const [start] = block.pieces;
        if (start?.node !== node) continue;
        if (node === origin.node && Math.sign(start.offset - origin.offset) !== direction) continue;
        if (!this.#ratings.get(block.text)) await this.#ratings.fetchRatings([block.text]);
        this.#show(block, container, tone);
        const rating = this.#ratings.get(block.text);
        if (rating && this.#viewer?.display.lens.relevant(rating).sentences.length) return;
      }
    }
  }

  /** The user may come back from mending the server. */
  #retryRefused() {
    if (!this.#ratings.hasRefusals) return;
    this.forgetRatings();
    this.repaint();
  }

  /** @param {Element} container */
  #noteChange(container) {
    const reading = this.#readings.get(container);
    if (!reading) return;
    reading.isStale = true;
    if (!this.#survey.near.has(container)) reading.blocks.forEach((block) => this.#release(block));
  }

  #noteRestyle() {
    for (const container of [
      ...this.#survey.near,
      ...[...this.#held.values()].map((held) => held.container),
    ]) {
      const reading = this.#readings.get(container);
      if (reading && (reading.blocks.length <= MANY_BLOCKS || reading.tone !== toneOf(container))) {
        reading.isStale = true;
      }
    }
    this.#viewer?.onRestyled();
    this.#updateSoon();
  }

  async #update() {
    /** @type {Set<Block>} */
    const near = new Set();
    const unrated = [];
    for (const container of [...this.#survey.near]) {
      const { blocks, tone } = await this.#read(container);
      for (const block of nearBlocks(blocks)) {
        await pace();
        if (!container.isConnected) break;
        near.add(block);
        if (!this.#show(block, container, tone))
          unrated.push({ text: block.text, urgency: urgencyOf(block) });
      }
    }
    unrated.sort((first, second) => first.urgency - second.urgency);
    // What is on the screen does not wait for the rest.
    const onScreen = unrated.filter(({ urgency }) => urgency < innerHeight);
    this.#ratings.want((onScreen.length > 0 ? onScreen : unrated).map(({ text }) => text));
    if (unrated.length > 0) this.#finding.resolve();
    for (const block of this.#held.keys()) {
      if (this.#heldCharacters <= HELD_CHARACTERS || near.has(block)) break;
      this.#release(block);
      await pace();
    }
    if (unrated.length === 0 && this.#survey.hasStarted) this.#viewer?.onSettled();
  }

  /**
   * Reads a container if it may have changed. Blocks that have not changed keep their paint.
   * @param {Element} container
   */
  async #read(container) {
    const reading = this.#readings.get(container) ?? { blocks: [], tone: "light", isStale: true };
    if (!reading.isStale) return reading;
    this.#readings.set(container, reading);
    reading.isStale = false;
    const blocks = await readProse(container);
    const tone = toneOf(container);
    const gone = new Set(reading.blocks);
    reading.blocks = blocks.map((block, index) => {
      const before = reading.blocks[index];
      const isKept = before && tone === reading.tone && isSameBlock(before, block);
      return isKept && gone.delete(before) ? before : block;
    });
    reading.tone = tone;
    for (const block of gone) this.#erase(block);
    return reading;
  }

  /**
   * @param {Block} block
   * @param {Element} container
   * @param {Tone} tone
   * @returns {boolean} Whether it has its colours.
   */
  #show(block, container, tone) {
    const held = this.#held.get(block) ?? { container };
    if (!this.#held.delete(block)) this.#heldCharacters += block.text.length;
    this.#held.set(block, held);
    if (held.shown) return true;
    const rating = this.#ratings.get(block.text);
    if (!rating || !this.#viewer) return false;
    held.shown = rating;
    this.#viewer.display.show(block, rating, tone);
    return true;
  }

  /** @param {Block} block */
  #erase(block) {
    if (this.#held.delete(block)) this.#heldCharacters -= block.text.length;
    this.#viewer?.display.hide(block);
  }

  /**
   * Lets go of a block, and of its whole container unless that is still near.
   * @param {Block} block
   */
  #release(block) {
    const container = this.#held.get(block)?.container;
    this.#erase(block);
    if (!container || this.#survey.near.has(container)) return;
    for (const other of this.#readings.get(container)?.blocks ?? []) this.#erase(other);
    this.#readings.delete(container);
  }
}
