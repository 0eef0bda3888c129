/** @import { Child } from "./parts.js" */
import { paged } from "./paging.js";
import { box, button } from "./parts.js";
import { element, interfaceLanguage } from "./shared.js";

const ROWS_A_PAGE = 200;

/**
 * @template Row
 * @typedef {{name: string, value: (row: Row) => string | number | null, draw?: (row: Row) => Child}} Column
 */

/**
 * A table that sorts on a click on a heading. Empty cells stay last.
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {import("./paging.js").Place} [place]
 */
export function sortableTable(columns, rows, place = {}) {
  const collator = new Intl.Collator(interfaceLanguage(), { numeric: true });
  const body = element("tbody");
  const footer = box("");
  /** @param {Row} row */
  const drawRow = (row) =>
    element(
      "tr",
      {},
      ...columns.map(({ value, draw }) => element("td", {}, draw?.(row) ?? String(value(row) ?? ""))),
    );
  /** @param {Row[]} ordered */
  const fill = (ordered) => footer.replaceChildren(paged(body, ordered, drawRow, ROWS_A_PAGE, place).more);

  /** @param {{column: number, sign: number}} order */
  const sortBy = ({ column, sign }) => {
    place.sort = { column, sign };
    for (const heading of headings) heading.ariaSort = null;
    headings[column].ariaSort = sign > 0 ? "ascending" : "descending";
    const keyed = rows.map((row) => ({ row, key: columns[column].value(row) ?? "" }));
    keyed.sort(({ key: a }, { key: b }) => {
      if (a === "" || b === "") return Number(a === "") - Number(b === "");
      return sign * (typeof a === "number" ? a - Number(b) : collator.compare(a, String(b)));
    });
    fill(keyed.map(({ row }) => row));
  };
  /** @type {HTMLElement[]} */
  const headings = columns.map(({ name }, column) =>
    element(
      "th",
      { scope: "col" },
      button(name, () => sortBy({ column, sign: headings[column].ariaSort === "ascending" ? -1 : 1 })),
    ),
  );
  if (place.sort && place.sort.column < columns.length) sortBy(place.sort);
  else fill(rows);
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...headings)), body);
  return box("stack", box("scroller", table), footer);
}
