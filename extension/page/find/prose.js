/** Tells something to read from labels, bylines and the entries of unmarked menus. */

import { endsSentence } from "./block-builder.js";

/** @import { Block } from "../../reading/ranges.js" */

const WORD = /\p{L}[\p{L}\p{M}\u00ad'’-]*/gu;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{10}/u;
const INNER_SENTENCE_END = /\s\p{Ll}{3,}\s?[.!?…]\s/u;
const FIELD_SEPARATOR = /\s[|•·]\s/;
/** The fewest words of a line that has no full stop. */
const FEWEST_WORDS = { plain: 4, withFigure: 7, link: 10, withSeparator: 25 };

/** @param {Block} block */
export function isProse({ text, pieces }) {
  const words = text.match(WORD)?.length ?? 0;
  if (endsSentence(text)) return words > 0;
  if (UNSPACED_SCRIPT.test(text)) return true;
  if (INNER_SENTENCE_END.test(text)) return words >= FEWEST_WORDS.plain;
  if (pieces[0]?.node.parentElement?.closest("h1, h2, h3, h4, h5, h6")) return words >= FEWEST_WORDS.plain;
  if (FIELD_SEPARATOR.test(text)) return words >= FEWEST_WORDS.withSeparator;
  const lettered = pieces.filter(({ node }) => /\p{L}/u.test(node.data));
  const links = new Set(lettered.map(({ node }) => node.parentElement?.closest("a, label")));
  if (!links.has(null)) return words >= FEWEST_WORDS.link * links.size;
  return words >= (/\d/.test(text) ? FEWEST_WORDS.withFigure : FEWEST_WORDS.plain);
}
