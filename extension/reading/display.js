/** Shows rated blocks: paints them, and lets the card explain them. */

import { useCard } from "./card/door.js";
import { offerToCard, withdrawFromCard } from "./card/targets.js";
import { Painter } from "./paint/painter.js";

/** @import { Tone } from "../shared/palette.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Block } from "./ranges.js" */
/** @import { Rating } from "./ratings.js" */

export class Display {
  /** @type {Set<Block>} */
  #shown = new Set();
  #painter;
  #signal;

  /**
   * @param {Lens} lens
   * @param {AbortSignal} signal Not aborted yet. It removes everything.
   */
  constructor(lens, signal) {
    /** Blocks that are shown from now on follow a new lens. */
    this.lens = lens;
    this.card = useCard(signal);
    this.#signal = signal;
    this.#painter = new Painter(signal);
    signal.addEventListener("abort", () => this.#shown.forEach((block) => this.hide(block)));
  }

  /**
   * @param {Block} block
   * @param {Rating} rating Its offsets are into the block's text.
   * @param {Tone} tone
   */
  show(block, rating, tone) {
    if (this.#signal.aborted) return;
    this.#shown.add(block);
    this.#painter.paint(block, this.lens.marksOf(rating), tone);
    offerToCard(block, this.lens.relevant(rating));
  }

  /** @param {Block} block */
  hide(block) {
    if (!this.#shown.delete(block)) return;
    this.#painter.erase(block);
    withdrawFromCard(block);
  }
}
