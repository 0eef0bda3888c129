/** The boxes that we add to YouTube's page, and where they stand. */

import { shield } from "../../reading/controls.js";
import { loadStyles } from "../../reading/styles.js";
import { element } from "../../shared/dom.js";
const SHAREABLE_WIDTH = 640;
const WIDTH = 360;
const HEIGHT = { least: 280, most: 560 };
const GAP = 8;
/** The bar along the top of YouTube's pages. */
const MASTHEAD = 64;

// On an update, Firefox ends the old code without letting it clean up.
for (const stale of document.querySelectorAll("[data-lisible^=video-]")) stale.remove();

/**
 * The shadow root is open, so that the card can find the words in it.
 * @param {"chip" | "strip" | "panel"} name
 * @param {HTMLElement} content
 * @param {AbortSignal} signal
 */
export function createHost(name, content, signal) {
  const host = element("div");
  host.dataset.lisible = `video-${name}`;
  const root = host.attachShadow({ mode: "open" });
  loadStyles("extension/youtube/overlay/player.css").then((rules) =>
    root.append(element("style", {}, rules), content),
  );
  shield(content, ["touchstart", "touchend", "wheel"]);
  signal.addEventListener("abort", () => host.remove());
  return host;
}

/**
 * @param {Element} host
 * @param {Element | null} parent Null takes it off the page.
 * @param {"append" | "prepend"} [end]
 * @returns {boolean} Whether it has moved.
 */
export function mount(host, parent, end = "append") {
  if (host.parentElement === parent) return false;
  if (parent) parent[end](host);
  else host.remove();
  return true;
}

/**
 * A place for the panel outside a player that is too small to share, such as the miniplayer.
 * @param {DOMRect} player
 * @returns {DOMRect | null} In the viewport. Null where the player is wide, or there is no room around it.
 */
export function berthBy({ left, right, top, width, height }) {
  if (width >= SHAREABLE_WIDTH) return null;
  const above = Math.min(HEIGHT.most, top - GAP - MASTHEAD);
  if (above >= HEIGHT.least) return new DOMRect(left, top - GAP - above, width, above);
  const side = [left - GAP - WIDTH, right + GAP].find((x) => x >= 0 && x + WIDTH <= innerWidth);
  if (side === undefined) return null;
  const tall = Math.min(Math.max(height, HEIGHT.least), innerHeight);
  return new DOMRect(side, Math.min(top, innerHeight - tall), WIDTH, tall);
}
