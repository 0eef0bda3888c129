/** @import { Report, WordEntry } from "./types.js" */
import { paged } from "./paging.js";
import { box, button, card, list, note } from "./parts.js";
import { element, isAbove, levelTag, number, percent, t } from "./shared.js";

const HARDEST_SENTENCES = 5;
const WORDS_LISTED = 12;

/** @typedef {(index: number) => void} GoTo */

/**
 * Its plain wording comes first, and a dictionary's meaning beside it.
 * @param {Pick<WordEntry, "lemma" | "level" | "plain"> & Partial<WordEntry>} word
 * @param {string} lang
 * @param {() => void} [onPick]
 */
export function wordItem({ lemma, level, plain, meaning, count }, lang, onPick) {
  const times = element("small", {}, count && count > 1 ? `×${number(count)}` : "");
  /** @type {(Node | string)[]} */
  const wording = plain.length ? [element("span", { lang }, plain[0])] : [];
  if (meaning) wording.push(wording.length ? " — " : "", element("i", {}, meaning));
  const gloss = element("span", { className: "meaning muted" }, ...wording);
  const name = element("b", { lang }, onPick ? button(lemma, onPick, "link") : lemma);
  return element("li", {}, levelTag(level), box("entry-text", name, " ", gloss), times);
}

/**
 * @param {HTMLElement[]} items
 * @param {import("./paging.js").Place} [place]
 */
export function shortList(items, place = {}) {
  const shown = list([]);
  return box("stack", shown, paged(shown, items, (item) => item, WORDS_LISTED, place).more);
}

/**
 * The cards beside the text.
 * @param {Report} report
 * @param {GoTo} goTo
 */
export function sideCards({ chapters, sentences, lang, ...report }, goTo) {
  /** @type {(level: Report["sentences"][0]["level"] | undefined, text: string, index: number) => HTMLElement} */
  const link = (level, text, index) =>
    element(
      "li",
      { lang },
      level ? levelTag(level) : "",
      button(text, () => goTo(index), "excerpt"),
    );
  const hardest = sentences.length > 1 ? report.hardest_sentences.slice(0, HARDEST_SENTENCES) : [];
  const wordList = report.film || report.fit?.verdict || report.for_class ? "wordsToLearn" : "hardestWords";
  const words = wordList === "wordsToLearn" ? report.words_to_learn : report.hardest_words;
  const classLevel = report.for_class?.level;
  const expressions = report.expressions.filter(({ level }) => !classLevel || isAbove(level, classLevel));
  const lists = {
    chapters: chapters.map(({ title, start, summary }) => link(summary?.level, title || t("appLead"), start)),
    [wordList]: words.slice(0, report.film ? undefined : WORDS_LISTED).map((word) => wordItem(word, lang)),
    expressions: expressions.map((each) => wordItem(each, lang, () => goTo(each.sentence))),
    hardestSentences: hardest.map((index) => link(sentences[index].level, sentences[index].text, index)),
  };
  return Object.entries(lists)
    .filter(([, items]) => items.length)
    .map(([name, items]) => card(name, name === "expressions" ? shortList(items) : list(items)));
}

/** @param {Report} report */
export function classSummary({ for_class: forClass }) {
  if (!forClass) return [];
  const { level, sentence_share, word_share } = forClass;
  return [box("for-class", t("appAboveClass", level, percent(sentence_share), percent(word_share)))];
}

/** @param {Report} report */
export function glossary({ for_class: forClass, lang }) {
  const words = forClass?.glossary ?? [];
  if (!words.length) return [];
  const hint = words.some(({ meaning }) => meaning) ? [] : [note(t("appNoDictionary", lang))];
  const items = words.map((word) => wordItem(word, lang));
  return [card("glossary", ...hint, list(items))];
}
