/** @import { Job } from "./jobs.js" */
/** @import { Entry, Ranking } from "./types.js" */
import { box, button, card, levelScore, note } from "./parts.js";
import { saveButtons } from "./saving.js";
import { ask, translated } from "./server.js";
import { element, languageLabel, levelTag, number, ServerError, t } from "./shared.js";
import { sortableTable } from "./sortable.js";
import { describeUnread } from "./unread.js";

const SKIPPED_LISTED = 30;

/**
 * One bad file is reported, and the rest are rated.
 * @param {Map<string, File>} files By the name to show.
 * @param {Record<string, string>} options
 * @param {Job} job
 * @returns {Promise<Ranking>}
 */
export async function rankFiles(files, options, { signal, onProgress }) {
  const { readable, skipped } = await ask("/v1/readable", { json: { paths: [...files.keys()] }, signal });
  /** @type {Ranking} */
  const rated = { files: [], failures: [], unread: {}, skipped };
  for (const name of readable) {
    try {
      const query = { ...options, name, format: "entry" };
      const { unread, ...entry } = await ask("/v1/report", { body: files.get(name), query, signal });
      rated.files.push(entry);
      if (unread.length) rated.unread[name] = unread;
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      rated.failures.push({ name, code: error.code, message: error.message });
    }
    onProgress((rated.files.length + rated.failures.length) / readable.length);
  }
  return ask("/v1/ranking", { json: rated, signal });
}

/**
 * @param {Ranking} ranking
 * @param {import("./paging.js").Place} place
 * @param {{open: (name: string) => void, save: (format: string) => void}} actions
 */
export function drawRanking({ files, failures, unread, skipped }, place, { open, save }) {
  /** @type {import("./sortable.js").Column<Entry>[]} */
  const columns = [
    {
      name: t("appFile"),
      value: (file) => file.name,
      draw: ({ name }) => button(name, () => open(name), "quiet"),
    },
    { name: t("appLevel"), value: (file) => file.score, draw: (file) => levelTag(file.level) },
    { name: t("appScoreColumn"), value: (file) => file.score, draw: (file) => levelScore(file.score) },
    { name: t("appForYou"), value: (file) => file.fit && t(`appFit_${file.fit}`) },
    { name: t("appLanguage"), value: (file) => languageLabel(file.lang) },
    { name: t("appWords"), value: (file) => file.word_count, draw: (file) => number(file.word_count) },
    { name: t("appSpeechRate"), value: (file) => file.words_per_minute },
  ];
  const filled = columns.filter(({ value }) => files.some((file) => value(file) !== null));
  const buttons = box("actions toolbar", ...saveButtons(save));
  const partly = Object.entries(unread).map(([name, parts]) => [name, parts.map(describeUnread).join(" ")]);
  const faults = failures.map((failure) => [failure.name, translated(failure)]);
  const names = skipped.slice(0, SKIPPED_LISTED).join(", ") + (skipped.length > SKIPPED_LISTED ? "…" : "");
  return [
    ...(files.length ? [card("ranking", sortableTable(filled, files, place), buttons)] : []),
    ...fileNotes("partlyRead", partly),
    ...fileNotes("failures", faults),
    ...(skipped.length ? [card("skipped", t("appSkippedFiles", number(skipped.length)), note(names))] : []),
  ];
}

/**
 * @param {string} title
 * @param {string[][]} notes Each is a file's name, and what is said of it.
 */
function fileNotes(title, notes) {
  const items = notes.map(([name, text]) => element("li", {}, element("b", {}, name), text));
  return items.length ? [card(title, element("ul", { className: "list" }, ...items))] : [];
}
