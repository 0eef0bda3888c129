export const IS_FIREFOX = chrome.runtime.getURL("").startsWith("moz-extension:");

/** The packages can run Lisible in the browser. The repository's own folder needs the server. */
export const HAS_ENGINE = JSON.stringify(chrome.runtime.getManifest().content_security_policy ?? "").includes(
  "wasm-unsafe-eval",
);
