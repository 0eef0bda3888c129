/** A dictionary in the browser's language, in one click. */

import { languageName, t } from "./i18n.js";
import { callServer } from "./server.js";
import { announceLearnerChange } from "./settings.js";

/** @import { Lang } from "./levels.js" */

/** @typedef {{pair: string, received: number, total: number | null, error: {message: string} | null}} Download */

const PROGRESS_EVERY_MS = 500;

/**
 * @param {Lang} lang The language that is being read.
 * @returns {Promise<string | null>} Such as "fr-de". Null if there is none to offer, or one is installed.
 */
export async function offeredDictionary(lang) {
  const query = new URLSearchParams({ lang, languages: navigator.languages.join() });
  const offer = await callServer(`/v1/dictionaries/offer?${query}`).catch(() => null);
  return offer && !offer.has_dictionary ? offer.pair : null;
}

/** @param {string} pair */
export function offerLabel(pair) {
  return t("dictionaryOffer", languageName(pair.split("-")[1] ?? ""));
}

/**
 * Downloads it, and tells every open tab. A failure's message says why.
 * @param {string} pair
 * @param {(share: number) => void} onProgress
 */
export async function installDictionary(pair, onProgress) {
  /** @type {Download | undefined} */
  let download = await callServer("/v1/dictionaries", { json: { pair } });
  while (download) {
    if (download.error) throw new Error(download.error.message);
    onProgress(download.total ? download.received / download.total : 0);
    await new Promise((resolve) => setTimeout(resolve, PROGRESS_EVERY_MS));
    /** @type {{downloads: Download[]}} */
    const { downloads } = await callServer("/v1/dictionaries");
    download = downloads.find((each) => each.pair === pair);
  }
  await announceLearnerChange();
}
