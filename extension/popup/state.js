/** @import { LearnerLevels } from "../shared/learner.js" */
/** @import { Settings } from "../shared/settings.js" */
/** @import { Fit, FrameStatus } from "../shared/status.js" */
/** @import { Health } from "../ui/server-notice.js" */

/**
 * @typedef {object} Target The tab that the popup speaks of.
 * @property {number} tabId
 * @property {string | null} site
 * @property {boolean} readable False on the browser's own pages and the add-on stores.
 *
 * @typedef {object} State
 * @property {Target} target
 * @property {Settings} settings
 * @property {boolean} siteOn
 * @property {Map<number, FrameStatus>} frames By frame id; 0 is the page itself.
 * @property {Health | null | undefined} health Null when the server is down, undefined until known.
 * @property {LearnerLevels | null} [levels]
 * @property {Fit | null} [fit]
 * @property {import("./readability.js").Readability | "needs_server" | null} [readability]
 * @property {string | null} [simpleEnglish] The address of the article's Simple English version.
 */

/**
 * What the popup rates: the page's own video, or else its text, or else a video that it embeds.
 * @param {State} state
 */
export function subjectOf({ frames }) {
  const top = frames.get(0);
  const embedded = top?.page?.summary ? undefined : [...frames.values()].find((frame) => frame.video);
  const video = top?.video ?? embedded?.video ?? null;
  const rated = video?.summary ? video : top?.page;
  return {
    on: Boolean(top?.on || video),
    video,
    page: top?.page ?? null,
    isVideo: Boolean(video?.summary),
    summary: rated?.summary ?? null,
    lang: rated?.lang ?? null,
  };
}
