import { t } from "../shared/i18n.js";
import { LEVELS } from "../shared/levels.js";
import { onSettingsChange, readSettings, saveSettings } from "../shared/settings.js";
import { viewOptions } from "../ui/choices.js";
import { byId, levelOption } from "../ui/page.js";

/** Settings that each have a menu of the same id, in which the empty value stands for null. */
const MENUS = /** @type {const} */ (["view", "captionView", "scale", "pauseAbove", "slowAbove"]);

const portField = byId("port", HTMLInputElement);

/** @param {import("../shared/settings.js").Settings} settings */
function show(settings) {
  for (const key of MENUS) byId(key, HTMLSelectElement).value = settings[key] ?? "";
  portField.valueAsNumber = settings.port;
}

export async function startPreferences() {
  byId("view").append(new Option(t("viewAutomatic"), ""), ...viewOptions());
  byId("captionView").append(...viewOptions());
  for (const key of ["pauseAbove", "slowAbove"]) {
    byId(key).append(new Option(t("optionsNever"), ""), ...LEVELS.slice(0, -1).map(levelOption));
  }
  for (const key of MENUS) {
    const menu = byId(key, HTMLSelectElement);
    menu.onchange = () => saveSettings({ [key]: menu.value || null });
  }
  portField.onchange = () => portField.reportValidity() && saveSettings({ port: portField.valueAsNumber });
  onSettingsChange([...MENUS, "port"], show);
  show(await readSettings());
}
