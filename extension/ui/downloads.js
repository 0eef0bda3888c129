/** Where Lisible runs in the browser, it is the browser that fetches a dictionary, and it must be allowed to. */

import { t } from "../shared/i18n.js";
import { onSettingsChange, readSettings } from "../shared/settings.js";
import { DICTIONARY_PERMISSION } from "../shared/sites.js";

let runsInBrowser = false;

/** @param {import("../shared/settings.js").Settings} settings */
function follow({ runsIn }) {
  runsInBrowser = runsIn === "browser";
}

onSettingsChange(["runsIn"], follow);
readSettings().then(follow);

/** Call it in a click, before any `await`. */
export async function allowDownloads() {
  if (runsInBrowser && !(await chrome.permissions.request(DICTIONARY_PERMISSION)))
    throw new Error(t("downloadNotAllowed"));
}
