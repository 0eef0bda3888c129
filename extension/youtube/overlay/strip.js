/** The strip along the progress bar: the harder a passage, the taller and hotter. */

import { element } from "../../shared/dom.js";
import { LEVELS } from "../../shared/levels.js";
import { PALETTE } from "../../shared/palette.js";

/** @import { Speech } from "../track.js" */

const SLOTS = 120;

/**
 * @param {Speech[]} sentences
 * @param {number} durationMs
 * @returns {HTMLElement[]}
 */
export function stripBars(sentences, durationMs) {
  const slotMs = durationMs / SLOTS;
  const slots = Array.from({ length: SLOTS }, () => ({ weight: 0, total: 0 }));
  for (const { score, start_ms, end_ms, text } of sentences) {
    if (score === null) continue;
    // Long sentences count for more: "Yes." does not make a passage easy.
    const weight = text.length ** 2;
    for (const slot of slots.slice(Math.round(start_ms / slotMs - 0.5), Math.ceil(end_ms / slotMs))) {
      slot.weight += weight;
      slot.total += weight * score;
    }
  }
  return slots.map(({ weight, total }) => {
    const bar = element("i");
    const rank = Math.round(total / weight);
    const level = LEVELS[rank - 1];
    if (!level) return bar;
    bar.dataset.level = level;
    Object.assign(bar.style, { background: PALETTE.light.tints[level], height: `${rank * 2}px` });
    return bar;
  });
}
