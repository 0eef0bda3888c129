/** Runs Lisible's Python under Pyodide. backend/lisible/engine.py answers each request. */

/** @import { EngineAnswer, EngineRequest } from "./host.js" */
import { callerOf, serve } from "./calls.js";
import { download } from "./download.js";
import { addPackagedFiles, builtAddress, SITE } from "./files.js";
import { openStorage, recoverFallbackFiles } from "./open-storage.js";
import { HOME, Store } from "./store.js";

const ENVIRONMENT = { LISIBLE_HOME: HOME, PYTHONPATH: SITE, PYDANTIC_DISABLE_PLUGINS: "1" };
const FILE_KEPT_MS = 60_000;
/** The routes that read or write the learner's data. The others must answer even if storage fails. */
const STORAGE_ROUTES = /^\/v1\/(learner|feedback|dictionaries)/;
const STORAGE_ERROR = { status: 507, type: "application/json" };

/** @type {Set<Promise<unknown>>} */
const jobs = new Set();
/** @type {string | undefined} Why a download could not be committed, until the dictionaries are next listed. */
let jobFailure;

/** @param {{networks: MessagePort, fallback: MessagePort}} ports */
async function start({ networks, fallback }) {
  const [pyodide, index, { storage, unusedFallback, openError }] = await Promise.all([
    import(builtAddress("pyodide.mjs")).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: builtAddress(""), env: ENVIRONMENT }),
    ),
    fetch(builtAddress("index.json")).then((response) => response.json()),
    openStorage(fallback),
  ]);
  addPackagedFiles(pyodide.FS, index);
  const store = new Store(pyodide.FS, storage);
  pyodide.registerJsModule("lisible_host", hostFunctions(networks, store));
  const answer = pyodide.runPython(`
    import importlib
    importlib.invalidate_caches()
    from lisible.engine import answer_javascript
    answer_javascript
  `);
  // Files that cannot be recovered now stay in the fallback until the next start.
  if (unusedFallback?.files.length)
    await recoverFallbackFiles(unusedFallback, store, pyodide).catch(console.error);
  return { answer, store, openError };
}

/**
 * What backend/lisible/runtime/ asks of the browser.
 * @param {MessagePort} networks
 * @param {Store} store
 */
function hostFunctions(networks, store) {
  const call = callerOf(networks);
  return {
    download,
    // A network that cannot be opened fails again when it is run.
    openNetwork: (/** @type {string} */ path) => void call("open", path.slice(SITE.length)).catch(() => {}),
    runNetwork: (/** @type {string} */ path, /** @type {unknown[]} */ ...inputs) =>
      call("run", path.slice(SITE.length), ...inputs),
    /** @param {Promise<unknown>} task */
    keepRunningFor(task) {
      const job = Promise.allSettled([task]).then(async () => {
        const earlierFailure = store.lastFailure;
        await store.save();
        if (store.lastFailure !== earlierFailure) jobFailure = store.lastFailure?.cause;
      });
      jobs.add(job);
      job.finally(() => jobs.delete(job));
    },
  };
}

/** @param {EngineRequest} request */
async function bodyOf({ text, blob }) {
  if (!blob?.startsWith("blob:")) return new TextEncoder().encode(text);
  return new Uint8Array(await (await fetch(blob)).arrayBuffer());
}

/**
 * @param {ReturnType<typeof start>} starting
 * @param {EngineRequest} request
 * @returns {Promise<EngineAnswer>}
 */
async function answerRequest(starting, request) {
  const [{ answer, store, openError }, data] = await Promise.all([starting, bodyOf(request)]);
  const usesStorage = STORAGE_ROUTES.test(request.path);
  if (usesStorage && openError) return { ...STORAGE_ERROR, storageFailure: openError };
  if (jobFailure && request.path === "/v1/dictionaries") {
    const storageFailure = jobFailure;
    jobFailure = undefined;
    return { ...STORAGE_ERROR, storageFailure };
  }
  const earlierFailure = store.lastFailure;
  const [status, type, body] = await answer(request.method, request.path, data);
  if (usesStorage) {
    await store.save();
    // Another request's failed commit rolls back this request's write too.
    const failure = store.lastFailure !== earlierFailure && store.lastFailure;
    if (failure && request.method !== "GET") return { ...STORAGE_ERROR, storageFailure: failure.cause };
  }
  if (typeof body === "string") return { status, type, text: body };
  const blob = URL.createObjectURL(new Blob([body], { type }));
  setTimeout(() => URL.revokeObjectURL(blob), FILE_KEPT_MS);
  return { status, type, blob };
}

onmessage = ({ data: ports }) => {
  const starting = start(ports);
  serve(self, {
    answer: (request) => answerRequest(starting, request),
    finishJobs: () => Promise.all(jobs),
  });
};
