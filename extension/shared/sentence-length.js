/** When a sentence is long enough to be hard for that reason. */

const LONG_SENTENCE_WORDS = 25;

/** @param {{text: string}} sentence */
export function lengthOf({ text }) {
  return text.split(/\s+/).filter((token) => /[\p{L}\d]/u.test(token)).length;
}

/** @param {{text: string}} sentence */
export function isLong(sentence) {
  return lengthOf(sentence) >= LONG_SENTENCE_WORDS;
}
