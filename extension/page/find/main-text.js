/** Picks out the page's main text: the article, without what surrounds it. */

import { pace } from "../../reading/pace.js";
import { lineage } from "../../reading/tree.js";
import { endsSentence } from "./block-builder.js";
import { readProse } from "./blocks.js";
import { noticeFinder } from "./notices.js";
import { walk } from "./walk.js";

const SURROUNDINGS = `aside, footer, figcaption, [role=complementary], [role=contentinfo], [role=banner],
  #comments, .comments, .comment, #sidebar, .sidebar, #footer, .references`;
/** What is left without the surroundings stands for the page if it is this long, or marked as its article. */
const SHORTEST_ARTICLE = 600;
const SHORTEST_PARAGRAPH = 80;
const MAIN_SHARE = 0.7;

/** @typedef {{container: Element, length: number}} Holding How much text outside links it holds. */

/**
 * The paragraphs and headings of the main text: all of them if they fit, and else an even sample.
 * @param {number} characters
 * @param {AbortSignal} [signal]
 */
export async function readMainText(characters, signal) {
  return spread(await readAbout(characters, signal), ({ text }) => text.length, characters);
}

/**
 * Paragraphs spread evenly through the main text.
 * @param {number} characters About how many.
 * @param {AbortSignal} [signal]
 */
export async function sampleMainText(characters, signal) {
  const blocks = await readAbout(characters, signal);
  const paragraphs = blocks.filter(({ text }) => endsSentence(text) || text.length >= SHORTEST_PARAGRAPH);
  return spread(paragraphs.length > 0 ? paragraphs : blocks, ({ text }) => text.length, characters);
}

/**
 * Reads enough of the main text, spread through it, to choose this many characters from.
 * @param {number} characters
 * @param {AbortSignal} [signal]
 */
async function readAbout(characters, signal) {
  const readings = [];
  for (const { container } of spread(await findMain(signal), ({ length }) => length, 2 * characters)) {
    readings.push(await readProse(container));
  }
  return readings.flat();
}

/** @param {AbortSignal} [signal] */
async function findMain(signal) {
  /** @type {Map<Element, Holding>} */
  const holdings = new Map();
  /** @type {Holding[]} */
  const central = [];
  const isInNotice = noticeFinder();
  /** @type {import("./walk.js").Visitor["text"]} */
  const text = (node, container) => {
    if (node.parentElement?.closest("a") || isInNotice(container)) return;
    if (!container.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return;
    const holding = holdings.get(container) ?? { container, length: 0 };
    if (holding.length === 0 && !container.closest(SURROUNDINGS)) central.push(holding);
    holding.length += node.data.trim().length;
    holdings.set(container, holding);
  };
  await walk(document.documentElement, { text }, signal);
  const hasArticle =
    sum(central, weightOf) >= SHORTEST_ARTICLE ||
    central.some((holding) => weightOf(holding) > 0 && holding.container.closest("main, article"));
  return narrow(hasArticle ? central : [...holdings.values()]);
}

/**
 * Keeps what is in the smallest element that has most of the paragraphs.
 * @param {Holding[]} holdings
 */
async function narrow(holdings) {
  const total = sum(holdings, weightOf);
  if (total < SHORTEST_ARTICLE) return holdings;
  /** @type {Map<Element, {weight: number, inside: Holding[]}>} */
  const regions = new Map();
  for (const holding of holdings) {
    for (const element of [...lineage(holding.container)].slice(1)) {
      const region = regions.get(element) ?? { weight: 0, inside: [] };
      region.weight += weightOf(holding);
      region.inside.push(holding);
      regions.set(element, region);
    }
    await pace();
  }
  let main = holdings;
  for (const [element, { weight, inside }] of regions) {
    // A long section or list is only a part of its article.
    const isPart = element.matches("section, ul, ol, dl, blockquote");
    if (!isPart && weight >= MAIN_SHARE * total && inside.length < main.length) main = inside;
  }
  return main;
}

/** @param {Holding} holding */
function weightOf({ length }) {
  return length >= SHORTEST_PARAGRAPH ? length : 0;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} sizeOf
 */
function sum(items, sizeOf) {
  return items.reduce((total, item) => total + sizeOf(item), 0);
}

/**
 * Takes items at an even step, so that their sizes add up to about the budget.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} sizeOf
 * @param {number} budget
 */
function spread(items, sizeOf, budget) {
  const share = Math.min(1, budget / sum(items, sizeOf));
  let credit = 0;
  return items.filter((item) => {
    const isTaken = credit >= 0;
    credit += sizeOf(item) * (share - Number(isTaken));
    return isTaken;
  });
}
