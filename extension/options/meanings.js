/** Meanings as they are typed. Each stays in the browser until the server has it, so that none is lost. */

/** @import { Lang } from "../shared/levels.js" */
import { callServer } from "../shared/server.js";

/** @typedef {{lang: Lang, lemma: string}} Key */

const PREFIX = "meaning:";

// Unlike the extension's storage, localStorage is written at once, even while the page unloads.
const keyOf = (/** @type {Key} */ { lang, lemma }) => PREFIX + JSON.stringify({ lang, lemma });

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/** @param {Key} word */
export function typedMeaning(word) {
  return localStorage.getItem(keyOf(word));
}

/**
 * @param {Key} word
 * @param {string} meaning
 */
export function keepMeaning(word, meaning) {
  localStorage.setItem(keyOf(word), meaning);
}

/** Calls take turns, so that an older meaning cannot arrive after a newer one. */
export function sendMeanings() {
  sending = sending.then(sendAll, sendAll);
  return sending;
}

async function sendAll() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
    const meaning = localStorage.getItem(key);
    await callServer("/v1/learner/saved", { json: { ...JSON.parse(key.slice(PREFIX.length)), meaning } });
    if (localStorage.getItem(key) === meaning) localStorage.removeItem(key);
  }
}
