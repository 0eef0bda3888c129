// The handout as a page to print. report/handout/word_file.py lays out the same content as DOCX.

/** @import { Handout, Section } from "../types.js" */
import { element } from "../shared.js";

/** @param {Handout} handout */
export function drawSheet({ title, sections, instructions }) {
  return [
    ...(title ? [element("h2", {}, title)] : []),
    ...sections.map((each) => drawSection(each, instructions)),
  ];
}

/**
 * @param {Section} section
 * @param {string} lang That of its heading and instruction.
 */
function drawSection({ kind, heading, instruction, paragraphs, rows, new_page }, lang) {
  const node = element("section", { className: `sheet-${kind}${new_page ? " new-page" : ""}` });
  if (heading) node.append(element("h3", { lang }, heading));
  if (instruction) node.append(element("p", { className: "instruction", lang }, instruction));
  for (const { style, runs } of paragraphs) {
    const parts = runs.map(({ text, bold }) => (bold ? element("b", {}, text) : text));
    node.append(element(style === "heading" ? "h4" : "p", { className: `sheet-${style}` }, ...parts));
  }
  const cells = rows.map(([word, meaning]) =>
    element("tr", {}, element("td", {}, word), element("td", {}, meaning)),
  );
  if (cells.length) node.append(element("table", {}, ...cells));
  return node;
}
