import { element } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { callServer, serverTrouble } from "../shared/server.js";
import { DEFAULTS, onSettingsChange, readSettings } from "../shared/settings.js";

/**
 * @typedef {object} Health
 * @property {boolean} ready
 * @property {string} version
 * @property {number} api_version
 * @property {{name: string, lang: string, scale: string}[]} [models]
 * @property {{message: string}[]} [problems]
 */

const API_VERSION = 1;
const RETRY_MS = 1500;

/** @param {string} command */
export function commandBox(command) {
  const copy = element("button", { type: "button", ariaLive: "polite" }, t("copy"));
  copy.onclick = async () => {
    await navigator.clipboard.writeText(command);
    copy.textContent = t("copied");
  };
  return element("div", { className: "command" }, element("code", {}, command), copy);
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {...Node} commands
 */
function notice(title, advice, ...commands) {
  const words = [element("strong", {}, title), element("p", {}, advice)];
  return element("div", { className: "notice" }, ...words, ...commands);
}

/**
 * Nothing tells the extension whether Lisible runs from a clone or was installed, so both ways are shown.
 * @param {number} port
 */
function startNotice(port) {
  const title = serverTrouble() ?? t("offlineTitle");
  const python = navigator.userAgent.includes("Windows") ? "py" : "python3";
  const option = port === DEFAULTS.port ? "" : ` --port ${port}`;
  return notice(
    title,
    t(title === t("hungTitle") ? "hungAdvice" : "offlineAdvice"),
    element("small", {}, t("offlineFromFolder")),
    commandBox(`${python} scripts/run.py${option}`),
    element("small", {}, t("offlineInstalled")),
    commandBox(`lisible serve${option}`),
  );
}

/**
 * Negative when the server is the older of the two. Patch releases work with each other.
 * @param {Health} health
 * @param {string} ownVersion
 */
function compareVersions(health, ownVersion) {
  const series = (/** @type {string} */ version) => String(version).split(".", 2).join(".");
  const byRelease = series(health.version).localeCompare(series(ownVersion), "en", { numeric: true });
  return health.api_version - API_VERSION || byRelease;
}

/**
 * @param {Health | null} health
 * @param {import("../shared/settings.js").Settings} settings
 */
function noticesFor(health, { port, runsIn }) {
  if (runsIn === "browser") {
    const problems = health ? (health.problems ?? []) : [{ message: serverTrouble() ?? "" }];
    return problems.map(({ message }) => notice(t("engineProblem"), message));
  }
  if (!health) return [startNotice(port)];
  const notices = (health.problems ?? []).map(({ message }) => notice(t("serverProblem"), message));
  const { version } = chrome.runtime.getManifest();
  const order = compareVersions(health, version);
  const title = t("mismatchTitle", version, health.version);
  if (order > 0) notices.push(notice(title, t("mismatchOldExtension"), commandBox("lisible setup")));
  if (order < 0) notices.push(notice(title, t("mismatchOldServer")));
  return notices;
}

/**
 * What to say when all is well, and otherwise nothing.
 * @param {Health | null} health
 */
export async function connectedText(health) {
  if (!health?.ready) return "";
  return t((await readSettings()).runsIn === "browser" ? "engineReady" : "serverConnected", health.version);
}

/**
 * Keeps a box saying what is wrong with the server and how to mend it, or empty when nothing is.
 * @param {HTMLElement} box
 * @param {(health: Health | null) => unknown} onChange Null means that the server is down.
 * @returns {() => Promise<void>} Checks again; a server in good health is not polled.
 */
export function watchServer(box, onChange) {
  let shown = "";
  let retry = 0;
  let sent = 0;
  let answered = 0;
  const check = async () => {
    const turn = ++sent;
    const settings = await readSettings();
    const reply = await callServer("/v1/health").catch(() => null);
    // A slow failure on the old port must not replace the news from the new one.
    if (turn < answered) return;
    answered = turn;
    const health = reply?.version ? reply : null;
    const notices = noticesFor(health, settings);
    clearTimeout(retry);
    if (notices.length > 0 && !document.hidden) retry = setTimeout(check, RETRY_MS);
    const state = JSON.stringify([settings.port, settings.runsIn, health, serverTrouble()]);
    if (state === shown) return;
    shown = state;
    box.replaceChildren(...notices);
    onChange(health);
  };
  onSettingsChange(["port", "runsIn"], check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  window.addEventListener("focus", check);
  check();
  return check;
}
