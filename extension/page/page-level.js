/** The page's level: one request on a sample, made again only when the page has become another. */

import { onDemand, sleep } from "../reading/pace.js";
import { rateText, REFUSED } from "../reading/ratings.js";
import { lineage } from "../reading/tree.js";
import { sampleMainText } from "./find/main-text.js";
import { isVisible } from "./find/roles.js";
import { containerOf } from "./find/walk.js";

/** @import { WholeText } from "../reading/lens.js" */
/** @import { Block } from "../reading/ranges.js" */
/** @import { RatedText, RatingOptions, Sentence } from "../reading/ratings.js" */
/** @import { Lang } from "../shared/levels.js" */

/** @typedef {{address: string, blocks: Block[], nodeTexts: string[], hasLevel: boolean, wasRefused: boolean}} Sample */

const SAMPLE_CHARACTERS = 12_000;
const LEAST_GROWTH = 1000;
const REST_MS = 1000;
const REST_PER_WORK = 10;
/** Share of a sample's characters that can change its level. */
const SIGNIFICANT_SHARE = 0.2;

export class PageLevel {
  /** @type {Sample | null} */
  #sample = null;
  #hasChanged = true;
  #options;
  #onRated;
  #signal;

  /**
   * @param {() => RatingOptions} options
   * @param {(rating: WholeText | null) => void} onRated Null while a new page is being rated.
   * @param {AbortSignal} signal
   */
  constructor(options, onRated, signal) {
    this.#options = options;
    this.#onRated = onRated;
    this.#signal = signal;
    /** Call this whenever the screen is painted. */
    this.check = onDemand(() => this.#check(), REST_MS, signal);
    // The user may come back from mending a server that refused the sample.
    addEventListener("focus", () => this.#sample?.wasRefused && this.forget(), { signal });
  }

  noteChange() {
    this.#hasChanged = true;
  }

  forget() {
    this.#sample = null;
    this.#hasChanged = true;
  }

  async #check() {
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    const before = this.#sample;
    const address = location.pathname + location.search;
    const hasMoved = address !== before?.address;
    const isReplaced = !before || isOutdated(before, hasMoved);
    if (!isReplaced && !hasMoved && !isShort(before)) return;
    const started = performance.now();
    const blocks = await sampleMainText(SAMPLE_CHARACTERS, this.#signal);
    if (!isReplaced && !supersedes(blocks, before, hasMoved)) {
      before.address = address;
      // A page that keeps changing must not keep us reading it.
      return sleep(REST_PER_WORK * (performance.now() - started));
    }
    if (before && address !== before.address) this.#onRated(null);
    const sample = {
      address,
      blocks,
      nodeTexts: blocks.map(({ pieces }) => pieces[0]?.node.data ?? ""),
      hasLevel: false,
      wasRefused: false,
    };
    this.#sample = sample;
    const rated = await rateSample(blocks, this.#options(), this.#signal);
    const rating = asWholeText(rated);
    sample.wasRefused = rated.blocks.includes(REFUSED);
    sample.hasLevel = rating.summary !== null;
    if (this.#sample === sample && !this.#signal.aborted) this.#onRated(rating);
  }
}

/**
 * Leaves out the blocks that the server refuses, unless it refuses them all.
 * @param {Block[]} blocks
 * @param {RatingOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<RatedText>}
 */
async function rateSample(blocks, options, signal) {
  if (blocks.length === 0) return { blocks: [], summary: null };
  const texts = blocks.map(({ text }) => text);
  const rated = await rateText(texts, { ...options, words: false }, signal);
  const accepted = blocks.filter((_, index) => rated.blocks[index] !== REFUSED);
  return accepted.length > 0 && accepted.length < blocks.length
    ? rateSample(accepted, options, signal)
    : rated;
}

/**
 * @param {RatedText} rated
 * @returns {WholeText}
 */
function asWholeText({ blocks, summary }) {
  const sentences = blocks.flatMap((block) => block.sentences);
  const lang = mainLanguage(sentences);
  return lang ? { summary, lang, sentences } : { summary: null, lang: null, sentences: [] };
}

/**
 * Null for a page mostly in another language, whatever a quotation in it may be.
 * @param {Sentence[]} sentences
 */
function mainLanguage(sentences) {
  /** @type {Map<Lang | null, number>} */
  const lengths = new Map();
  for (const { start, end, lang, level, reason } of sentences) {
    if (!level && reason !== "other_language") continue;
    const key = level && lang;
    lengths.set(key, (lengths.get(key) ?? 0) + end - start);
  }
  return [...lengths].sort((first, second) => second[1] - first[1])[0]?.[0] ?? null;
}

/**
 * Whether a sample whose text is still there should give way: it was of a page that was still
 * loading, or of a view that has been put aside.
 * @param {Block[]} blocks
 * @param {Sample} before
 * @param {boolean} hasMoved
 */
function supersedes(blocks, before, hasMoved) {
  if (hasMoved && blocks[0]?.text !== before.blocks[0]?.text) return true;
  const length = lengthOf(before.blocks);
  return lengthOf(blocks) - length > (before.hasLevel ? Math.max(LEAST_GROWTH, length) : 0);
}

/** @param {Sample} sample */
function isShort({ blocks }) {
  return lengthOf(blocks) < SAMPLE_CHARACTERS / 2;
}

/**
 * Whether so much of `sample` is hidden, removed or edited that the page needs a new one. A long sample
 * tolerates more removals at the same URL, because feeds remove text as the user scrolls.
 * @param {Sample} sample
 * @param {boolean} hasMoved Whether the URL has changed.
 */
function isOutdated(sample, hasMoved) {
  const { blocks, nodeTexts } = sample;
  let [removedLength, hiddenLength] = [0, 0];
  for (const [index, { text, pieces }] of blocks.entries()) {
    const node = pieces[0]?.node;
    if (!node?.isConnected || node.data !== nodeTexts[index]) removedLength += text.length;
    else if (!isTextVisible(node)) hiddenLength += text.length;
  }
  const length = lengthOf(blocks);
  const maxLostShare = hasMoved || isShort(sample) ? SIGNIFICANT_SHARE : 1 - SIGNIFICANT_SHARE;
  return hiddenLength > SIGNIFICANT_SHARE * length || hiddenLength + removedLength > maxLostShare * length;
}

/** @param {Text} node */
function isTextVisible(node) {
  const box = lineage(node).find((element) => getComputedStyle(element).display !== "contents");
  const container = containerOf(node);
  const isPainted = box?.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return Boolean(isPainted && container && isVisible(container));
}

/** @param {Block[]} blocks */
function lengthOf(blocks) {
  return blocks.reduce((total, { text }) => total + text.length, 0);
}
