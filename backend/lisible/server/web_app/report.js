/** @import { Level } from "./shared.js" */
/** @import { Report, Sentence } from "./types.js" */
import { timeline, wordCloud } from "./charts.js";
import { filteredText, grammarCard } from "./grammar.js";
import { classSummary, glossary, sideCards } from "./lists.js";
import { overview } from "./overview.js";
import { box, button, card, choice, note, withId } from "./parts.js";
import { saveButtons } from "./saving.js";
import { openSentence } from "./sentence-dialog.js";
import { levelOption, LEVELS, t } from "./shared.js";
import { ratedTable, tableChoices } from "./table.js";

/**
 * @typedef {object} Actions
 * @property {(changes: Record<string, string>) => void} change Rates again with other options.
 * @property {(format: string) => void} save
 * @property {(view: string) => void} startLesson
 * @property {(level: string) => void} setOwnLevel
 * @property {(sentence: Sentence, level: Level | null) => void} correct
 */

/**
 * @param {Report} report
 * @param {import("./paging.js").Place} place
 * @param {Actions} actions
 */
export function drawReport(report, place, actions) {
  const { sentences, table, film } = report;
  /** @param {number} index */
  const open = (index) =>
    openSentence(sentences[index], report.grammar, (level) => actions.correct(sentences[index], level));
  const text = table ? undefined : filteredText(report, place, open);
  const goTo = text?.goTo ?? open;
  /** @param {number} time */
  const goToTime = (time) => goTo(sentences.findIndex(({ start_ms }) => (start_ms ?? 0) >= time));
  const body = table ? ratedTable(report, table, place, open) : (text?.node ?? "");
  const main = card(table ? "table" : "text", note(t("appSentenceHint")), ...classSummary(report), body);
  const side = box("side", ...sideCards(report, goTo), ...grammarCard(report, goTo, text?.showOnly));
  return [
    overview(report),
    ...toolbars(report, actions),
    ...(film ? [card("timeline", timeline(film, goToTime))] : []),
    box(table ? "columns under" : film ? "columns film" : "columns", main, side),
    ...glossary(report),
    ...(report.cloud.length ? [card("cloud", wordCloud(report.cloud, report.lang))] : []),
  ];
}

/**
 * @param {Report} report
 * @param {Actions} actions
 */
function toolbars({ table, film, fit, for_class }, { change, save, setOwnLevel, startLesson }) {
  const levels = () => [new Option(t("appNoLevel"), ""), ...LEVELS.map(levelOption)];
  /** @type {HTMLElement[]} */
  const choices = [
    choice("own-level", t("appOwnLevel"), levels(), fit?.level ?? "", setOwnLevel),
    choice("class-level", t("appClassLevel"), levels(), for_class?.level ?? "", (level) =>
      change({ class_level: level }),
    ),
  ];
  /** @type {(view: string, label: string) => HTMLElement} */
  const lesson = (view, label) =>
    withId(
      `start-${view}`,
      button(label, () => startLesson(view)),
    );
  if (!table && !film) choices.push(lesson("adapt", t("appAdaptText")));
  if (!table) choices.push(lesson("handout", t("appMakeHandout")));
  const outputs = [...saveButtons(save), button(t("appPrint"), () => print())];
  const bars = [box("toolbar", box("actions", ...choices), box("actions", ...outputs))];
  return table ? [box("toolbar actions", ...tableChoices(table, change)), ...bars] : bars;
}
