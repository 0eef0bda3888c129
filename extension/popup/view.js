/** @import { Lang } from "../shared/levels.js" */
/** @import { State } from "./state.js" */
import { languageLabel, t } from "../shared/i18n.js";
import { LANGUAGES } from "../shared/levels.js";
import { readSettings, saveSettings } from "../shared/settings.js";
import { viewOptions } from "../ui/choices.js";
import { byId } from "../ui/page.js";
import { subjectOf } from "./state.js";

const languageField = byId("language", HTMLSelectElement);
languageField.append(
  new Option(t("popupLanguageAuto"), ""),
  ...LANGUAGES.map((lang) => new Option(languageLabel(lang), lang)),
);

const viewField = byId("view", HTMLSelectElement);
viewField.append(...viewOptions());

/** @param {State} state */
function showViewField(state) {
  const { video, lang } = subjectOf(state);
  const { view, captionView } = state.settings;
  const hasLevel = Boolean(lang && state.levels?.[lang]);
  viewField.value = video ? captionView : (view ?? (hasLevel ? "above" : "all"));
  viewField.onchange = () => saveSettings({ [video ? "captionView" : "view"]: viewField.value });
  // The other views need a level to compare with.
  byId("view-row").hidden = !hasLevel && viewField.value === "all";
}

/** @param {string} site */
async function saveLanguage(site) {
  const lang = /** @type {Lang | ""} */ (languageField.value);
  const { siteLanguages } = await readSettings();
  if (lang) siteLanguages[site] = lang;
  else delete siteLanguages[site];
  await saveSettings({ siteLanguages });
}

/** @param {State} state */
export function showView(state) {
  const { site } = state.target;
  byId("display").hidden = !subjectOf(state).on || state.health === null;
  showViewField(state);
  // An embedded video follows the language of YouTube, not that of the site around it.
  byId("language-row").hidden = !site || !state.frames.get(0)?.on;
  if (!site) return;
  languageField.value = state.settings.siteLanguages[site] ?? "";
  languageField.onchange = () => saveLanguage(site);
}
