/** Where a video's levels come from: the track that the player shows, or else the captions on screen. */

import { align, shownTokens } from "./alignment.js";
import { LiveTrack } from "./live.js";
import { rateTrack, Track } from "./track.js";

/** @import { Rating } from "../reading/ratings.js" */
/** @import { Settings } from "../shared/settings.js" */
/** @import { TrackFile } from "./bridge.js" */

/** @typedef {{file: TrackFile, track: Track | null, request: object | null}} Source */

const KEPT_TRACKS = 6;
/** So many captions in a row that the track does not hold show that the player has left it. */
const STRANGERS = { screens: 3, fewestWords: 3 };

export class Sources {
  /** Whether captions are being rated as they appear. */
  isLive = false;
  /** @type {Source[]} */
  #all = [];
  /** @type {Source | null} */
  #current = null;
  /** @type {Set<string>} */
  #strangers = new Set();
  /** The last that the player has named, in a request or in its menu. */
  #choice = "";
  /** The caption text that is on screen. */
  #shownText = "";
  /** Whether `#shownText` predates the last change of track, and so says nothing about the current one. */
  #isShownTextStale = false;
  #settings;
  #onChange;
  #signal;

  /**
   * @param {() => Settings} settings
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(settings, onChange, signal) {
    this.#settings = settings;
    this.#onChange = onChange;
    this.#signal = signal;
    this.live = new LiveTrack(
      (file, hint) => rateTrack(file, hint ?? this.#current?.file.lang ?? null, settings(), signal),
      onChange,
      signal,
    );
  }

  /** The whole track, once it is rated. */
  get track() {
    return this.isLive ? null : (this.#current?.track ?? null);
  }

  get file() {
    return this.#current?.file ?? null;
  }

  /** @param {TrackFile} file */
  add(file) {
    if (file.isGuess && this.#current) return;
    const known = this.#all.find((source) => source.file.key === file.key);
    const source = known?.file.body && (known.file.body === file.body || !file.body) ? known : null;
    this.#isShownTextStale ||= this.track !== null && source !== this.#current;
    this.#current = source ?? { file, track: null, request: null };
    this.#current.file.isGuess = file.isGuess;
    this.#choice = file.choice;
    this.#all = [...this.#all.filter((other) => other !== known).slice(1 - KEPT_TRACKS), this.#current];
    if (!this.#current.track && !this.#current.request) this.#rate(this.#current);
    this.isLive = !this.#current.track && !this.#current.request;
    this.#strangers.clear();
    this.#onChange();
  }

  /**
   * The player keeps the tracks that it has had, and goes back to one without a request.
   * @param {string} choice
   */
  follow(choice) {
    const isNew = choice !== this.#choice && choice !== this.#current?.file.choice;
    this.#choice = choice;
    const chosen = this.#all.findLast(({ file }) => file.choice === choice);
    if (!isNew || !chosen) return;
    this.#isShownTextStale ||= this.track !== null;
    this.#turnTo(chosen, !chosen.track && !chosen.request);
  }

  /** The old colours stay until the new ones are there. */
  rateAgain() {
    for (const source of this.#all) this.#rate(source);
    if (this.isLive) this.live.rateSoon();
  }

  /**
   * @param {string[][]} windows The rows of each.
   * @param {number} nowMs
   * @returns {(Rating[] | null)[]}
   */
  ratingsOf(windows, nowMs) {
    const shownText = windows.flat().join();
    this.#isShownTextStale &&= shownText === this.#shownText;
    this.#shownText = shownText;
    if (this.#current?.request && !this.#current.track) return [];
    const within = (/** @type {Track | null} */ track) =>
      windows.map((rows) => track && align(rows, track, nowMs));
    const ratings = within(this.track);
    if (ratings.some(Boolean)) {
      this.#strangers.clear();
      return ratings;
    }
    if (this.#isShownTextStale) return [];
    const words = shownTokens(windows.flat()).filter(({ isAside }) => !isAside).length;
    // The words on screen tell of another track sooner than the player does, and even where it does not.
    const mayTurn = words >= (this.track ? 1 : STRANGERS.fewestWords);
    const shown = mayTurn && this.#all.find(({ track }) => within(track).some(Boolean));
    if (shown) {
      this.#turnTo(shown, false);
      return within(shown.track);
    }
    if (words >= STRANGERS.fewestWords) this.#strangers.add(shownText);
    if (this.track ? this.#strangers.size >= STRANGERS.screens : words > 0) this.#turnTo(this.#current, true);
    if (!this.isLive) return [];
    this.#strangers.clear();
    this.live.see(windows.flat(), nowMs);
    return within(this.live.track);
  }

  /**
   * @param {Source | null} source
   * @param {boolean} isLive
   */
  #turnTo(source, isLive) {
    if (source === this.#current && isLive === this.isLive) return;
    [this.#current, this.isLive] = [source, isLive];
    queueMicrotask(this.#onChange);
  }

  /** @param {Source} source */
  async #rate(source) {
    if (!source.file.body) return;
    const request = rateTrack(source.file.body, source.file.lang, this.#settings(), this.#signal);
    source.request = request;
    const rated = await request;
    if (this.#signal.aborted || source.request !== request) return;
    source.request = null;
    source.track = rated ? new Track(rated) : source.track;
    if (source === this.#current && !source.track) this.isLive = true;
    this.#onChange();
  }
}
