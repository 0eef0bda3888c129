import { IS_FIREFOX } from "../shared/browser.js";
import { sendToTab } from "../shared/messages.js";
import { readSettings } from "../shared/settings.js";
import { hostPattern, originsOf, siteOf, YOUTUBE } from "../shared/sites.js";
import { isAllowed, saveSwitch } from "../shared/switches.js";

/**
 * @typedef {object} Script
 * @property {string} id
 * @property {string[]} js
 * @property {string[]} [css]
 * @property {"document_start" | "document_end"} runAt
 * @property {"MAIN"} [world]
 * @property {string} [onlyOn] The one site that it is for.
 * @property {boolean} [isHeadStart] It only has a top frame load sooner what another script loads.
 */

/** @type {Script[]} */
const SCRIPTS = [
  {
    id: "page",
    js: ["/extension/page/loader.js"],
    css: ["/extension/reading/paint/highlights.css"],
    runAt: "document_end",
  },
  { id: "page-head-start", js: ["/extension/page/loader.js"], runAt: "document_start", isHeadStart: true },
  {
    id: "youtube-main-world",
    js: ["/extension/youtube/main-world.js"],
    runAt: "document_start",
    world: "MAIN",
    onlyOn: YOUTUBE,
  },
  { id: "youtube", js: ["/extension/youtube/loader.js"], runAt: "document_start", onlyOn: YOUTUBE },
];

/** @param {string} origin */
function matchPattern(origin) {
  if (IS_FIREFOX) return hostPattern(origin);
  const { protocol, hostname, port } = new URL(origin);
  return `${protocol}//${hostname}:${port || (protocol === "https:" ? 443 : 80)}/*`;
}

/**
 * @param {Script} script
 * @param {string | null} site
 */
function runsOn(script, site) {
  return !script.onlyOn || script.onlyOn === site;
}

/** The origins that are switched on, and that the browser lets us read. */
export async function activeOrigins() {
  const { sites } = await readSettings();
  const origins = Object.keys(sites)
    .filter((site) => sites[site] === true && siteOf(site) === site)
    .flatMap(originsOf);
  const allowed = await Promise.all(origins.map(isAllowed));
  return origins.filter((_, index) => allowed[index]);
}

/** @param {string[]} origins */
export function wantedScripts(origins) {
  return SCRIPTS.map((script) => {
    const { id, js, css, runAt, world, isHeadStart } = script;
    const matches = origins.filter((origin) => runsOn(script, siteOf(origin))).map(matchPattern);
    return { id, js, css, runAt, world, matches, allFrames: !isHeadStart, matchOriginAsFallback: true };
  });
}

/** @param {string[]} origins */
async function register(origins) {
  const registered = await chrome.scripting.getRegisteredContentScripts();
  for (const script of wantedScripts(origins)) {
    const exists = registered.some(({ id }) => id === script.id);
    const isWanted = script.matches.length > 0;
    // Updating in place leaves no moment in which a loading page would be missed.
    if (isWanted && exists) await chrome.scripting.updateContentScripts([script]);
    else if (isWanted) await chrome.scripting.registerContentScripts([script]);
    else if (exists) await chrome.scripting.unregisterContentScripts({ ids: [script.id] });
  }
}

/**
 * The frames of a tab that we may read, each with its site.
 * @param {number} tabId
 */
async function framesOf(tabId) {
  const frames = await chrome.scripting.executeScript({
    target: { tabId, allFrames: true },
    injectImmediately: true,
    func: () => (location.protocol.startsWith("http") ? location.origin : window.origin),
  });
  return frames.map(({ frameId, result }) => ({ frameId, site: siteOf(result) }));
}

/**
 * @param {number} tabId
 * @param {number} frameId
 * @param {string | null} site
 */
async function injectFrame(tabId, frameId, site) {
  const target = { tabId, frameIds: [frameId] };
  for (const { js, css, world } of SCRIPTS.filter((script) => !script.isHeadStart && runsOn(script, site))) {
    if (css) await chrome.scripting.insertCSS({ target, files: css });
    await chrome.scripting.executeScript({ target, files: js, world });
  }
}

/**
 * @param {number} tabId
 * @param {(site: string | null) => boolean} wanted
 */
async function inject(tabId, wanted) {
  const frames = (await framesOf(tabId)).filter(({ site }) => wanted(site));
  // One frame that is closing or still loading must not hold up the others.
  await Promise.allSettled(frames.map(({ frameId, site }) => injectFrame(tabId, frameId, site)));
}

/**
 * Readies a frame for a single request of the user's, without turning it on.
 * @param {number} tabId
 * @param {number} frameId
 */
export function injectPageScript(tabId, frameId) {
  return injectFrame(tabId, frameId, null);
}

/**
 * A registration reaches only the pages that load after it.
 * @param {string[]} sites
 */
async function injectOpenTabs(sites) {
  for (const { id, url, discarded } of await chrome.tabs.query({})) {
    // Any tab may hold a YouTube embed.
    const concerned = sites.includes(siteOf(url) ?? "") || sites.includes(YOUTUBE);
    if (id === undefined || discarded || !concerned) continue;
    inject(id, (site) => sites.includes(site ?? "")).catch(() => {});
  }
}

let lastSync = Promise.resolve();

/**
 * Makes the registered scripts match the switches and permissions, one call after another.
 * @param {(site: string) => boolean} isNew Which sites' open tabs may still lack the scripts.
 */
export function syncScripts(isNew) {
  const sync = async () => {
    const origins = await activeOrigins();
    await register(origins);
    await injectOpenTabs(origins.flatMap((origin) => siteOf(origin) ?? []).filter(isNew));
  };
  lastSync = lastSync.then(sync, sync);
  return lastSync;
}

/**
 * Turns a tab on until it loads another page, on the strength of `activeTab`.
 * @param {number} tabId
 * @param {boolean} on
 */
export async function setPageOnly(tabId, on) {
  // Older settings may have a site on that was never allowed. The page would believe them, and never stop.
  const site = siteOf((await chrome.tabs.get(tabId)).url);
  if (site && (await readSettings()).sites[site] && !(await isAllowed(site))) await saveSwitch(site, false);
  if (on) await inject(tabId, () => true);
  await sendToTab(tabId, "pageOnly", on);
}
