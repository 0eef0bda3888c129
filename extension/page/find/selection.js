/** Reads the user's selection: its paragraphs, and its position in the viewport. */

import { getActiveElement, lineage } from "../../reading/tree.js";
import { element } from "../../shared/dom.js";
import { siteOf } from "../../shared/sites.js";
import { BlockBuilder } from "./block-builder.js";
import { keepsLines } from "./roles.js";

/** @typedef {{paragraphs: string[], near: Element | null, anchor: DOMRect}} SelectedText */

const FRAMES = "iframe, frame, object, embed";

/**
 * @param {string} menuText The selection as the context menu reports it. Chrome omits its line breaks.
 * @returns {SelectedText}
 */
export function readSelection(menuText) {
  const field = getActiveElement();
  if (field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement) {
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? field.value.length];
    if (start < end) {
      const paragraphs = splitParagraphs(restoreLineBreaks(menuText, field.value.slice(start, end)), true);
      return { paragraphs, near: field, anchor: measureFieldRange(field, start, end) };
    }
  }
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : new Range();
  const near = lineage(range.startContainer).next().value ?? null;
  const text = restoreLineBreaks(menuText, selection?.toString() ?? "");
  const paragraphs = splitParagraphs(text, near !== null && keepsLines(getComputedStyle(near)));
  // Chrome reports a selection inside a shadow root as a collapsed range before its host.
  const host = range.collapsed && range.startContainer.childNodes[range.startOffset];
  return { paragraphs, near, anchor: (host instanceof Element ? host : range).getBoundingClientRect() };
}

/**
 * Locates a selection in a child frame that this script cannot access, at the frame's element.
 * @param {string} menuText
 * @param {string | undefined} frameUrl
 * @returns {SelectedText | null} Null if the document has no frame.
 */
export function readFrameSelection(menuText, frameUrl) {
  const frames = [...document.querySelectorAll(FRAMES)].filter((frame) => frame.checkVisibility());
  const frame = [
    getActiveElement(),
    ...frames.filter((frame) => siteOf(frame.getAttribute("src") ?? "") === siteOf(frameUrl)),
    ...frames,
  ].find((candidate) => candidate?.matches(FRAMES));
  if (!frame) return null;
  return { paragraphs: splitParagraphs(menuText, false), near: frame, anchor: frame.getBoundingClientRect() };
}

/**
 * Returns `selectedText` if it is `menuText` with other white space, and otherwise `menuText`.
 * @param {string} menuText
 * @param {string} selectedText
 */
function restoreLineBreaks(menuText, selectedText) {
  return selectedText.replace(/\s/g, "").startsWith(menuText.replace(/\s/g, "")) ? selectedText : menuText;
}

/**
 * @param {string} text
 * @param {boolean} isPreformatted Whether lines may be hard-wrapped. Otherwise each is a heading, item or cell.
 */
function splitParagraphs(text, isPreformatted) {
  const lines = new Text(isPreformatted ? text : text.replace(/[\n\t](?!\p{Ll})/gu, "\n\n"));
  const builder = new BlockBuilder();
  return [...builder.addText(lines, { keepsLines: true }), ...builder.finish()].map((block) => block.text);
}

/**
 * Measures `field.value.slice(start, end)`. A Range cannot enter a form field, so this lays out a hidden copy.
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @param {number} start
 * @param {number} end
 */
function measureFieldRange(field, start, end) {
  const bounds = field.getBoundingClientRect();
  if (field instanceof HTMLInputElement) return bounds;
  const selected = element("span", {}, field.value.slice(start, end));
  const copy = element("div", {}, field.value.slice(0, start), selected, field.value.slice(end));
  const style = getComputedStyle(field);
  for (const name of style) copy.style.setProperty(name, style.getPropertyValue(name));
  Object.assign(copy.style, { position: "fixed", visibility: "hidden" });
  copy.dataset.lisible = "measurement";
  document.documentElement.append(copy);
  const [origin, box] = [copy.getBoundingClientRect(), selected.getBoundingClientRect()];
  copy.remove();
  const top = bounds.top + box.top - origin.top - field.scrollTop;
  const visibleTop = Math.max(top, bounds.top);
  const visibleHeight = Math.min(top + box.height, bounds.bottom) - visibleTop;
  return new DOMRect(
    bounds.left + box.left - origin.left - field.scrollLeft,
    visibleTop,
    box.width,
    visibleHeight,
  );
}
