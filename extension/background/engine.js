/** Passes requests to the engine, which runs Lisible in the browser. */

/** @import { EngineReply, EngineRequest } from "../engine/host.js" */
import { builtAddress } from "../engine/files.js";
import { engineOnDemand } from "../engine/host.js";
import { HAS_ENGINE, IS_FIREFOX } from "../shared/browser.js";
import { t } from "../shared/i18n.js";
import { send } from "../shared/messages.js";
import { ServerError } from "../shared/server-error.js";
import { saveSettings } from "../shared/settings.js";

/** Firefox unloads a background page that has made no call for 30 s. */
const KEEP_AWAKE_MS = 10_000;

const askInBackground = engineOnDemand((ended) => {
  const timer = setInterval(() => chrome.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  ended.addEventListener("abort", () => clearInterval(timer));
});

/** @type {Promise<void> | null} */
let opening = null;

async function openOffscreen() {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: "/extension/engine/offscreen.html",
    reasons: ["WORKERS"],
    justification: "Runs the models that rate text, away from the page's thread.",
  });
}

/** @param {EngineRequest} request */
async function askOffscreen(request) {
  const reply = await send("hostedEngine", request).catch(() => undefined);
  if (reply) return reply;
  await (opening ??= openOffscreen().finally(() => (opening = null)));
  return send("hostedEngine", request);
}

/** Packaging has written down the answer, so that asking does not start the engine. */
async function health() {
  const { engineFailure } = await chrome.storage.session.get("engineFailure");
  const problems = engineFailure ? [{ code: "engine_failed", message: engineFailure }] : [];
  const packaged = await (await fetch(builtAddress("health.json"))).json();
  const text = JSON.stringify({ ...packaged, problems, ready: !engineFailure });
  return { status: 200, type: "application/json", text };
}

/** @param {string} cause */
function explain(cause) {
  return t("engineFailed", cause.slice(-200));
}

/**
 * Builds the body that the server gives when it cannot write.
 * @param {string} cause
 */
function formatStorageError(cause) {
  const error = cause.includes("QuotaExceededError")
    ? { code: "disk_full", message: t("engineNoRoom") }
    : { code: "storage_failed", message: t("engineStorageFailed", cause.slice(-200)) };
  return JSON.stringify({ error });
}

/** @type {string | null | undefined} */
let lastFailure;

/**
 * Only the background may call this. Other pages send it the message "engine".
 * @param {EngineRequest} request
 * @returns {Promise<EngineReply>} A failure is in words for the user.
 */
export async function askEngine(request) {
  if (!HAS_ENGINE) return { failure: t("engineMissing") };
  if (request.path === "/v1/health") return health();
  const asking = IS_FIREFOX ? askInBackground(request) : askOffscreen(request);
  const reply = (await asking.catch((error) => ({ failure: String(error) }))) ?? { failure: "" };
  const failure = "failure" in reply ? explain(reply.failure) : null;
  if (failure !== lastFailure) await chrome.storage.session.set({ engineFailure: (lastFailure = failure) });
  if ("status" in reply && reply.storageFailure)
    return { ...reply, text: formatStorageError(reply.storageFailure) };
  return failure ? { failure } : reply;
}

/**
 * As `fetch` would from the server.
 * @param {string} path
 * @param {{method: string, body?: string | Blob}} request
 * @param {(request: EngineRequest) => Promise<EngineReply>} ask
 */
export async function fetchEngine(path, { method, body }, ask) {
  const blob = body instanceof Blob ? URL.createObjectURL(body) : undefined;
  const text = typeof body === "string" ? body : undefined;
  const reply = await ask({ method, path, text, blob })
    .catch((error) => ({ failure: explain(String(error)) }))
    .finally(() => blob && URL.revokeObjectURL(blob));
  // As for a server that has stopped, pages show the trouble and try again.
  if ("failure" in reply) throw new ServerError({ code: "offline", message: reply.failure });
  return reply.blob ? fetch(reply.blob) : new Response(reply.text, { status: reply.status });
}

/**
 * A new install of a package starts in the browser. Whoever has used Lisible before has used the server.
 * @param {Promise<object>} storedAtStart
 */
export async function chooseFirstPlace(storedAtStart) {
  if (HAS_ENGINE && Object.keys(await storedAtStart).length === 0) await saveSettings({ runsIn: "browser" });
}
