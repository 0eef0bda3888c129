/** Where no track arrives, writes one from the captions on screen and has it rated as it grows. */

import { onDemand } from "../reading/pace.js";
import { Track } from "./track.js";

/** @import { RatedTrack, Speech } from "./track.js" */

/** @typedef {{ms: number, text: string}} Addition Words that appeared together. */

const REST_MS = 200;
/** More than a screen shows, so that the sentences on it keep their beginnings. */
const KEPT = { sentences: 6, additions: 300 };
const FINISHED = /[.!?…]\W{0,4}$/u;
const REST_OF_SENTENCE = /^[^.!?…]*[.!?…]*/u;
const UNRATED = {
  level: null,
  score: null,
  lang: null,
  words: [],
  expressions: [],
  grammar: [],
  hardest: [],
};
const NOT_SPOKEN = /\[[^[\]]*\]?|>>/gu;

export class LiveTrack {
  /** @type {Track | null} */
  track = null;
  /** @type {string[]} */
  #onScreen = [];
  /** @type {Addition[]} */
  #additions = [];
  /** @type {Addition[]} Those that the last reply does not cover. */
  #unrated = [];
  /** @type {RatedTrack | null} */
  #rated = null;

  /**
   * @param {(file: string, hint: string | null) => Promise<RatedTrack | null>} rate
   * @param {() => void} onRated
   * @param {AbortSignal} signal
   */
  constructor(rate, onRated, signal) {
    const rateAdditions = async () => {
      const sent = [...this.#additions];
      if (!sent[0]) return;
      const events = sent.map(({ ms, text }) => ({ tStartMs: ms, segs: [{ utf8: text }] }));
      const rated = await rate(JSON.stringify({ events }), this.#rated?.lang ?? null);
      if (!rated || !sent.some((addition) => this.#additions.includes(addition))) return;
      this.#unrated = this.#unrated.filter((addition) => !sent.includes(addition));
      this.#accept(rated);
      onRated();
    };
    this.rateSoon = onDemand(rateAdditions, REST_MS, signal);
  }

  /**
   * @param {string[]} rows All that is on screen.
   * @param {number} nowMs
   */
  see(rows, nowMs) {
    const words = rows.flatMap(
      (row) => row.match(/\S+/gu)?.map((word, index) => (index ? " " : "\n") + word) ?? [],
    );
    const bare = words.map((word) => word.trim());
    const text = words.slice(overlap(this.#onScreen, bare)).join("");
    this.#onScreen = bare;
    if (!text) return;
    const addition = { ms: Math.max(Math.round(nowMs), (this.#additions.at(-1)?.ms ?? -1) + 1), text };
    this.#additions = [...this.#additions.slice(1 - KEPT.additions), addition];
    this.#unrated = [...this.#unrated.slice(1 - KEPT.additions), addition];
    this.#extend();
    this.rateSoon();
  }

  /** After a seek, the next words do not follow from the last. */
  restart() {
    [this.#onScreen, this.#additions, this.#unrated] = [[], [], []];
    this.#rated &&= { ...this.#rated, sentences: [] };
  }

  /** @param {RatedTrack} rated */
  #accept(rated) {
    const sentences = rated.sentences.map((sentence, index) =>
      index === rated.sentences.length - 1 ? this.#steady(sentence) : sentence,
    );
    this.#rated = { ...rated, sentences };
    const keptFrom = sentences.at(-KEPT.sentences)?.start_ms ?? 0;
    this.#additions.splice(
      0,
      this.#additions.findLastIndex(({ ms }) => ms <= keptFrom),
    );
    this.#extend();
  }

  /**
   * While a sentence grows its colour may rise, but does not go back and forth.
   * @param {Speech} sentence
   */
  #steady(sentence) {
    const before = this.#rated?.sentences.at(-1);
    const isGrowing = before && sentence.text.startsWith(before.text) && !FINISHED.test(sentence.text);
    if (!isGrowing || sentence.corrected || (sentence.score ?? 0) >= (before.score ?? 0)) return sentence;
    return { ...sentence, level: before.level, score: before.score, lang: before.lang };
  }

  /** Until the server answers, new words take the colour of the sentence that they continue. */
  #extend() {
    if (!this.#rated) return;
    const last = this.#rated.sentences.at(-1);
    const added = this.#unrated
      .map(({ text }) => text)
      .join("")
      .replace(NOT_SPOKEN, "")
      .replace(/\s+/gu, " ");
    const isOpen = last && !FINISHED.test(last.text);
    const rest = isOpen ? (REST_OF_SENTENCE.exec(added)?.[0] ?? "") : "";
    const sentences = this.#rated.sentences.map((each) =>
      each === last ? { ...each, text: each.text + rest } : each,
    );
    // The words after that have no colour yet, but must be found, or the screen would not be recognised.
    const ms = this.#additions.at(-1)?.ms ?? 0;
    sentences.push({ ...UNRATED, text: added.slice(rest.length), start_ms: ms, end_ms: ms });
    this.track = new Track({ ...this.#rated, sentences });
  }
}

/**
 * How many words at the start of the screen were at the end of the one before.
 * @param {string[]} before
 * @param {string[]} now
 */
function overlap(before, now) {
  for (let count = Math.min(before.length, now.length); count > 0; count -= 1) {
    if (before.slice(-count).every((word, index) => word === now[index])) return count;
  }
  return 0;
}
