/** Knows the page's containers, and which are near the screen, as it scrolls and changes. */

import { afterFrame, onDemand, pace, sleep, whenParsed } from "../../reading/pace.js";
import { Proximity } from "./proximity.js";
import { isOffLimits } from "./roles.js";
import { containerOf, walk } from "./walk.js";

/**
 * @typedef {object} SurveyListener
 * @property {() => void} moved What is near the screen may have changed.
 * @property {(container: Element) => void} changed Its text has changed, or it has left the page.
 * @property {() => void} digested A round of changes has been looked at.
 * @property {() => void} restyled Text may have been shown, hidden or recoloured.
 */

const CHANGE_REST_MS = 50;
const RESTYLE_REST_MS = 300;
const FIRST_SHADOW_CHECK_MS = 500;
const LAST_SHADOW_CHECK_MS = 30_000;
const CONTENT_CHANGES = { subtree: true, childList: true, characterData: true };
/** A selector can depend on any attribute, so none is filtered out. */
const ATTRIBUTE_CHANGES = { subtree: true, attributes: true };
/** Events after which styles may differ with no DOM mutation, as with `:checked` or a CSSOM call. */
const RESTYLE_EVENTS = ["transitionend", "animationend", "resize", "click", "change", "toggle", "hashchange"];

export class Survey {
  /** Whether the whole page has been gone through once. */
  hasStarted = false;
  /** @type {Set<Element>} */
  #added = new Set();
  /** @type {Set<Node>} */
  #edited = new Set();
  /** @type {WeakSet<ShadowRoot>} */
  #shadows = new WeakSet();
  #hasRemovals = false;
  #shadowCheckMs = FIRST_SHADOW_CHECK_MS;
  #mutations = new MutationObserver((records) => this.#noteChanges(records));
  /** Disconnected while a restyle is pending, so that animated attributes create few records. */
  #attributeObserver = new MutationObserver(() => {
    this.#attributeObserver.disconnect();
    this.#restyleSoon();
  });
  #containers;
  /** Elements that are not rendered, and so not walked yet. */
  #hidden;
  #listener;
  #signal;
  #digestSoon;
  #restyleSoon;
  #checkShadowsSoon;

  /**
   * @param {SurveyListener} listener
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    this.#signal = signal;
    this.#containers = new Proximity(listener.moved, signal);
    this.#hidden = new Proximity(() => this.#noteRevealed(), signal);
    this.#digestSoon = onDemand(() => this.#digest(), CHANGE_REST_MS, signal);
    this.#restyleSoon = onDemand(() => this.#noteRestyle(), RESTYLE_REST_MS, signal);
    this.#checkShadowsSoon = onDemand(() => this.#checkShadows(), 0, signal);
    signal.addEventListener("abort", () => {
      this.#mutations.disconnect();
      this.#attributeObserver.disconnect();
    });
    const options = { capture: true, passive: true, signal };
    addEventListener("scroll", listener.moved, options);
    for (const type of RESTYLE_EVENTS) addEventListener(type, this.#restyleSoon, options);
    document.addEventListener("load", this.#restyleSoon, options);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", this.#restyleSoon, { signal });
    this.#start();
  }

  async #start() {
    await whenParsed();
    if (this.#signal.aborted) return;
    this.#mutations.observe(document, CONTENT_CHANGES);
    this.#attributeObserver.observe(document, ATTRIBUTE_CHANGES);
    this.#add(document.documentElement);
  }

  get near() {
    return this.#containers.near;
  }

  /** @param {Element} element */
  #add(element) {
    this.#added.add(element);
    this.#digestSoon();
  }

  /** @param {MutationRecord[]} records */
  #noteChanges(records) {
    const contentRecords = records.filter(({ type }) => type !== "attributes");
    if (contentRecords.length < records.length) this.#restyleSoon();
    for (const { target, addedNodes, removedNodes } of contentRecords) {
      const nodes = [...addedNodes, ...removedNodes];
      if (nodes.length === 1 && nodes[0] instanceof Element && nodes[0].hasAttribute("data-lisible"))
        continue;
      if ([target, ...nodes].some(isStyleElement)) this.#restyleSoon();
      this.#edited.add(target);
      for (const node of addedNodes) if (node instanceof Element) this.#added.add(node);
      this.#hasRemovals ||= removedNodes.length > 0;
    }
    if (this.#edited.size > 0) this.#digestSoon();
  }

  #noteRevealed() {
    for (const element of this.#hidden.near) {
      this.#hidden.unwatch(element);
      this.#edited.add(element);
      this.#add(element);
    }
  }

  async #noteRestyle() {
    this.#attributeObserver.observe(document, ATTRIBUTE_CHANGES);
    await afterFrame();
    this.#containers.replaceHiddenLeaders();
    this.#listener.restyled();
  }

  async #digest() {
    // A page that has been drawn has its style sheets, and its first colours need not wait.
    if (this.hasStarted || performance.getEntriesByType("paint").length === 0) await afterFrame();
    if (this.#hasRemovals) await this.#dropRemoved();
    // Copies, so that a round ends even on a page that never rests.
    for (const node of [...this.#edited]) {
      this.#edited.delete(node);
      const container = node.isConnected && !isOffLimits(node) && containerOf(node);
      if (container && holdsText(node)) this.#containers.watch(container);
      if (container) this.#listener.changed(container);
      await pace();
    }
    /** @type {import("./walk.js").Visitor} */
    const visitor = {
      text: (_, container) => this.#containers.watch(container),
      hidden: (element) => this.#hidden.watch(element),
      shadow: (root) => this.#watchShadow(root),
    };
    for (const element of [...this.#added]) {
      this.#added.delete(element);
      if (element.isConnected && !isOffLimits(element)) await walk(element, visitor, this.#signal);
      await pace();
    }
    this.#shadowCheckMs = FIRST_SHADOW_CHECK_MS;
    this.#checkShadowsSoon();
    // By the next frame, the new containers that are near the screen have been reported.
    await afterFrame();
    this.hasStarted = true;
    this.#listener.digested();
  }

  /** @param {ShadowRoot} root */
  #watchShadow(root) {
    if (this.#signal.aborted) return;
    this.#shadows.add(root);
    this.#mutations.observe(root, { ...CONTENT_CHANGES, ...ATTRIBUTE_CHANGES });
  }

  async #dropRemoved() {
    this.#hasRemovals = false;
    for (const group of [this.#containers, this.#hidden]) {
      for (const element of group.watched) {
        if (element.isConnected) continue;
        group.unwatch(element);
        this.#listener.changed(element);
        await pace();
      }
    }
  }

  /** Nothing announces a shadow root that is attached late, so look again, less and less often. */
  async #checkShadows() {
    await sleep(Math.max(this.#shadowCheckMs, this.#containers.watched.size));
    await this.#findNewShadows(document);
    this.#shadowCheckMs *= 2;
    if (this.#shadowCheckMs < LAST_SHADOW_CHECK_MS) this.#checkShadowsSoon();
  }

  /** @param {Document | ShadowRoot} tree */
  async #findNewShadows(tree) {
    for (const host of tree.querySelectorAll("*")) {
      await pace();
      if (!host.shadowRoot) continue;
      if (!this.#shadows.has(host.shadowRoot)) {
        this.#watchShadow(host.shadowRoot);
        this.#add(host);
      }
      await this.#findNewShadows(host.shadowRoot);
    }
  }
}

/** @param {Node} node */
function isStyleElement(node) {
  return node instanceof HTMLStyleElement || node instanceof HTMLLinkElement;
}

/** @param {Node} node */
function holdsText(node) {
  for (let child = node instanceof Text ? node : node.firstChild; child; child = child.nextSibling) {
    if (child instanceof Text && /\S/.test(child.data)) return true;
  }
  return false;
}
