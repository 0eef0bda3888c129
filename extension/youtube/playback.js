/** Moves by sentences, and pauses or slows down for the hard ones if the learner asked for that. */

import { isAbove } from "../shared/levels.js";

/** @import { Level } from "../shared/levels.js" */
/** @import { Settings } from "../shared/settings.js" */
/** @import { Speech, Track } from "./track.js" */

const SLOW_FACTOR = 0.75;
/** Pausing just short of a sentence's end keeps it on screen. */
const PAUSE_LEAD_MS = 60;
/** A seek lands a little off the time asked for. */
const SEEK_SLACK_MS = 20;

export class Playback {
  /** @type {Speech | null} The hard sentence that is playing. */
  #pauseAfter = null;
  /** @type {number | null} The start of the sentence that we last paused after. */
  #pausedAfterMs = null;
  /** @type {{own: number, slow: number} | null} */
  #speeds = null;
  /** @type {number | null} The start of the sentence in which the user chose a speed of their own. */
  #overruledAtMs = null;
  #timer = 0;
  #video;
  #context;

  /**
   * @param {HTMLVideoElement} video
   * @param {() => {track: Track | null, settings: Settings}} context No track while an ad plays.
   * @param {AbortSignal} signal
   */
  constructor(video, context, signal) {
    this.#video = video;
    this.#context = context;
    for (const type of ["timeupdate", "playing", "ratechange"]) {
      video.addEventListener(type, () => this.follow(), { signal });
    }
    video.addEventListener("seeking", () => (this.#pauseAfter = this.#pausedAfterMs = null), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#restoreSpeed();
    });
  }

  get nowMs() {
    return this.#video.currentTime * 1000;
  }

  /** The sentence that is being said, or was said last. */
  get index() {
    const heldAt = this.#video.paused ? this.#pausedAfterMs : null;
    return this.#context().track?.indexAt(heldAt ?? this.nowMs + SEEK_SLACK_MS) ?? -1;
  }

  /** @param {number} index */
  goTo(index) {
    const sentence = this.#context().track?.sentences[Math.max(0, index)];
    if (!sentence) return;
    const wasHeld = this.#video.paused && this.#pausedAfterMs !== null;
    this.#pauseAfter = this.#pausedAfterMs = null;
    this.#video.currentTime = (sentence.start_ms + 1) / 1000;
    if (wasHeld) this.play();
  }

  play() {
    this.#video.play().catch(() => {});
  }

  follow() {
    clearTimeout(this.#timer);
    const { track, settings } = this.#context();
    const sentence = track?.spokenAt(this.nowMs) ?? null;
    this.#followSpeed(sentence, settings.slowAbove);
    if (!track || this.#video.seeking || !settings.pauseAbove) this.#pauseAfter = this.#pausedAfterMs = null;
    else this.#followPauses(sentence, settings.pauseAbove);
    if (!track || this.#video.paused || !(settings.pauseAbove || settings.slowAbove)) return;
    // `timeupdate` comes only four times a second, which would cut into the next sentence.
    const next = track.sentences[track.indexAt(this.nowMs) + 1];
    const moments = [
      this.#pauseAfter && this.#pauseAfter.end_ms - PAUSE_LEAD_MS,
      sentence?.end_ms,
      next?.start_ms,
    ];
    const waitMs = (Math.min(...moments.map((ms) => ms ?? Infinity)) - this.nowMs) / this.#video.playbackRate;
    if (waitMs < 1000) this.#timer = setTimeout(() => this.follow(), Math.max(waitMs, 10));
  }

  /**
   * @param {Speech | null} sentence
   * @param {Level} limit
   */
  #followPauses(sentence, limit) {
    const due = this.#pauseAfter;
    if (due && this.nowMs >= due.end_ms - PAUSE_LEAD_MS) {
      this.#pausedAfterMs = due.start_ms;
      this.#pauseAfter = null;
      this.#video.pause();
    } else if (sentence?.start_ms !== this.#pausedAfterMs && !this.#video.paused) {
      this.#pauseAfter = isHard(sentence, limit) ? sentence : null;
      this.#pausedAfterMs = null;
    }
  }

  /**
   * @param {Speech | null} sentence
   * @param {Level | null} limit
   */
  #followSpeed(sentence, limit) {
    const speed = this.#video.playbackRate;
    if (this.#speeds && speed !== this.#speeds.slow) {
      this.#speeds = null;
      this.#overruledAtMs = sentence?.start_ms ?? null;
    }
    if (!isHard(sentence, limit) || sentence?.start_ms === this.#overruledAtMs) this.#restoreSpeed();
    else if (!this.#speeds) {
      this.#video.playbackRate = speed * SLOW_FACTOR;
      this.#speeds = { own: speed, slow: this.#video.playbackRate };
    }
  }

  #restoreSpeed() {
    if (this.#video.playbackRate === this.#speeds?.slow) this.#video.playbackRate = this.#speeds.own;
    this.#speeds = null;
  }
}

/**
 * @param {Speech | null} sentence
 * @param {Level | null} limit
 */
function isHard(sentence, limit) {
  return Boolean(sentence?.level && limit && isAbove(sentence.level, limit));
}
