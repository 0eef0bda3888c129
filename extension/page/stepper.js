/** Steps through the sentences of the main text that have exactly one unknown word or expression. */

import { stepFrom, targetsIn } from "../reading/card/targets.js";
import { itemsOf } from "../reading/items.js";
import { pace } from "../reading/pace.js";
import { readMainText } from "./find/main-text.js";

/** @import { CardDoor } from "../reading/card/door.js" */
/** @import { Target } from "../reading/card/targets.js" */
/** @import { Rating } from "../reading/ratings.js" */

/** About a hundred pages of a book. A longer page is sampled. */
const SEARCHED_CHARACTERS = 200_000;
const BLOCKS_A_REQUEST = 40;

export class Stepper {
  /** @type {Promise<Target[]> | null} */
  #targets = null;
  /** @type {Target | null} */
  #last = null;
  #card;
  #rate;

  /**
   * @param {CardDoor} card
   * @param {(texts: string[]) => Promise<Rating[]>} rate
   */
  constructor(card, rate) {
    this.#card = card;
    this.#rate = rate;
  }

  /** Call this when the page or the learner has changed. */
  forget() {
    this.#targets = null;
  }

  /**
   * Goes round at either end.
   * @param {1 | -1} direction
   * @returns {Promise<{index: number, count: number} | null>} The index counts from 0.
   */
  async step(direction) {
    const targets = await (this.#targets ??= this.#search());
    const from = this.#last?.block.pieces[0]?.node.isConnected ? this.#last : null;
    const target = stepFrom(targets, from, direction) ?? targets.at(direction > 0 ? 0 : -1);
    if (!target) return null;
    this.#last = target;
    (await this.#card.load()).visit(target, { isBesidePopup: true });
    return { index: targets.indexOf(target), count: targets.length };
  }

  async #search() {
    const blocks = await readMainText(SEARCHED_CHARACTERS);
    /** @type {Target[]} */
    const targets = [];
    for (let first = 0; first < blocks.length; first += BLOCKS_A_REQUEST) {
      const batch = blocks.slice(first, first + BLOCKS_A_REQUEST);
      const ratings = await this.#rate(batch.map(({ text }) => text));
      await pace();
      const found = batch.flatMap((block, index) => targetsIn(block, ratings[index]?.sentences ?? []));
      targets.push(...found.filter(hasOneUnknownItem));
    }
    return targets;
  }
}

/** @param {Target} target */
function hasOneUnknownItem({ sentence }) {
  return (
    new Set(
      itemsOf(sentence)
        .filter((item) => item.unknown)
        .map(({ lemma }) => lemma),
    ).size === 1
  );
}
