/** All that we know of YouTube's pages. When they change, this is the file to mend. */

/** @typedef {{segment: Element, nodes: Text[]}} CaptionRow */

export const NAVIGATION_EVENTS = ["yt-navigate-finish", "yt-player-updated", "state-navigateend"];

/** The video that the address names. */
export function addressedVideo() {
  if (location.pathname === "/watch") return new URLSearchParams(location.search).get("v");
  return /^\/(?:shorts|embed|live)\/(?!videoseries|live_stream)([\w-]+)/.exec(location.pathname)?.[1] ?? null;
}

/**
 * @param {string} id
 * @param {number} ms
 */
export function addressAt(id, ms) {
  return `https://www.youtube.com/watch?${new URLSearchParams({ v: id, t: `${Math.floor(ms / 1000)}s` })}`;
}

/** An embed goes from one video to the next without a change of address. */
export function isEmbed() {
  return location.pathname.startsWith("/embed");
}

/** Never a hover preview, nor the player that an earlier page left behind. */
export function findPlayer() {
  const shorts = location.pathname.startsWith("/shorts/") && document.querySelector("#shorts-player");
  const player = shorts || document.querySelector("#movie_player");
  const video = player?.querySelector("video");
  return player && video && (addressedVideo() || player.checkVisibility()) ? { player, video } : null;
}

/** @param {Element} player */
export function isShowingAd(player) {
  return player.classList.contains("ad-showing");
}

/**
 * Where our parts can be seen and clicked. Embeds and the mobile site lay their controls over the
 * whole player, and nothing inside it can rise above them.
 * @param {Element} player
 */
export function stageOf(player) {
  const controls = document.querySelector(isEmbed() ? "#player-controls" : "#player-control-container");
  const stage = controls?.parentElement;
  const isInSight = document.fullscreenElement?.contains(stage ?? null) ?? true;
  return stage?.contains(player) && isInSight ? stage : player;
}

/**
 * Only for a player that is its own stage: the others never lose this class.
 * @param {Element} player
 */
export function areControlsHidden(player) {
  return player.classList.contains("ytp-autohide");
}

/** @param {Element} player */
export function areCaptionsOff(player) {
  const button =
    player.querySelector(".ytp-subtitles-button") ??
    document.querySelector(".ytmClosedCaptioningButtonButton");
  return button?.getAttribute("aria-pressed") === "false";
}

/**
 * The rows of each caption window, less the player's own hint, which holds an icon.
 * @param {Element} player
 * @returns {CaptionRow[][]}
 */
export function captionWindows(player) {
  return [...player.querySelectorAll(".caption-window:not(:has(svg))")].map((box) => {
    const lines = [...box.querySelectorAll(".caption-visual-line")];
    return (lines.length > 0 ? lines : [box]).flatMap((line) => {
      const segments = [...line.querySelectorAll(".ytp-caption-segment")];
      return segments[0] ? [{ segment: segments[0], nodes: segments.flatMap(textsIn) }] : [];
    });
  });
}

/**
 * Shorts keep theirs outside the player. The miniplayer leaves a second one behind, outside the controls.
 * @param {Element} player
 */
export function progressBar(player) {
  return player.querySelector(".ytp-chrome-bottom .ytp-progress-bar-container");
}

/** The column beside the player, where it is in sight. */
export function sideColumn() {
  const column = document.querySelector("ytd-watch-flexy:not([theater]) #secondary");
  return !document.fullscreenElement && column?.checkVisibility() ? column : null;
}

/** Whether a title or buttons lie along the top of the player. */
export function hasTopBar() {
  return location.pathname !== "/watch" || document.fullscreenElement !== null;
}

/**
 * @param {Node} node
 * @returns {Text[]}
 */
function textsIn(node) {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn);
}
