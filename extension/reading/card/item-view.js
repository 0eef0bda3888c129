/** The card's lower part: a word or an expression, what it means, and what the learner knows of it. */

import { element } from "../../shared/dom.js";
import { interfaceLanguage, languageLabel, t } from "../../shared/i18n.js";
import { lookUp, markWord, saveWord, unsaveWord } from "../../shared/learner.js";
import { dictionaryMeaning, plainWords } from "../../shared/meanings.js";
import { actionButton, button, chip, offensiveLabel, row } from "../controls.js";
import { shareAWord } from "../items.js";
import { DictionaryHint } from "./dictionary-hint.js";
import { sentenceOf, sourceOf } from "./targets.js";

/** @import { Entry, Lookup, WordMark } from "../../shared/learner.js" */
/** @import { Lang } from "../../shared/levels.js" */
/** @import { Action } from "../controls.js" */
/** @import { Item } from "../items.js" */
/** @import { Word } from "../ratings.js" */
/** @import { Change, Desk } from "./explanation.js" */
/** @import { Target } from "./targets.js" */

/** @typedef {{item: Item | null, entry: Entry}} Subject There is no item for a dictionary's own expression. */

const MARK_MESSAGES = { known: "cardMarkedKnown", unknown: "cardMarkedUnknown", none: "cardUnmarked" };

export class ItemView {
  /** @type {Map<number, Lookup>} By the start of the word. */
  #lookups = new Map();
  /** @type {Word | null} One word of the expression, if the reader has asked for it alone. */
  #single = null;
  #item;
  #sentence;
  #source;
  #desk;
  #dictionaryHint;

