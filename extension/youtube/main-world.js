// Runs among YouTube's own scripts, since only there can the player's requests and methods be seen.
// It hands caption tracks to bridge.js, as JSON in events, and changes nothing for the page.
(() => {
  const installed = Symbol.for("lisible");
  if (installed in window) return;
  Object.defineProperty(window, installed, { value: true });

  const KEPT_TRACKS = 8;
  const pageFetch = window.fetch;
  /** @type {{url: string, body: string, isGuess: boolean}[]} They may arrive before anyone listens. */
  let tracks = [];
  let fetchedFor = "";

  /** @param {unknown} address */
  function videoOf(address) {
    const url = URL.parse(String(address), location.href);
    return url?.pathname === "/api/timedtext" ? url.searchParams.get("v") : null;
  }

  /**
   * @param {string} type
   * @param {object} message
   */
  function tell(type, message) {
    document.dispatchEvent(new CustomEvent(type, { detail: JSON.stringify(message) }));
  }

  /**
   * @param {string} url
   * @param {string} body
   */
  function keep(url, body, isGuess = false) {
    tracks = [...tracks.slice(1 - KEPT_TRACKS), { url, body, isGuess }];
    tell("lisible-track", { url, body, isGuess });
  }

  /** @this {XMLHttpRequest} */
  async function keepReply() {
    const { responseURL, responseType, response, status } = this;
    if (!videoOf(responseURL)) return;
    if (status !== 200 || !response) keep(responseURL, "");
    else if (responseType === "json") keep(responseURL, JSON.stringify(response));
    else keep(responseURL, typeof response === "string" ? response : await new Blob([response]).text());
  }

  XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
    apply(open, request, parameters) {
      if (videoOf(parameters[1])) request.addEventListener("load", keepReply);
      return Reflect.apply(open, request, parameters);
    },
  });

  window.fetch = new Proxy(pageFetch, {
    apply(fetch, self, parameters) {
      /** @type {Promise<Response>} */
      const pending = Reflect.apply(fetch, self, parameters);
      if (videoOf(parameters[0]?.url ?? parameters[0])) {
        pending
          .then(async (reply) => keep(reply.url, reply.ok ? await reply.clone().text() : ""))
          .catch(() => {});
      }
      return pending;
    },
  });

  /** @typedef {{url: string, kind?: string, languageCode: string}} Listed */

  /** @param {any} player */
  function trackListOf(player) {
    return player.getPlayerResponse?.()?.captions?.playerCaptionsTracklistRenderer ?? {};
  }

  /** @param {string | undefined} tag Such as "en-GB", or an audio track's id, such as "fr.4". */
  function languageOf(tag) {
    return tag?.split(/[-.]/)[0];
  }

  /** @param {Listed} track */
  function isOfDub({ url }) {
    return url.includes("variant=timing-optimized");
  }

  /** @param {Listed[]} tracks */
  function soleLanguage(tracks) {
    const languages = new Set(tracks.map(({ languageCode }) => languageOf(languageCode)));
    return languages.size === 1 ? [...languages][0] : undefined;
  }

  /**
   * The language that is heard, by the surest sign that the player gives.
   * @param {any} player
   * @param {Listed[]} listed
   */
  function heardLanguage(player, listed) {
    const { audioTracks = [], defaultAudioTrackIndex = 0, captionTracks = [] } = trackListOf(player);
    const playing = player.getAudioTrack().getLanguageInfo?.()?.id;
    const original = audioTracks.find((/** @type {any} */ audio) => audio.audioTrackId?.endsWith(".4"));
    const byDefault = captionTracks[audioTracks[defaultAudioTrackIndex]?.defaultCaptionTrackIndex];
    return (
      languageOf(/\.\d+$/.test(playing) ? playing : original?.audioTrackId) ??
      soleLanguage(listed.filter((track) => track.kind === "asr" && !isOfDub(track))) ??
      languageOf(byDefault?.languageCode) ??
      soleLanguage(listed)
    );
  }

  /**
   * The heard language's track, preferably one written by a person, once its address holds the
   * token without which YouTube sends nothing.
   * @param {any} player
   */
  function guessAddress(player) {
    /** @type {Listed[]} */
    const listed = player.getAudioTrack?.()?.captionTracks ?? [];
    const heard = listed.length > 0 && heardLanguage(player, listed);
    if (heard !== "fr" && heard !== "en") return null;
    const tracks = listed.filter(({ languageCode }) => languageOf(languageCode) === heard);
    const track = tracks.find(({ kind }) => !kind) ?? tracks.find((other) => !isOfDub(other)) ?? tracks[0];
    if (!track) return null;
    const url = new URL(track.url, location.href);
    url.searchParams.set("fmt", "json3");
    url.searchParams.set("c", Reflect.get(window, "ytcfg")?.get?.("INNERTUBE_CLIENT_NAME") ?? "WEB");
    return url.searchParams.has("pot") ? url.href : null;
  }

  /**
   * One request a video at most: for the track that the player got before we ran, or for a guess.
   * @param {any} player
   * @param {string} id
   * @param {boolean} mayGuess
   */
  async function fetchTrack(player, id, mayGuess) {
    if (fetchedFor === id || tracks.some(({ url }) => videoOf(url) === id)) return;
    const missed = performance
      .getEntriesByType("resource")
      .findLast(({ name }) => videoOf(name) === id)?.name;
    const url = missed ?? (mayGuess ? guessAddress(player) : null);
    if (!url || videoOf(url) !== id || new URL(url).origin !== location.origin) return;
    fetchedFor = id;
    const reply = await pageFetch(url);
    const body = reply.ok ? await reply.text() : "";
    if (body) keep(url, body, !missed);
  }

  /** @param {any} player */
  function describe(player) {
    const { videoId, title, isLive } = player.getPlayerResponse?.()?.videoDetails ?? {};
    /** @type {Listed[]} */
    const listed = trackListOf(player).captionTracks ?? [];
    return { id: videoId, title, isLive, languages: listed.map(({ languageCode }) => languageCode) };
  }

  /** @param {any} player */
  function describeChoice(player) {
    const { languageCode, translationLanguage, kind } = player.getOption?.("captions", "track") ?? {};
    return { lang: languageCode, tlang: translationLanguage?.languageCode, kind };
  }

  /** @param {Event} event Sent to the player. */
  async function answer(event) {
    const { want, id, mayGuess } = JSON.parse(/** @type {CustomEvent} */ (event).detail);
    if (want === "details") tell("lisible-details", describe(event.target));
    if (want === "choice") tell("lisible-choice", describeChoice(event.target));
    if (want === "tracks")
      for (const track of tracks) if (videoOf(track.url) === id) tell("lisible-track", track);
    if (want === "fetch") await fetchTrack(event.target, id, mayGuess);
  }

  // The player is not ours: whatever it throws must stay out of the page's error handlers.
  addEventListener("lisible-ask", (event) => answer(event).catch(() => {}), { capture: true });
})();
