/** @import { Settings } from "../shared/settings.js" */
import { element } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { onSettingsChange, readSettings, saveSettings } from "../shared/settings.js";
import { hostPattern, permissionFor, siteName, siteOf } from "../shared/sites.js";
import { isSiteOn, saveSwitch, turnSiteOn } from "../shared/switches.js";
import { byId, replaceKeepingFocus } from "../ui/page.js";
import { removeButton } from "./actions.js";

/** @param {Settings} settings */
function listedSites({ sites }) {
  return Object.keys(sites).filter(siteOf);
}

/**
 * Drops a site's choices, and hands its permission back unless another port of the host needs it.
 * @param {string} site
 */
async function forget(site) {
  const settings = await readSettings();
  const { sites, siteLanguages } = settings;
  delete sites[site];
  delete siteLanguages[site];
  await saveSettings({ sites, siteLanguages });
  const needed = [...listedSites(settings).map(hostPattern), hostPattern("http://127.0.0.1")];
  if (!needed.includes(hostPattern(site))) await chrome.permissions.remove(permissionFor(site));
}

/**
 * @param {string} site
 * @param {boolean} on
 */
function siteRow(site, on) {
  const toggle = element("input", { id: `switch-${site}`, type: "checkbox", role: "switch", checked: on });
  toggle.onchange = async () => {
    if (toggle.checked) toggle.checked = await turnSiteOn(site);
    else await saveSwitch(site, false);
  };
  const label = element("label", { className: "row" }, siteName(site), toggle);
  const remove = removeButton(t("optionsForget"), () => forget(site));
  return element("li", { className: "row" }, label, remove);
}

export async function showSites() {
  const sites = listedSites(await readSettings()).sort((a, b) => siteName(a).localeCompare(siteName(b)));
  const rows = await Promise.all(sites.map(async (site) => siteRow(site, await isSiteOn(site))));
  byId("no-sites").hidden = sites.length > 0;
  replaceKeepingFocus(byId("sites"), rows);
}

onSettingsChange(["sites"], showSites);
chrome.permissions.onAdded.addListener(showSites);
