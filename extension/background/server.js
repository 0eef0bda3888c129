/** @import { ServerReply, ServerRequest } from "../shared/server.js" */
/** @import { Place } from "../shared/settings.js" */
import { t } from "../shared/i18n.js";
import { send } from "../shared/messages.js";
import { ServerError } from "../shared/server-error.js";
import { readSettings } from "../shared/settings.js";
import { askEngine, fetchEngine } from "./engine.js";
import { followModels } from "./models.js";
import { removePrivatePageData } from "./private-windows.js";

/** A request may take long. Once it has taken this long, the server must show that it is alive. */
const PATIENCE_MS = 3000;
/** With the patience, well under the 30 s after which Chrome stops a background that waits for a reply. */
const HEALTH_TIMEOUT_MS = 9000;
const PRIVATE = /** @type {const} */ ({ cache: "no-store", credentials: "omit", redirect: "error" });

/**
 * @param {{port: number}} settings
 * @param {string} path From the root, with its leading slash.
 */
export function serverAddress({ port }, path) {
  return `http://127.0.0.1:${Number(port)}${path}`;
}

/**
 * Anything but the server's own error means that nothing listens, or something other than Lisible.
 * @param {unknown} error
 */
function asServerError(error) {
  return error instanceof ServerError
    ? error
    : new ServerError({ code: "offline", message: t("offlineTitle") });
}

/**
 * Aborts a pending request if the server stops answering its health checks.
 * @param {AbortController} request Its sender aborts it when it is over.
 */
async function abortIfHung(request) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    if (request.signal.aborted) return;
    const timeout = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
    await fetch(serverAddress(await readSettings(), "/v1/health"), { ...PRIVATE, signal: timeout }).catch(
      () => {},
    );
    if (timeout.aborted) return request.abort(new ServerError({ code: "hung", message: t("hungTitle") }));
  }
}

/** @type {typeof askEngine} */
const askThroughBackground = (request) => send("engine", request);

/**
 * The one place that calls the server, or the engine in its stead. The options page uses it for files,
 * which messages cannot carry.
 * @template Result
 * @param {Omit<ServerRequest, "file"> & {file?: string | Blob, runsIn?: Place}} request
 * @param {(response: Response) => Promise<Result>} read
 * @param {typeof askEngine} [ask]
 */
export async function fetchServer({ path, method, json, file, runsIn }, read, ask = askThroughBackground) {
  if (!path.startsWith("/v1/")) throw new ServerError({ code: "not_found", message: path });
  const body = file ?? JSON.stringify(json);
  const type = file === undefined ? "application/json" : "application/octet-stream";
  const sent = { method: method ?? (body === undefined ? "GET" : "POST"), body };
  /** @param {Response} response */
  const readOrFail = async (response) => {
    if (!response.ok) throw new ServerError((await response.json()).error);
    return read(response);
  };
  const settings = await readSettings();
  if ((runsIn ?? settings.runsIn) === "browser") return fetchEngine(path, sent, ask).then(readOrFail);
  const request = new AbortController();
  abortIfHung(request);
  try {
    const response = await fetch(serverAddress(settings, path), {
      ...sent,
      headers: body === undefined ? {} : { "Content-Type": type },
      signal: request.signal,
      ...PRIVATE,
    });
    followModels(response);
    return await readOrFail(response);
  } catch (error) {
    throw asServerError(request.signal.reason ?? error);
  } finally {
    request.abort();
  }
}

/**
 * @param {ServerRequest} request
 * @param {chrome.runtime.MessageSender} [sender] Absent for the background's own requests.
 * @returns {Promise<ServerReply>}
 */
export async function relay(request, sender = {}) {
  try {
    const allowedRequest = removePrivatePageData(request, sender);
    return { data: await fetchServer(allowedRequest, (response) => response.json(), askEngine) };
  } catch (error) {
    const { code, message } = /** @type {ServerError} */ (error);
    return { error: { code, message } };
  }
}
