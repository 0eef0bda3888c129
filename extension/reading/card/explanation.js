/** What the card says about one sentence and one of its items, and what can be done about them. */

import { element } from "../../shared/dom.js";
import { t } from "../../shared/i18n.js";
import { checkServer, isOffline, onServerChange, serverTrouble } from "../../shared/server.js";
import { actionButton, row } from "../controls.js";
import { sleep } from "../pace.js";
import { ItemView } from "./item-view.js";
import { SentenceView } from "./sentence-view.js";

/** @import { Action } from "../controls.js" */
/** @import { Target } from "./targets.js" */

/**
 * A request to set one piece of the learner's data. Views show `value` while it is pending.
 * @typedef {object} Change
 * @property {string} key Identifies the data within this card.
 * @property {unknown} value
 * @property {() => Promise<{done: string, undo?: Change}>} store Resolves to a status message and the inverse.
 */

/**
 * What a view can ask of the card.
 * @typedef {object} Desk
 * @property {() => void} redraw
 * @property {() => Promise<void>} reload Looks up what is missing, and redraws.
 * @property {(change: Change) => void} perform
 * @property {(key: string) => Change | undefined} findPending Returns the latest change not stored yet.
 */

/** A look-up takes a few milliseconds. The reader should not have to wait for the request to time out. */
const PATIENCE_MS = 2500;

export class Explanation {
  #status = "";
  #overdueRequests = 0;
  #open = new AbortController();
  /** Changes run one after the other, in the order of the keys. */
  #queue = Promise.resolve();
  /** @type {Change[]} */
  #pendingChanges = [];
  /** @type {Change | undefined} */
  #undo;
  #target;
  #sentence;
  #item;
  #redraw;

  /**
   * Starts its look-ups at once.
   * @param {Target} target
   * @param {() => void} redraw
   */
  constructor(target, redraw) {
    /** @type {Desk} */
    const desk = {
      redraw,
      reload: () => this.#load(),
      perform: (change) => this.#perform(change),
      findPending: (key) => this.#findPending(key),
    };
    this.#target = target;
    this.#redraw = redraw;
    this.#sentence = new SentenceView(target, desk);
    this.#item = target.item && new ItemView(target, target.item, desk);
    this.#load();
  }

  /** @param {Target} target */
  isAbout({ sentence, item }) {
    return sentence === this.#target.sentence && item === this.#target.item;
  }

  get title() {
    return this.#sentence.title;
  }

  get structureSpans() {
    return this.#sentence.reasons.structureSpans;
  }

  start() {
    this.#redraw();
    onServerChange(() => (serverTrouble() ? this.#redraw() : this.#load()), this.#open.signal);
  }

  stop() {
    this.#open.abort();
  }

  render() {
    const message = this.#pendingChanges.length > 0 ? t("cardStoring") : this.#status;
    const status = row("status", message, " ", ...this.#undoActions().map(actionButton));
    status.role = "status";
    // A structure that is opened takes the item's room, so that the card stays small.
    const lower = this.#sentence.reasons.renderOpened() ?? this.#item?.render();
    const views = [...this.#sentence.render(), ...(lower ? [lower] : [])];
    return [...views, ...(message ? [status] : []), ...this.#notice()];
  }

  /** @param {string} key */
  press(key) {
    const item = this.#sentence.reasons.isOpened ? undefined : this.#item;
    const actions = [...(item?.actions() ?? []), ...this.#undoActions()];
    const action = actions.find((candidate) => candidate.key === key);
    action?.run();
    return action !== undefined;
  }

  /** Colours outlast the server, so even a card with nothing to look up asks whether it is there. */
  async #load() {
    const requests = [this.#item?.load() ?? checkServer(), this.#sentence.reasons.load()];
    // A word that cannot be looked up still has its level. An action on it will say what is wrong.
    await this.#watch(Promise.allSettled(requests));
    this.#redraw();
  }

  /**
   * @template {Promise<unknown>} Request
   * @param {Request} request
   * @returns {Promise<Awaited<Request>>}
   */
  async #watch(request) {
    const settled = request.then(
      () => true,
      () => true,
    );
    if (await Promise.race([settled, sleep(PATIENCE_MS)])) return await request;
    this.#overdueRequests += 1;
    this.#redraw();
    await settled;
    this.#overdueRequests -= 1;
    return await request;
  }

  #notice() {
    const trouble = serverTrouble();
    if (!trouble && this.#overdueRequests === 0) return [];
    const notice = trouble
      ? row("notice", element("b", {}, trouble), row("hint", t("cardStartServer")))
      : row("notice", t("cardWaiting"));
    notice.role = "status";
    return [notice];
  }

  /** @returns {Action[]} */
  #undoActions() {
    const undo = this.#undo;
    if (!undo || this.#pendingChanges.length > 0) return [];
    const store = () => undo.store().then(() => ({ done: t("cardUndone") }));
    return [{ key: "z", label: t("cardUndo"), run: () => this.#perform({ ...undo, store }) }];
  }

  /** @param {string} key */
  #findPending(key) {
    return this.#pendingChanges.findLast((change) => change.key === key);
  }

  /**
   * Shows `change` at once, and stores it after the pending ones. A duplicate of a pending change is ignored.
   * @param {Change} change
   */
  #perform(change) {
    if (this.#findPending(change.key)?.value === change.value) return;
    this.#pendingChanges.push(change);
    this.#redraw();
    this.#queue = this.#queue.then(async () => {
      try {
        ({ done: this.#status, undo: this.#undo } = await this.#watch(change.store()));
      } catch (error) {
        this.#status = isOffline(error) ? t("cardNotStored") : /** @type {Error} */ (error).message;
      }
      this.#pendingChanges.shift();
      this.#redraw();
    });
  }
}
