/** What the card says to a learner who has no dictionary. */

import { installDictionary, offeredDictionary, offerLabel } from "../../shared/dictionary-offer.js";
import { percent, t } from "../../shared/i18n.js";
import { send } from "../../shared/messages.js";
import { readSettings } from "../../shared/settings.js";
import { button, row } from "../controls.js";

/** @import { Lang } from "../../shared/levels.js" */

/** @type {Map<Lang, {share: number, shownBy: DictionaryHint}>} A download outlasts the card that began it. */
const downloads = new Map();
/** @type {Map<Lang, string>} */
const offers = new Map();

export class DictionaryHint {
  /** @type {string | null | undefined} Undefined until it is known. */
  #pair;
  #settings = readSettings();
  #failure = "";
  #lang;
  #redraw;
  #onInstalled;

  /**
   * @param {Lang} lang
   * @param {() => void} redraw
   * @param {() => unknown} onInstalled
   */
  constructor(lang, redraw, onInstalled) {
    this.#lang = lang;
    this.#redraw = redraw;
    this.#onInstalled = onInstalled;
    const download = downloads.get(lang);
    if (download) download.shownBy = this;
  }

  async load() {
    this.#pair = offers.get(this.#lang) ?? (await offeredDictionary(this.#lang));
    if (this.#pair) offers.set(this.#lang, this.#pair);
  }

  /** @param {boolean} isExplained Whether the card has plain words to show. */
  render(isExplained) {
    const download = downloads.get(this.#lang);
    const pair = this.#pair;
    if (download) return row("hint", t("optionsDownloading", percent(download.share)));
    if (!pair) return pair === null && !isExplained && row("hint", t("cardNoDictionary"));
    const offer = button("add-dictionary", () => this.#install(pair), offerLabel(pair));
    offer.className = "name";
    return row("hint", this.#failure && row("failure", this.#failure), offer);
  }

  /** @param {string} pair */
  async #install(pair) {
    const needsPermission = (await this.#settings).runsIn === "browser";
    if (needsPermission && (await send("allowDownloads", null).catch(() => {})) === false) {
      this.#failure = t("downloadNotAllowed");
      return this.#redraw();
    }
    /** @type {{share: number, shownBy: DictionaryHint}} */
    const download = { share: 0, shownBy: this };
    downloads.set(this.#lang, download);
    this.#redraw();
    const failure = await installDictionary(pair, (share) => {
      download.share = share;
      download.shownBy.#redraw();
    }).catch(({ message }) => message);
    downloads.delete(this.#lang);
    download.shownBy.#failure = failure ?? "";
    if (failure) download.shownBy.#redraw();
    else download.shownBy.#onInstalled();
  }
}
