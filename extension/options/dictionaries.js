/** @import { Lang } from "../shared/levels.js" */
import { element } from "../shared/dom.js";
import { languageLabel, number, percent, t } from "../shared/i18n.js";
import { LANGUAGES } from "../shared/levels.js";
import { callServer } from "../shared/server.js";
import { announceLearnerChange } from "../shared/settings.js";
import { allowDownloads } from "../ui/downloads.js";
import { byId, replaceKeepingFocus, report, showText } from "../ui/page.js";
import { removeButton } from "./actions.js";
import { pickFileWith, upload } from "./files.js";

/**
 * @typedef {{id: string, pair: string, title: string | null, entries: number}} Installed
 * @typedef {{pair: string, received: number, total: number | null, error: {message: string} | null}} Download
 * @typedef {{installed: Installed[], downloads: Download[], targets: string[], credit: string}} Shelf
 */

const PROGRESS_EVERY_MS = 500;
const NOTE = "dictionary-note";
const SQLITE_OPENING = "SQLite format 3";

const source = byId("dictionary-source", HTMLSelectElement);
const target = byId("dictionary-target", HTMLSelectElement);
/** @type {string[]} */
let targets = [];
/** @type {string[]} */
let installed = [];
/** @type {string[]} */
let underWay = [];
let progressTimer = 0;

/** Offers the other languages, with the learner's likeliest first choice selected. */
function offerTargets() {
  const offered = targets.filter((code) => code !== source.value);
  const options = offered.map((code) => new Option(languageLabel(code), code));
  const liked = [target.value, ...navigator.languages.map((tag) => tag.split("-")[0]), ...LANGUAGES];
  target.replaceChildren(...options.sort((a, b) => a.text.localeCompare(b.text)));
  target.value = liked.find((code) => offered.includes(code)) ?? "";
}

/** @param {string} pair */
function pairName(pair) {
  return pair.split("-").map(languageLabel).join(" → ");
}

/**
 * @param {string} pair
 * @param {HTMLElement} detail
 */
function pairRow(pair, detail) {
  return element("li", { className: "row" }, element("span", {}, pairName(pair), detail));
}

/** @param {Installed} dictionary */
function installedRow({ id, pair, title, entries }) {
  const remove = removeButton(t("optionsRemove"), () =>
    report(NOTE, () =>
      callServer(`/v1/dictionaries/${id}`, { method: "DELETE" }).then(announceLearnerChange),
    ),
  );
  remove.id = `remove-${id}`;
  const details = [title, t("optionsEntries", number(entries))].filter(Boolean);
  const row = pairRow(pair, element("small", {}, details.join(" · ")));
  row.append(remove);
  return row;
}

/** @param {Download} download */
function downloadRow({ pair, received, total, error }) {
  const progress = t("optionsDownloading", total ? percent(received / total) : "");
  return pairRow(pair, element("small", { className: error ? "error" : "" }, error?.message ?? progress));
}

export async function showDictionaries() {
  /** @type {Shelf} */
  const shelf = await callServer("/v1/dictionaries");
  replaceKeepingFocus(byId("installed"), [
    ...shelf.installed.map(installedRow),
    ...shelf.downloads.map(downloadRow),
  ]);
  installed = shelf.installed.map(({ id }) => id);
  showText("dictionary-credit", shelf.credit);
  if (targets.length === 0) {
    targets = shelf.targets;
    offerTargets();
  }

  const before = underWay;
  underWay = shelf.downloads.filter(({ error }) => !error).map(({ pair }) => pair);
  if (before.some((pair) => !underWay.includes(pair))) announceLearnerChange();
  clearTimeout(progressTimer);
  if (underWay.length > 0) progressTimer = setTimeout(report, PROGRESS_EVERY_MS, NOTE, showDictionaries);
}

/** @param {Lang} lang The language that the learner seems to be studying. */
export function suggestDictionary(lang) {
  source.value = lang;
  target.replaceChildren();
  offerTargets();
}

async function startDownload() {
  const pair = `${source.value}-${target.value}`;
  await allowDownloads();
  await callServer("/v1/dictionaries", { json: { pair } });
  underWay.push(pair);
  await showDictionaries();
}

/**
 * @param {File} file
 * @returns {string | null} Null if the user would rather keep the dictionary that they have.
 */
function pairOfWikDict(file) {
  // WikDict names each file after its pair, which is surer than the menus.
  const [, from, to] = /^([a-z]{2})[-_]([a-z]{2})(?![a-z])/.exec(file.name.toLowerCase()) ?? [];
  if (from && !LANGUAGES.some((lang) => lang === from))
    throw new Error(t("optionsWrongDictionary", file.name));
  const pair = from ? `${from}-${to}` : `${source.value}-${target.value}`;
  const isGuess = !from && installed.includes(pair);
  return isGuess && !confirm(t("optionsReplaceDictionary", file.name, pairName(pair))) ? null : pair;
}

/** @param {File} file */
async function addFile(file) {
  // The server works out the language of any other kind, and keeps it beside those that are there.
  const isWikDict = (await file.slice(0, SQLITE_OPENING.length).text()) === SQLITE_OPENING;
  const pair = isWikDict ? pairOfWikDict(file) : "";
  if (pair === null) return;
  showText(NOTE, t("optionsReadingFile"));
  await upload(`/v1/dictionaries/file?${new URLSearchParams({ pair, name: file.name })}`, file);
}

source.append(...LANGUAGES.map((lang) => new Option(languageLabel(lang), lang)));
source.onchange = offerTargets;
byId("download").onclick = () => report(NOTE, startDownload);
pickFileWith("dictionary-from-file", "dictionary-file", (file) => report(NOTE, () => addFile(file)));
