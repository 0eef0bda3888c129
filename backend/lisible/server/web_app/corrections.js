/** @import { Lang, Level } from "./shared.js" */
import { redraw } from "./drawing.js";
import { runJob } from "./jobs.js";
import { box, button, note } from "./parts.js";
import { ask, download } from "./server.js";
import { element, LANGUAGES, languageName, levelTag, t } from "./shared.js";

const A_PAGE = 100;
const RESULT = "corrections-result";

/** @typedef {{lang: Lang, sentence: string, level: Level, isRemoved?: boolean}} Correction */

/**
 * A removed correction keeps its line, so that it can be undone and no other slides under the pointer.
 * @param {Correction} correction
 * @param {number} index
 */
function drawCorrection(correction, index) {
  const { lang, sentence, level, isRemoved } = correction;
  const toggle = element(
    "button",
    { id: `correction-${index}`, className: "quiet" },
    t(isRemoved ? "appUndo" : "appRemove"),
  );
  toggle.onclick = ({ detail: clicks }) => {
    if (clicks > 1) return;
    runJob("corrections", async () => {
      await ask("/v1/feedback", { json: { lang, sentence, level: isRemoved ? level : null } });
      correction.isRemoved = !isRemoved;
      redraw(RESULT);
    });
  };
  return element(
    "li",
    {},
    levelTag(level),
    element(isRemoved ? "s" : "span", { lang, className: "meaning" }, sentence),
    toggle,
  );
}

/** @param {Lang} lang */
function exportButton(lang) {
  return button(t("appExportCorrections", languageName(lang)), () =>
    runJob("corrections", async () => {
      await download("/v1/feedback.jsonl", { query: { lang } }, `lisible-${lang}.jsonl`);
    }),
  );
}

export function showCorrections(offset = 0) {
  return runJob("corrections", async ({ signal }) => {
    /** @type {{total: number, sentences: Correction[]}} */
    const { total, sentences } = await ask("/v1/feedback", {
      query: { limit: `${A_PAGE}`, offset: `${offset}` },
      signal,
    });
    const showOlder = () => showCorrections(offset + sentences.filter(({ isRemoved }) => !isRemoved).length);
    redraw(RESULT, () => {
      if (!total) return [note(t("appNoCorrections"))];
      const buttons = LANGUAGES.map(exportButton);
      if (offset) buttons.push(button(t("appNewer"), () => showCorrections(Math.max(0, offset - A_PAGE))));
      if (offset + A_PAGE < total) buttons.push(button(t("appOlder"), showOlder));
      return [
        element("ul", { className: "list" }, ...sentences.map(drawCorrection)),
        box("actions", ...buttons),
      ];
    });
  });
}
