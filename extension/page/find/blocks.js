/** Reads the text that an element holds itself, as opposed to that of the blocks inside it. */

import { pace } from "../../reading/pace.js";
import { childrenOf } from "../../reading/tree.js";
import { BlockBuilder } from "./block-builder.js";
import { isProse } from "./prose.js";
import { hasBackground, isOffLimits, isVisible, keepsLines, roleOf, showsText } from "./roles.js";

/** @import { Block } from "../../reading/ranges.js" */

/** Keeps a sentence grammatical without its inline code. One capital would pass for an initial. */
const CODE_STAND_IN = "ABC";
/** Below this line height, in ems, the tint of a line reaches the descenders of the line above. */
const TIGHT_LINES = 1.3;

/**
 * The prose that a container shows, a slice of time at once.
 * @param {Element} container
 */
export async function readProse(container) {
  const blocks = [];
  await pace();
  if (isOffLimits(container) || !isVisible(container)) return [];
  for (const block of readBlocks(container)) {
    if (block && isProse(block)) blocks.push(block);
    await pace();
  }
  return blocks;
}

/**
 * @param {Element} container
 * @returns {Generator<Block | null>} Null after each child, as a chance to pause.
 */
export function* readBlocks(container) {
  const builder = new BlockBuilder();
  yield* readInline(container, builder, container.localName === "mark");
  yield* builder.finish();
}

/**
 * @param {Element} element
 * @param {BlockBuilder} builder
 * @param {boolean} isMarked Whether the page has given this part of the line a background of its own.
 * @returns {Generator<Block | null>}
 */
function* readInline(element, builder, isMarked) {
  const style = getComputedStyle(element);
  if (style.opacity === "0") return builder.interrupt();
  const isShown = showsText(style);
  const isDelicate = isMarked || parseFloat(style.lineHeight) < TIGHT_LINES * parseFloat(style.fontSize);
  const look = { keepsLines: keepsLines(style), isDelicate };
  // A range cannot cross from one tree into another.
  const changesTree = element.shadowRoot !== null || element instanceof HTMLSlotElement;
  for (const child of childrenOf(element)) {
    if (changesTree) builder.interrupt();
    if (child instanceof Element) yield* readChild(child, builder, isMarked);
    else if (child instanceof Text && isShown) yield* builder.addText(child, look);
    else if (child instanceof Text) builder.interrupt();
  }
  if (changesTree) builder.interrupt();
}

/**
 * @param {Element} child
 * @param {BlockBuilder} builder
 * @param {boolean} isMarked
 * @returns {Generator<Block | null>}
 */
function* readChild(child, builder, isMarked) {
  const role = roleOf(child);
  if (role === "inline" && child.localName === "br") builder.addLineBreak();
  else if (role === "inline")
    yield* readInline(child, builder, isMarked || hasBackground(getComputedStyle(child)));
  else if (role === "code") yield* builder.addStandIn(CODE_STAND_IN);
  else if (role === "block" || (role === "ignored" && standsApart(child))) yield* builder.finish();
  else builder.interrupt();
  yield null;
}

/** @param {Element} element */
function standsApart(element) {
  return !/^(inline|none|contents|ruby)/.test(getComputedStyle(element).display);
}
