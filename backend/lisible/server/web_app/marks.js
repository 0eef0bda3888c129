// What is marked in a sentence. The report counts code points, where the page counts UTF-16 units.

/** @import { Level } from "./shared.js" */
/** @import { Expression, Sentence, Span } from "./types.js" */
import { element, isAbove } from "./shared.js";

/** @typedef {{lemma: string, level: Level, unknown: boolean, spans: Span[], expression?: Expression}} Item */

/**
 * Its expressions, and the words that are not part of one.
 * @param {Sentence} sentence
 * @returns {Item[]}
 */
export function itemsOf({ words, expressions }) {
  const taken = new Set(expressions.flatMap((each) => each.words.map(([start]) => start)));
  return [
    ...expressions.map((expression) => ({ ...expression, spans: expression.words, expression })),
    ...words
      .filter(({ start }) => !taken.has(start))
      .map((word) => ({ ...word, spans: [/** @type {Span} */ ([word.start, word.end])] })),
  ];
}

/**
 * Those above a class, or without one those that the reader does not know.
 * @param {Sentence} sentence
 * @param {Level} [classLevel]
 */
export function hardItems(sentence, classLevel) {
  return itemsOf(sentence).filter(({ level, unknown }) =>
    classLevel ? isAbove(level, classLevel) : unknown,
  );
}

/**
 * Words of one kind with only a space between them are marked as one.
 * @param {string} text
 * @param {{u?: Span[], b?: Span[]}} marks What to underline, and what to make bold.
 */
export function markedText(text, { u = [], b = [] }) {
  const letters = [...text];
  const edges = [...new Set([0, ...u.flat(), ...b.flat(), letters.length])].sort((x, y) => x - y);
  /** @type {{text: string, tags: ("u" | "b")[]}[]} */
  const pieces = [];
  for (const [place, end] of edges.slice(1).entries()) {
    const start = edges[place];
    const piece = letters.slice(start, end).join("");
    /** @type {(spans: Span[], at: number) => boolean} */
    const covers = (spans, at) => spans.some((span) => span[0] <= at && at < span[1]);
    /** @param {Span[]} spans */
    const isIn = (spans) =>
      covers(spans, start) || (piece === " " && covers(spans, start - 1) && covers(spans, end));
    const tags = /** @type {("u" | "b")[]} */ ([isIn(u) && "u", isIn(b) && "b"].filter(Boolean));
    const last = pieces.at(-1);
    if (last && `${last.tags}` === `${tags}`) last.text += piece;
    else pieces.push({ text: piece, tags });
  }
  return pieces.map(({ text: piece, tags }) =>
    tags.reduce((inner, tag) => element(tag, {}, inner), /** @type {Node | string} */ (piece)),
  );
}

/**
 * The words at these places, with an ellipsis for those left out between them.
 * @param {string} text
 * @param {Span[]} spans
 */
export function wordsAt(text, spans) {
  const letters = [...text];
  const words = spans.map(([start, end], place) => {
    const between = place ? letters.slice(spans[place - 1][1], start).join("") : "";
    return (/\p{L}/u.test(between) ? " … " : between) + letters.slice(start, end).join("");
  });
  return words.join("");
}
