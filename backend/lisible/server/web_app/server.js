import { element, ServerError, t } from "./shared.js";

/** As in server/limits.py. Checked here too, so that a film is refused before it is sent. */
const MOST_MEGABYTES = 64;
/** Faults to which the server's message would add nothing. */
const FULLY_WORDED = ["unreachable", "too_large_to_send", "web_address", "empty_file"];

/**
 * @typedef {{json?: unknown, body?: Blob | string, query?: Record<string, string>, signal?: AbortSignal,
 *   keepalive?: boolean}} Call
 */

/**
 * A fault in the interface's language. Where its English is empty, the server's own message stands.
 * `$1` is the first number in that message.
 * @param {{code?: string, message: string}} error
 */
export function translated({ code = "other", message }) {
  const number = /\d+/.exec(message)?.[0] ?? "";
  return t(`appError_${code}`, number) || t("appError_other") || message;
}

/**
 * The translation of a code loses the particulars of the server's message, which is folded away below it.
 * @param {{code?: string, message: string}} error
 */
export function explain(error) {
  const text = translated(error);
  const alert = element("p", { role: "alert" }, text);
  if (text === error.message || FULLY_WORDED.includes(error.code ?? "")) return [alert];
  const detail = element("p", { lang: "en" }, error.message);
  return [alert, element("details", {}, element("summary", {}, t("appErrorDetail")), detail)];
}

/**
 * @param {AbortSignal} [signal]
 * @returns {never}
 */
function lostConnection(signal) {
  signal?.throwIfAborted();
  throw new ServerError({ code: "unreachable", message: "The connection failed." });
}

/**
 * @param {string} path
 * @param {Call} call
 * @param {string} accept
 */
async function send(path, { json, body, query, signal, keepalive }, accept) {
  if (body instanceof Blob && body.size > MOST_MEGABYTES * 2 ** 20) {
    throw new ServerError({ code: "too_large_to_send", message: `Larger than ${MOST_MEGABYTES} MB.` });
  }
  const content = json === undefined ? body : JSON.stringify(json);
  const type = json === undefined ? "application/octet-stream" : "application/json";
  const reply = await fetch(`${path}?${new URLSearchParams(query)}`, {
    method: content === undefined ? "GET" : "POST",
    headers: { Accept: accept, "Content-Type": type },
    body: content,
    signal,
    keepalive,
  }).catch(() => lostConnection(signal));
  if (!reply.ok) throw new ServerError((await reply.json()).error);
  return reply;
}

/**
 * @param {string} path
 * @param {Call} [call]
 */
export async function ask(path, call = {}) {
  return (await send(path, call, "application/json")).json();
}

/**
 * Yields each result as it arrives.
 * @param {string} path
 * @param {Call} call
 * @param {(share: number) => void} onProgress
 */
export async function* askSlowly(path, call, onProgress) {
  const { body } = await send(path, call, "application/x-ndjson");
  let unfinished = "";
  for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const { progress, result, error } of lines.map((line) => JSON.parse(line))) {
      if (error) throw new ServerError(error);
      if (result) yield result;
      else onProgress(progress);
    }
  }
}

/**
 * @param {string} path
 * @param {Call} call
 * @param {string} name
 */
export async function download(path, call, name) {
  const reply = await send(path, call, "*/*");
  const href = URL.createObjectURL(await reply.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return reply.headers;
}
