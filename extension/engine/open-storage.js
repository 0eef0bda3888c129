/** Chooses where the engine's files are kept, and recovers those of the fallback once IndexedDB works again. */

/** @import { FileStorage, Store } from "./store.js" */
import { callerOf } from "./calls.js";
import { openIndexedDb } from "./indexed-db.js";
import { LEARNER_FILE, mountFile } from "./store.js";

const MERGE_PATH = "/tmp/fallback.sqlite3";

/**
 * @param {MessagePort} port Serves `fallback-storage.js`.
 * @returns {Promise<FileStorage>}
 */
async function openFallback(port) {
  const call = callerOf(port);
  return {
    files: await call("readFallbackFiles"),
    commit: (...changes) => call("commitFallbackFiles", ...changes),
  };
}

/**
 * Waits for any earlier engine to end, so that only one ever writes. If neither storage opens, `storage` is
 * empty and `openError` is the cause: rating needs no storage.
 * @param {MessagePort} fallbackPort
 * @returns {Promise<{storage: FileStorage, unusedFallback?: FileStorage, openError?: string}>}
 */
export async function openStorage(fallbackPort) {
  await new Promise((resolve) => navigator.locks.request("store", () => new Promise(() => resolve(null))));
  const [primary, result] = await Promise.allSettled([openIndexedDb(), openFallback(fallbackPort)]);
  const fallback = result.status === "fulfilled" ? result.value : undefined;
  if (primary.status === "fulfilled") return { storage: primary.value, unusedFallback: fallback };
  if (fallback) return { storage: fallback };
  const storage = { files: [], commit: () => Promise.reject(primary.reason) };
  return { storage, openError: String(primary.reason) };
}

/**
 * Moves the files of `fallback` into `store`. They are removed only after the commit has succeeded.
 * @param {FileStorage} fallback
 * @param {Store} store
 * @param {any} pyodide
 */
export async function recoverFallbackFiles(fallback, store, pyodide) {
  for (const file of fallback.files) {
    if (file.path === LEARNER_FILE) {
      mountFile(pyodide.FS, { ...file, path: MERGE_PATH });
      pyodide.pyimport("lisible.engine").merge_store(MERGE_PATH);
      pyodide.FS.unlink(MERGE_PATH);
    } else if (!pyodide.FS.analyzePath(file.path).exists) {
      mountFile(pyodide.FS, file);
    }
  }
  await store.save();
  const paths = fallback.files.map((file) => file.path);
  if (!store.lastFailure) await fallback.commit([], paths);
}
