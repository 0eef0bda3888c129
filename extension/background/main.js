import { listen } from "../shared/messages.js";
import { showBadge } from "./badge.js";
import { askEngine, chooseFirstPlace } from "./engine.js";
import { createMenu, rateSelection } from "./menu.js";
import { allowDownloads, followGrant, turnOffWithdrawnSites } from "./permissions.js";
import { injectPageScript, setPageOnly, syncScripts } from "./scripts.js";
import { relay } from "./server.js";
import { runShortcut } from "./shortcuts.js";
import { openInApp } from "./web-app.js";

/** Session storage outlives a stopped background, but not a restart, an update or being disabled. */
async function startOnce() {
  if ((await chrome.storage.session.get("started")).started) return;
  await Promise.all([syncScripts(() => true), createMenu()]);
  await chrome.storage.session.set({ started: true });
}

const storedAtStart = chrome.storage.local.get(null);
const started = startOnce();

// The browser wakes a stopped background only for listeners that are added at the top level.
listen("wake", () => {});
listen("server", relay);
listen("engine", askEngine);
listen("allowDownloads", allowDownloads);
listen("status", showBadge);
listen("setPageOnly", ({ tabId, on }) => setPageOnly(tabId, on));
listen("injectPageScript", (tabId) => injectPageScript(tabId, 0));
listen("openInApp", openInApp);
chrome.contextMenus.onClicked.addListener(rateSelection);
chrome.commands.onCommand.addListener(runShortcut);
chrome.permissions.onAdded.addListener(followGrant);
chrome.permissions.onRemoved.addListener(turnOffWithdrawnSites);
chrome.runtime.onStartup.addListener(() => started);
chrome.storage.local.onChanged.addListener(({ sites }) => {
  if (sites) syncScripts((site) => !Object(sites.oldValue)[site]);
});
chrome.runtime.onInstalled.addListener(async ({ reason }) => {
  if (reason !== "install") return;
  await chooseFirstPlace(storedAtStart);
  chrome.tabs.create({ url: "/extension/welcome/welcome.html" });
});
