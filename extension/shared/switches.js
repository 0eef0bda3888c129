import { readSettings, saveSettings } from "./settings.js";
import { hostPattern, permissionFor } from "./sites.js";

/** @param {string} origin */
export function isAllowed(origin) {
  return chrome.permissions.contains({ origins: [hostPattern(origin)] });
}

/**
 * Whether a site is switched on, and the browser lets us read it.
 * @param {string} site
 */
export async function isSiteOn(site) {
  const [{ sites }, allowed] = await Promise.all([readSettings(), isAllowed(site)]);
  return sites[site] === true && allowed;
}

/**
 * @param {string} site
 * @param {boolean} on
 */
export async function saveSwitch(site, on) {
  const { sites } = await readSettings();
  await saveSettings({ sites: { ...sites, [site]: on } });
}

/**
 * Call this straight from a click or a key: Firefox shows no prompt after an `await`.
 * The prompt closes the popup, so the wish is noted first, for the background to carry out. It goes
 * through storage, since a message to a sleeping background is lost with its sender.
 * @param {string} site
 * @param {() => void} [whileAsking] Runs once the choice is safe, perhaps before the user has answered.
 * @returns {Promise<boolean>} Whether the user allowed it.
 */
export async function turnSiteOn(site, whileAsking) {
  chrome.storage.session.set({ wantedSite: site }).then(whileAsking);
  const granted = await chrome.permissions.request(permissionFor(site));
  if (granted) await saveSwitch(site, true);
  await chrome.storage.session.remove("wantedSite");
  return granted;
}
