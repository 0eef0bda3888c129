import { listen } from "./messages.js";
import { reportServerTrouble } from "./server.js";
import { onSettingsChange, readSettings } from "./settings.js";
import { frameSite } from "./sites.js";
import { publishStatus } from "./status.js";

/** @typedef {(signal: AbortSignal) => unknown} Feature */

const TAKEOVER_EVENT = "lisible-takeover";

/** @type {Feature[]} */
const features = [reportServerTrouble];
/** @type {AbortController | null} */
let running = null;
let siteOn = false;
let pageOnly = false;

/**
 * Starts a feature each time this frame is turned on. Its signal is aborted when the frame is
 * turned off, and when an update of the extension replaces this code.
 * @param {Feature} feature
 */
export function whileOn(feature) {
  features.push(feature);
  if (running) feature(running.signal);
}

function update() {
  const on = Boolean(chrome.runtime?.id) && (siteOn || pageOnly);
  if (!on && !running) return;
  publishStatus({ on, pageOnly });
  if (!on) {
    running?.abort();
    running = null;
  } else if (!running) {
    running = new AbortController();
    for (const feature of features) feature(running.signal);
  }
}

/** @param {import("./settings.js").Settings} settings */
function followSwitch({ sites }) {
  const wasOn = siteOn;
  siteOn = sites[frameSite() ?? ""] === true;
  if (siteOn !== wasOn) pageOnly = false;
  update();
}

// Chrome leaves the old code running after an update. It must clean up before the new code paints.
document.dispatchEvent(new Event(TAKEOVER_EVENT));
document.addEventListener(TAKEOVER_EVENT, () => chrome.runtime?.id || update());
document.addEventListener("visibilitychange", () => chrome.runtime?.id || update());
// A page that comes back from the back-forward cache has missed changes, and lost its badge.
window.addEventListener("pageshow", ({ persisted }) => persisted && readSettings().then(followSwitch));

listen("repeatStatus", () => publishStatus({}));
listen("pageOnly", (wanted) => {
  pageOnly = wanted;
  update();
});
onSettingsChange(["sites"], followSwitch);
readSettings().then(followSwitch);
