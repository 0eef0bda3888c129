// What the Rate view shows: one report or a ranking, kept in step with the options and the user's data.

/** @import { Place } from "./paging.js" */
/** @import { Report, TableOutline } from "./types.js" */
import { getClassLevel, setClassLevel } from "./class-level.js";
import { draw, redraw } from "./drawing.js";
import { runJob } from "./jobs.js";
import { startLesson } from "./lesson/lesson.js";
import { button } from "./parts.js";
import { drawRanking, rankFiles } from "./ranking.js";
import { drawReport } from "./report.js";
import { saveRated, stemOf } from "./saving.js";
import { ask, askSlowly } from "./server.js";
import { byId, ServerError, t } from "./shared.js";
import { refusedTable } from "./table.js";

export const OPTIONS = ["lang", "lines", "scale"];
const RESULT = "rate-result";
/** Refusals that another column, sheet or header may get round. */
const CHOICE_FAULTS = [
  "other_language",
  "no_text",
  "no_text_column",
  "unknown_column",
  "empty_file",
  "invalid_table",
];
const TABLE_NAME = /\.(csv|tsv|tab|xlsx)$/i;

/** @typedef {{body: Blob | string, query: Record<string, string>, title?: string, back?: () => void}} Source */

/** What is on show: how to rate it again, and the basis that it was rated on. */
let shown = { rateAgain() {}, basis: "" };

export function chosenOptions() {
  return Object.fromEntries(OPTIONS.map((id) => [id, byId(id, HTMLSelectElement).value]));
}

/** All that ratings depend on besides the text. The newest item and the total tell when a list has changed. */
async function currentBasis() {
  const paths = ["/v1/learner", "/v1/learner/words", "/v1/feedback"];
  const replies = await Promise.allSettled(paths.map((path) => ask(path, { query: { limit: "1" } })));
  return replies.some(({ status }) => status === "rejected") ? "" : JSON.stringify(replies);
}

export function rateAgain() {
  shown.rateAgain();
}

/** Levels and corrections also change in other views, other tabs and the extension. */
export async function refreshIfStale() {
  const before = shown;
  const basis = before.basis && (await currentBasis());
  if (basis && basis !== before.basis && shown === before) before.rateAgain();
}

/** @param {import("./drawing.js").Draw} content */
function showNew(content) {
  draw(RESULT, content);
  byId(RESULT).focus({ preventScroll: true });
  byId(RESULT).scrollIntoView();
}

/**
 * @param {Source} source
 * @param {{place: Place, table?: TableOutline | null}} [earlier] From the report that this one replaces.
 * @param {() => Promise<unknown>} [first] A write that the report depends on.
 */
export function rate(source, earlier, first) {
  if (!earlier) draw(RESULT);
  /** @type {Record<string, string>} */
  const query = { ...chosenOptions(), class_level: getClassLevel(), ...source.query };
  const state = earlier ?? { place: {} };
  const previous = shown;
  const mine = (shown = { rateAgain: () => rate(source, state), basis: "" });
  const back = () => (source.back ? [button(t("appBackToFiles"), source.back, "quiet back")] : []);

  /** @param {Record<string, string>} changes */
  function change(changes) {
    if ("class_level" in changes) setClassLevel(changes.class_level);
    const place = "sheet" in changes ? {} : state.place;
    rate({ ...source, query: { ...source.query, ...changes } }, { ...state, place });
  }

  /** @param {Report} report */
  const drawRated = (report) =>
    drawReport({ ...report, title: source.title || report.title }, state.place, {
      change,
      startLesson: (view) => startLesson({ ...report, title: source.title || report.title }, query, view),
      save(format) {
        const name = `${stemOf(report.name) || "text"}-lisible`;
        saveRated(
          "/v1/report",
          (wanted) => ({ body: source.body, query: { ...query, ...wanted } }),
          name,
          format,
        );
      },
      setOwnLevel: (level) =>
        rate(source, state, () => ask("/v1/learner", { json: { lang: report.lang, level: level || null } })),
      correct: ({ lang, text }, level) =>
        rate(source, state, () => ask("/v1/feedback", { json: { lang, sentence: text, level } })),
    });

  /**
   * The earlier report goes, so that it cannot be saved as if it were the one asked for.
   * @param {ServerError} error
   */
  async function showRefusal({ code }) {
    const isTable = CHOICE_FAULTS.includes(code) && (state.table || TABLE_NAME.test(query.name ?? ""));
    const table = isTable && (await ask("/v1/table", { body: source.body, query }).catch(() => state.table));
    if (table) state.table = table;
    const choices = () => (table ? [refusedTable(table, query, change)] : []);
    if (shown === mine) redraw(RESULT, () => [...back(), ...choices()]);
  }

  runJob("rate", async ({ signal, onProgress }) => {
    let isWritten = false;
    try {
      await first?.();
      isWritten = true;
      const basis = await currentBasis();
      for await (const report of askSlowly("/v1/report", { body: source.body, query, signal }, onProgress)) {
        state.table = report.table;
        mine.basis = basis;
        const content = () => [...back(), ...drawRated(report)];
        if (earlier) redraw(RESULT, content);
        else showNew(content);
      }
    } catch (error) {
      if (isWritten && error instanceof ServerError && error.code !== "unreachable") await showRefusal(error);
      else if (earlier && shown === mine) {
        // The earlier report stays, so its controls go back to what it shows.
        shown = previous;
        redraw(RESULT);
      }
      throw error;
    }
  });
}

/**
 * @param {Map<string, File>} given By path.
 * @param {Place} [earlier] The place in the ranking that this one replaces.
 */
export function rateFiles(given, earlier) {
  const [only] = given;
  if (given.size === 1) return rate({ body: only[1], query: { name: only[0] } });
  draw(RESULT);
  const place = earlier ?? {};
  const options = chosenOptions();
  const mine = (shown = { rateAgain: () => rateFiles(given, place), basis: "" });
  runJob("rate", async (job) => {
    const basis = await currentBasis();
    const ranking = await rankFiles(given, options, job);
    mine.basis = basis;
    const show = () =>
      showNew(() =>
        drawRanking(ranking, place, {
          open: (name) => rate({ body: given.get(name) ?? "", query: { name }, back }),
          save: (format) =>
            saveRated("/v1/ranking", (wanted) => ({ json: { ...ranking, ...wanted } }), "lisible", format),
        }),
      );
    const back = () => {
      if (JSON.stringify(options) !== JSON.stringify(chosenOptions())) return mine.rateAgain();
      shown = mine;
      runJob("rate", async () => show());
      refreshIfStale();
    };
    show();
  });
}
