/** The server's ratings of text, and how to ask for them. */

import { callServerPatiently } from "../shared/server.js";
import { frameSite } from "../shared/sites.js";

/** @import { Lang, Level, Summary } from "../shared/levels.js" */

/**
 * @typedef {object} Word
 * @property {number} start
 * @property {number} end
 * @property {string} lemma
 * @property {Level | null} level
 * @property {boolean} unknown Whether this learner probably does not know it.
 * @property {boolean} [known] Whether the learner has marked it as known.
 *
 * @typedef {{start: number, end: number, level: Level, words: [number, number][]}} Group
 *   Words that belong together, each as its start and end. Others may stand between them.
 * @typedef {Group & {id: string}} Structure
 * @typedef {Group & Pick<Word, "lemma" | "unknown" | "known">
 *   & {meaning: string, literal: boolean, offensive: boolean}} Expression
 *
 * @typedef {object} Sentence
 * @property {number} start
 * @property {number} end
 * @property {Level | null} level
 * @property {number | null} score
 * @property {Lang | null} lang
 * @property {string | null} [reason] Why it is not rated.
 * @property {boolean} [corrected] Whether the level is the user's own.
 * @property {Word[]} words
 * @property {Expression[]} expressions Like `grammar` and `hardest`, always those of the whole sentence.
 * @property {Structure[]} grammar
 * @property {{lemma: string, level: Level}[]} hardest
 * @property {{text: string, offset: number, words: Word[]}} [whole] Where the block holds only a part
 *   of the sentence: all of it, and where it would start in the block, which may be below zero.
 *
 * @typedef {{lang: Lang | null, sentences: Sentence[]}} Rating
 * @typedef {{blocks: Rating[], summary: Summary | null}} RatedText
 * @typedef {{lang: Lang | "auto", scale: string, lang_hint: string | null, words?: boolean}} RatingOptions
 */

/** @type {Rating} Stands for a block that the server would not rate. */
export const REFUSED = { lang: null, sentences: [] };

/**
 * @param {import("../shared/settings.js").Settings} settings
 * @param {string | null} [site]
 * @returns {RatingOptions}
 */
export function ratingOptions({ siteLanguages, scale }, site = frameSite()) {
  const lang = siteLanguages[site ?? ""] ?? "auto";
  return { lang, scale, lang_hint: document.documentElement.lang.slice(0, 20) || null };
}

/**
 * Waits out a server that is down. A refused request is tried again in halves, so that one bad block
 * costs no other its rating. Halves have no summary.
 * @param {string[]} blocks
 * @param {RatingOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<RatedText>}
 */
export async function rateText(blocks, options, signal) {
  try {
    return await callServerPatiently("/v1/text", { json: { blocks, ...options } }, signal);
  } catch {
    signal.throwIfAborted();
    if (blocks.length <= 1) return { blocks: blocks.map(() => REFUSED), summary: null };
    const middle = blocks.length >> 1;
    const first = await rateText(blocks.slice(0, middle), options, signal);
    const second = await rateText(blocks.slice(middle), options, signal);
    return { blocks: [...first.blocks, ...second.blocks], summary: null };
  }
}
