/** Shows files to Python without loading them until they are read. */

/** @typedef {any} FileSystem Emscripten's. */

export const SITE = "/lib/site/";

/** @param {string} name A file that packaging adds. */
export function builtAddress(name) {
  return new URL(`built/${name}`, import.meta.url).href;
}

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {number} size
 * @param {() => Uint8Array} load Called at each read.
 */
export function addLazyFile(fs, path, size, load) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  /** @type {Uint8Array | undefined} */
  let bytes;
  Object.defineProperties(fs.create(path), {
    usedBytes: { value: size },
    contents: {
      get: () => bytes ?? load(),
      set(written) {
        bytes = written;
      },
    },
  });
}

/**
 * Python cannot wait for a file, so this does not return until it has it.
 * @param {string} name
 * @returns {ArrayBuffer}
 */
function readBuilt(name) {
  const request = new XMLHttpRequest();
  request.open("GET", builtAddress(name), false);
  request.responseType = "arraybuffer";
  request.send();
  return request.response;
}

/**
 * @param {FileSystem} fs
 * @param {Record<string, [string, number][]>} index The names and sizes of the files in each pack, in order.
 */
export function addPackagedFiles(fs, index) {
  for (const [pack, files] of Object.entries(index)) {
    // Python keeps what it has read, so the pack itself may be collected.
    /** @type {WeakRef<ArrayBuffer> | undefined} */
    let kept;
    const content = () => {
      const buffer = kept?.deref() ?? readBuilt(pack);
      kept = new WeakRef(buffer);
      return buffer;
    };
    let end = 0;
    for (const [name, size] of files) {
      const start = end;
      end += size;
      addLazyFile(fs, SITE + name, size, () => new Uint8Array(content(), start, size));
    }
  }
}
