/** Colours YouTube's own captions, without touching them. */

import { toneOf } from "../reading/paint/tone.js";
import { isSameBlock } from "../reading/ranges.js";
import { captionWindows, isShowingAd } from "./markup.js";

/** @import { Block, SourceOf } from "../reading/card/targets.js" */
/** @import { Display } from "../reading/display.js" */
/** @import { Rating } from "../reading/ratings.js" */
/** @import { Subject } from "./session.js" */

const LONGEST_ROW = 1000;

/**
 * @param {Text[]} nodes
 * @param {SourceOf} sourceOf
 * @returns {Block}
 */
export function blockOf(nodes, sourceOf) {
  let text = "";
  const pieces = nodes.map((node) => {
    const start = text.length;
    text += node.data;
    return { node, offset: 0, start, end: text.length, run: 0 };
  });
  return { text, pieces, sourceOf };
}

export class Captions {
  /** Whether the player has ever shown captions that we could read. */
  wereSeen = false;
  /** @type {Block[]} */
  #blocks = [];
  #subject;
  #display;
  #rate;

  /**
   * @param {Subject} subject
   * @param {Display} display
   * @param {(windows: string[][]) => (Rating[] | null)[]} rate Answers at once, for the rows of each window.
   * @param {AbortSignal} signal
   */
  constructor(subject, display, rate, signal) {
    this.#subject = subject;
    this.#display = display;
    this.#rate = rate;
    // The player rebuilds its rows every two seconds, and replaces their container now and then.
    // An observer runs before the browser draws, so no frame shows a row without its colour.
    const observer = new MutationObserver(() => this.#paint(false));
    observer.observe(subject.player, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  repaint() {
    this.#paint(true);
  }

  /** @param {boolean} isForced */
  #paint(isForced) {
    const { player, sourceOf } = this.#subject;
    const windows = (isShowingAd(player) ? [] : captionWindows(player)).map((rows) =>
      rows
        .map(({ segment, nodes }) => ({ segment, block: blockOf(nodes, sourceOf) }))
        .filter(({ block }) => block.text.trim() && block.text.length <= LONGEST_ROW),
    );
    const blocks = windows.flat().map(({ block }) => block);
    const isUnchanged =
      blocks.length === this.#blocks.length &&
      blocks.every((block, index) => isSameBlock(block, this.#blocks[index] ?? block));
    if (isUnchanged && !isForced) return;

    for (const block of this.#blocks) this.#display.hide(block);
    this.#blocks = blocks;
    this.wereSeen ||= blocks.length > 0;
    const ratings = this.#rate(windows.map((rows) => rows.map(({ block }) => block.text)));
    windows.forEach((rows, window) =>
      rows.forEach(({ segment, block }, row) => {
        const rating = ratings[window]?.[row];
        if (rating) this.#display.show(block, rating, toneOf(segment));
      }),
    );
  }
}
