/** Decides what is marked for this learner, in the view that they chose. */

import { isAbove, LEVELS } from "../shared/levels.js";
import { itemsOf, spansOf } from "./items.js";

/** @import { LearnerLevels } from "../shared/learner.js" */
/** @import { Lang, Level, Summary } from "../shared/levels.js" */
/** @import { View } from "../shared/settings.js" */
/** @import { Mark } from "./paint/painter.js" */
/** @import { Rating, Sentence } from "./ratings.js" */

/** @typedef {{summary: Summary | null, lang: Lang | null, sentences: Sentence[]}} WholeText Or a sample of it. */

/** A text is far above the learner by this many levels, or with this share of its sentences above them. */
const FAR_ABOVE = { levels: 2, share: 2 / 3 };
const HARDEST_THIRD = 1 / 3;

export class Lens {
  #levels;
  #view;
  #hiddenLevels;
  /** @type {{lang: Lang, score: number} | null} Sentences above the learner are tinted only from this score. */
  #cut;

  /**
   * @param {object} choices
   * @param {LearnerLevels} choices.levels
   * @param {View | null} choices.view
   * @param {Level[]} choices.hiddenLevels
   * @param {WholeText | null} [choices.text]
   */
  constructor({ levels, view, hiddenLevels, text = null }) {
    this.#levels = levels;
    this.#view = view ?? "above";
    this.#hiddenLevels = hiddenLevels;
    this.#cut = text && this.#view === "above" ? hardestThirdCut(text, levels) : null;
  }

  /** Whether the text is so far above the learner that only its hardest third is tinted. */
  get hardestThirdOnly() {
    return this.#cut !== null;
  }

  /** Whether the level of the text as a whole can change what is tinted. */
  get needsText() {
    return this.#view === "above" && Object.values(this.#levels).some((level) => level && level !== "own");
  }

  /**
   * The rating without the sentences that are left alone: unrated, or in the learner's own language.
   * @param {Rating} rating
   * @returns {Rating}
   */
  relevant(rating) {
    const sentences = rating.sentences.filter(
      ({ level, lang }) => level && lang && this.#levels[lang] !== "own",
    );
    return { ...rating, sentences };
  }

  /**
   * @param {Rating} rating
   * @returns {Mark[]}
   */
  marksOf(rating) {
    return this.relevant(rating).sentences.flatMap((sentence) => {
      const { start, end, level } = sentence;
      /** @type {Mark[]} */
      const underlines = itemsOf(sentence)
        .flatMap((item) => (item.unknown ? spansOf(item, sentence) : []))
        .map((span) => ({ ...span, style: "hard-word" }));
      return level && this.#isTinted(sentence) ? [{ start, end, style: level }, ...underlines] : underlines;
    });
  }

  /** @param {Sentence} sentence */
  #isTinted({ level, score, lang }) {
    if (!level || !lang || this.#view === "words" || this.#hiddenLevels.includes(level)) return false;
    const learner = this.#levels[lang];
    if (this.#view === "all" || !learner || learner === "own") return true;
    return isAbove(level, learner) && (this.#cut?.lang !== lang || (score ?? 0) >= this.#cut.score);
  }
}

/**
 * Tinting what is above the learner says nothing when that is nearly all of a text.
 * Then only its hardest third is tinted.
 * @param {WholeText} text
 * @param {LearnerLevels} levels
 */
function hardestThirdCut({ summary, lang, sentences }, levels) {
  const learner = lang && levels[lang];
  if (!summary || !lang || !learner || learner === "own") return null;
  const rated = sentences.filter((sentence) => sentence.level && sentence.lang === lang);
  const shareAbove = rated.filter(({ level }) => level && isAbove(level, learner)).length / rated.length;
  const gap = LEVELS.indexOf(summary.level) - LEVELS.indexOf(learner);
  const isFarAbove = gap >= FAR_ABOVE.levels || shareAbove > FAR_ABOVE.share;
  if (!isFarAbove || shareAbove <= HARDEST_THIRD) return null;
  const scores = rated.map(({ score }) => score ?? 0).sort((first, second) => second - first);
  return { lang, score: scores[Math.ceil(scores.length * HARDEST_THIRD) - 1] ?? 0 };
}
