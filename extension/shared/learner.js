/** Reads and changes the learner's levels, words and corrections, which the server keeps. */

import { callServer, callServerPatiently } from "./server.js";
import { announceLearnerChange, readSettings } from "./settings.js";

/** @import { Lang, Level } from "./levels.js" */

/**
 * @typedef {Partial<Record<Lang, Level | "own" | null>>} LearnerLevels
 * @typedef {"known" | "unknown" | null} WordMark
 *
 * @typedef {object} Entry What is known of a word or an expression.
 * @property {string} lemma
 * @property {Level | null} level Null for an expression that only a dictionary has. That takes no mark.
 * @property {WordMark} mark
 * @property {boolean} saved
 * @property {string[]} meanings
 * @property {string[]} plain
 * @property {boolean} offensive
 * @property {boolean} [literal] Whether an expression's words may have their plain sense here.
 *
 * @typedef {Entry & {expression: Entry | null, has_dictionary: boolean}} Lookup A word at its place.
 */

/** @returns {Promise<LearnerLevels>} */
export async function readLevels() {
  return (await callServer("/v1/learner")).levels;
}

/**
 * Waits for a server that is down. Colours must not depend on the learner's file, so one that cannot be read
 * gives no levels.
 * @param {AbortSignal} signal
 * @returns {Promise<LearnerLevels>}
 */
export function readLevelsPatiently(signal) {
  return callServerPatiently("/v1/learner", {}, signal).then(
    ({ levels }) => levels,
    () => ({}),
  );
}

/**
 * @param {Lang} lang
 * @param {string} choice A level, "own", or "" for none.
 */
export function saveLevel(lang, choice) {
  return changeLearner("/v1/learner", { lang, level: choice || null });
}

/**
 * @param {{lang: Lang, sentence: string, start: number, end: number}} place
 * @returns {Promise<Lookup>}
 */
export function lookUp(place) {
  return callServer("/v1/lookup", { json: place });
}

/**
 * @param {Lang} lang
 * @param {string} lemma
 * @param {WordMark} mark
 */
export function markWord(lang, lemma, mark) {
  return changeLearner("/v1/learner/words", { lang, lemma, mark, exact: true });
}

/** @param {{lang: Lang, lemma: string, meaning: string, sentence: string, source: string, title: string}} word */
export function saveWord(word) {
  return changeLearner("/v1/learner/saved", { ...word, exact: true });
}

/**
 * @param {Lang} lang
 * @param {string} lemma
 */
export function unsaveWord(lang, lemma) {
  return changeLearner("/v1/learner/saved", { lang, lemma, saved: false, exact: true });
}

/**
 * @param {Lang} lang
 * @param {string} sentence
 * @param {Level | null} level Null gives the sentence back to the model.
 * @returns {Promise<Level | null>} The level that the sentence has now.
 */
export async function correctLevel(lang, sentence, level) {
  await changeLearner("/v1/feedback", { lang, sentence, level });
  if (level) return level;
  const { scale } = await readSettings();
  const json = { sentences: [sentence], lang, scale: lang === "fr" ? scale : "reader" };
  return (await callServer("/v1/sentences", { json })).results[0].level;
}

/**
 * Writes to the learner's data, and tells every open tab.
 * @param {string} path
 * @param {object} json
 */
export async function changeLearner(path, json) {
  const reply = await callServer(path, { json });
  await announceLearnerChange();
  return reply;
}
