/** A rated track: its sentences in time, and where each of its words occurs. */

import { ratingOptions } from "../reading/ratings.js";
import { callServerPatiently } from "../shared/server.js";

/** @import { Sentence } from "../reading/ratings.js" */
/** @import { Lang, Summary } from "../shared/levels.js" */
/** @import { Settings } from "../shared/settings.js" */
/** @import { Fit } from "../shared/status.js" */

/**
 * @typedef {Omit<Sentence, "start" | "end"> & {text: string, start_ms: number, end_ms: number}} Speech
 *
 * @typedef {object} RatedTrack The reply of /v1/subtitles.
 * @property {Lang | null} lang
 * @property {Speech[]} sentences
 * @property {Summary | null} summary
 * @property {number | null} words_per_minute
 * @property {(Fit & {one_unknown: number[]}) | null} fit
 *
 * @typedef {{key: string, start: number, end: number}} Token
 * @typedef {Token & {sentence: Speech, ms: number, position: number}} SpokenToken
 */

/** French sets ? and ! apart, sometimes on a row of their own. */
const TOKEN = /[\p{L}\p{M}\p{N}]+|[?!]/gu;

/**
 * @param {string} text
 * @returns {Token[]}
 */
export function tokensOf(text) {
  return [...text.matchAll(TOKEN)].map(({ 0: word, index }) => ({
    key: word.toLowerCase(),
    start: index,
    end: index + word.length,
  }));
}

/**
 * Gives null for a track that the server cannot read.
 * @param {string} file
 * @param {string | null} hint
 * @param {Settings} settings
 * @param {AbortSignal} signal
 * @returns {Promise<RatedTrack | null>}
 */
export function rateTrack(file, hint, settings, signal) {
  const { lang, scale } = ratingOptions(settings);
  const query = new URLSearchParams({ lang, scale, lang_hint: hint ?? "", words: "true" });
  return callServerPatiently(`/v1/subtitles?${query}`, { file }, signal).catch(() => null);
}

export class Track {
  /** @type {Map<string, SpokenToken[]>} */
  #tokens = new Map();

  /** @param {RatedTrack} rated */
  constructor(rated) {
    this.rated = rated;
    this.sentences = rated.sentences;
    let position = 0;
    for (const sentence of this.sentences) {
      const msPerLetter = (sentence.end_ms - sentence.start_ms) / sentence.text.length;
      for (const { key, start, end } of tokensOf(sentence.text)) {
        const others = this.#tokens.get(key) ?? [];
        others.push({ key, start, end, sentence, ms: sentence.start_ms + start * msPerLetter, position });
        this.#tokens.set(key, others);
        position += 1;
      }
    }
  }

  /** @param {string} key */
  occurrencesOf(key) {
    return this.#tokens.get(key) ?? [];
  }

  /**
   * The index of the last sentence that has begun, or -1.
   * @param {number} ms
   */
  indexAt(ms) {
    return this.sentences.findLastIndex(({ start_ms }) => start_ms <= ms);
  }

  /** @param {number} ms */
  spokenAt(ms) {
    const sentence = this.sentences[this.indexAt(ms)];
    return sentence && ms < sentence.end_ms ? sentence : null;
  }
}
