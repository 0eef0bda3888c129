/** Follows YouTube from one video to the next, and gives each a session. */

import { whileOn } from "../shared/activation.js";
import { DEFAULTS, onSettingsChange, readSettings } from "../shared/settings.js";
import { publishStatus } from "../shared/status.js";
import { detailsOf } from "./bridge.js";
import { addressedVideo, findPlayer, isEmbed, NAVIGATION_EVENTS } from "./markup.js";
import { Session } from "./session.js";

/** @import { Settings } from "../shared/settings.js" */
/** @import { Found } from "./session.js" */

/** Shorts and embeds change video without any event of their own. */
const CHECK_MS = 500;
const CHECKS_WITHOUT_PLAYER = 10;

/** @returns {Found | null} */
function findSubject() {
  const found = findPlayer();
  if (!found) return null;
  const addressed = addressedVideo();
  const id = (addressed && !isEmbed() ? addressed : detailsOf(found.player)?.id) ?? addressed;
  return id ? { ...found, id } : null;
}

/** @param {AbortSignal} signal */
async function followVideos(signal) {
  let settings = await readSettings();
  if (signal.aborted) return;
  onSettingsChange(
    /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS)),
    (all) => (settings = all),
    signal,
  );
  /** @type {Session | null} */
  let session = null;
  let ending = new AbortController();
  let checksWithoutPlayer = 0;

  const follow = () => {
    const [subject, before] = [findSubject(), session?.subject];
    if (subject?.id === before?.id && subject?.video === before?.video && subject?.player === before?.player)
      return;
    ending.abort();
    ending = new AbortController();
    session = subject && new Session(subject, settings, ending.signal);
    if (!session) publishStatus({ video: null });
  };

  const check = () => {
    follow();
    session?.check();
    // A video that we cannot find the player of means that the markup has changed.
    const isLost = !session && addressedVideo() && document.querySelector("video");
    if (!isLost && !session && checksWithoutPlayer >= CHECKS_WITHOUT_PLAYER) publishStatus({ video: null });
    checksWithoutPlayer = isLost ? checksWithoutPlayer + 1 : 0;
    if (checksWithoutPlayer === CHECKS_WITHOUT_PLAYER) publishStatus({ video: { state: "unreadable" } });
  };

  for (const type of [...NAVIGATION_EVENTS, "popstate", "DOMContentLoaded", "loadstart", "lisible-track"]) {
    addEventListener(type, () => queueMicrotask(follow), { capture: true, signal });
  }
  const timer = setInterval(check, CHECK_MS);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    ending.abort();
  });
  follow();
}

whileOn(followVideos);
