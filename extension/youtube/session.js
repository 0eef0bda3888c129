/** All that we do for one video. Its signal ends it, and drops the replies that are still on their way. */

import { Display } from "../reading/display.js";
import { Lens } from "../reading/lens.js";
import { readLevelsPatiently } from "../shared/learner.js";
import { onSettingsChange } from "../shared/settings.js";
import { publishStatus } from "../shared/status.js";
import { choiceOf, detailsOf, followTracks, requestTrack } from "./bridge.js";
import { Captions } from "./captions.js";
import { followKeys, movesOf } from "./keys.js";
import { addressAt, areCaptionsOff, isShowingAd } from "./markup.js";
import { Overlay } from "./overlay/overlay.js";
import { Playback } from "./playback.js";
import { Sources } from "./sources.js";

/** @import { SourceOf } from "../reading/card/targets.js" */
/** @import { LearnerLevels } from "../shared/learner.js" */
/** @import { Settings } from "../shared/settings.js" */
/** @import { VideoStatus } from "../shared/status.js" */
/** @import { Details, TrackFile } from "./bridge.js" */

/**
 * @typedef {{player: Element, video: HTMLVideoElement, id: string}} Found
 * @typedef {Found & {sourceOf: SourceOf}} Subject
 */

/** The player gets this long to request a track by itself. */
const GUESS_AFTER_MS = 1500;
const CHECKS_WITHOUT_CAPTIONS = 6;

export class Session {
  #startedAt = performance.now();
  #checksWithoutCaptions = 0;
  #published = "";
  /** @type {LearnerLevels} */
  #levels = {};
  /** @type {Details | null} */
  #details = null;
  /** Just after a navigation, the player still describes the video before, and shows its captions. */
  #isPlayerBehind = false;
  #settings;
  #signal;
  #display;
  #sources;
  #captions;
  #playback;
  #overlay;

  /**
   * @param {Found} found
   * @param {Settings} settings
   * @param {AbortSignal} signal
   */
  constructor(found, settings, signal) {
    const { player, video, id } = found;
    /** @type {SourceOf} */
    const sourceOf = (sentence) => ({
      source: addressAt(id, "start_ms" in sentence ? Number(sentence.start_ms) : 0),
      title: this.#details?.title || document.title,
    });
    const subject = (this.subject = { ...found, sourceOf });
    this.#settings = settings;
    this.#signal = signal;
    const refresh = () => this.#refresh();
    this.#sources = new Sources(() => this.#settings, refresh, signal);
    this.#display = new Display(this.#lens(), signal);
    this.#playback = new Playback(video, () => ({ track: this.#track, settings: this.#settings }), signal);
    const rate = (/** @type {string[][]} */ windows) =>
      this.#isPlayerBehind ? [] : this.#sources.ratingsOf(windows, this.#playback.nowMs);
    this.#captions = new Captions(subject, this.#display, rate, signal);
    this.#overlay = new Overlay(subject, this.#display, this.#playback, signal);
    const transcript = () => this.#overlay.togglePanel();
    followKeys({ ...movesOf(this.#playback), transcript }, () => this.#track !== null, signal);

    video.addEventListener("seeking", () => this.#sources.live.restart(), { signal });
    // Even a card that is in use ends with its video.
    signal.addEventListener("abort", () => this.#display.card.loaded?.close());
    this.#followAds();
    this.#followSettings();
    this.#readLevels();
    this.#readDetails();
    followTracks(player, id, (file) => this.#receive(file), signal);
    this.check();
    refresh();
  }

  /** Notices what no event announces. Called twice a second. */
  check() {
    const { player, id } = this.subject;
    if (!this.#details) this.#readDetails();
    if (!this.#sources.file && !this.#details?.isLive) {
      requestTrack(player, id, performance.now() - this.#startedAt > GUESS_AFTER_MS);
    }
    if (this.#details) this.#sources.follow(choiceOf(player));
    const { nowMs } = this.#playback;
    const areCaptionsDue = !this.#sources.file?.isGuess && nowMs > 0 && this.#track?.spokenAt(nowMs);
    if (areCaptionsDue && !areCaptionsOff(player) && !document.hidden) this.#checksWithoutCaptions += 1;
    this.#overlay.place();
    this.#publish();
  }

  /** The track to act on. During an ad, the video's time is the ad's. */
  get #track() {
    const { track } = this.#sources;
    const lang = track?.rated.summary && track.rated.lang;
    return lang && this.#levels[lang] !== "own" && !isShowingAd(this.subject.player) ? track : null;
  }

  #lens() {
    const { captionView: view, hiddenLevels } = this.#settings;
    const rated = this.#sources.track?.rated;
    const sentences = rated?.sentences.map((sentence) => ({ ...sentence, start: 0, end: 0 })) ?? [];
    return new Lens({ levels: this.#levels, view, hiddenLevels, text: rated && { ...rated, sentences } });
  }

  #refresh() {
    if (this.#signal.aborted) return;
    this.#display.lens = this.#lens();
    this.#captions.repaint();
    this.#playback.follow();
    this.#overlay.show(this.#track);
    this.#publish();
  }

  /** @param {TrackFile} file */
  #receive(file) {
    this.#readDetails();
    // A live stream's track comes in scraps.
    if (!this.#details?.isLive) this.#sources.add(file);
  }

  #followAds() {
    const { player } = this.subject;
    let wasAd = isShowingAd(player);
    const observer = new MutationObserver(() => {
      this.#overlay.place();
      if (wasAd === isShowingAd(player)) return;
      wasAd = !wasAd;
      this.#refresh();
    });
    observer.observe(player, { attributeFilter: ["class"] });
    this.#signal.addEventListener("abort", () => observer.disconnect());
  }

  #followSettings() {
    /** @param {Settings} settings */
    const redraw = (settings) => {
      this.#settings = settings;
      this.#refresh();
    };
    /** @param {Settings} settings */
    const rateAgain = (settings) => {
      this.#settings = settings;
      this.#readLevels();
      this.#sources.rateAgain();
    };
    onSettingsChange(["captionView", "hiddenLevels", "pauseAbove", "slowAbove"], redraw, this.#signal);
    onSettingsChange(["learnerRevision", "scale", "siteLanguages"], rateAgain, this.#signal);
  }

  async #readLevels() {
    this.#levels = await readLevelsPatiently(this.#signal);
    this.#refresh();
  }

  #readDetails() {
    const details = detailsOf(this.subject.player);
    const wasBehind = this.#isPlayerBehind;
    this.#isPlayerBehind = details !== null && details.id !== this.subject.id;
    this.#details = this.#isPlayerBehind ? null : details;
    if (wasBehind && !this.#isPlayerBehind) this.#refresh();
  }

  /** @returns {VideoStatus["state"]} */
  #state() {
    const { track, file, isLive } = this.#sources;
    if (this.#checksWithoutCaptions >= CHECKS_WITHOUT_CAPTIONS && !this.#captions.wereSeen)
      return "unreadable";
    if (isLive) return "live";
    if (file) return track && !track.rated.summary ? "no-captions" : "rated";
    const mayHaveOurs = this.#details?.languages.some((tag) => /^(fr|en)\b/.test(tag)) ?? true;
    return mayHaveOurs || this.#details?.isLive ? "waiting" : "no-captions";
  }

  #publish() {
    const { summary, lang, words_per_minute: wordsPerMinute, fit } = this.#sources.track?.rated ?? {};
    const video = { state: this.#state(), summary, lang, wordsPerMinute, fit };
    const described = JSON.stringify(video);
    if (described !== this.#published) publishStatus({ video });
    this.#published = described;
  }
}
