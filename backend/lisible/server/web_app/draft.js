// What the user typed survives a reload in this tab's own storage, which ends with the tab.

/** @type {Set<string>} */
const unkept = new Set();

/** @param {Event} event */
const askBeforeLeaving = (event) => event.preventDefault();

/**
 * @param {string} key
 * @param {unknown} draft
 */
export function keepDraft(key, draft) {
  try {
    sessionStorage.setItem(key, JSON.stringify(draft));
    unkept.delete(key);
  } catch {
    // The storage holds a few million characters. An older draft must not come back in place of this one.
    sessionStorage.removeItem(key);
    unkept.add(key);
  }
  if (unkept.size) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

/** @param {string} key */
export function keptDraft(key) {
  return JSON.parse(sessionStorage.getItem(key) ?? "null");
}
