/** Tells what a site lays over its page, such as a consent banner, from the page itself. */

import { lineage } from "../../reading/tree.js";

const DIALOG = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
const ARTICLE = "main, article, [role=main]";
const CONTROL = "button, a, input, [role=button]";
const CONSENT_NAME = /cookie|consent|gdpr|rgpd|privacy|didomi|onetrust|tarteaucitron|axeptio|\bcmp/i;
const CONSENT_ANSWER =
  /^\W*(\S+\s+){0,2}(j['’])?(accept|agree|allow|autoris|refus|reject|declin|compris|got it|ok\b)/i;
/** A floating box with more text than this may be the page's own scrolling pane. */
const LONGEST_FLOATING_NOTICE = 1500;

/** Gives a test of whether an element lies in a notice. It remembers its answers, so use it for one reading. */
export function noticeFinder() {
  /** @type {Map<Element, boolean>} */
  const known = new Map();
  return (/** @type {Element} */ inner) =>
    [...lineage(inner)].some((element) => {
      const answer = known.get(element) ?? isNotice(element);
      known.set(element, answer);
      return answer;
    });
}

/** @param {Element} element */
function isNotice(element) {
  if (element.matches(`html, body, ${ARTICLE}`)) return false;
  if (element.matches(DIALOG)) return !element.querySelector(ARTICLE);
  const isFloating = getComputedStyle(element).position === "fixed";
  const isNamed = CONSENT_NAME.test(`${element.id} ${element.getAttribute("class")}`);
  if (!(isFloating || isNamed) || element.querySelector(`${ARTICLE}, h1`)) return false;
  const isShort = (element.textContent ?? "").length < LONGEST_FLOATING_NOTICE;
  return asksConsent(element) || (isFloating && isShort && element.querySelector(CONTROL) !== null);
}

/** @param {Element} element */
function asksConsent(element) {
  return [...element.querySelectorAll(CONTROL)].some((control) =>
    CONSENT_ANSWER.test(control.textContent || (control.getAttribute("value") ?? "")),
  );
}
