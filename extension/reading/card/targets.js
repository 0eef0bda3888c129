/** The sentences, words and expressions that the card can explain, and which of them is at a point. */

import { itemsOf, spansOf } from "../items.js";
import { boxesOf, rangesOf } from "../ranges.js";
import { parentOf } from "../tree.js";

/** @import { Lang } from "../../shared/levels.js" */
/** @import { Item } from "../items.js" */
/** @import { Block as PageBlock, Span } from "../ranges.js" */
/** @import { Rating, Sentence } from "../ratings.js" */

/**
 * @typedef {{source: string, title: string}} Source Where a saved word leads back to.
 * @typedef {(sentence: Sentence) => Source} SourceOf
 * @typedef {PageBlock & {sourceOf?: SourceOf}} Block A video's text has another source than the page.
 *
 * @typedef {object} Target
 * @property {Block} block
 * @property {Sentence} sentence
 * @property {Item | undefined} [item]
 *
 * @typedef {(origin: Block, direction: 1 | -1) => Promise<void>} AdjacentBlockLoader
 */

/** In pixels. Text that is not rated yet may lie between two offered sentences that are further apart. */
const MAX_CONTIGUOUS_DISTANCE = 300;

/** @type {Map<Block, {rating: Rating, parents: Set<Element | null>}>} */
const offered = new Map();
/** @type {Set<(block: Block) => void>} */
const withdrawalListeners = new Set();
/** @type {AdjacentBlockLoader | null} */
let loadAdjacentBlock = null;

/**
 * @param {Block} block
 * @param {Rating} rating
 */
export function offerToCard(block, rating) {
  offered.set(block, { rating, parents: new Set(block.pieces.map(({ node }) => parentOf(node))) });
}

/** @param {Block} block */
export function withdrawFromCard(block) {
  offered.delete(block);
  for (const listener of withdrawalListeners) listener(block);
}

/**
 * @param {(block: Block) => void} listener
 * @param {AbortSignal} signal
 */
export function onWithdrawal(listener, signal) {
  withdrawalListeners.add(listener);
  signal.addEventListener("abort", () => withdrawalListeners.delete(listener));
}

/**
 * The same item of the same sentence, if it is still on offer: a player redraws its captions in new nodes.
 * @param {Target} target
 * @returns {Target | undefined}
 */
export function successorOf(target) {
  /** @param {Target} candidate */
  const identify = (candidate) => {
    const { text, offset } = sentenceOf(candidate);
    const isCaption = Boolean(candidate.sentence.whole);
    return JSON.stringify([
      text,
      candidate.item && candidate.item.start - offset,
      isCaption,
      sourceOf(candidate),
    ]);
  };
  const wanted = identify(target);
  return [...offered]
    .filter(([block]) => block === target.block || block.sourceOf)
    .flatMap(([block, { rating }]) => rating.sentences.map((sentence) => ({ block, sentence })))
    .flatMap((place) => (target.item ? itemsOf(place.sentence).map((item) => ({ ...place, item })) : [place]))
    .find((candidate) => identify(candidate) === wanted);
}

/**
 * @param {Element[]} elements Those that are in sight at the point.
 * @param {DOMPointReadOnly} point
 * @returns {Target | null}
 */
export function targetAt(elements, point) {
  for (const [block, { rating, parents }] of offered) {
    /** @param {Span} [span] */
    const covers = (span) => boxesOf(block, span).some((box) => contains(box, point));
    if (!elements.some((element) => parents.has(element)) || !covers()) continue;
    const sentence = rating.sentences.find(covers);
    if (!sentence) continue;
    return { block, sentence, item: itemsOf(sentence).find((item) => spansOf(item, sentence).some(covers)) };
  }
  return null;
}

/**
 * @param {DOMRect} box
 * @param {DOMPointReadOnly} point
 * @param {number} [margin]
 */
