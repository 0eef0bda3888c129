/** Joins text nodes into blocks, as they read, and remembers where each letter came from. */

/** @import { Block, Piece } from "../../reading/ranges.js" */

const SPACE_OR_WORD = /([ \t\n\r\f]+)|[^ \t\n\r\f]{1,500}/gu;
const SENTENCE_END = /[.!?…]["'»”’)\]\s]*$/u;
const WRAPPED_LINE_LENGTH = 60;
/** An endless paragraph is cut at the next sentence end past the first length, or else at the second. */
const LONG_BLOCK = 3000;
const LONGEST_BLOCK = 6000;

/** @param {string} text */
export function endsSentence(text) {
  return SENTENCE_END.test(text.slice(-8));
}

export class BlockBuilder {
  #text = "";
  /** @type {Piece[]} */
  #pieces = [];
  #run = 0;
  #lineStart = 0;
  #pendingBreaks = 0;
  #pendingSpace = false;

  /**
   * @param {Text} node
   * @param {object} look
   * @param {boolean} look.keepsLines Whether a line feed in the node is shown as one.
   * @param {boolean} [look.isDelicate]
   * @returns {Generator<Block>} The blocks that this text completes.
   */
  *addText(node, { keepsLines, isDelicate = false }) {
    for (const { 0: word, 1: space, index } of node.data.matchAll(SPACE_OR_WORD)) {
      if (space) {
        this.#pendingSpace = true;
        if (keepsLines) this.#pendingBreaks += space.split("\n").length - 1;
        continue;
      }
      if (this.#endsBefore(word)) yield* this.finish();
      this.#locate({ node, offset: index, start: this.#append(word), isDelicate });
    }
  }

  /**
   * Adds a word that is not on the page, in place of something that is.
   * @param {string} word
   * @returns {Generator<Block>}
   */
  *addStandIn(word) {
    if (this.#endsBefore(word)) yield* this.finish();
    this.#append(word);
    this.interrupt();
  }

  addLineBreak() {
    this.#pendingBreaks += 1;
    this.#pendingSpace = true;
  }

  /** No range may reach across this point. */
  interrupt() {
    this.#run += 1;
  }

  /** @returns {Generator<Block>} The block so far, unless it is empty. */
  *finish() {
    const block = { text: this.#text, pieces: this.#pieces };
    this.#text = "";
    this.#pieces = [];
    this.#lineStart = 0;
    if (block.pieces.length > 0) yield block;
  }

  /** @param {string} word */
  #endsBefore(word) {
    const { length } = this.#text;
    if (this.#pendingBreaks > 1 || length > LONGEST_BLOCK) return true;
    if (this.#pendingBreaks === 0 && length <= LONG_BLOCK) return false;
    if (/^\p{Ll}/u.test(word)) return false;
    if (this.#pendingBreaks === 0) return this.#pendingSpace && /\p{Ll}{4}[.!?]$/u.test(this.#text.slice(-5));
    // One break ends a title or a verse, but not a line that was only wrapped by hand.
    return endsSentence(this.#text) || length - this.#lineStart < WRAPPED_LINE_LENGTH;
  }

  /**
   * @param {string} word
   * @returns {number} Where the word starts in the block.
   */
  #append(word) {
    if (this.#pendingSpace && this.#text) this.#text += " ";
    const start = this.#text.length;
    if (this.#pendingBreaks > 0) this.#lineStart = start;
    this.#text += word;
    this.#pendingSpace = false;
    this.#pendingBreaks = 0;
    return start;
  }

  /** @param {Omit<Piece, "end" | "run">} place Of the word that was appended last. */
  #locate(place) {
    const { node, offset, start } = place;
    const end = this.#text.length;
    const last = this.#pieces.at(-1);
    if (last?.node === node && offset - last.offset === start - last.start) last.end = end;
    else this.#pieces.push({ ...place, end, run: this.#run });
  }
}
