/** @import { Lang, Level } from "./levels.js" */

/**
 * @typedef {"all" | "above" | "words"} View
 * @typedef {"browser" | "server"} Place
 *
 * @typedef {object} Settings Each is a key of storage.local.
 * @property {Place} runsIn Where text is rated, and the learner's data is kept.
 * @property {number} port
 * @property {Record<string, boolean>} sites The switch of each site.
 * @property {Record<string, Lang>} siteLanguages Sites where detection is overridden.
 * @property {Level[]} hiddenLevels Levels that are left uncoloured.
 * @property {"reader" | "course"} scale
 * @property {View | null} view Null: "above" once the learner has a level, and "all" until then.
 * @property {View} captionView
 * @property {Level | null} pauseAbove
 * @property {Level | null} slowAbove
 * @property {string} learnerRevision Changes whenever the learner's data does.
 */

/** @type {Settings} */
export const DEFAULTS = {
  runsIn: "server",
  port: 23370,
  sites: {},
  siteLanguages: {},
  hiddenLevels: [],
  scale: "reader",
  view: null,
  captionView: "all",
  pauseAbove: null,
  slowAbove: null,
  learnerRevision: "",
};

/** @returns {Promise<Settings>} */
export function readSettings() {
  /** @returns {Promise<Settings>} */
  const read = () => chrome.storage.local.get(DEFAULTS);
  // In Firefox, a read fails if it meets the start of the picture-in-picture code, as a video loads.
  return read().catch(read);
}

/** @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  return chrome.storage.local.set(changes);
}

/**
 * Calls the listener with all the settings whenever one of the keys changes.
 * @param {(keyof Settings)[]} keys
 * @param {(settings: Settings) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onSettingsChange(keys, listener, signal) {
  if (signal?.aborted) return;
  /** @param {object} changes */
  const notify = async (changes) => {
    if (!keys.some((key) => key in changes)) return;
    const settings = await readSettings();
    if (!signal?.aborted) listener(settings);
  };
  chrome.storage.local.onChanged.addListener(notify);
  signal?.addEventListener("abort", () => {
    if (chrome.runtime?.id) chrome.storage.local.onChanged.removeListener(notify);
  });
}

/** Tells every open tab, through `learnerRevision`, that levels, words or feedback have changed. */
export function announceLearnerChange() {
  return saveSettings({ learnerRevision: `${Date.now()}-${Math.random()}` });
}
