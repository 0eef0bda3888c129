/** @import { Report } from "./types.js" */
import { shareChart } from "./charts.js";
import { box, card, clock, levelBadge, levelScore, note } from "./parts.js";
import { causeOf, element, knownPercent, languageLabel, number, rangeOf, t } from "./shared.js";
import { describeUnread } from "./unread.js";

/**
 * The level, what it means for the reader, and how it is spread.
 * @param {Report} report
 */
export function overview(report) {
  const { summary, film, fit, lang } = report;
  const facts = [languageLabel(lang), t("appScore", levelScore(summary.score))];
  facts.push(t("appWordCount", number(report.word_count)));
  if (film) facts.push(clock(film.duration_ms));
  if (film?.words_per_minute) facts.push(t("appWordsAMinute", film.words_per_minute));

  const remarks = [causeOf(summary)];
  if (film) remarks.push(t("appFilmRange", t(`appConfidence_${film.confidence}`), film.low, film.high));
  else remarks.push(rangeOf(summary));
  if (report.strong_language) remarks.push(t("appStrongLanguage"));
  const cautions = [];
  if (film && lang === "fr") cautions.push(t("appFrenchFilm"));
  if (film?.skipped_cues) cautions.push(t("appSkippedCues", number(film.skipped_cues)));
  if (!film && report.unit !== "passage" && report.sentences.length > 1)
    cautions.push(t("appHarderSentences"));

  const about = box(
    "stack",
    element("h2", {}, report.title || report.name || t("appYourText")),
    note(facts.join(" · ")),
    ...report.unread.map((each) => element("p", { className: "notice unread" }, describeUnread(each))),
    ...remarks.filter(Boolean).map((remark) => element("p", {}, remark)),
    ...(fit?.known_share == null ? [] : [element("p", { className: "own-fit" }, describeFit(fit))]),
    element("small", {}, cautions.join(" ")),
  );
  return box(
    "overview",
    element("section", { className: "card verdict" }, levelBadge(summary.level), about),
    card(`${report.unit}Shares`, shareChart(summary.shares)),
    card("wordShares", shareChart(report.word_shares)),
  );
}

/** @param {NonNullable<Report["fit"]>} fit */
function describeFit({ verdict, level, known_share }) {
  const share = knownPercent(known_share);
  return verdict ? t("appFit", t(`appFit_${verdict}`), level, share) : t("appFitTooShort", level, share);
}
