/** @import { Lang, Level, Summary } from "./levels.js" */
import { send } from "./messages.js";

/**
 * @typedef {object} PageStatus
 * @property {Summary | null} summary Null when the page has nothing to rate.
 * @property {Lang | null} lang
 *
 * @typedef {object} Fit How a text suits the learner: the reply of /v1/fit.
 * @property {Level | "own" | null} level The learner's.
 * @property {"easy" | "good" | "hard" | null} verdict
 * @property {number | null} known_share
 * @property {{lemma: string, level: Level, meanings: string[], plain: string[]}[]} words
 * @property {unknown[]} one_unknown
 *
 * @typedef {object} VideoStatus
 * @property {"waiting" | "rated" | "live" | "no-captions" | "unreadable"} state
 * @property {Summary | null} [summary]
 * @property {Lang | null} [lang]
 * @property {number | null} [wordsPerMinute]
 * @property {Fit | null} [fit]
 *
 * @typedef {object} FrameStatus What the badge and the popup know of a frame.
 * @property {boolean} on
 * @property {boolean} [pageOnly]
 * @property {string | null} [serverTrouble] Why the server cannot be reached.
 * @property {boolean} [hardestThirdOnly] The page is far above the learner, and tinted sparingly.
 * @property {PageStatus | null} [page]
 * @property {VideoStatus | null} [video]
 */

/** The frame keeps its own status, so that nothing is lost when the browser stops the background. */
let status = /** @type {FrameStatus} */ ({ on: false });

/** @param {Partial<FrameStatus>} changes */
export function publishStatus(changes) {
  status = { ...status, ...changes };
  if (!status.on) status = { on: false };
  if (chrome.runtime?.id) send("status", status).catch(() => {});
  return status;
}
