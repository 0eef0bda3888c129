// The grammar that a text uses: as a list, and as a way to show only some of its sentences.

/** @import { Place } from "./paging.js" */
/** @import { Report, Structure } from "./types.js" */
import { colouredText } from "./coloured-text.js";
import { markedText } from "./marks.js";
import { box, button, card, choice, list, note, worded } from "./parts.js";
import { element, levelTag, number, t } from "./shared.js";

/** @param {Structure} structure */
export function structureOption({ id, level, name, count }) {
  return new Option(`${level} – ${worded(name)} (${number(count)})`, id);
}

/**
 * @param {Report} report
 * @param {Place} place
 * @param {(index: number) => void} onOpen
 */
export function filteredText(report, place, onOpen) {
  const options = [new Option(t("appAllSentences"), ""), ...report.grammar.map(structureOption)];
  const filter = choice("structure", t("appShowSentences"), options, "", (id) => (goTo = fill(id)));
  const holder = box("");
  let goTo = fill(place.structure ?? "");

  /** @param {string} id */
  function fill(id) {
    const structure = report.grammar.find((each) => each.id === id);
    if (place.structure !== structure?.id) Object.assign(place, { structure: structure?.id, shown: 0 });
    for (const option of options) option.selected = option.value === (structure?.id ?? "");
    const text = colouredText(report, place, onOpen);
    const about = structure ? [note(`${worded(structure.name)}. ${worded(structure.explanation)}`)] : [];
    holder.className = structure ? "stack filtered" : "";
    holder.replaceChildren(...about, text.node);
    return text.goTo;
  }

  return {
    node: box("stack", ...(report.grammar.length ? [box("filter", filter)] : []), holder),
    /** @param {number} index */
    goTo(index) {
      const isShown = report.sentences[index]?.grammar.some(({ id }) => id === place.structure);
      if (place.structure && !isShown) goTo = fill("");
      goTo(index);
    },
    /** @param {Structure} structure */
    showOnly({ id, sentences }) {
      goTo = fill(id);
      goTo(sentences[0]);
    },
  };
}

/**
 * @param {Report} report
 * @param {(index: number) => void} goTo
 * @param {(structure: Structure) => void} [showOnly]
 */
export function grammarCard({ grammar, sentences, lang }, goTo, showOnly) {
  const items = grammar.map((structure) => {
    const examples = structure.examples.map((index) => {
      const { text, grammar: uses } = sentences[index];
      const marks = { b: uses.flatMap(({ id, words }) => (id === structure.id ? words : [])) };
      return button(element("i", { lang }, ...markedText(text, marks)), () => goTo(index), "link");
    });
    const only = showOnly ? [button(t("appShowOnly"), () => showOnly(structure), "quiet")] : [];
    const about = box("stack", note(worded(structure.explanation)), ...examples, ...only);
    const details = element("details", {}, element("summary", {}, worded(structure.name)), about);
    return element(
      "li",
      {},
      levelTag(structure.level),
      details,
      element("small", {}, `×${number(structure.count)}`),
    );
  });
  return items.length ? [card("grammar", list(items))] : [];
}
