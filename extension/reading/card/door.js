/** Loads the frame's card once the reader reaches for it, since every module delays a page's first colours. */

import { listen } from "../../shared/messages.js";
import { loadStyles } from "../styles.js";

/** @import { Card } from "./card.js" */

const POINTER_EVENTS = ["pointermove", "pointerdown", "pointerout", "wheel"];

/** @type {{door: CardDoor, users: number, stop: AbortController} | null} */
let shared = null;

// On an update, Firefox ends the old code without letting it clean up.
document.querySelector("[data-lisible=card]")?.remove();

/**
 * Gives the way to the frame's card, which answers the pointer and the keys until all its users are done.
 * @param {AbortSignal} signal Not aborted yet.
 */
export function useCard(signal) {
  const stop = shared?.stop ?? new AbortController();
  const use = (shared ??= { door: new CardDoor(stop.signal), users: 0, stop });
  use.users += 1;
  signal.addEventListener("abort", () => {
    use.users -= 1;
    if (use.users > 0) return;
    shared = null;
    stop.abort();
  });
  return use.door;
}

export class CardDoor {
  /** @type {Card | null} */
  loaded = null;
  /** @type {Promise<Card> | null} */
  #loading = null;
  /** @type {Event | null} */
  #missed = null;
  #waiting = new AbortController();
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    /** @param {Event} event */
    const note = (event) => {
      this.#missed = event;
      if (event.type === "pointermove" && chrome.runtime?.id) this.load();
    };
    const options = { capture: true, passive: true, signal: AbortSignal.any([signal, this.#waiting.signal]) };
    for (const type of POINTER_EVENTS) addEventListener(type, note, options);
    listen("openCard", async () => (await this.load()).openForKeyboard(), signal);
  }

  load() {
    return (this.#loading ??= this.#load());
  }

  async #load() {
    const [{ Card }, styles] = await Promise.all([
      import("./card.js"),
      loadStyles("extension/reading/card/card.css"),
    ]);
    this.#waiting.abort();
    return (this.loaded = new Card(styles, this.#missed, this.#signal));
  }
}
