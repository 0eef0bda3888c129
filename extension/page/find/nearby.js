/** How far blocks are from the screen. */

import { boxesOf } from "../../reading/ranges.js";
import { NEAR_SCREENS } from "./proximity.js";

/** @import { Block } from "../../reading/ranges.js" */

/** More blocks than this in one container, and they are no longer all near when it is. */
export const MANY_BLOCKS = 12;

/**
 * @param {Block[]} blocks Those of a container that is near the screen.
 */
export function nearBlocks(blocks) {
  if (blocks.length <= MANY_BLOCKS) return blocks;
  const reach = NEAR_SCREENS * innerHeight;
  const first = firstBelow(blocks, -reach);
  return blocks.slice(Math.max(0, first - 1), firstBelow(blocks, innerHeight + reach));
}

/**
 * Lower is more urgent: the screen from its top down, then what comes next, then what came before.
 * @param {Block} block
 */
export function urgencyOf(block) {
  const boxes = boxesOf(block);
  const bottom = boxes.at(-1)?.bottom ?? 0;
  return bottom < 0 ? 2 * innerHeight - bottom : Math.max(0, boxes[0]?.top ?? 0);
}

/**
 * @param {Block[]} blocks
 * @param {number} height In the viewport.
 */
function firstBelow(blocks, height) {
  let [low, high] = [0, blocks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const block = /** @type {Block} */ (blocks[middle]);
    if ((boxesOf(block)[0]?.top ?? 0) > height) high = middle;
    else low = middle + 1;
  }
  return low;
}
