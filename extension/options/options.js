import { interfaceLanguage } from "../shared/i18n.js";
import { LANGUAGES } from "../shared/levels.js";
import { onSettingsChange } from "../shared/settings.js";
import { byId, preparePage, report, showText } from "../ui/page.js";
import { connectedText, watchServer } from "../ui/server-notice.js";
import { startBackup } from "./backup.js";
import { showDictionaries, suggestDictionary } from "./dictionaries.js";
import { showKeys } from "./keys.js";
import { showLevels } from "./levels.js";
import { startPlace } from "./place.js";
import { startPreferences } from "./preferences.js";
import { showSites } from "./sites.js";
import { showWords, suggestWordLanguage } from "./words.js";

/** The sections that need the server or the engine. */
const SERVER_SECTIONS = ["learner", "dictionaries", "my-words", "backup"];

let suggested = "";

/**
 * Starts the menus on the language that the learner seems to be studying.
 * @param {import("../shared/learner.js").LearnerLevels} levels
 */
function suggestLanguage(levels) {
  const foreign = LANGUAGES.filter((lang) => levels[lang] !== "own");
  const lang =
    foreign.find((lang) => levels[lang]) ??
    foreign.find((lang) => lang !== interfaceLanguage()) ??
    foreign[0];
  if (!lang || lang === suggested) return;
  suggested = lang;
  suggestDictionary(lang);
  suggestWordLanguage(lang);
}

function showLearner() {
  return report("levels-note", async () => {
    suggestLanguage(await showLevels());
    await Promise.all([showDictionaries(), showWords()]);
  });
}

preparePage();
startPreferences();
startPlace();
startBackup();
showSites();
showKeys();
onSettingsChange(["learnerRevision"], showLearner);
watchServer(byId("server"), async (health) => {
  if (health) await showLearner();
  for (const id of SERVER_SECTIONS) byId(id).inert = !health;
  showText("connected", await connectedText(health));
});
