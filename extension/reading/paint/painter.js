/** The only code that touches the highlight registry. The page and the captions share it. */

import { LEVELS } from "../../shared/levels.js";
import { rangesOf } from "../ranges.js";
import { lendStyles, reclaimStyles } from "./shadow-styles.js";

/** @import { Level } from "../../shared/levels.js" */
/** @import { Tone } from "../../shared/palette.js" */
/** @import { Block, Piece, Span } from "../ranges.js" */

/** @typedef {Span & {style: Level | "structure" | "hard-word" | "focus"}} Mark */
/** @typedef {{strokes: [Highlight, StaticRange][], shadows: ShadowRoot[]}} Coat */

/** From the bottom layer up. */
const LAYERS = [
  ...LEVELS,
  ...LEVELS.flatMap((level) => [coverOf(level, "light"), coverOf(level, "dark")]),
  "light-link",
  "dark-link",
  "structure",
  "hard-word",
  "focus",
];
/** Emoji and bullets before a sentence are not part of what is rated. */
const LEADING_ORNAMENT = /^(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\s•·]|\u200d|\ufe0f)+/u;

/** @type {Map<string, Highlight>} */
const highlights = new Map();
let openPainters = 0;

// On an update, Firefox ends the old code without letting it clean up.
unregister();

export class Painter {
  /** @type {Map<Block, Coat>} */
  #coats = new Map();
  #signal;

  /** @param {AbortSignal} signal Erases all that this painter has painted. */
  constructor(signal) {
    this.#signal = signal;
    if (signal.aborted) return;
    openPainters += 1;
    signal.addEventListener("abort", () => {
      for (const block of this.#coats.keys()) this.erase(block);
      openPainters -= 1;
      if (openPainters === 0) unregister();
    });
  }

  /**
   * Replaces the block's marks.
   * @param {Block} block
   * @param {Mark[]} marks
   * @param {Tone} tone
   */
  paint(block, marks, tone) {
    this.erase(block);
    if (this.#signal.aborted || marks.length === 0) return;
    /** @type {Coat["strokes"]} */
    const strokes = [];
    const coverable = withOnly(block, ({ isDelicate }) => !isDelicate);
    const links = withOnly(coverable, ({ node }) => Boolean(node.parentElement?.closest(":any-link")));
    for (const { start, end, style } of marks) {
      const ornament = LEADING_ORNAMENT.exec(block.text.slice(start, end))?.[0] ?? "";
      const span = { start: start + ornament.length, end };
      for (const range of rangesOf(block, span)) strokes.push([highlightOf(style), range]);
      const cover = coverOf(style, tone);
      if (!LAYERS.includes(cover)) continue;
      for (const range of rangesOf(coverable, span)) strokes.push([highlightOf(cover), range]);
      for (const range of rangesOf(links, span)) strokes.push([highlightOf(`${tone}-link`), range]);
    }
    for (const [highlight, range] of strokes) highlight.add(range);
    const roots = new Set(block.pieces.map(({ node }) => node.getRootNode()));
    const shadows = [...roots].filter((root) => root instanceof ShadowRoot);
    shadows.forEach(lendStyles);
    this.#coats.set(block, { strokes, shadows });
  }

  /** @param {Block} block */
  erase(block) {
    const coat = this.#coats.get(block);
    if (!coat) return;
    this.#coats.delete(block);
    for (const [highlight, range] of coat.strokes) highlight.delete(range);
    coat.shadows.forEach(reclaimStyles);
  }
}

/**
 * @param {Mark["style"]} style
 * @param {Tone} tone
 */
function coverOf(style, tone) {
  return `${tone}-${style}-cover`;
}

/**
 * Each piece that is left out ends a run, so that no range reaches across it.
 * @param {Block} block
 * @param {(piece: Piece) => boolean} isKept
 * @returns {Block}
 */
function withOnly({ text, pieces }, isKept) {
  let gaps = 0;
  const kept = [];
  for (const piece of pieces) {
    if (isKept(piece)) kept.push({ ...piece, run: piece.run + gaps });
    else gaps += 1;
  }
  return { text, pieces: kept };
}

/** @param {string} layer */
function highlightOf(layer) {
  const highlight = highlights.get(layer) ?? new Highlight();
  if (!highlights.has(layer)) {
    highlight.priority = LAYERS.indexOf(layer) - LAYERS.length; // Beneath the page's own highlights.
    highlights.set(layer, highlight);
  }
  // A page may clear the registry, which it shares with us.
  if (!CSS.highlights.has(nameOf(layer))) CSS.highlights.set(nameOf(layer), highlight);
  return highlight;
}

function unregister() {
  for (const layer of LAYERS) CSS.highlights.delete(nameOf(layer));
  highlights.clear();
}

/** @param {string} layer */
function nameOf(layer) {
  return `lisible-${layer.toLowerCase()}`;
}
