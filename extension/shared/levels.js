import { t } from "./i18n.js";

export const LEVELS = /** @type {const} */ (["A1", "A2", "B1", "B2", "C1", "C2"]);
export const LANGUAGES = /** @type {const} */ (["fr", "en"]);

/** @typedef {typeof LEVELS[number]} Level */
/** @typedef {typeof LANGUAGES[number]} Lang */

/**
 * @typedef {object} Summary The level of a whole text or video.
 * @property {Level} level
 * @property {number} score
 * @property {Record<Level, number>} shares
 * @property {Level} low
 * @property {Level} high
 * @property {boolean} thin Whether it has too few words to be sure.
 * @property {"vocabulary" | "grammar" | "expressions" | "length" | "speed" | null} cause
 */

/**
 * A level in words, such as "Intermediate".
 * @param {Level} level
 */
export function levelName(level) {
  return t(`level${level}`);
}

/**
 * @param {Level} level
 * @param {Level} other
 */
export function isAbove(level, other) {
  return LEVELS.indexOf(level) > LEVELS.indexOf(other);
}

/**
 * A copy, in which equals keep their order.
 * @template {{level: Level}} Rated
 * @param {Rated[]} all
 */
export function hardestFirst(all) {
  return all.toSorted((first, second) => LEVELS.indexOf(second.level) - LEVELS.indexOf(first.level));
}
