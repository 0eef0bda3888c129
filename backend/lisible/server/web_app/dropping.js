/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    yield [entry.fullPath.slice(1), await new Promise((resolve, reject) => file.file(resolve, reject))];
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  let children;
  // A folder's entries come a batch at a time.
  while ((children = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length) {
    for (const child of children) yield* filesIn(child);
  }
}

/**
 * Takes files and folders dropped anywhere on the page.
 * @param {(files: Map<string, File>) => void} onDrop Files by their path from what was dropped.
 */
export function acceptDrops(onDrop) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    // The items are gone after the first wait.
    const items = [...event.dataTransfer.items].map((item) => ({
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
    const files = new Map();
    for (const { entry, file } of items) {
      if (entry?.isDirectory) for await (const [path, found] of filesIn(entry)) files.set(path, found);
      else if (file) files.set(file.name, file);
    }
    onDrop(files);
  });
}
