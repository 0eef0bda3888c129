/** @import { State } from "./state.js" */
import { readLevels } from "../shared/learner.js";
import { listen, sendToTab } from "../shared/messages.js";
import { serverTrouble } from "../shared/server.js";
import { readSettings } from "../shared/settings.js";
import { isSiteOn } from "../shared/switches.js";
import { byId, preparePage, showText } from "../ui/page.js";
import { watchServer } from "../ui/server-notice.js";
import { shortcutOf } from "../ui/shortcut.js";
import { loadFit, loadSimpleEnglish, showFit } from "./fit.js";
import { showOpenInApp } from "./open-in-app.js";
import { showRating } from "./rating.js";
import { loadReadability, showReadability } from "./readability.js";
import { subjectOf } from "./state.js";
import { showSwitches } from "./switches.js";
import { findTarget } from "./tab.js";
import { showView } from "./view.js";

const PARTS = [showSwitches, showRating, showReadability, showFit, showView, showOpenInApp];
/** What is worked out only while the popup is open, so that pages do not pay for it. */
const LOADERS = {
  // On a site that is off, opening the popup must not start the engine.
  levels: async (/** @type {State} */ state) => (subjectOf(state).on ? readLevels() : null),
  fit: loadFit,
  readability: loadReadability,
  simpleEnglish: loadSimpleEnglish,
};

let loadedFor = "";

preparePage();
byId("options").onclick = () => chrome.runtime.openOptionsPage();

const target = await findTarget();

async function readChoices() {
  return { settings: await readSettings(), siteOn: target.site !== null && (await isSiteOn(target.site)) };
}

/** @type {State} */
const state = { target, frames: new Map(), health: undefined, ...(await readChoices()) };

/** @param {Partial<State>} [changes] */
function update(changes) {
  Object.assign(state, changes);
  for (const show of PARTS) show(state);
  loadDetails();
}

/** Loads each detail again whenever the page or the learner has changed. */
function loadDetails() {
  const key = JSON.stringify([subjectOf(state), state.settings.learnerRevision, state.health]);
  if (key === loadedFor) return;
  loadedFor = key;
  for (const [name, load] of Object.entries(LOADERS)) {
    const loading = state.health ? load(state).catch(() => null) : Promise.resolve(null);
    loading.then((detail) => key === loadedFor && update({ [name]: detail }));
  }
}

for (const event of [chrome.storage.local.onChanged, chrome.permissions.onAdded]) {
  event.addListener(async () => update(await readChoices()));
}
const checkServer = watchServer(byId("server"), (health) => {
  update({ health });
  if (!health) sendToTab(target.tabId, "serverTrouble", serverTrouble());
});
listen("status", (status, { tab, frameId = 0 }) => {
  if (tab?.id !== target.tabId) return;
  state.frames.set(frameId, status);
  if (status.serverTrouble) checkServer();
  update();
});
update();
sendToTab(target.tabId, "repeatStatus", null);
showText("page-only-shortcut", await shortcutOf("toggle-page"));
