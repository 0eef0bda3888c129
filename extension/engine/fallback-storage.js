/**
 * The engine's files in storage.local, for when IndexedDB is refused, as in Firefox's "Never remember
 * history". This runs in the host, because a worker has no extension APIs. Chrome's host has none for storage.
 */

/** @import { StoredFile } from "./store.js" */

const KEY_PREFIX = "file:";

/** @returns {Promise<StoredFile[]>} */
export async function readFallbackFiles() {
  const keys = (await chrome.storage.local.getKeys()).filter((key) => key.startsWith(KEY_PREFIX));
  return Object.values(await chrome.storage.local.get(keys));
}

/**
 * @param {StoredFile[]} changedFiles
 * @param {string[]} removedPaths
 */
export async function commitFallbackFiles(changedFiles, removedPaths) {
  // Every tab's `onChanged` listener receives each value. A Blob is passed by reference, and bytes by copy.
  const entries = changedFiles.map((file) => [
    KEY_PREFIX + file.path,
    { ...file, content: new Blob([file.content]) },
  ]);
  await chrome.storage.local.set(Object.fromEntries(entries));
  await chrome.storage.local.remove(removedPaths.map((path) => KEY_PREFIX + path));
}
