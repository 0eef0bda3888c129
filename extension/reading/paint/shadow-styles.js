/** Lends the highlight rules to the page's shadow roots, for as long as we paint in them. */

import { loadStyles } from "../styles.js";

/** @type {Map<ShadowRoot, number>} */
const borrowers = new Map();
/** @type {CSSStyleSheet | null} */
let sheet = null;

/** @param {ShadowRoot} root */
export function lendStyles(root) {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    loadStyles("extension/reading/paint/highlights.css").then((rules) => sheet?.replaceSync(rules));
  }
  borrowers.set(root, (borrowers.get(root) ?? 0) + 1);
  if (!sheetsOf(root).includes(sheet)) sheetsOf(root).push(sheet);
}

/** @param {ShadowRoot} root */
export function reclaimStyles(root) {
  const count = (borrowers.get(root) ?? 1) - 1;
  borrowers.set(root, count);
  if (count > 0) return;
  borrowers.delete(root);
  const index = sheet ? sheetsOf(root).indexOf(sheet) : -1;
  if (index >= 0) sheetsOf(root).splice(index, 1);
}

/**
 * Firefox lets a content script change this list only through the page's own view of the root.
 * @param {ShadowRoot & {wrappedJSObject?: ShadowRoot}} root
 */
function sheetsOf(root) {
  return (root.wrappedJSObject ?? root).adoptedStyleSheets;
}
