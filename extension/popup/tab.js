/** Finds the tab that the popup speaks of, and reads from it. */

/** @import { State, Target } from "./state.js" */
import { sendToTab } from "../shared/messages.js";
import { siteOf } from "../shared/sites.js";

/** @returns {Promise<Target>} */
export async function findTarget() {
  let [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  // Where the popup opens as a tab of its own, it speaks of the page that was in front before.
  if (await chrome.tabs.getCurrent()) {
    const pages = (await chrome.tabs.query({})).filter(({ url }) => siteOf(url));
    tab = pages.sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0))[0] ?? tab;
  }
  const tabId = tab.id ?? chrome.tabs.TAB_ID_NONE;
  const readable = await chrome.scripting
    .executeScript({ target: { tabId }, injectImmediately: true, func: () => true })
    .then(([frame]) => frame?.result === true)
    .catch(() => false);
  return { tabId, site: readable ? siteOf(tab.url) : null, readable };
}

/**
 * The page's main text as paragraphs, or an even sample of it when it is longer.
 * @param {State} state
 * @param {number} characters
 */
export async function mainText({ target }, characters) {
  return (await sendToTab(target.tabId, "mainText", characters, { frameId: 0 })) ?? [];
}

/**
 * An attribute of an element of the page.
 * @param {State} state
 * @param {string} selector
 * @param {string} attribute
 */
export async function readAttribute({ target: { tabId } }, selector, attribute) {
  const [frame] = await chrome.scripting.executeScript({
    target: { tabId },
    args: [selector, attribute],
    func: (selector, attribute) => document.querySelector(selector)?.getAttribute(attribute),
  });
  return frame?.result ?? "";
}
