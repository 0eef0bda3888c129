/** Why a sentence has its level: its hardest words, its structures, its expressions and its length. */

import { element } from "../../shared/dom.js";
import { interfaceLanguage, t } from "../../shared/i18n.js";
import { hardestFirst, isAbove, LEVELS } from "../../shared/levels.js";
import { isLong, lengthOf } from "../../shared/sentence-length.js";
import { callServer } from "../../shared/server.js";
import { button, chip, offensiveLabel, row } from "../controls.js";
import { shareAWord, spansOf } from "../items.js";
import { shifted } from "../ranges.js";

/** @import { Lang, Level } from "../../shared/levels.js" */
/** @import { Item } from "../items.js" */
/** @import { Expression, Sentence, Structure } from "../ratings.js" */
/** @import { WholeSentence } from "./targets.js" */

/**
 * @typedef {object} Description A structure in /v1/grammar.
 * @property {string} id
 * @property {Record<string, string>} name By interface language, like the explanation.
 * @property {Record<string, string>} explanation
 * @property {string} example
 */

const LISTED = { words: 3, structures: 2, expressions: 2 };
/** With this many other reasons, length is not worth another line. */
const ENOUGH_REASONS = 3;
/** A structure further below its sentence explains nothing, and is named only under the pointer. */
const MOST_LEVELS_BELOW = 2;
const SHORT_SENTENCE_WORDS = 7;

/** @type {Map<Lang, Description[]>} */
const descriptions = new Map();

export class Reasons {
  /** @type {Structure | null} */
  #opened = null;
  #sentence;
  #item;
  #structures;

  /**
   * @param {WholeSentence} sentence
   * @param {Item} [item] What the rest of the card is about.
   */
  constructor(sentence, item) {
    this.#sentence = sentence;
    this.#item = item;
    this.#structures = structuresToName(sentence, item);
  }

