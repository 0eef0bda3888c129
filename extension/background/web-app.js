import { readSettings } from "../shared/settings.js";
import { serverAddress } from "./server.js";

/** @typedef {{text: string, title?: string, lang?: string | null}} Handover */

/** @param {string} url */
async function openAndWait(url) {
  const { id: tabId = chrome.tabs.TAB_ID_NONE } = await chrome.tabs.create({ url });
  await new Promise((resolve) => {
    const check = async () => {
      const tab = await chrome.tabs.get(tabId).catch(() => null);
      if (tab && (tab.status !== "complete" || !tab.url?.startsWith(url))) return;
      chrome.tabs.onUpdated.removeListener(check);
      resolve(null);
    };
    chrome.tabs.onUpdated.addListener(check);
    check();
  });
  return tabId;
}

/**
 * Opens a text in the web app. It travels as a message: in the address, it would enter the history.
 * @param {Handover} handover
 */
export async function openInApp(handover) {
  const settings = await readSettings();
  if (settings.runsIn === "browser") {
    await chrome.tabs.create({ url: "/extension/options/options.html#needs-server" });
    return;
  }
  const url = serverAddress(settings, "/");
  await chrome.scripting.executeScript({
    target: { tabId: await openAndWait(url) },
    args: [{ message: { type: "lisible-text", ...handover }, origin: new URL(url).origin }],
    func: ({ message, origin }) => window.postMessage(message, origin),
  });
}
