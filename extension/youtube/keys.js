/** Keys that YouTube leaves free, for moving by sentences. */

import { isTyping } from "../reading/tree.js";

/** @import { Playback } from "./playback.js" */

/** YouTube has B, C, F, I, J, K, L, M, O, T, Shift+N and Shift+P, and W, A, S and D in 360° videos. */
export const KEYS = { previous: "G", replay: "R", next: "H", transcript: "X" };

/**
 * @param {Playback} playback
 * @returns {Record<"previous" | "replay" | "next", () => void>}
 */
export function movesOf(playback) {
  return {
    previous: () => playback.goTo(playback.index - 1),
    replay: () => {
      playback.goTo(playback.index);
      playback.play();
    },
    next: () => playback.goTo(playback.index + 1),
  };
}

/**
 * @param {Record<keyof typeof KEYS, () => void>} actions
 * @param {() => boolean} isActive
 * @param {AbortSignal} signal
 */
export function followKeys(actions, isActive, signal) {
  const byKey = new Map(Object.entries(actions).map(([name, run]) => [Reflect.get(KEYS, name), run]));
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const isChord = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!event.isTrusted || isChord || isTyping(event)) return;
    const run = byKey.get(event.key.toUpperCase());
    if (!run || !isActive()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat || run !== actions.transcript) run();
  };
  addEventListener("keydown", press, { capture: true, signal });
}
