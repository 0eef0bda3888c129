/** Talks with main-world.js. The page can forge all that comes this way, so each message is checked. */

/**
 * @typedef {object} TrackFile
 * @property {string} key Tells a video's tracks and translations apart.
 * @property {string} choice As `choiceOf` names it. Tracks that differ only by their names share one.
 * @property {string | null} lang As YouTube names it.
 * @property {string} body Empty when YouTube refused the track, or when it is too large to rate.
 * @property {boolean} isGuess We asked for it ourselves, so the captions may be off.
 *
 * @typedef {{id: string, title: string, isLive: boolean, languages: string[]}} Details
 */

const VIDEO_ID = /^[\w-]{1,40}$/;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[\w-]{1,16})?$/i;
/** Under the server's limit, even with accents. */
const LONGEST_BODY = 4_500_000;
const LONGEST_MESSAGE = 8 * LONGEST_BODY;

/**
 * Gives the tracks that a video has had so far, and then each that it gets.
 * @param {Element} player
 * @param {string} id
 * @param {(file: TrackFile) => void} onTrack
 * @param {AbortSignal} signal
 */
export function followTracks(player, id, onTrack, signal) {
  /** @param {Event} event */
  const receive = (event) => {
    const { url, body, isGuess } = read(event);
    const query = typeof url === "string" ? URL.parse(url)?.searchParams : null;
    if (typeof body !== "string" || query?.get("v") !== id) return;
    const lang = query.get("tlang") ?? query.get("lang") ?? "";
    onTrack({
      key: JSON.stringify(["lang", "tlang", "kind", "name"].map((name) => query.get(name))),
      choice: nameChoice(Object.fromEntries(query)),
      lang: LANGUAGE_TAG.test(lang) ? lang : null,
      body: body.length > LONGEST_BODY ? shrink(body) : body.trim(),
      isGuess: isGuess === true,
    });
  };
  document.addEventListener("lisible-track", receive, { signal });
  ask(player, { want: "tracks", id });
}

/**
 * Looks for a track that the player did not request while we watched.
 * @param {Element} player
 * @param {string} id
 * @param {boolean} mayGuess
 */
export function requestTrack(player, id, mayGuess) {
  ask(player, { want: "fetch", id, mayGuess });
}

/**
 * @param {Element} player
 * @returns {Details | null}
 */
export function detailsOf(player) {
  const { id, title, isLive, languages } = answerTo(player, "details");
  if (typeof id !== "string" || !VIDEO_ID.test(id) || !Array.isArray(languages)) return null;
  return {
    id,
    title: typeof title === "string" ? title : "",
    isLive: isLive === true,
    languages: languages.filter((tag) => typeof tag === "string"),
  };
}

/**
 * The track that is chosen in the player's menu.
 * @param {Element} player
 */
export function choiceOf(player) {
  return nameChoice(answerTo(player, "choice"));
}

/** @param {Record<string, unknown>} track */
function nameChoice({ lang, tlang, kind }) {
  return JSON.stringify([lang, tlang || null, kind || null]);
}

/**
 * @param {Element} player
 * @param {"details" | "choice"} want
 */
function answerTo(player, want) {
  /** @type {Record<string, unknown>} */
  let reply = {};
  const receive = (/** @type {Event} */ event) => (reply = read(event));
  document.addEventListener(`lisible-${want}`, receive);
  ask(player, { want });
  document.removeEventListener(`lisible-${want}`, receive);
  return reply;
}

/**
 * @param {Element} player
 * @param {object} question
 */
function ask(player, question) {
  player.dispatchEvent(new CustomEvent("lisible-ask", { detail: JSON.stringify(question) }));
}

/**
 * @param {Event} event
 * @returns {Record<string, unknown>}
 */
function read(event) {
  const { detail } = /** @type {CustomEvent} */ (event);
  return (typeof detail === "string" && detail.length <= LONGEST_MESSAGE && parse(detail)) || {};
}

/** @param {string} json */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/**
 * Most of a long json3 track is indentation and styles.
 * @param {string} body
 */
function shrink(body) {
  const fields = ["events", "tStartMs", "dDurationMs", "segs", "utf8", "tOffsetMs", "isSpeakerChange"];
  const track = parse(body);
  const shrunk = track ? JSON.stringify(track, fields) : "";
  return shrunk.length > LONGEST_BODY ? "" : shrunk;
}
