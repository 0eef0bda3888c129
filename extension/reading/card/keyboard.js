/** Works the card without a pointer. Any key may be one of the site's, so only a card with the focus takes any. */

import { itemsOf } from "../items.js";
import { isTyping } from "../tree.js";
import { findAdjacentTarget } from "./targets.js";

/** @import { Card } from "./card.js" */

/** @type {Record<string, 1 | -1>} */
const SENTENCE_STEPS = { ArrowDown: 1, ArrowUp: -1 };
/** @type {Record<string, 1 | -1>} */
const WORD_STEPS = { ArrowRight: 1, ArrowLeft: -1 };
const FOCUS_EVENTS = /** @type {const} */ (["focus", "focusin", "blur", "focusout"]);

/**
 * @param {Card} card
 * @param {AbortSignal} signal
 */
export function followKeys(card, signal) {
  /** @param {1 | -1} direction */
  const stepSentence = (direction) => {
    const origin = card.target;
    // A selection's card has no target, and scrolls with these keys.
    if (!origin) return false;
    findAdjacentTarget(card.targetInPage, direction).then((target) => {
      if (target && card.target === origin && card.panel.hasFocus) card.visit(target);
    });
    return true;
  };

  /** @param {1 | -1} direction */
  const stepWord = (direction) => {
    const target = card.targetInPage;
    if (!target) return card.target !== null;
    const items = itemsOf(target.sentence);
    const index = target.item ? items.indexOf(target.item) + direction : Math.min(0, direction);
    card.visit({ ...target, item: items.at(index % items.length) });
    return true;
  };

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was ours.
   */
  const act = ({ key, altKey, shiftKey, ctrlKey, metaKey, repeat }) => {
    if (altKey || ctrlKey || metaKey) return false;
    if (key === "Tab") {
      card.panel.cycleFocus(shiftKey ? -1 : 1);
      return true;
    }
    if (shiftKey) return false;
    const [sentenceStep, wordStep] = [SENTENCE_STEPS[key], WORD_STEPS[key]];
    if (key === "Escape") return card.close();
    if (sentenceStep) return stepSentence(sentenceStep);
    if (wordStep) return stepWord(wordStep);
    return !repeat && card.press(key.toLowerCase());
  };

  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!event.isTrusted) return;
    if (!card.panel.hasFocus) {
      if (event.key === "Escape" || (card.target && isTyping(event))) card.close();
    } else if (act(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };

  addEventListener("keydown", press, { capture: true, signal });

  /**
   * A site's focus trap takes the focus back when it sees it move to the card.
   * @param {FocusEvent} event
   */
  const hideFocusEvent = (event) => {
    const focused = event.type === "focus" || event.type === "focusin" ? event.target : event.relatedTarget;
    if (focused === card.panel.host) event.stopImmediatePropagation();
  };
  for (const type of FOCUS_EVENTS) addEventListener(type, hideFocusEvent, { capture: true, signal });
}
