/** A stand-in for YouTube's player. Tests work it through `window.standIn`. */

import { CaptionLayer, node } from "./captions.js";
import { followKeys, KEYS } from "./keys.js";

const options = new URLSearchParams(location.search);
const isShort = location.pathname.startsWith("/shorts/");

const isEmbed = location.pathname.startsWith("/embed/");
const client = isEmbed ? "WEB_EMBEDDED_PLAYER" : location.host.startsWith("m.") ? "MWEB" : "WEB";
window.ytcfg = new Map([["INNERTUBE_CLIENT_NAME", client]]);

/** Silence that a real video element can play and seek in. */
function silence(seconds) {
  const size = seconds * 8000;
  const fields = [
    0x46464952,
    36 + size,
    0x45564157,
    0x20746d66,
    16,
    0x10001,
    8000,
    8000,
    0x80001,
    0x61746164,
    size,
  ];
  return URL.createObjectURL(
    new Blob([new Uint32Array(fields), new Uint8Array(size).fill(128)], { type: "audio/wav" }),
  );
}

function buildPlayer(id) {
  const player = Object.assign(node("div", "html5-video-player"), { id });
  const video = Object.assign(node("video", "video-stream html5-main-video"), { muted: true });
  player.appendChild(node("div", "html5-video-container")).append(video);
  const controls = player.appendChild(node("div", "ytp-chrome-bottom"));
  const button = Object.assign(node("button", "ytp-subtitles-button"), { textContent: "CC" });
  if (id === "movie_player") controls.append(node("div", "ytp-progress-bar-container"), button);
  document.querySelector("#primary").append(player);
  return { player, video, button };
}

class StandIn {
  errors = [];
  /** The keys and clicks that reached the player. */
  received = [];
  events = [];
  keys = KEYS;
  #choice = {};
  #tracks = new Map();
  #resumeAt = null;

  constructor() {
    addEventListener("error", ({ message }) => this.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => this.errors.push(String(reason)));
    document.body.classList.toggle("alone", location.pathname !== "/watch");
    if (isShort) buildPlayer("movie_player").player.hidden = true;
    Object.assign(this, buildPlayer(options.get("player") ?? (isShort ? "shorts-player" : "movie_player")));
    this.layer = new CaptionLayer(this.player);
    this.layer.segmentClass = options.get("segment") ?? this.layer.segmentClass;
    this.#addMethods();
    this.player.addEventListener("click", () => this.received.push("click"));
    followKeys(this);
    if (isEmbed) this.#coverWithControls();
    const next = options.get("autoplay");
    if (next)
      this.video.onended = () => this.navigate(`/watch?v=${next}`, next).then(() => this.video.play());
    for (const type of ["seeked", "timeupdate"]) this.video.addEventListener(type, () => this.draw());
    setInterval(() => this.video.paused || this.draw(), 30);
  }

  /** `audio` lists the ids of the audio tracks, `playing` is the one heard, and `default` a caption's index. */
  #addMethods() {
    const defaultCaptionTrackIndex = options.has("default") ? Number(options.get("default")) : undefined;
    const ids = options.get("audio")?.split(",") ?? [undefined];
    const audioTracks = ids.map((audioTrackId) => ({ audioTrackId, defaultCaptionTrackIndex }));
    this.player.getPlayerResponse = () => ({
      videoDetails: { videoId: this.id, title: `Video ${this.id}`, isLive: options.has("live") },
      captions: { playerCaptionsTracklistRenderer: { captionTracks: this.#listed(), audioTracks } },
    });
    this.player.getAudioTrack = () => ({
      captionTracks: this.#listed(),
      getLanguageInfo: () => ({ id: options.get("playing") ?? "und" }),
    });
    if (options.has("secretive")) return;
    this.player.getOption = () => ({
      languageCode: this.#choice.lang,
      translationLanguage: this.#choice.tlang && { languageCode: this.#choice.tlang },
    });
  }

  /** `langs` lists the tracks: "fr" is automatic, "fr:written" is not, and "fr:dub" is that of a dub. */
  #listed() {
    const tracks = (options.get("langs") ?? "fr").split(",").filter(Boolean);
    return tracks.map((track) => {
      const [lang, sort] = track.split(":");
      const kind = sort === "written" ? {} : { kind: "asr" };
      const variant = sort === "dub" ? { variant: "timing-optimized" } : {};
      return { languageCode: lang, ...kind, url: this.#address({ lang, ...kind, ...variant }) };
    });
  }

  /** An embed's controls lie over the whole player, which believes its own to be hidden for good. */
  #coverWithControls() {
    document.body.classList.add("embed");
    this.player.classList.add("ytp-autohide");
    const controls = Object.assign(node("div", ""), { id: "player-controls" });
    controls.addEventListener("click", () => this.received.push("click"));
    document.body.append(controls);
  }

