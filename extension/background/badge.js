/** @import { FrameStatus } from "../shared/status.js" */
import { HAS_ENGINE } from "../shared/browser.js";
import { t } from "../shared/i18n.js";
import { levelName } from "../shared/levels.js";
import { PALETTE } from "../shared/palette.js";

const NEUTRAL = { background: "#5b6478", ink: "#ffffff" };
const WARNING = { background: "#b3261e", ink: "#ffffff" };

/** @param {FrameStatus} status */
function badgeFor({ on, serverTrouble, page, video }) {
  if (serverTrouble) return { text: "!", title: serverTrouble, ...WARNING };
  const level = (video?.summary ?? page?.summary)?.level;
  if (level) {
    const { tints, ink } = PALETTE.light;
    return { text: level, title: `${level}, ${levelName(level)}`, background: tints[level], ink };
  }
  // The engine takes a few seconds to start.
  const isWaiting = video === undefined ? page === undefined : video?.state === "waiting";
  if (HAS_ENGINE && on && isWaiting) return { text: "…", title: t("engineStarting"), ...NEUTRAL };
  return page
    ? { text: "–", title: t("popupNothingRated"), ...NEUTRAL }
    : { text: "", title: "", ...NEUTRAL };
}

/**
 * The browser clears a tab's badge by itself when the tab loads another page.
 * @param {FrameStatus} status
 * @param {chrome.runtime.MessageSender} sender
 */
export async function showBadge(status, { tab, frameId }) {
  if (tab?.id === undefined || frameId !== 0) return;
  const tabId = tab.id;
  const { text, title, background, ink } = badgeFor(status);
  // The tab may have closed since it spoke.
  await Promise.allSettled([
    chrome.action.setBadgeText({ tabId, text }),
    chrome.action.setBadgeBackgroundColor({ tabId, color: background }),
    chrome.action.setBadgeTextColor({ tabId, color: ink }),
    chrome.action.setTitle({ tabId, title: title ? `Lisible – ${title}` : "Lisible" }),
  ]);
}
