/** Closes the card when its text has gone, as a caption does every few seconds. */

import { onWithdrawal, successorOf } from "./targets.js";

/** @import { Card } from "./card.js" */
/** @import { Target } from "./targets.js" */

/** A card that is in use must not vanish just before a click. It waits this long for the next move. */
const LINGER_MS = 4000;

/**
 * @param {Card} card
 * @param {AbortSignal} signal
 */
export function followText(card, signal) {
  /** @type {Target | null} */
  let orphan = null;
  let timer = 0;

  const linger = () => {
    clearTimeout(timer);
    timer = setTimeout(() => check(false), LINGER_MS);
  };

  /** @param {boolean} mayLinger */
  const check = (mayLinger) => {
    if (!orphan || orphan !== card.target) return;
    const successor = successorOf(orphan);
    if (successor) card.moveTo(successor);
    else if (mayLinger && (card.isPinned || card.panel.isHeld)) linger();
    else card.close();
  };

  onWithdrawal((block) => {
    if (block !== card.target?.block) return;
    orphan = card.target;
    // Text that is only redrawn is offered again before this runs.
    queueMicrotask(() => check(true));
  }, signal);
  for (const type of ["pointermove", "keydown"]) {
    /** @param {Event} event */
    const prolong = (event) =>
      orphan === card.target && event.composedPath().includes(card.panel.host) && linger();
    addEventListener(type, prolong, { capture: true, passive: true, signal });
  }
}
