/** What the chip and the panel say of a video, and of how it suits the learner. */

import { chip, row, stepButton, tint } from "../../reading/controls.js";
import { element } from "../../shared/dom.js";
import { t } from "../../shared/i18n.js";
import { levelName } from "../../shared/levels.js";
import { fullMeaning } from "../../shared/meanings.js";
import { causeOf, fitHeading, knownShareOf, rangeOf, verdictOf } from "../../shared/verdicts.js";

/** @import { Playback } from "../playback.js" */
/** @import { RatedTrack } from "../track.js" */

/** @param {RatedTrack} rated */
export function chipContent({ summary, words_per_minute: pace, fit }) {
  const notes = [pace && t("videoPace", pace), fit && verdictOf(fit)];
  return [
    ...(summary ? [chip(summary.level)] : []),
    ...notes.flatMap((note) => (note ? element("span", {}, note) : [])),
  ];
}

/** @param {RatedTrack} rated */
export function heading({ summary, words_per_minute: pace }) {
  if (!summary) return [];
  const name = element("b", {}, levelName(summary.level));
  const speed = element("span", { className: "note" }, pace ? ` · ${t("videoPace", pace)}` : "");
  const notes = [rangeOf(summary), causeOf(summary)].map((note) => note && row("note", note));
  return [chip(summary.level), row("names", name, speed, ...notes)];
}

/**
 * @param {RatedTrack} rated
 * @param {Playback} playback
 */
export function fitContent({ fit, lang }, playback) {
  if (!fit) return [];
  const words = fit.words.map((word) => {
    const title = `${word.level} ${fullMeaning(word)}`.trim();
    return tint(element("li", { lang: lang ?? "", title }, word.lemma), word.level);
  });
  const share = fit.level ? knownShareOf(fit) : t("videoNoLevel");
  return [
    element("summary", {}, element("b", {}, fitHeading(fit)), row("note", share)),
    row("words", words.length > 0 && row("note", t("popupLearnFirst")), element("ul", {}, ...words)),
    row("stepper", ...stepper(fit.one_unknown, playback)),
  ];
}

/**
 * @param {number[]} indexes The sentences that have exactly one unknown word.
 * @param {Playback} playback
 */
function stepper(indexes, playback) {
  if (indexes.length === 0) return [];
  const previous = () =>
    playback.goTo(indexes.findLast((index) => index < playback.index) ?? indexes.at(-1) ?? 0);
  const next = () => playback.goTo(indexes.find((index) => index > playback.index) ?? indexes[0] ?? 0);
  return [
    row("note", `${t("popupOneUnknown")} (${indexes.length})`),
    Object.assign(stepButton("previous-new", previous, "‹"), { ariaLabel: t("videoPrevious") }),
    Object.assign(stepButton("next-new", next, "›"), { ariaLabel: t("videoNext") }),
  ];
}
