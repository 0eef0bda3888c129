/** Keeps the sites' switches in step with what the user allows in the browser's own prompt and settings. */

import { readSettings } from "../shared/settings.js";
import { DICTIONARY_PERMISSION, hostPattern, siteOf } from "../shared/sites.js";
import { isSiteOn, saveSwitch } from "../shared/switches.js";
import { syncScripts } from "./scripts.js";

/**
 * Finishes `turnSiteOn` for a popup that has closed. A refusal is never announced, and needs nothing done.
 * @param {chrome.permissions.Permissions} granted
 */
export async function followGrant({ origins = [] }) {
  const site = siteOf(String((await chrome.storage.session.get("wantedSite")).wantedSite));
  if (site && origins.includes(hostPattern(site))) {
    await saveSwitch(site, true);
    await chrome.storage.session.remove("wantedSite");
  }
  await syncScripts(() => true);
}

export async function turnOffWithdrawnSites() {
  const { sites } = await readSettings();
  for (const site of Object.keys(sites)) {
    if (sites[site] && siteOf(site) && !(await isSiteOn(site))) await saveSwitch(site, false);
  }
}

/** For a click in the card. Chrome passes the click on with the message; Firefox can ask only in the options. */
export function allowDownloads() {
  return chrome.permissions.request(DICTIONARY_PERMISSION).catch(async () => {
    const isAllowed = await chrome.permissions.contains(DICTIONARY_PERMISSION);
    if (!isAllowed) await chrome.tabs.create({ url: "/extension/options/options.html#dictionaries" });
    return isAllowed;
  });
}
