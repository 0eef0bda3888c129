/** The menus that the popup and the options both have. */

import { t } from "../shared/i18n.js";
import { LEVELS } from "../shared/levels.js";
import { levelOption } from "./page.js";

export function myLevelOptions() {
  return [new Option(t("levelNotSet"), ""), ...LEVELS.map(levelOption), new Option(t("levelOwn"), "own")];
}

export function viewOptions() {
  return [
    new Option(t("viewAll"), "all"),
    new Option(t("viewAbove"), "above"),
    new Option(t("viewWords"), "words"),
  ];
}
