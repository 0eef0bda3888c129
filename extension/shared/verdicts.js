/** What is said of a whole text or video, in the same words wherever it is said. */

import { percent, t } from "./i18n.js";

/** @import { Summary } from "./levels.js" */
/** @import { Fit } from "./status.js" */

const VERDICTS = { easy: "popupFitEasy", good: "popupFitGood", hard: "popupFitHard" };

/**
 * What most made the level. Empty where nothing stands out.
 * @param {Pick<Summary, "cause">} summary
 */
export function causeOf({ cause }) {
  return cause ? t(`cause_${cause}`) : "";
}

/**
 * Empty where the evidence points to one level.
 * @param {Pick<Summary, "low" | "high" | "thin">} summary
 */
export function rangeOf({ low, high, thin }) {
  return low === high ? "" : t(thin ? "summaryThin" : "videoRange", low, high);
}

/**
 * The verdict, or why there is none.
 * @param {Fit} fit
 */
export function fitHeading(fit) {
  const hasLevel = fit.level && fit.level !== "own";
  return verdictOf(fit) || (hasLevel ? t("popupFitTooShort", fit.level ?? "") : t("popupFitQuestion"));
}

/**
 * Empty where there is no verdict.
 * @param {Fit} fit
 */
export function verdictOf({ verdict, level }) {
  return verdict && level ? t(VERDICTS[verdict], level) : "";
}

/**
 * Rounded down, so as never to promise that every word is known.
 * @param {number} share From 0 to 1.
 */
export function knownPercent(share) {
  return percent(Math.floor(Math.round(share * 10_000) / 100) / 100);
}

/**
 * Empty where the learner has no level.
 * @param {Fit} fit
 */
export function knownShareOf({ known_share: share }) {
  return share === null ? "" : t("popupFitShare", knownPercent(share));
}