  /** The video goes on in a corner of the home page. */
  minimise() {
    document.querySelector("ytd-miniplayer").append(this.player);
    document.querySelector("ytd-watch-flexy").style.display = "none";
    history.pushState(null, "", "/");
    document.dispatchEvent(new CustomEvent("yt-navigate-finish", { bubbles: true }));
  }

  #address(choice) {
    return `/api/timedtext?${new URLSearchParams({ v: this.id, caps: "asr", exp: "xpe", pot: "token", ...choice })}`;
  }

  draw() {
    if (this.#resumeAt !== null) return;
    this.player.style.setProperty("--played", `${(100 * this.video.currentTime) / this.video.duration}%`);
    this.layer.draw(this.events, this.video.currentTime * 1000);
  }

  async load(id) {
    this.id = id;
    this.events = [];
    this.#choice = {};
    this.#tracks.clear();
    this.layer.replaceContainer();
    this.button.ariaPressed = "false";
    if (!options.has("off")) await this.showTrack({ lang: "fr" });
    await this.#setSource(Number(options.get("seconds") ?? 60));
  }

  /** With `onscreen`, the track comes another way, as a live stream's does. */
  async showTrack(choice) {
    const address = this.#address({ fmt: "json3", ...choice });
    if (!this.#tracks.has(address)) {
      let body = await new Promise((resolve) => {
        const request = new XMLHttpRequest();
        request.open("GET", address);
        request.onload = () => resolve(request.responseText);
        request.send();
      });
      if (options.has("onscreen")) body = await (await fetch(`/stand-in/onscreen?v=${this.id}`)).text();
      this.#tracks.set(address, body ? JSON.parse(body).events : []);
    }
    this.events = this.#tracks.get(address);
    this.#choice = choice;
    this.button.ariaPressed = "true";
    this.layer.clear();
    this.draw();
  }

  /** The track arrives before the event, as it may on YouTube. */
  async navigate(address, id) {
    document.dispatchEvent(new CustomEvent("yt-navigate-start", { bubbles: true }));
    if (address) history.pushState(null, "", address);
    await this.load(id);
    if (address && !isShort) document.dispatchEvent(new CustomEvent("yt-navigate-finish", { bubbles: true }));
  }

  seek(seconds) {
    this.video.currentTime = seconds;
    return this.#next("seeked");
  }

  /** The same video element plays the ad, which has captions of its own. */
  async startAd(text) {
    this.#resumeAt = this.video.currentTime;
    this.player.classList.add("ad-showing");
    this.layer.clear();
    this.layer.draw([{ tStartMs: 0, dDurationMs: 1, segs: [{ utf8: text }] }], 0);
    await this.#setSource(30);
  }

  async endAd() {
    await this.#setSource(60);
    await this.seek(this.#resumeAt);
    this.#resumeAt = null;
    this.layer.clear();
    this.player.classList.remove("ad-showing");
    this.draw();
  }

  #setSource(seconds) {
    this.video.src = silence(seconds);
    return this.#next("loadedmetadata");
  }

  #next(type) {
    return new Promise((resolve) => this.video.addEventListener(type, () => resolve(), { once: true }));
  }
}

const standIn = new StandIn();
await standIn.load(options.get("v") ?? location.pathname.split("/")[2]);
if (options.has("autoplay")) await standIn.video.play();
window.standIn = standIn;
