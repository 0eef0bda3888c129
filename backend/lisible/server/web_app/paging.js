import { button } from "./parts.js";
import { t } from "./shared.js";

/**
 * Where the user is in a report. It outlives each drawing of that report.
 * @typedef {{shown?: number, sentence?: number, structure?: string, sort?: {column: number, sign: number}}} Place
 */

/**
 * Fills a parent a page at a time, so that a novel or a long table appears at once.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 * @param {number} pageSize
 * @param {Place} place
 */
export function paged(parent, items, draw, pageSize, place) {
  let shown = 0;
  /** @param {number} count */
  const showUpTo = (count) => {
    for (; shown < Math.min(count, items.length); shown++) parent.append(draw(items[shown]));
    place.shown = shown;
    more.hidden = shown === items.length;
  };
  const more = button(t("appShowMore"), () => showUpTo(shown + pageSize), "more");
  more.addEventListener("showall", () => showUpTo(Infinity));
  parent.replaceChildren();
  showUpTo(Math.max(pageSize, place.shown ?? 0));
  return { more, showUpTo };
}

/** A printed report is whole. */
export function showEverything() {
  for (const more of document.querySelectorAll(".more")) more.dispatchEvent(new Event("showall"));
}