export function contains({ left, right, top, bottom }, { x, y }, margin = 0) {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/**
 * The whole sentence of a target. A caption line shows only a part of its own.
 * @param {Target} target
 */
export function sentenceOf({ block, sentence }) {
  const { text, offset, words } = sentence.whole ?? {
    text: block.text.slice(sentence.start, sentence.end),
    offset: sentence.start,
    words: sentence.words,
  };
  return { ...sentence, text, offset, words, lang: /** @type {Lang} */ (sentence.lang) };
}

/** @typedef {ReturnType<typeof sentenceOf>} WholeSentence */

/**
 * Where a target's item is in its block, or else its sentence.
 * @param {Target} target
 * @returns {Span[]}
 */
export function placeOf({ sentence, item }) {
  return item ? spansOf(item, sentence) : [{ start: sentence.start, end: sentence.end }];
}

/**
 * @param {Target} target
 * @returns {Source}
 */
export function sourceOf({ block, sentence }) {
  return block.sourceOf?.(sentence) ?? { source: location.href, title: document.title };
}

/** Every sentence on offer, in reading order. */
export function offeredTargets() {
  const targets = [...offered].flatMap(([block, { rating }]) => targetsIn(block, rating.sentences));
  return targets.sort(compareTargets);
}

/**
 * @param {Block} block
 * @param {Sentence[]} sentences
 * @returns {Target[]} Each sentence, with its first unknown word or expression.
 */
export function targetsIn(block, sentences) {
  return sentences.map((sentence) => ({
    block,
    sentence,
    item: itemsOf(sentence).find((item) => item.unknown),
  }));
}

/**
 * The sentence that comes after or before another. With none to start from, the first on screen.
 * @param {Target[]} targets In reading order.
 * @param {Target | null} from
 * @param {1 | -1} direction
 */
export function stepFrom(targets, from, direction) {
  if (!from) return targets.find(({ block, sentence }) => (boxesOf(block, sentence)[0]?.top ?? -1) >= 0);
  if (direction > 0) return targets.find((target) => compareTargets(target, from) > 0);
  return targets.findLast((target) => compareTargets(target, from) < 0);
}

/**
 * Only text near the viewport is offered. `loader` offers the next or previous block on demand.
 * @param {AdjacentBlockLoader} loader
 * @param {AbortSignal} signal Unregisters `loader`.
 */
export function setAdjacentBlockLoader(loader, signal) {
  loadAdjacentBlock = loader;
  signal.addEventListener("abort", () => (loadAdjacentBlock = null));
}

/**
 * Finds the sentence after or before `origin`, including one that is not offered yet.
 * @param {Target | null} origin
 * @param {1 | -1} direction
 */
export async function findAdjacentTarget(origin, direction) {
  const nearest = stepFrom(offeredTargets(), origin, direction);
  if (!origin || origin.block.sourceOf || nearest?.block === origin.block) return nearest;
  /** @param {Target} target */
  const measureTop = ({ block, sentence }) => boxesOf(block, sentence)[0]?.top ?? Infinity;
  if (nearest && Math.abs(measureTop(nearest) - measureTop(origin)) < MAX_CONTIGUOUS_DISTANCE) return nearest;
  await loadAdjacentBlock?.(origin.block, direction);
  return stepFrom(offeredTargets(), origin, direction);
}

/**
 * The element in which a target's sentence starts.
 * @param {Target} target
 */
export function elementOf(target) {
  return parentOf(startOf(target).startContainer);
}

/**
 * @param {Target} first
 * @param {Target} second
 */
function compareTargets(first, second) {
  const [one, other] = [startOf(first), startOf(second)];
  if (one.startContainer === other.startContainer) return one.startOffset - other.startOffset;
  const [ones, others] = [treePath(one.startContainer), treePath(other.startContainer)];
  const fork = ones.findIndex((node, depth) => node !== others[depth]);
  const position = ones[fork]?.compareDocumentPosition(others[fork] ?? document) ?? 0;
  return position & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/**
 * The hosts of the shadow roots around a node, outermost first, and the node.
 * @param {Node} node
 * @returns {Node[]}
 */
function treePath(node) {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? [...treePath(root.host), node] : [node];
}

/** @param {Target} target */
function startOf({ block, sentence }) {
  return /** @type {StaticRange} */ (
    rangesOf(block, sentence)[0] ?? rangesOf(block, { start: 0, end: Infinity })[0]
  );
}
