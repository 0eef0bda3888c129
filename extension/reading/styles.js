/** Our style sheets, for the shadow roots that injected CSS does not reach. */

/** @type {Map<string, Promise<string>>} */
const loaded = new Map();

/** @param {string} path From the root of the extension. */
export function loadStyles(path) {
  const styles = loaded.get(path) ?? fetch(chrome.runtime.getURL(path)).then((reply) => reply.text());
  loaded.set(path, styles);
  return styles;
}
