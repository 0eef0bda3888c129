/**
 * Persists the learner's data directory. Python works on a copy in memory, and each changed file is committed
 * whole before a write request is answered.
 */

/** @import { FileSystem } from "./files.js" */
import { addLazyFile } from "./files.js";

/** @typedef {{path: string, modified: number, content: Blob | Uint8Array<ArrayBuffer>}} StoredFile */

/**
 * @typedef {object} FileStorage
 * @property {StoredFile[]} files The files that it held when it was opened.
 * @property {(changedFiles: StoredFile[], removedPaths: string[]) => Promise<void>} commit
 */

export const HOME = "/home/lisible";
export const LEARNER_FILE = `${HOME}/learner.sqlite3`;

/** Python's scratch folders, which hold a download or an installation that is under way. */
const UNFINISHED = /^unfinished-/;
/** Dictionaries are stored as blobs, which are not read until they are needed. */
const DICTIONARIES = `${HOME}/dictionaries/`;

/** @param {Blob} blob */
function readBlob(blob) {
  return new Uint8Array(new /** @type {any} */ (globalThis).FileReaderSync().readAsArrayBuffer(blob));
}

/**
 * Adds a copy of `file` to `fs`, which may modify it in place.
 * @param {FileSystem} fs
 * @param {StoredFile} file
 */
export function mountFile(fs, { path, content }) {
  const isBlob = content instanceof Blob;
  /** @type {Uint8Array | undefined} */
  let bytes;
  const load = () => (bytes ??= isBlob ? readBlob(content) : content.slice());
  addLazyFile(fs, path, isBlob ? content.size : content.length, load);
}

export class Store {
  #fs;
  #storage;
  /** @type {Map<string, string>} The version of each file that is stored. */
  #stored = new Map();
  /** @type {Map<string, StoredFile>} The content that a rollback returns to, by path. */
  #committedFiles;
  #saving = Promise.resolve();
  /** @type {{cause: string} | null} A new object for each commit that fails. */
  lastFailure = null;

  /**
   * @param {FileSystem} fs
   * @param {FileStorage} storage
   */
  constructor(fs, storage) {
    this.#fs = fs;
    this.#storage = storage;
    this.#committedFiles = new Map(storage.files.map((file) => [file.path, file]));
    fs.mkdirTree(HOME);
    this.#resetFiles();
  }

  /** Commits all that Python has written so far. On failure, rolls all of it back and sets `lastFailure`. */
  save() {
    return (this.#saving = this.#saving
      .then(() => this.#saveChanges())
      .catch((error) => {
        this.lastFailure = { cause: String(error) };
        this.#resetFiles();
      }));
  }

  #resetFiles() {
    for (const path of this.#filesIn(HOME)) this.#fs.unlink(path);
    this.#stored.clear();
    for (const file of this.#committedFiles.values()) {
      mountFile(this.#fs, file);
      this.#noteStored(file.path, file.modified);
    }
  }

  async #saveChanges() {
    const paths = this.#filesIn(HOME);
    const changedPaths = paths.filter((path) => this.#stored.get(path) !== this.#version(path));
    const removedPaths = [...this.#stored.keys()].filter((path) => !paths.includes(path));
    if (changedPaths.length + removedPaths.length === 0) return;
    const changedFiles = changedPaths.map((path) => {
      // Dated a moment back, so that a write within the same tick of the clock still shows.
      const modified = this.#fs.stat(path).mtime.getTime() - 1;
      const bytes = this.#fs.readFile(path);
      this.#noteStored(path, modified);
      return { path, modified, content: path.startsWith(DICTIONARIES) ? new Blob([bytes]) : bytes };
    });
    await this.#storage.commit(changedFiles, removedPaths);
    for (const file of changedFiles) this.#committedFiles.set(file.path, file);
    for (const path of removedPaths) {
      this.#committedFiles.delete(path);
      this.#stored.delete(path);
    }
  }

  /**
   * @param {string} path
   * @param {number} modified
   */
  #noteStored(path, modified) {
    this.#fs.utime(path, modified, modified);
    this.#stored.set(path, this.#version(path));
  }

  /** @param {string} path */
  #version(path) {
    const { ino, mtime, size } = this.#fs.stat(path);
    return `${ino} ${mtime.getTime()} ${size}`;
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  #filesIn(folder) {
    return this.#fs
      .readdir(folder)
      .filter((/** @type {string} */ name) => name !== "." && name !== ".." && !UNFINISHED.test(name))
      .flatMap((/** @type {string} */ name) => {
        const path = `${folder}/${name}`;
        return this.#fs.isDir(this.#fs.stat(path).mode) ? this.#filesIn(path) : path;
      });
  }
}
