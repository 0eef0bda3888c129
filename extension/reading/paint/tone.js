/** Tells text on a light surface from text on a dark one. */

import { lineage } from "../tree.js";

/** @import { Tone } from "../../shared/palette.js" */

const DARK_INK = 0.3;
const LIGHT_INK = 0.75;
const REMEMBERED_COLOURS = 500;

/** @type {Map<string, {brightness: number, opacity: number}>} */
const measured = new Map();
/** @type {OffscreenCanvasRenderingContext2D | null} */
let canvas = null;

/**
 * The ink usually settles it, over pictures and gradients too. Grey or coloured ink suits either
 * surface, so there the background decides.
 * @param {Element} element
 * @returns {Tone}
 */
export function toneOf(element) {
  const ink = measure(getComputedStyle(element).color);
  if (ink.opacity > 0 && ink.brightness < DARK_INK) return "light";
  if (ink.brightness > LIGHT_INK) return "dark";
  for (const ancestor of lineage(element)) {
    const surface = measure(getComputedStyle(ancestor).backgroundColor);
    if (surface.opacity > 0.5) return surface.brightness < 0.5 ? "dark" : "light";
  }
  return measure(getComputedStyle(document.documentElement).color).brightness > 0.5 ? "dark" : "light";
}

/**
 * A canvas reads every notation that a computed colour can have.
 * @param {string} colour
 */
function measure(colour) {
  const known = measured.get(colour);
  if (known) return known;
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.startsWith("rgb")
    ? (colour.match(/[\d.]+/g) ?? []).map(Number)
    : draw(colour);
  const result = { brightness: (0.299 * red + 0.587 * green + 0.114 * blue) / 255, opacity: alpha };
  if (measured.size < REMEMBERED_COLOURS) measured.set(colour, result);
  return result;
}

/** @param {string} colour */
function draw(colour) {
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return [];
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const { data } = canvas.getImageData(0, 0, 1, 1);
  return [data[0], data[1], data[2], (data[3] ?? 0) / 255];
}
