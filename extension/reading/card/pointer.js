/** Opens the card where the pointer rests, and closes it when the reader moves on. */

import { boxesOf } from "../ranges.js";
import { lineage } from "../tree.js";
import { contains, placeOf, targetAt } from "./targets.js";

/** @import { Card } from "./card.js" */
/** @import { Explanation } from "./explanation.js" */

const PICTURES = "img, video, canvas, iframe, embed, object";
const ALPHA = /(?:^rgba\(.*,|\/) ([\d.]+)\)$/;
/** Text can still be read through a thinner veil, such as the one behind a player's controls. */
const HIDING_ALPHA = 0.7;
const REST_MS = 400;
/** The look-up starts this long before the card opens, so that the card comes filled. */
const HEAD_START_MS = 100;
/** Time to cross from the word to the card, or to come back after a slip. */
const GRACE_MS = 250;
const CONTROLS = "a[href], button, label, summary, input, select, textarea, [role=button], [role=link]";
/** A pointer that lands in the card from further than this was not on its way there. */
const LONGEST_STEP = 60;

/**
 * @param {Card} card
 * @param {Event | null} missed What the pointer did last, before it was followed.
 * @param {AbortSignal} signal
 */
export function followPointer(card, missed, signal) {
  let preparing = 0;
  let opening = 0;
  let closing = 0;
  let previous = new DOMPoint();

  const stopOpening = () => [preparing, opening].forEach((timer) => clearTimeout(timer));
  const keep = () => {
    clearTimeout(closing);
    closing = 0;
  };
  const closeSoon = () => {
    if (card.isHovered) closing ||= setTimeout(close, GRACE_MS);
  };
  const close = () => {
    keep();
    if (card.isHovered) card.close();
  };
  const dismiss = () => {
    stopOpening();
    close();
  };

  /** @param {DOMPoint} point */
  const openSoon = (point) => {
    /** @type {Explanation | undefined} */
    let prepared;
    const prepare = () => {
      const found = find(point);
      prepared = found && card.prepare(found.target);
    };
    // The page may have changed meanwhile, so the target is found again.
    const open = () => {
      const found = find(point);
      if (!found) return;
      keep();
      card.hover(found.target, found.anchor, found.isOnControl ? "tip" : "hovered", prepared);
    };
    preparing = setTimeout(prepare, REST_MS - HEAD_START_MS);
    opening = setTimeout(open, REST_MS);
  };

  /** @param {DOMPoint} point */
  const find = (point) => {
    if (card.isPinned || getSelection()?.isCollapsed === false) return;
    const elements = elementsInSight(point);
    const target = targetAt(elements, point);
    if (!target || !elements[0]) return;
    const line = placeOf(target)
      .flatMap((span) => boxesOf(target.block, span))
      .find((box) => contains(box, point));
    if (!line) return;
    const anchor = target.item ? line : new DOMRect(point.x - 10, line.top, 20, line.height);
    return { target, anchor, isOnControl: isControl(elements[0]) };
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    const [under = event.target] = event.composedPath();
    const point = new DOMPoint(event.clientX, event.clientY);
    const step = Math.hypot(point.x - previous.x, point.y - previous.y);
    previous = point;
    stopOpening();
    if (!event.isTrusted || event.pointerType === "touch" || !(under instanceof Element)) return;
    if (card.isHovered) {
      const isAimedAtPage = event.buttons > 0 || (step > LONGEST_STEP && isControl(under));
      if (under === card.panel.host || (card.isEnterable(point) && !isAimedAtPage)) {
        card.panel.hold();
        return keep();
      }
      if (contains(card.anchor, point, 2)) return keep();
      closeSoon();
    }
    if (event.buttons === 0) openSoon(point);
  };

  /** @param {Event} event */
  const pressOrScroll = (event) => {
    if (event.composedPath().includes(card.panel.host)) return;
    if (event.type === "pointerdown" && !card.isLoading) card.close();
    dismiss();
  };

  const options = { capture: true, passive: true, signal };
  addEventListener("pointermove", move, options);
  addEventListener("pointerdown", pressOrScroll, options);
  addEventListener("wheel", pressOrScroll, options);
  addEventListener("scroll", () => card.hasMoved && dismiss(), options);
  addEventListener(
    "pointerout",
    ({ relatedTarget }) => {
      if (relatedTarget) return;
      stopOpening();
      closeSoon();
    },
    options,
  );
  signal.addEventListener("abort", dismiss);
  if (missed?.type === "pointermove") move(/** @type {PointerEvent} */ (missed));
}

/** @param {Element} element */
function isControl(element) {
  return [...lineage(element)].some((ancestor) => ancestor.matches(CONTROLS));
}

/**
 * The elements at a point from the top down, as far as the first that hides what is beneath it.
 * A stretched link and a player's controls lie over text without hiding it.
 * @param {DOMPointReadOnly} point
 */
function elementsInSight(point) {
  const stack = elementsAt(point, document);
  const cover = stack.findIndex((element) => hides(element, point));
  return cover < 0 ? stack : stack.slice(0, cover + 1);
}

/**
 * @param {DOMPointReadOnly} point
 * @param {Document | ShadowRoot} root
 * @returns {Element[]}
 */
function elementsAt(point, root) {
  return root
    .elementsFromPoint(point.x, point.y)
    .filter((element) => element.getRootNode() === root)
    .flatMap((element) => [...(element.shadowRoot ? elementsAt(point, element.shadowRoot) : []), element]);
}

/**
 * @param {Element} element
 * @param {DOMPointReadOnly} point
 */
function hides(element, point) {
  // A stretched link takes the pointer far outside the box that it paints.
  if (![...element.getClientRects()].some((box) => contains(box, point))) return false;
  const { backgroundColor, backgroundImage, backdropFilter, opacity } = getComputedStyle(element);
  const isSolid = element.matches(PICTURES) || backgroundImage.includes("url(") || backdropFilter !== "none";
  const alpha = isSolid ? 1 : Number(ALPHA.exec(backgroundColor)?.[1] ?? 1);
  return alpha * Number(opacity) >= HIDING_ALPHA;
}
