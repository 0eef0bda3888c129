/** What we add to the player: the chip, the strip, and the panel that the chip opens. */

import { button, row, stepButton } from "../../reading/controls.js";
import { element } from "../../shared/dom.js";
import { t } from "../../shared/i18n.js";
import { KEYS, movesOf } from "../keys.js";
import { areControlsHidden, hasTopBar, progressBar, sideColumn, stageOf } from "../markup.js";
import { berthBy, createHost, mount } from "./host.js";
import { stripBars } from "./strip.js";
import { chipContent, fitContent, heading } from "./summary.js";
import { Transcript } from "./transcript.js";

/** @import { Display } from "../../reading/display.js" */
/** @import { Playback } from "../playback.js" */
/** @import { Subject } from "../session.js" */
/** @import { Track } from "../track.js" */

const IDLE_AFTER_MS = 3000;
/** On a lower picture, the chip gives only the level. */
const SMALL_HEIGHT = 280;

/** It stays open from one video to the next. */
let isPanelOpen = false;

export class Overlay {
  /** @type {Track | null} */
  #track = null;
  #chip = button("chip", () => this.togglePanel());
  #strip = row("strip");
  #heading = row("heading");
  #fit = element("details", { className: "fit", open: true });
  #pointedAt = performance.now();
  #transcript;
  #hosts;
  #subject;
  #playback;

  /**
   * @param {Subject} subject
   * @param {Display} display
   * @param {Playback} playback
   * @param {AbortSignal} signal
   */
  constructor(subject, display, playback, signal) {
    this.#subject = subject;
    this.#playback = playback;
    this.#transcript = new Transcript(display, playback, subject.sourceOf, signal);
    this.#chip.title = `${t("videoOpenPanel")} (${KEYS.transcript})`;
    this.#strip.ariaHidden = "true";
    this.#hosts = {
      chip: createHost("chip", this.#chip, signal),
      strip: createHost("strip", this.#strip, signal),
      panel: createHost("panel", this.#buildPanel(), signal),
    };
    subject.video.addEventListener("timeupdate", () => isPanelOpen && this.#transcript.follow(), { signal });
    subject.video.addEventListener("seeking", () => isPanelOpen && this.#transcript.followSeek(), { signal });
    subject.video.addEventListener("durationchange", () => this.#drawStrip(), { signal });
    for (const type of ["fullscreenchange", "resize", "scroll"]) {
      addEventListener(type, () => this.place(), { passive: true, signal });
    }
    for (const type of ["pointermove", "pointerdown"]) {
      addEventListener(type, () => this.#wake(), { capture: true, passive: true, signal });
    }
  }

  /** @param {Track | null} track */
  show(track) {
    if (track && track !== this.#track) {
      this.#chip.replaceChildren(...chipContent(track.rated));
      this.#heading.replaceChildren(...heading(track.rated));
      this.#fit.replaceChildren(...fitContent(track.rated, this.#playback));
    }
    this.#track = track;
    this.#drawStrip();
    if (track && isPanelOpen) this.#transcript.show(track.sentences);
    this.place();
  }

  togglePanel() {
    const hadFocus = this.#hosts.panel.shadowRoot?.querySelector(":focus-visible");
    isPanelOpen = !isPanelOpen;
    this.show(this.#track);
    if (hadFocus) this.#chip.focus();
  }

  /** Puts each part where it belongs now: YouTube rebuilds and rearranges its page as it pleases. */
  place() {
    const { chip, strip, panel } = this.#hosts;
    const { player } = this.#subject;
    const stage = this.#track && stageOf(player);
    const bar = stage === player ? progressBar(player) : null;
    for (const host of [chip, strip, panel]) {
      host.toggleAttribute("data-idle", stage === player ? areControlsHidden(player) : this.#isLeftAlone());
      host.toggleAttribute("data-lowered", hasTopBar());
      host.toggleAttribute("data-fixed", stage === document.body);
    }
    chip.toggleAttribute("data-small", stage !== null && player.clientHeight < SMALL_HEIGHT);
    strip.toggleAttribute("data-docked", Boolean(bar));
    this.#chip.ariaExpanded = String(isPanelOpen);
    mount(chip, stage);
    mount(strip, bar ?? stage);
    if (stage && isPanelOpen) this.#placePanel(stage);
    else panel.remove();
  }

  /**
   * In the column beside the player, or else next to a small player, or else over the picture.
   * @param {Element} stage
   */
  #placePanel(stage) {
    const { panel } = this.#hosts;
    const column = sideColumn();
    const mayFloat = !column && !document.fullscreenElement;
    const berth = mayFloat ? berthBy(this.#subject.player.getBoundingClientRect()) : null;
    panel.toggleAttribute("data-docked", Boolean(column));
    panel.toggleAttribute("data-floating", Boolean(berth));
    for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
      panel.style[side] = berth ? `${berth[side]}px` : "";
    }
    if (!mount(panel, column ?? (berth ? document.body : stage), column ? "prepend" : "append")) return;
    // Outside the column, room is short, and the transcript comes first.
    this.#fit.open = Boolean(column);
    this.#transcript.scrollToCurrentRow();
  }

  #isLeftAlone() {
    return !this.#subject.video.paused && performance.now() - this.#pointedAt > IDLE_AFTER_MS;
  }

  #wake() {
    const wasLeftAlone = this.#isLeftAlone();
    this.#pointedAt = performance.now();
    if (wasLeftAlone) this.place();
  }

  #drawStrip() {
    const sentences = this.#track?.sentences ?? [];
    const durationMs = this.#subject.video.duration * 1000;
    const spanMs = Number.isFinite(durationMs) ? durationMs : sentences.at(-1)?.end_ms;
    this.#strip.replaceChildren(...(spanMs && this.#track ? stripBars(sentences, spanMs) : []));
  }

  #buildPanel() {
    const close = Object.assign(
      button("close", () => this.togglePanel(), "×"),
      { ariaLabel: t("videoClosePanel") },
    );
    const { previous, replay, next } = movesOf(this.#playback);
    const key = (/** @type {string} */ name) => element("kbd", {}, name);
    return element(
      "section",
      { className: "panel", ariaLabel: t("videoTranscript") },
      element("header", {}, this.#heading, close),
      this.#fit,
      this.#transcript.list,
      element(
        "footer",
        {},
        stepButton("previous", previous, t("videoPrevious"), key(KEYS.previous)),
        stepButton("replay", replay, t("videoReplay"), key(KEYS.replay)),
        stepButton("next", next, t("videoNext"), key(KEYS.next)),
      ),
    );
  }
}
