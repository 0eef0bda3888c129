/** @import { Place } from "./paging.js" */
/** @import { Report, Table, TableOutline } from "./types.js" */
import { drawSentence } from "./coloured-text.js";
import { box, button, card, choice, decimal, note } from "./parts.js";
import { t, tinted } from "./shared.js";
import { sortableTable } from "./sortable.js";

/**
 * The sheet, the column and the header. No column is chosen where none could be rated.
 * @param {TableOutline & {column: number | null}} table
 * @param {(changes: Record<string, string>) => void} change
 */
export function tableChoices({ columns, column, header_row, sheet, sheets }, change) {
  const names = columns.map((name, place) => new Option(name, `${place + 1}`));
  if (column === null) names.unshift(new Option(t("appChooseColumn"), ""));
  const firstRows = [new Option(t("appHeaderRow"), "true"), new Option(t("appDataRow"), "false")];
  const choices = [
    choice("column", t("appColumn"), names, column === null ? "" : `${column + 1}`, (column) =>
      change({ column }),
    ),
    choice("header", t("appFirstRow"), firstRows, `${header_row !== null}`, (header) => change({ header })),
  ];
  if (sheet && sheets.length > 1) {
    const titles = sheets.map((name) => new Option(name, name));
    choices.unshift(
      choice("table-sheet", t("appSheet"), titles, sheet, (sheet) =>
        change({ sheet, column: "", header: "" }),
      ),
    );
  }
  return choices;
}

/**
 * What is left of a table that could not be rated: its choices, as the user made them.
 * @param {TableOutline} table
 * @param {Record<string, string>} query
 * @param {(changes: Record<string, string>) => void} change
 */
export function refusedTable(table, { name, column, sheet }, change) {
  const chosen = { ...table, column: column ? Number(column) - 1 : null, sheet: sheet || table.sheet };
  return card("table", note(t("appTryAnotherColumn", name)), box("actions", ...tableChoices(chosen, change)));
}

/**
 * @param {Report} report
 * @param {Table} table
 * @param {Place} place
 * @param {(index: number) => void} open
 */
export function ratedTable({ sentences, for_class }, { rows, columns, column }, place, open) {
  /** @param {number} index */
  const drawText = (index) =>
    Object.assign(drawSentence(sentences[index], for_class), {
      onclick: () => getSelection()?.isCollapsed && open(index),
    });
  /** @type {import("./sortable.js").Column<number>[]} */
  const own = columns.map((name, position) => ({
    name,
    value: (index) => rows[sentences[index].paragraph][position] ?? "",
    draw: position === column ? drawText : undefined,
  }));
  /** @param {number} index */
  const score = (index) => sentences[index].score;
  /** @param {number} index */
  const levelButton = (index) => {
    const { level } = sentences[index];
    if (!level) return t("appNotRated");
    const tag = button(level, () => open(index), "tag");
    tag.id = `level-${index}`;
    return tinted(tag, level);
  };
  /** @param {number} index */
  const shownScore = (index) => {
    const value = score(index);
    return value ? decimal(value, { maximumFractionDigits: 3, minimumFractionDigits: 3 }) : "";
  };
  const added = [
    { name: t("appLevel"), value: score, draw: levelButton },
    { name: t("appScoreColumn"), value: score, draw: shownScore },
  ];
  return sortableTable([...own, ...added], [...sentences.keys()], place);
}
