/** Notices when the server rates with other models, as it does after `lisible models use`. */

import { announceLearnerChange } from "../shared/settings.js";

/** @type {string | undefined} */
let lastMark;

/** @param {Response} response */
export async function followModels(response) {
  const mark = response.headers.get("Lisible-Models");
  if (!mark || mark === lastMark) return;
  lastMark = mark;
  const { modelsMark } = await chrome.storage.session.get("modelsMark");
  await chrome.storage.session.set({ modelsMark: mark });
  // Tabs forget their ratings at this news, and ask for them again.
  if (modelsMark && modelsMark !== mark) await announceLearnerChange();
}
