/** @import { Lang } from "../shared/levels.js" */
import { element } from "../shared/dom.js";
import { languageLabel, languageName, t } from "../shared/i18n.js";
import { readLevels, saveLevel } from "../shared/learner.js";
import { LANGUAGES } from "../shared/levels.js";
import { myLevelOptions } from "../ui/choices.js";
import { byId, report } from "../ui/page.js";
import { startCheck } from "./vocabulary-check.js";

/** @param {Lang} lang */
function levelRow(lang) {
  const ariaLabel = t("myLevelIn", languageName(lang));
  const menu = element("select", { id: `level-${lang}`, ariaLabel }, ...myLevelOptions());
  menu.onchange = () => report("levels-note", () => saveLevel(lang, menu.value));
  const check = element("button", { id: `check-${lang}` }, t("checkStart"));
  check.onclick = () => report("levels-note", () => startCheck(lang));
  const controls = element("div", { className: "actions" }, check, menu);
  return element("div", { className: "row" }, languageLabel(lang), controls);
}

byId("my-levels").append(...LANGUAGES.map(levelRow));

export async function showLevels() {
  const levels = await readLevels();
  for (const lang of LANGUAGES) byId(`level-${lang}`, HTMLSelectElement).value = levels[lang] ?? "";
  return levels;
}
