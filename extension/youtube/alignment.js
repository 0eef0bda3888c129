/** Finds which sentences of a track the captions on screen are part of. */

import { shifted } from "../reading/ranges.js";
import { tokensOf } from "./track.js";

/** @import { Group, Rating, Sentence } from "../reading/ratings.js" */
/** @import { SpokenToken, Token, Track } from "./track.js" */

/**
 * @typedef {Token & {row: number, isAside: boolean}} ShownToken
 * @typedef {{shown: ShownToken, spoken: SpokenToken, score: number, previous: Match | undefined}} Match
 */

/** Words said about now need match only loosely. Elsewhere in the track, chance must be ruled out. */
const SEARCHES = [
  { reachMs: 30_000, share: 0.5, fewest: 1 },
  { reachMs: Infinity, share: 0.8, fewest: 4 },
];
const MOST_SHOWN_TOKENS = 100;
const MOST_CANDIDATES = 500;
const SKIP_COST = 0.4;
const TIME_COST = 0.3;
const HALF_COST_MS = 5000;
/** Sound descriptions and speakers' names, which the track mostly lacks. */
const ASIDE = /\[[^[\]]*\]?|\([^()]*\)?|^[^:]{1,30}:/gu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/**
 * @param {string[]} rows The text of one caption window.
 * @returns {ShownToken[]}
 */
export function shownTokens(rows) {
  const tokens = rows.flatMap((text, row) => {
    const speech = text.replace(ASIDE, (aside) => " ".repeat(aside.length));
    return tokensOf(text).map((token) => ({ ...token, row, isAside: speech[token.start] === " " }));
  });
  return tokens.slice(-MOST_SHOWN_TOKENS);
}

/**
 * A rating for each row, or null if the track does not say this.
 * @param {string[]} rows
 * @param {Track} track
 * @param {number} nowMs
 * @returns {Rating[] | null}
 */
export function align(rows, track, nowMs) {
  const tokens = shownTokens(rows);
  const spoken = tokens.filter(({ isAside }) => !isAside).length;
  for (const { reachMs, share, fewest } of SEARCHES) {
    const matches = bestMatches(tokens, track, nowMs, reachMs);
    const matched = matches.filter(({ shown }) => !shown.isAside).length;
    const isAllAside = spoken === 0 && tokens.length > 1 && matches.length === tokens.length;
    if (!isAllAside && matched < Math.max(fewest, share * spoken)) continue;
    return rows.map((text, row) => {
      const runs = runsOf(matches.filter(({ shown }) => shown.row === row));
      return { lang: track.rated.lang, sentences: runs.map(([first, last]) => partShown(text, first, last)) };
    });
  }
  return null;
}

/**
 * The longest chain of shown words that follow each other in the track; of equals, the nearest in time.
 * @param {ShownToken[]} tokens
 * @param {Track} track
 * @param {number} nowMs
 * @param {number} reachMs
 */
function bestMatches(tokens, track, nowMs, reachMs) {
  /** @type {Map<number, Match>} The best chain that ends at each position of the track. */
  const chains = new Map();
  /** @type {Match | undefined} */
  let best;
  for (const shown of tokens) {
    const inReach = track.occurrencesOf(shown.key).filter(({ ms }) => Math.abs(ms - nowMs) <= reachMs);
    const grown = inReach.slice(0, MOST_CANDIDATES).map((spoken) => grow(chains, shown, spoken, nowMs));
    for (const match of grown) {
      const { position } = match.spoken;
      if (match.score > (chains.get(position)?.score ?? 0)) chains.set(position, match);
      if (match.score > (best?.score ?? 0)) best = match;
    }
  }
  const matches = [];
  for (let match = best; match; match = match.previous) matches.unshift(match);
  return matches;
}

/**
 * @param {Map<number, Match>} chains
 * @param {ShownToken} shown
 * @param {SpokenToken} spoken
 * @param {number} nowMs
 * @returns {Match}
 */
function grow(chains, shown, spoken, nowMs) {
  const distance = Math.abs(spoken.ms - nowMs);
  const worth = (shown.isAside ? 0.5 : 1) - (TIME_COST * distance) / (distance + HALF_COST_MS);
  /** @type {Match} */
  let match = { shown, spoken, score: worth, previous: undefined };
  for (const skipped of [0, 1, 2]) {
    const previous = chains.get(spoken.position - 1 - skipped);
    const score = (previous?.score ?? 0) + worth - skipped * SKIP_COST;
    if (score > match.score) match = { shown, spoken, score, previous };
  }
  return match;
}

/**
 * The first and last match of each stretch that is letter for letter in one sentence.
 * @param {Match[]} matches
 */
function runsOf(matches) {
  /** @type {[Match, Match][]} */
  const runs = [];
  for (const match of matches) {
    const run = runs.at(-1);
    if (run?.[0].spoken.sentence === match.spoken.sentence && shiftOf(run[0]) === shiftOf(match))
      run[1] = match;
    else runs.push([match, match]);
  }
  return runs;
}

/** @param {Match} match */
function shiftOf({ shown, spoken }) {
  return shown.start - spoken.start;
}

/**
 * The part of a sentence that a row shows, with the punctuation around it.
 * @param {string} row
 * @param {Match} first
 * @param {Match} last
 * @returns {Sentence}
 */
function partShown(row, first, last) {
  const { sentence } = first.spoken;
  const offset = shiftOf(first);
  /** @param {number} at */
  const isSharedSign = (at) => {
    const [shown, spoken] = [row[at], sentence.text[at - offset]];
    return shown && spoken && shown.trim() === spoken.trim() && !LETTER_OR_DIGIT.test(shown);
  };
  let [start, end] = [first.shown.start, last.shown.end];
  while (isSharedSign(start - 1)) start -= 1;
  while (isSharedSign(end)) end += 1;
  const words = sentence.words.map((word) => shifted(word, offset));
  const part = row.slice(start, end);
  return {
    ...sentence,
    start: end - part.trimStart().length,
    end: start + part.trimEnd().length,
    words: words.filter((word) => word.start >= start && word.end <= end),
    expressions: sentence.expressions.map((expression) => shiftedGroup(expression, offset)),
    grammar: sentence.grammar.map((structure) => shiftedGroup(structure, offset)),
    whole: { text: sentence.text, offset, words },
  };
}

/**
 * @template {Group} Found
 * @param {Found} group
 * @param {number} offset
 */
function shiftedGroup(group, offset) {
  return {
    ...shifted(group, offset),
    words: group.words.map(
      ([start, end]) => /** @type {[number, number]} */ ([start + offset, end + offset]),
    ),
  };
}
