import { t } from "../shared/i18n.js";
import { sendToTab } from "../shared/messages.js";
import { injectPageScript } from "./scripts.js";
import { relay } from "./server.js";
import { openInApp } from "./web-app.js";

export async function createMenu() {
  await chrome.contextMenus.removeAll();
  chrome.contextMenus.create({
    id: "rate-selection",
    title: t("menuRateSelection"),
    contexts: ["selection"],
  });
}

/**
 * Shows the rating in the selection's frame, or else in the top frame: `activeTab` covers no other site's frame.
 * @param {chrome.contextMenus.OnClickData} click
 * @param {number} tabId
 */
async function rateInTab({ selectionText: text = "", frameId = 0, frameUrl }, tabId) {
  // A frame that refuses the script does not answer the message.
  await injectPageScript(tabId, frameId).catch(() => {});
  if (await sendToTab(tabId, "rateSelection", text, { frameId })) return true;
  if (frameId === 0) return false;
  await injectPageScript(tabId, 0).catch(() => {});
  return sendToTab(tabId, "rateFrameSelection", { text, frameUrl }, { frameId: 0 });
}

/**
 * The click grants `activeTab`, so this works on a site that is off.
 * @param {chrome.contextMenus.OnClickData} click
 * @param {chrome.tabs.Tab} [tab]
 */
export async function rateSelection(click, tab) {
  if (tab?.id !== undefined && tab.id >= 0 && (await rateInTab(click, tab.id))) return;
  // No script can run in the PDF viewer or on the browser's own pages.
  if ("data" in (await relay({ path: "/v1/health" }))) await openInApp({ text: click.selectionText ?? "" });
  else await chrome.runtime.openOptionsPage();
}
