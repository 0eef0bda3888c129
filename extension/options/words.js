/** The learner's saved, known and unknown words. */

/** @import { Lang } from "../shared/levels.js" */
import { languageLabel, number, t } from "../shared/i18n.js";
import { changeLearner } from "../shared/learner.js";
import { LANGUAGES } from "../shared/levels.js";
import { callServer } from "../shared/server.js";
import { byId, replaceKeepingFocus, showText } from "../ui/page.js";
import { act } from "./actions.js";
import { download, pickFileWith } from "./files.js";
import { offerImport } from "./list-import.js";
import { sendMeanings } from "./meanings.js";
import { MARKED, markedRow, SAVED, savedRow } from "./word-rows.js";

const PAGE_SIZE = 100;

const list = byId("word-list", HTMLSelectElement);
const language = byId("word-language", HTMLSelectElement);
const search = byId("word-search", HTMLInputElement);
let offset = 0;
let latestRequest = 0;

function listPath() {
  const query = new URLSearchParams({
    lang: language.value,
    search: search.value.trim(),
    limit: String(PAGE_SIZE),
    offset: String(offset),
  });
  return list.value === "saved" ? `${SAVED}?${query}` : `${MARKED}?${query}&mark=${list.value}`;
}

/**
 * @param {number} shown
 * @param {number} total
 */
function countText(shown, total) {
  if (total > shown) return t("optionsWordRange", number(offset + 1), number(offset + shown), number(total));
  if (total > 0) return t("optionsWordCount", number(total));
  if (search.value) return t("optionsNoMatch");
  return t(list.value === "saved" ? "optionsNoSavedWords" : "optionsNoMarkedWords");
}

/** @returns {Promise<void>} */
export async function showWords() {
  const request = ++latestRequest;
  // A meaning that cannot be saved yet stays in its field, which is no reason to hide the list.
  await sendMeanings().catch(() => {});
  const { total, words } = await callServer(listPath());
  if (request !== latestRequest) return;
  if (words.length === 0 && offset > 0) return turnTo(0);
  const isSaved = list.value === "saved";
  replaceKeepingFocus(byId("words"), words.map(isSaved ? savedRow : markedRow));
  showText("word-count", countText(words.length, total));
  byId("newer-words").hidden = offset === 0;
  byId("older-words").hidden = offset + words.length >= total;
  byId("saved-actions").hidden = !isSaved || total === 0;
  byId("marked-actions").hidden = isSaved;
}

/** @param {number} first */
async function turnTo(first) {
  offset = first;
  await showWords();
  byId("words").scrollTop = 0;
}

/** @param {Lang} lang */
export function suggestWordLanguage(lang) {
  language.value = lang;
}

async function addWord() {
  const field = byId("new-word", HTMLInputElement);
  await changeLearner(MARKED, { lang: language.value, lemma: field.value.trim(), mark: list.value });
  field.value = "";
}

/** @param {"csv" | "xlsx" | "apkg"} suffix */
async function exportSaved(suffix) {
  await sendMeanings();
  return download(`${SAVED}.${suffix}?lang=${language.value}`, `lisible-words-${language.value}.${suffix}`);
}

language.append(...LANGUAGES.map((lang) => new Option(languageLabel(lang), lang)));
list.onchange = language.onchange = search.oninput = () => act(() => turnTo(0));
byId("newer-words").onclick = () => act(() => turnTo(offset - PAGE_SIZE));
byId("older-words").onclick = () => act(() => turnTo(offset + PAGE_SIZE));
byId("export-csv").onclick = () => act(() => exportSaved("csv"));
byId("export-xlsx").onclick = () => act(() => exportSaved("xlsx"));
byId("export-anki").onclick = () => act(() => exportSaved("apkg"));
byId("marked-actions").onsubmit = (event) => {
  event.preventDefault();
  act(addWord);
};
pickFileWith("import", "import-file", (file) => act(() => offerImport(file, language.value, list.value)));
