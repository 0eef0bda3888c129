/** @import { State } from "./state.js" */
import { IS_FIREFOX } from "../shared/browser.js";
import { t } from "../shared/i18n.js";
import { send } from "../shared/messages.js";
import { siteName } from "../shared/sites.js";
import { isAllowed, saveSwitch, turnSiteOn } from "../shared/switches.js";
import { byId, showText } from "../ui/page.js";

/**
 * Firefox opens its permission prompt beneath the popup.
 * @param {string} site
 */
async function uncoverPrompt(site) {
  if (IS_FIREFOX && !(await isAllowed(site))) window.close();
}

/** @param {State} state */
export function showSwitches({ target: { tabId, site, readable }, siteOn, frames }) {
  showText("unavailable", readable ? "" : t("popupUnavailable"));

  const pageOnly = frames.get(0)?.pageOnly === true;
  byId("page-only-row").hidden = siteOn || !readable;
  showText("page-only", t(pageOnly ? "popupPageOnlyStop" : "popupPageOnly"));
  byId("page-only").onclick = () => send("setPageOnly", { tabId, on: !pageOnly });

  byId("site").hidden = !site;
  if (!site) return;
  showText("site-name", siteName(site));
  showText("site-state", t(siteOn ? "popupSiteOn" : "popupSiteOff"));
  const toggle = byId("site-switch", HTMLInputElement);
  toggle.checked = siteOn;
  toggle.onchange = async () => {
    if (toggle.checked) toggle.checked = await turnSiteOn(site, () => uncoverPrompt(site));
    else await saveSwitch(site, false);
  };
}
