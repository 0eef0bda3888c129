/** The engine's files in IndexedDB. */

/** @import { FileStorage, StoredFile } from "./store.js" */

const FILES = "files";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<FileStorage>} */
export async function openIndexedDb() {
  const opening = indexedDB.open("lisible", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "path" });
  const database = await resultOf(opening);
  /** @type {StoredFile[]} */
  const files = await resultOf(database.transaction(FILES).objectStore(FILES).getAll());
  return {
    files,
    commit: (changedFiles, removedPaths) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
        for (const file of changedFiles) transaction.objectStore(FILES).put(file);
        for (const path of removedPaths) transaction.objectStore(FILES).delete(path);
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error);
      }),
  };
}
