/** Shows what a word list would add, and lets the user choose its columns, before anything is written. */

/** @import { Place } from "../shared/settings.js" */
import { fetchServer } from "../background/server.js";
import { element } from "../shared/dom.js";
import { number, t } from "../shared/i18n.js";
import { announceLearnerChange, readSettings } from "../shared/settings.js";
import { byId, replaceKeepingFocus, report, showText } from "../ui/page.js";
import { act, offerUndo } from "./actions.js";
import { upload } from "./files.js";

/**
 * @typedef {{number: number, name: string, examples: string[]}} Column
 * @typedef {{name: string | null, columns: Column[], chosen: number[], first_words: string[]}} Sheet
 * @typedef {{count: number, examples: string[]}} LeftOut
 * @typedef {{added: number, already: number, skipped: number}} Counts
 * @typedef {Counts & {left_out: Record<string, LeftOut>, sheets: Sheet[]}} Preview
 * @typedef {{file: File, lang: string, mark: string, columns: string[]}} Request
 */

const PATH = "/v1/learner/words/import";
/** @type {Record<string, string>} */
const REASONS = {
  not_a_word: "importNotWords",
  other_language: "importOtherLanguage",
  status: "importOtherStatus",
};

const dialog = byId("import-preview", HTMLDialogElement);
const confirmation = byId("import-confirm", HTMLButtonElement);
let latestPreview = 0;

/** @param {Request} request */
function pathOf({ lang, mark, columns }) {
  const query = new URLSearchParams({ lang, mark });
  for (const column of columns) query.append("column", column);
  return `${PATH}?${query}`;
}

/** @param {Counts} counts */
function figures({ added, already, skipped }) {
  return [added, already, skipped].map(number);
}

/**
 * @param {Request} request
 * @param {Sheet} sheet
 * @param {number} place
 */
function sheetView(request, sheet, place) {
  const wanted = request.columns[place];
  const found = sheet.chosen.length ? t("importAutomatic", sheet.chosen.join(", ")) : t("importNoColumn");
  const menu = element(
    "select",
    { id: `import-column-${place}` },
    wanted ? byId(`import-column-${place}`, HTMLSelectElement).options[0] : new Option(found, ""),
    ...sheet.columns.map(({ number, name, examples }) => {
      const text = [`${number}.`, name && `${name} –`, examples.join(", ")].join(" ");
      return new Option(text, String(number));
    }),
  );
  menu.value = wanted;
  menu.onchange = () => {
    request.columns[place] = menu.value;
    report("import-note", () => showPreview(request));
  };
  const label = sheet.name ? t("importColumnIn", sheet.name) : t("importColumn");
  const words = sheet.first_words.map((word) => element("li", { lang: request.lang }, word));
  return element(
    "div",
    { className: "stack" },
    element("label", { className: "row" }, label, menu),
    words.length ? element("ul", { className: "chips" }, ...words) : element("small", {}, t("importNoWords")),
  );
}

/** @param {Request} request */
async function showPreview(request) {
  const turn = ++latestPreview;
  confirmation.disabled = true;
  const path = `${pathOf(request)}&preview=true`;
  /** @type {Preview} */
  const preview = await fetchServer({ path, file: request.file }, (response) => response.json());
  if (turn !== latestPreview) return;
  request.columns = preview.sheets.map((_, place) => request.columns[place] ?? "");
  const sheets = preview.sheets.map((sheet, place) => sheetView(request, sheet, place));
  replaceKeepingFocus(byId("import-sheets"), sheets);
  showText("import-counts", t("importCounts", ...figures(preview)));
  byId("import-left-out").replaceChildren(
    ...Object.entries(preview.left_out).map(([reason, { count, examples }]) =>
      element("small", {}, t(REASONS[reason], number(count), examples.join(" · "))),
    ),
  );
  confirmation.disabled = preview.added === 0;
}

/**
 * Undoes the import in the current back end or, after a switch that did not copy it, in `origin`.
 * @param {string} undoId
 * @param {Place} origin
 */
async function undoImport(undoId, origin) {
  /** @param {Place} [runsIn] */
  const sendUndo = (runsIn) =>
    fetchServer({ path: `${PATH}/undo?id=${undoId}`, json: {}, runsIn }, (response) => response.json());
  const { undone } = await sendUndo().catch((error) => {
    if (error.code !== "nothing_to_undo") throw error;
    return sendUndo(origin);
  });
  await announceLearnerChange();
  return t("importUndone", number(undone));
}

/** @param {Request} request */
async function importList(request) {
  const { runsIn } = await readSettings();
  /** @type {Counts & {undo_id: string | null}} */
  const { undo_id: undoId, ...counts } = await upload(pathOf(request), request.file);
  const outcome = t("optionsImported", ...figures(counts));
  if (undoId) offerUndo(outcome, () => undoImport(undoId, runsIn));
  return outcome;
}

/**
 * @param {File} file
 * @param {string} lang
 * @param {string} mark
 */
export async function offerImport(file, lang, mark) {
  /** @type {Request} */
  const request = { file, lang, mark, columns: [] };
  await showPreview(request);
  showText("import-title", t("importTitle", file.name));
  showText("import-note", "");
  confirmation.textContent = t(mark === "known" ? "importAsKnown" : "importAsUnknown");
  confirmation.onclick = () => {
    dialog.close();
    act(() => importList(request));
  };
  dialog.showModal();
}