  async load() {
    const { lang } = this.#sentence;
    if (this.#structures.length === 0 || descriptions.has(lang)) return;
    descriptions.set(lang, (await callServer(`/v1/grammar?lang=${lang}`)).structures);
  }

  get isOpened() {
    return this.#opened !== null;
  }

  /** The words of the structures that the card speaks of, counted from the start of the sentence. */
  get structureSpans() {
    const named = this.#opened ? [this.#opened] : this.#structures.filter((each) => this.#describe(each));
    return named.flatMap((structure) => this.#spansIn(structure));
  }

  /**
   * @param {Level} level
   * @param {() => void} redraw
   */
  render(level, redraw) {
    const { words, expressions } = this.#sentence;
    const structures = this.#structures.flatMap((structure) => this.#structureEntry(structure, redraw));
    const others = expressions.filter((each) => each !== this.#item && isWorthNaming(each, level));
    const rows = [
      ...hardestWordRows([this.#sentence]),
      ...(structures.length > 0 ? [row("reason", t("cardGrammar"), " ", ...structures)] : []),
      ...hardestFirst(others)
        .filter(isFirstOfItsName)
        .slice(0, LISTED.expressions)
        .map((expression) => this.#expressionRow(expression)),
    ];
    const length = lengthOf(this.#sentence);
    if (isAbove(level, "A2") && isLong(this.#sentence) && rows.length < ENOUGH_REASONS) {
      rows.push(row("reason", t("cardLongSentence", length)));
    }
    if (rows.length > 0 || expressions.some((each) => isAbove(each.level, "A2"))) return rows;
    const isEveryday = words.length > 0 && words.every((word) => !word.level || !isAbove(word.level, "A2"));
    const isShort = !isAbove(level, "A2") && length > 1 && length <= SHORT_SENTENCE_WORDS;
    const praise = [isEveryday && t("cardEverydayWords"), isShort && t("cardShortSentence", length)];
    return praise.flatMap((reason) => (reason ? [row("reason", reason)] : []));
  }

  /** The explanation of the structure whose name has been pressed. */
  renderOpened() {
    const described = this.#opened && this.#describe(this.#opened);
    if (!described) return null;
    const example = element("i", { lang: this.#sentence.lang }, described.example);
    const explanation = row("explanation", described.explanation[interfaceLanguage()]);
    return row("word", explanation, row("example", t("cardExample"), " ", example));
  }

  /** @param {Structure} structure */
  #describe({ id }) {
    return descriptions.get(this.#sentence.lang)?.find((each) => each.id === id);
  }

  /** @param {Structure} structure */
  #spansIn(structure) {
    return spansOf(structure).map((span) => shifted(span, -this.#sentence.offset));
  }

  /**
   * The card may cover a part of the sentence, so it repeats the structure's words.
   * @param {Structure} structure
   * @param {() => void} redraw
   */
  #structureEntry(structure, redraw) {
    const name = this.#describe(structure)?.name[interfaceLanguage()];
    if (!name) return [];
    const toggle = () => {
      this.#opened = this.#opened === structure ? null : structure;
      redraw();
    };
    const opener = button(`structure-${structure.id}`, toggle, name);
    Object.assign(opener, { className: "name", ariaExpanded: String(this.#opened === structure) });
    const label = element("span", { className: "label" }, opener, " ", chip(structure.level));
    const { text, lang } = this.#sentence;
    const words = this.#spansIn(structure).map(({ start, end }) => text.slice(start, end));
    const quoted = element("i", { className: "structure-words", lang }, words.join(" … "));
    return [element("span", { className: "structure" }, label, " ", quoted), " "];
  }

  /** @param {Expression} expression */
  #expressionRow({ lemma, level, meaning, literal, offensive }) {
    const { lang } = this.#sentence;
    return row(
      "reason",
      element("span", { className: "hard", lang }, `${lemma} `, chip(level)),
      offensive && offensiveLabel(),
      element("span", { lang }, ` ${meaning}`),
      literal && ` ${t("cardOrLiteral")}`,
    );
  }
}

/**
 * The server chooses them. Any that has been marked as known since then is left out.
 * @param {Pick<Sentence, "hardest" | "words">[]} sentences
 */
export function hardestWordRows(sentences) {
  const hardest = sentences.flatMap(({ hardest, words }) =>
    hardest.filter(({ lemma }) => !words.some((word) => word.known && word.lemma === lemma)),
  );
  const listed = hardestFirst(hardest)
    .filter(isFirstOfItsName)
    .slice(0, LISTED.words)
    .map(({ lemma, level }) => element("span", { className: "hard" }, `${lemma} `, chip(level)));
  return listed.length > 0 ? [row("reason", t("cardHardestWords"), " ", ...listed)] : [];
}

/**
 * @param {Expression} expression
 * @param {Level} level The sentence's.
 */
function isWorthNaming({ known, unknown, level: own }, level) {
  return unknown || (!known && own !== "A1" && levelsBetween(own, level) < MOST_LEVELS_BELOW);
}

/**
 * @param {Level} lower
 * @param {Level} higher
 */
function levelsBetween(lower, higher) {
  return LEVELS.indexOf(higher) - LEVELS.indexOf(lower);
}

/**
 * Those that the item is part of, and then the hardest.
 * @param {WholeSentence} sentence
 * @param {Item} [item]
 */
function structuresToName({ grammar, level }, item) {
  const atItem = grammar.filter((structure) => item && shareAWord(structure, item));
  const hard = hardestFirst(grammar).filter(
    (each) => levelsBetween(each.level, level ?? "A1") <= MOST_LEVELS_BELOW,
  );
  return hardestFirst([...atItem, ...hard].filter(isFirstOfItsName).slice(0, LISTED.structures));
}

/**
 * @param {{id: string} | {lemma: string}} found
 * @param {number} index
 * @param {({id: string} | {lemma: string})[]} all
 */
function isFirstOfItsName(found, index, all) {
  const nameOf = (/** @type {typeof found} */ each) => ("id" in each ? each.id : each.lemma);
  return all.findIndex((other) => nameOf(other) === nameOf(found)) === index;
}
