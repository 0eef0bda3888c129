/** What there is to know in a sentence: its words, with each expression in place of those that make it. */

/** @import { Span } from "./ranges.js" */
/** @import { Expression, Group, Sentence, Word } from "./ratings.js" */

/** @typedef {Word | Expression} Item */

/**
 * In reading order.
 * @param {Sentence} sentence
 * @returns {Item[]}
 */
export function itemsOf(sentence) {
  const { words } = sentence;
  const expressions = sentence.expressions.filter((each) => spansOf(each, sentence).length > 0);
  if (expressions.length === 0) return words;
  const single = words.filter((word) => !expressions.some((each) => shareAWord(each, word)));
  return [...single, ...expressions].sort((first, second) => first.start - second.start);
}

/**
 * One span for each run of neighbouring words.
 * @param {Word | Group} found
 * @param {Span} [shown] Words outside it are left out: a caption line may show only some.
 * @returns {Span[]}
 */
export function spansOf(found, shown = found) {
  /** @type {Span[]} */
  const runs = [];
  for (const [start, end] of placesOf(found)) {
    if (start < shown.start || end > shown.end) continue;
    const last = runs.at(-1);
    if (last && start - last.end <= 1) last.end = end;
    else runs.push({ start, end });
  }
  return runs;
}

/**
 * @param {Word | Group} first
 * @param {Word | Group} second
 */
export function shareAWord(first, second) {
  return placesOf(first).some(([start]) => placesOf(second).some(([other]) => other === start));
}

/**
 * @param {Word | Group} found
 * @returns {[number, number][]}
 */
function placesOf(found) {
  return "words" in found ? found.words : [[found.start, found.end]];
}
