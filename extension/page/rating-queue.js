/** Asks for the ratings of blocks, most urgent first, and remembers them for a while. */

import { onDemand } from "../reading/pace.js";
import { rateText, REFUSED } from "../reading/ratings.js";

/** @import { Rating, RatingOptions } from "../reading/ratings.js" */

const REMEMBERED_CHARACTERS = 300_000;
/** Small enough that a scroll never waits long behind a request. */
const BATCH_CHARACTERS = 6000;

export class RatingQueue {
  /** @type {RecentTexts<Rating>} */
  #known = new RecentTexts(REMEMBERED_CHARACTERS);
  /** @type {string[]} */
  #wanted = [];
  #fetchSoon;
  #rateTexts;
  hasRefusals = false;

  /**
   * @param {() => RatingOptions} options
   * @param {() => void} onRated
   * @param {AbortSignal} signal
   */
  constructor(options, onRated, signal) {
    this.#rateTexts = (/** @type {string[]} */ texts) => rateText(texts, options(), signal);
    const fetchBatch = async () => {
      const texts = this.#nextBatch();
      if (texts.length === 0) return;
      await this.fetchRatings(texts);
      onRated();
    };
    this.#fetchSoon = onDemand(fetchBatch, 0, signal);
  }

  /**
   * Rates `texts` ahead of the queue, and caches the results for `get`.
   * @param {string[]} texts
   */
  async fetchRatings(texts) {
    const cache = this.#known;
    const { blocks } = await this.#rateTexts(texts);
    blocks.forEach((rating, index) => cache.set(texts[index] ?? "", rating));
    this.hasRefusals ||= blocks.includes(REFUSED);
  }

  /** @param {string} text */
  get(text) {
    return this.#known.get(text);
  }

  /** @param {string[]} texts Most urgent first. They replace those that were wanted before. */
  want(texts) {
    this.#wanted = texts;
    if (texts.length > 0) this.#fetchSoon();
  }

  /** A reply that is on its way is forgotten too. */
  forget() {
    this.hasRefusals = false;
    this.#known = new RecentTexts(REMEMBERED_CHARACTERS);
  }

  #nextBatch() {
    /** @type {Set<string>} */
    const batch = new Set();
    let room = BATCH_CHARACTERS;
    for (const text of this.#wanted) {
      if (room <= 0) break;
      if (this.get(text)) continue;
      batch.add(text);
      room -= text.length;
    }
    return [...batch];
  }
}

/**
 * A map from texts that forgets the least recently used once they are too long in all.
 * @template Value
 */
class RecentTexts {
  /** @type {Map<string, Value>} */
  #values = new Map();
  #room;

  /** @param {number} characters */
  constructor(characters) {
    this.#room = characters;
  }

  /** @param {string} text */
  get(text) {
    const value = this.#values.get(text);
    if (value !== undefined) this.set(text, value);
    return value;
  }

  /**
   * @param {string} text
   * @param {Value} value
   */
  set(text, value) {
    if (!this.#values.delete(text)) this.#room -= text.length;
    this.#values.set(text, value);
    for (const oldest of this.#values.keys()) {
      if (this.#room >= 0) break;
      this.#values.delete(oldest);
      this.#room += oldest.length;
    }
  }
}
