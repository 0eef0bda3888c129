import { sendToTab } from "../shared/messages.js";
import { permissionFor, siteOf } from "../shared/sites.js";
import { isAllowed, isSiteOn, saveSwitch } from "../shared/switches.js";
import { setPageOnly } from "./scripts.js";

/** Upper bound on the delay from a key press to its first auto-repeat. */
const MAX_REPEAT_DELAY_MS = 1200;
/** Upper bound on the interval between two auto-repeats. */
const MAX_REPEAT_INTERVAL_MS = 250;

/** @type {Map<string, {time: number, isFollowUp: boolean}>} The latest event of each command. */
const latestEvents = new Map();

/**
 * Runs `toggle` once for each key press. A held shortcut fires its command repeatedly, with no `repeat` flag
 * and no key-up event. Only auto-repeats come in a rapid series, so an event that closely follows another is
 * delayed until it proves not to start one.
 * @param {string} command
 * @param {(hasUserGesture: boolean) => Promise<void>} toggle
 */
async function runOncePerPress(command, toggle) {
  const previous = latestEvents.get(command);
  const time = performance.now();
  const interval = time - (previous?.time ?? -Infinity);
  const event = { time, isFollowUp: interval < MAX_REPEAT_DELAY_MS };
  latestEvents.set(command, event);
  if (!event.isFollowUp) return toggle(true);
  if (previous?.isFollowUp && interval < MAX_REPEAT_INTERVAL_MS) return;
  await new Promise((resolve) => setTimeout(resolve, MAX_REPEAT_INTERVAL_MS));
  if (latestEvents.get(command) === event) await toggle(false);
}

/**
 * @param {string} site
 * @param {boolean} hasUserGesture Required by `permissions.request`, and lost at the first `await`.
 */
async function toggleSite(site, hasUserGesture) {
  const [wasOn, granted] = await Promise.all([
    isSiteOn(site),
    hasUserGesture ? chrome.permissions.request(permissionFor(site)) : isAllowed(site),
  ]);
  await saveSwitch(site, granted && !wasOn);
}

/** @param {number} tabId */
async function togglePage(tabId) {
  const status = await sendToTab(tabId, "repeatStatus", null, { frameId: 0 });
  await setPageOnly(tabId, !status?.pageOnly);
}

/** Runs in each frame: one that shows a card comes first, then the one where the keyboard is or was last. */
function claimOnCard() {
  if (document.querySelector("[data-lisible=card]")) return 3;
  const { activeElement, body } = document;
  if (activeElement?.matches("iframe, frame")) return 0;
  return document.hasFocus() ? 2 : Number(activeElement !== body);
}

/** @param {number} tabId */
async function openCard(tabId) {
  const frames = await chrome.scripting
    .executeScript({ target: { tabId, allFrames: true }, injectImmediately: true, func: claimOnCard })
    .catch(() => []);
  frames.sort(
    (first, second) => (second.result ?? 0) - (first.result ?? 0) || first.frameId - second.frameId,
  );
  for (const { frameId } of frames) if (await sendToTab(tabId, "openCard", null, { frameId })) return;
}

/**
 * @param {string} command
 * @param {chrome.tabs.Tab} [tab]
 */
export async function runShortcut(command, tab) {
  const site = siteOf(tab?.url);
  const tabId = tab?.id;
  if (command === "toggle-site" && site) {
    await runOncePerPress(command, (hasUserGesture) => toggleSite(site, hasUserGesture));
  }
  if (tabId === undefined) return;
  if (command === "toggle-page") await runOncePerPress(command, () => togglePage(tabId));
  if (command === "open-card") await openCard(tabId);
}
