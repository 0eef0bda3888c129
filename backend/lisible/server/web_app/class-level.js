// The teacher's class level, which applies to each new report and persists in this browser.

import { LEVELS } from "./shared.js";

const STORAGE_KEY = "classLevel";

/** Returns an empty string if no class level is set. */
export function getClassLevel() {
  return LEVELS.find((level) => level === localStorage.getItem(STORAGE_KEY)) ?? "";
}

/** @param {string} level An empty string clears the setting. */
export function setClassLevel(level) {
  if (level) localStorage.setItem(STORAGE_KEY, level);
  else localStorage.removeItem(STORAGE_KEY);
}
