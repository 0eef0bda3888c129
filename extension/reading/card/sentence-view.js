/** The card's upper part: the sentence's level, its reasons, and a way to correct it. */

import { element } from "../../shared/dom.js";
import { t } from "../../shared/i18n.js";
import { correctLevel } from "../../shared/learner.js";
import { levelName, LEVELS } from "../../shared/levels.js";
import { button, row, tint } from "../controls.js";
import { Reasons } from "./reasons.js";
import { sentenceOf } from "./targets.js";

/** @import { Level } from "../../shared/levels.js" */
/** @import { Change, Desk } from "./explanation.js" */
/** @import { Target } from "./targets.js" */

const CHANGE_KEY = "level";

export class SentenceView {
  #isCorrecting = false;
  #mostReasons = 0;
  /** @type {Level | null} */
  #correction;
  /** @type {Level} */
  #level;
  #target;
  #desk;

  /**
   * @param {Target} target
   * @param {Desk} desk
   */
  constructor(target, desk) {
    this.#target = target;
    this.#desk = desk;
    this.reasons = new Reasons(sentenceOf(target), target.item);
    this.#level = /** @type {Level} */ (target.sentence.level);
    this.#correction = target.sentence.corrected ? this.#level : null;
  }

  get title() {
    return `${this.#shownLevel} · ${levelName(this.#shownLevel)}`;
  }

  get #shownCorrection() {
    const pending = this.#desk.findPending(CHANGE_KEY);
    return pending ? /** @type {Level | null} */ (pending.value) : this.#correction;
  }

  get #shownLevel() {
    return this.#shownCorrection ?? this.#level;
  }

  render() {
    const title = tint(element("span", { className: "title" }, element("slot")), this.#shownLevel);
    const toggle = button(
      "correct",
      () => this.#toggleChoices(),
      t(this.#shownCorrection ? "cardYourLevel" : "cardCorrect"),
    );
    toggle.ariaExpanded = String(this.#isCorrecting);
    return [row("head", title, toggle), ...(this.#isCorrecting ? [this.#choices()] : this.#reasonRows())];
  }

  /** A reason that has gone leaves its room, or the buttons would slide from under the pointer. */
  #reasonRows() {
    const reasons = this.reasons.render(this.#level, this.#desk.redraw);
    this.#mostReasons = Math.max(this.#mostReasons, reasons.length);
    return Array.from({ length: this.#mostReasons }, (_, index) => reasons[index] ?? row("reason"));
  }

  #toggleChoices() {
    this.#isCorrecting = !this.#isCorrecting;
    this.#desk.redraw();
  }

  #choices() {
    const choices = LEVELS.map((level) => {
      const choice = button(`level-${level}`, () => this.#correct(level), level);
      choice.title = levelName(level);
      choice.ariaPressed = String(level === this.#shownCorrection);
      return tint(choice, level);
    });
    const reset =
      this.#shownCorrection && button("level-reset", () => this.#correct(null), t("cardResetLevel"));
    return row("actions", ...choices, reset);
  }

  /** @param {Level | null} level */
  #correct(level) {
    this.#isCorrecting = false;
    this.#desk.perform(this.#createChange(level));
    this.#desk.redraw();
  }

  /**
   * @param {Level | null} level Null removes the correction.
   * @returns {Change}
   */
  #createChange(level) {
    const { text, lang } = sentenceOf(this.#target);
    const store = async () => {
      const undo = this.#createChange(this.#correction);
      this.#level = (await correctLevel(lang, text, level)) ?? this.#level;
      this.#correction = level;
      return { done: level ? t("cardCorrected", level) : t("cardLevelReset"), undo };
    };
    return { key: CHANGE_KEY, value: level, store };
  }
}
