/** What a word or an expression means, as one line. */

/**
 * @typedef {object} Meanings
 * @property {string[]} meanings From the learner's dictionary.
 * @property {string[]} plain Easier words of the same language.
 */

const SHOWN_MEANINGS = 5;

/** @param {Pick<Meanings, "meanings">} entry */
export function dictionaryMeaning({ meanings }) {
  return meanings.slice(0, SHOWN_MEANINGS).join(", ");
}

/** @param {Pick<Meanings, "plain">} entry */
export function plainWords({ plain }) {
  return plain.length > 0 ? `≈ ${plain.join("; ")}` : "";
}

/** @param {Meanings} entry */
export function fullMeaning(entry) {
  return `${dictionaryMeaning(entry)} ${plainWords(entry)}`.trim();
}
