/** @import { EngineReply, EngineRequest } from "../engine/host.js" */
/** @import { ServerReply, ServerRequest } from "./server.js" */
/** @import { FrameStatus } from "./status.js" */

/**
 * Every message, as what is sent and what comes back.
 * @typedef {object} Messages
 * @property {[ServerRequest, ServerReply]} server To the background: call the server.
 * @property {[EngineRequest, EngineReply]} engine To the background: call the engine.
 * @property {[EngineRequest, EngineReply]} hostedEngine From the background to the document that holds the engine.
 * @property {[void, void]} wake To the background, which a page will soon need.
 * @property {[FrameStatus, void]} status From a frame to the badge and the popup.
 * @property {[null, FrameStatus]} repeatStatus To a tab: send `status` again.
 * @property {[string | null, void]} serverTrouble To a tab: what the popup has found wrong with the server.
 * @property {[{tabId: number, on: boolean}, void]} setPageOnly To the background.
 * @property {[number, void]} injectPageScript To the background, with the id of a tab that may be off.
 * @property {[import("../background/web-app.js").Handover, void]} openInApp To the background.
 * @property {[null, boolean]} allowDownloads To the background, straight from a click: ask for leave to fetch
 *   a dictionary, which the browser needs when it runs Lisible itself.
 * @property {[number, string[]]} mainText To a top frame: its main text, sampled down to about so many characters.
 * @property {[1 | -1, {index: number, count: number} | null]} stepSentence To a top frame that is on: go to
 *   the next or previous sentence with one unknown word. The index counts from 0.
 * @property {[string, boolean]} rateSelection To a frame: show the rating of this text beside the selection.
 * @property {[{text: string, frameUrl?: string}, boolean]} rateFrameSelection To a top frame: the same, for
 *   a selection in a child frame that the extension cannot access. False if it cannot be shown.
 * @property {[null, boolean]} openCard To a frame: open the card for the keyboard. False where it has no sentence.
 * @property {[boolean, void]} pageOnly To a tab: be on, or no longer, whatever the site's switch says.
 */

/**
 * Sends to the background and to the extension's open pages.
 * @template {keyof Messages} Type
 * @param {Type} type
 * @param {Messages[Type][0]} payload
 * @returns {Promise<Messages[Type][1]>}
 */
export function send(type, payload) {
  return chrome.runtime.sendMessage({ type, payload });
}

/**
 * Sends to one frame of a tab, or to all. Gives undefined where none of our code runs.
 * @template {keyof Messages} Type
 * @param {number} tabId
 * @param {Type} type
 * @param {Messages[Type][0]} payload
 * @param {{frameId?: number}} [target]
 * @returns {Promise<Messages[Type][1] | undefined>}
 */
export function sendToTab(tabId, type, payload, target = {}) {
  return chrome.tabs.sendMessage(tabId, { type, payload }, target).catch(() => undefined);
}

/**
 * @template {keyof Messages} Type
 * @param {Type} type
 * @param {(payload: Messages[Type][0], sender: chrome.runtime.MessageSender)
 *   => Messages[Type][1] | Promise<Messages[Type][1]>} handler
 * @param {AbortSignal} [signal]
 */
export function listen(type, handler, signal) {
  if (signal?.aborted) return;
  /**
   * @param {{type: string, payload: Messages[Type][0]}} message
   * @param {chrome.runtime.MessageSender} sender
   * @param {(reply?: Messages[Type][1]) => void} respond
   */
  const listener = (message, sender, respond) => {
    if (message.type !== type) return false;
    // Chrome ignores a returned promise.
    Promise.resolve(handler(message.payload, sender)).then(respond, (error) => {
      respond();
      throw error;
    });
    return true;
  };
  chrome.runtime.onMessage.addListener(listener);
  signal?.addEventListener("abort", () => {
    if (chrome.runtime?.id) chrome.runtime.onMessage.removeListener(listener);
  });
}
