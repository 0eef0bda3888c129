import { t } from "./i18n.js";
import { listen, send } from "./messages.js";
import { ServerError } from "./server-error.js";
import { publishStatus } from "./status.js";

/**
 * @typedef {object} RequestOptions
 * @property {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} [method] POST with a body, and GET without.
 * @property {unknown} [json]
 * @property {string} [file] A file's text, sent as application/octet-stream.
 *
 * @typedef {RequestOptions & {path: string}} ServerRequest
 * @typedef {{data: any} | {error: {code: string, message: string}}} ServerReply
 */

const RETRY_MS = 1500;
/** A request that fails this often, with the server in good health in between, is itself at fault. */
const MOST_ATTEMPTS = 3;

/**
 * Whether the server is stopped or hung. The error's message then says which.
 * @param {unknown} error
 * @returns {error is ServerError}
 */
export function isOffline(error) {
  return error instanceof ServerError && ["offline", "hung"].includes(error.code);
}

/** @type {string | null} */
let trouble = null;
/** @type {Set<() => void>} */
const troubleListeners = new Set();

/** Why this frame's last call did not reach the server, in words for the user, or null if it did. */
export function serverTrouble() {
  return trouble;
}

/**
 * Calls the listener whenever `serverTrouble` changes.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onServerChange(listener, signal) {
  if (signal.aborted) return;
  troubleListeners.add(listener);
  signal.addEventListener("abort", () => troubleListeners.delete(listener));
}

/** @param {string | null} found */
function noteTrouble(found) {
  if (found === trouble) return;
  trouble = found;
  for (const listener of [...troubleListeners]) listener();
}

/**
 * Calls the server through the background, and gives its JSON reply.
 * @param {string} path Such as "/v1/text".
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function callServer(path, options = {}) {
  // The message fails when the browser stops the background in mid-request.
  const reply = await send("server", { path, ...options }).catch(() => undefined);
  if (reply && "data" in reply) {
    noteTrouble(null);
    return reply.data;
  }
  const error = new ServerError(reply?.error ?? { code: "offline", message: t("offlineTitle") });
  noteTrouble(isOffline(error) ? error.message : null);
  throw error;
}

/** Brings `serverTrouble` up to date. */
export function checkServer() {
  return callServer("/v1/health").then(
    () => {},
    () => {},
  );
}

/**
 * Like `callServer`, but waits for a server that is down. Rejects once the signal is aborted.
 * @param {string} path
 * @param {RequestOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function callServerPatiently(path, options, signal) {
  for (let attempt = 1; ; attempt += 1) {
    signal.throwIfAborted();
    try {
      const data = await callServer(path, options);
      signal.throwIfAborted();
      return data;
    } catch (error) {
      if (!isOffline(error) || attempt === MOST_ATTEMPTS) throw error;
      await whenOnline(signal);
    }
  }
}

/**
 * Shows the server's trouble on the badge, until the server is back.
 * @param {AbortSignal} signal
 */
export function reportServerTrouble(signal) {
  const report = () => {
    publishStatus({ serverTrouble: trouble });
    if (trouble) whenOnline(signal);
  };
  onServerChange(report, signal);
  listen("serverTrouble", noteTrouble, signal);
  if (trouble) report();
}

/** @type {Set<AbortSignal>} */
const waiting = new Set();
/** @type {Promise<void> | null} */
let polling = null;

/**
 * Resolves when the server answers again, or soon after the signal is aborted.
 * @param {AbortSignal} signal
 */
function whenOnline(signal) {
  waiting.add(signal);
  polling ??= pollHealth();
  return polling;
}

async function pollHealth() {
  do {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    for (const signal of waiting) if (signal.aborted) waiting.delete(signal);
    if (waiting.size === 0 || !chrome.runtime?.id) break;
    if (!document.hidden) await checkServer();
  } while (trouble);
  waiting.clear();
  polling = null;
}
