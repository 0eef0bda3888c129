/** What an element is to a reader, and so whether its text may be rated. */

import { lineage, TYPED } from "../../reading/tree.js";

const UNREAD = "head, script, style, noscript, template, rt, rp, iframe, object, canvas, video, audio";
const MENUS = `nav, menu, button, [role=navigation], [role=menu], [role=menubar], [role=tablist],
  [role=toolbar], [role=listbox], [role=tree]`;
/** Our own card, and YouTube's player, whose captions are rated as whole sentences elsewhere. */
const RATED_ELSEWHERE = "[data-lisible], .html5-video-player";
/** A browser shows a plain text file in a `pre`. */
const FIGURES = document.contentType === "text/plain" ? "svg" : "svg, pre";
const LEFT_ALONE = [UNREAD, TYPED, MENUS, RATED_ELSEWHERE, FIGURES].join();
const CODE = "code, kbd, samp, tt, var, math, mjx-container, .katex";
const PHRASING = "a, span, em, strong, b, i, u, mark, abbr, cite, q, time, sup, sub";
const FOOTNOTE_MARK = /^\s*(\[.*\]|\(?[\d\s,*†‡–-]+\)?)\s*$/su;
const TRANSPARENT = /^rgba\(.*, 0\)$|\/ 0\)$/;
const DROP_CAP_LETTERS = 2;

/**
 * - `inline`: its text continues the sentence around it.
 * - `block`: it holds text of its own, and ends the text before it.
 * - `aside`: it holds text of its own, and the sentence around it flows past.
 * - `code`: it stands for a word of the sentence, but is neither sent nor painted.
 * - `hidden`: not rendered for now.
 * - `ignored`: never rated.
 * @typedef {"inline" | "block" | "aside" | "code" | "hidden" | "ignored"} Role
 */

/**
 * @param {Element} element
 * @returns {Role}
 */
export function roleOf(element) {
  if (element.matches(LEFT_ALONE) || isFootnoteMark(element)) return "ignored";
  const style = getComputedStyle(element);
  const { display } = style;
  if (display === "none") return "hidden";
  if (element.matches(CODE)) return "code";
  if (display === "inline" || display === "contents" || display.startsWith("ruby")) return "inline";
  if (style.position === "absolute" || style.position === "fixed") return "aside";
  const isPhrasing = element.matches(PHRASING);
  if (style.float !== "none") {
    return isPhrasing && (element.textContent ?? "").trim().length <= DROP_CAP_LETTERS ? "inline" : "aside";
  }
  return isPhrasing && (display.startsWith("inline") || touchesBareText(element, display))
    ? "inline"
    : "block";
}

/**
 * Whether the node lies in an editor, a menu, code or anything else that is never rated.
 * @param {Node} node
 */
export function isOffLimits(node) {
  if (document.designMode === "on") return true;
  return [...lineage(node)].some((element) => element.matches(`${LEFT_ALONE}, ${CODE}`));
}

/**
 * Whether a reader can see the element's own text.
 * @param {Element} element
 */
export function isVisible(element) {
  if (element instanceof HTMLDetailsElement && !element.open) return false;
  if (!element.checkVisibility({ opacityProperty: true })) return false;
  const isOffPage = element.getBoundingClientRect().right + scrollX <= 0 && document.dir !== "rtl";
  return !isOffPage && !isClippedAway(element);
}

/**
 * Whether text in this style shows. A spoiler does not, and our ink must not give it away.
 * @param {CSSStyleDeclaration} style
 */
export function showsText({ visibility, fontSize, color, backgroundColor }) {
  const isInkless = color === backgroundColor || TRANSPARENT.test(color);
  return visibility === "visible" && fontSize !== "0px" && !isInkless;
}

/** @param {CSSStyleDeclaration} style */
export function hasBackground({ backgroundColor, backgroundImage }) {
  return !TRANSPARENT.test(backgroundColor) || backgroundImage !== "none";
}

/** @param {CSSStyleDeclaration} style */
export function keepsLines(style) {
  return style.getPropertyValue("white-space-collapse") !== "collapse";
}

/**
 * Folded panels, and text for screen readers, sit in a box with no room.
 * @param {Element} element
 */
function isClippedAway(element) {
  for (const box of lineage(element)) {
    if (box === document.body) break;
    const { overflow, position, display } = getComputedStyle(box);
    const clips = overflow !== "visible" && display !== "inline" && display !== "contents";
    if (clips && Math.min(box.clientWidth, box.clientHeight) <= 1) return true;
    if (position === "fixed" || position === "absolute") break;
  }
  return false;
}

/** @param {Element} element */
function isFootnoteMark(element) {
  return element.localName === "sup" && FOOTNOTE_MARK.test(element.textContent ?? "");
}

/**
 * A flex or grid parent makes blocks of the links and emphasis in its sentences.
 * @param {Element} element
 * @param {string} display
 */
function touchesBareText(element, display) {
  const parent = element.parentElement;
  if (display !== "block" || !parent || !/flex|grid/.test(getComputedStyle(parent).display)) return false;
  return [element.previousSibling, element.nextSibling].some(
    (node) => node instanceof Text && node.data.trim(),
  );
}