  /**
   * @param {Target} target
   * @param {Item} item
   * @param {Desk} desk
   */
  constructor(target, item, desk) {
    this.#item = item;
    this.#sentence = sentenceOf(target);
    this.#source = sourceOf(target);
    this.#desk = desk;
    this.#dictionaryHint = new DictionaryHint(this.#sentence.lang, desk.redraw, () => {
      this.#lookups.clear();
      return desk.reload();
    });
  }

  async load() {
    const { has_dictionary: hasDictionary } = await this.#lookUp(this.#single);
    if (!hasDictionary) await this.#dictionaryHint.load();
  }

  /** @returns {Action[]} */
  actions() {
    const { item, entry } = this.#subject(this.#single);
    const voice = localVoice(this.#sentence.lang);
    /** @type {Action[]} */
    const actions = [];
    const marked = this.#subject(this.#markedWord).entry;
    const pendingMark = this.#desk.findPending(createChangeKey("mark", this.#markedWord));
    const shownMark = pendingMark ? pendingMark.value : marked.mark;
    /** @type {(key: string, label: string, mark: NonNullable<WordMark>) => void} */
    const offerMark = (key, label, mark) => {
      const isOn = shownMark === mark;
      // A second press clears a stored mark, but never cancels a pending one.
      const change = this.#createMarkChange(this.#markedWord, isOn && !pendingMark ? null : mark);
      actions.push({ key, label, isOn, run: () => this.#desk.perform(change) });
    };
    if (item) offerMark("y", t("cardKnow"), "known");
    else if (this.#item.unknown) offerMark("y", t("cardKnowWord", marked.lemma), "known");
    if (item && (!item.unknown || shownMark)) offerMark("u", t("cardUnknown"), "unknown");
    const save = this.#createSaveChange(this.#single, true);
    const isSaved = Boolean(this.#desk.findPending(save.key)?.value ?? entry.saved);
    const label = t(isSaved ? "cardSaved" : "cardSave");
    actions.push({ key: "v", label, isOn: isSaved, run: () => this.#desk.perform(save) });
    const spoken = item && !("words" in item) ? this.#formOf(item) : entry.lemma;
    if (voice) actions.push({ key: "p", label: t("cardPronounce"), run: () => pronounce(spoken, voice) });
    return actions;
  }

  render() {
    const { entry } = this.#subject(this.#single);
    const { lang } = this.#sentence;
    const [meaning, plain] = [dictionaryMeaning(entry), plainWords(entry)];
    const lemma = element("b", { className: "lemma", lang }, entry.lemma);
    const level = entry.level && chip(entry.level);
    return row(
      "word",
      row("head", lemma, level, entry.offensive && offensiveLabel(), wiktionaryLink(entry.lemma, lang)),
      meaning && row("meaning", meaning),
      plain && Object.assign(row("meaning plain", plain), { lang, title: t("cardPlainWords") }),
      entry.literal && row("literal", t("cardMaybeLiteral")),
      this.#otherReadings(),
      this.#missingMeaning(Boolean(meaning || plain)),
      row("actions", ...this.actions().map(actionButton)),
    );
  }

  /** Null where a mark goes to an expression. A dictionary's own takes none, so there it goes to the word. */
  get #markedWord() {
    return this.#single ?? ("words" in this.#item ? null : this.#item);
  }

  /** @param {Word} word */
  #formOf({ start, end }) {
    const { text, offset } = this.#sentence;
    return text.slice(start - offset, end - offset);
  }

  /**
   * An expression is looked up at its first word.
   * @param {Word | null} single
   */
  async #lookUp(single) {
    const item = single ?? this.#item;
    const [start, end] = ("words" in item && item.words[0]) || [item.start, item.end];
    const { text, lang, offset } = this.#sentence;
    const lookup =
      this.#lookups.get(start) ??
      (await lookUp({ lang, sentence: text, start: start - offset, end: end - offset }));
    // An entry that is there already may have been changed since.
    if (!this.#lookups.has(start)) this.#lookups.set(start, lookup);
    return lookup;
  }

  /**
   * What is explained, marked and saved: an expression, unless one of its words has been asked for.
   * @param {Word | null} single
   * @returns {Subject}
   */
  #subject(single) {
    const item = single ?? this.#item;
    const lookup = this.#lookups.get(item.start);
    const { expression } = lookup ?? {};
    if ("words" in item) return { item, entry: expression ?? entryOf(item) };
    // One with a level is in Lisible's own list, and has been passed over here: its words are used plainly.
    if (!single && expression && !expression.level) return { item: null, entry: expression };
    return { item, entry: lookup ?? entryOf(item) };
  }

  /** The way from an expression to its words, and back. */
  #otherReadings() {
    const { lang, words } = this.#sentence;
    /** @type {(id: string, label: string, single: Word | null) => HTMLElement} */
    const way = (id, label, single) => {
      const choose = () => {
        this.#single = single;
        this.#desk.redraw();
        this.#desk.reload();
      };
      return Object.assign(button(id, choose, label), { className: "name", lang });
    };
    const whole = this.#subject(null);
    if (this.#single) return row("readings", t("cardPartOf"), way("whole", whole.entry.lemma, null));
    if (whole.item && !("words" in whole.item)) {
      const { expression } = this.#lookups.get(whole.item.start) ?? {};
      const meaning = expression && (dictionaryMeaning(expression) || plainWords(expression));
      return meaning && row("literal", element("b", { lang }, expression.lemma), ` — ${meaning}`);
    }
    const parts = words.filter((word) => shareAWord(word, this.#item));
    const ways = parts.map((word, index) => way(`single-${index}`, this.#formOf(word), word));
    return ways.length > 0 && row("readings", t("cardWordByWord"), ...ways);
  }

  /** @param {boolean} isExplained */
  #missingMeaning(isExplained) {
    const lookup = this.#lookups.get((this.#single ?? this.#item).start);
    if (lookup?.has_dictionary) return !isExplained && row("hint", t("cardNoMeaning"));
    return lookup && this.#dictionaryHint.render(isExplained);
  }

  /**
   * @param {Word | null} single
   * @param {WordMark} mark
   * @returns {Change}
   */
  #createMarkChange(single, mark) {
    const { lang, words, expressions } = this.#sentence;
    const store = async () => {
      await this.#lookUp(single);
      const { entry } = this.#subject(single);
      const { lemma, mark: previousMark } = entry;
      await markWord(lang, lemma, mark);
      entry.mark = mark;
      for (const item of [...words, ...expressions]) if (item.lemma === lemma) item.known = mark === "known";
      return {
        done: t(MARK_MESSAGES[mark ?? "none"], lemma),
        undo: this.#createMarkChange(single, previousMark),
      };
    };
    return { key: createChangeKey("mark", single), value: mark, store };
  }

  /**
   * A word that is already saved is not saved again, since its meaning may have been edited.
   * @param {Word | null} single
   * @param {boolean} isSaved
   * @returns {Change}
   */
  #createSaveChange(single, isSaved) {
    const { text: sentence, lang } = this.#sentence;
    const store = async () => {
      await this.#lookUp(single);
      const { entry } = this.#subject(single);
      const { lemma } = entry;
      if (isSaved && entry.saved) return { done: t("cardSavedAlready", lemma) };
      // An empty meaning is filled in by the server, with the best that it has at the time.
      const word = { lang, lemma, meaning: dictionaryMeaning(entry), sentence, ...this.#source };
      await (isSaved ? saveWord(word) : unsaveWord(lang, lemma));
      entry.saved = isSaved;
      return { done: t("cardSavedWord", lemma), undo: this.#createSaveChange(single, !isSaved) };
    };
    return { key: createChangeKey("saved", single), value: isSaved, store };
  }
}

/**
 * @param {"mark" | "saved"} field
 * @param {Word | null} single Null for the card's own item.
 */
function createChangeKey(field, single) {
  return `${field}:${single?.start ?? "item"}`;
}

/**
 * What the rating itself says, until the look-up has come.
 * @param {Item} item
 * @returns {Entry}
 */
function entryOf(item) {
  const { lemma, level } = item;
  const bare = { lemma, level, mark: null, saved: false, meanings: [], plain: [], offensive: false };
  if (!("words" in item)) return bare;
  return { ...bare, plain: [item.meaning], literal: item.literal, offensive: item.offensive };
}

/**
 * Wiktionary heads each section with its language's name, in the language of the edition.
 * @param {string} lemma
 * @param {Lang} lang
 */
function wiktionaryLink(lemma, lang) {
  const page = `https://${interfaceLanguage()}.wiktionary.org/wiki/${encodeURIComponent(lemma)}`;
  const link = {
    id: "wiktionary",
    href: `${page}#${languageLabel(lang)}`,
    target: "_blank",
    rel: "noreferrer",
  };
  return element("a", link, t("cardWiktionary"));
}

/**
 * Only a voice on this computer will do: the others send the word to their maker.
 * @param {Lang} lang
 */
function localVoice(lang) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === lang,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function pronounce(text, voice) {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
