import { fetchServer } from "../background/server.js";
import { element } from "../shared/dom.js";
import { announceLearnerChange } from "../shared/settings.js";
import { byId } from "../ui/page.js";

/**
 * Makes a button open a hidden file field.
 * @param {string} buttonId
 * @param {string} fieldId
 * @param {(file: File) => unknown} onChosen
 */
export function pickFileWith(buttonId, fieldId, onChosen) {
  const field = byId(fieldId, HTMLInputElement);
  byId(buttonId).onclick = () => field.click();
  field.onchange = () => {
    const [file] = field.files ?? [];
    // Otherwise the same file could not be chosen again.
    field.value = "";
    if (file) onChosen(file);
  };
}

/**
 * @param {string} path
 * @param {Blob} file
 */
export async function upload(path, file) {
  const reply = await fetchServer({ path, file }, (response) => response.json());
  await announceLearnerChange();
  return reply;
}

/**
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const href = URL.createObjectURL(await fetchServer({ path }, (response) => response.blob()));
  element("a", { href, download: name }).click();
}
