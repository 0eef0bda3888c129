/** @import { State } from "./state.js" */
import { t } from "../shared/i18n.js";
import { send } from "../shared/messages.js";
import { byId, showText } from "../ui/page.js";
import { mainText } from "./tab.js";

/** About the length of a novel. */
const LONGEST_TEXT = 1_000_000;

/** @param {State} state */
async function openPage(state) {
  const { tabId, site } = state.target;
  await send("injectPageScript", tabId);
  const text = (await mainText(state, LONGEST_TEXT)).join("\n\n");
  if (!text) return showText("message", t("popupNothingRated"));
  const { title } = await chrome.tabs.get(tabId);
  await send("openInApp", { text, title, lang: state.settings.siteLanguages[site ?? ""] });
}

/** @param {State} state */
export function showOpenInApp(state) {
  // Only the server has the web app. In the browser, `health` is the engine's.
  const hasWebApp = state.settings.runsIn === "server" && state.health;
  byId("open-in-app").hidden = !state.target.readable || !hasWebApp;
  byId("open-in-app").onclick = () => openPage(state);
}
