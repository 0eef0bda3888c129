/** Rates the selected text for the context menu, on a site that is on or off. */

import { useCard } from "../reading/card/door.js";
import { hardestWordRows, Reasons } from "../reading/card/reasons.js";
import { button, chip, row, tint } from "../reading/controls.js";
import { ratingOptions } from "../reading/ratings.js";
import { element } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { levelName } from "../shared/levels.js";
import { callServer, isOffline } from "../shared/server.js";
import { readSettings } from "../shared/settings.js";
import { frameSite, siteOf } from "../shared/sites.js";
import { causeOf, rangeOf } from "../shared/verdicts.js";
import { readFrameSelection, readSelection } from "./find/selection.js";

/** @import { RatedText, Sentence } from "../reading/ratings.js" */
/** @import { SelectedText } from "./find/selection.js" */

/** @typedef {{title: string, level?: import("../shared/levels.js").Level, render: (redraw: () => void) => Node[]}} Verdict */

const LONGEST_SELECTION = 100_000;

/** @param {string} text */
export async function showSelectionRating(text) {
  await showRating(readSelection(text), frameSite());
}

/**
 * Shows the rating of `text`, which is selected in a child frame that the extension cannot access.
 * @param {string} text
 * @param {string | undefined} frameUrl
 * @returns {Promise<boolean>} False in the browser's PDF viewer, or if the document has no frame.
 */
export async function showFrameSelectionRating(text, frameUrl) {
  const selected = document.contentType === "application/pdf" ? null : readFrameSelection(text, frameUrl);
  if (selected) await showRating(selected, siteOf(frameUrl));
  return selected !== null;
}

/**
 * @param {SelectedText} selected
 * @param {string | null} site The site whose language setting applies.
 */
async function showRating({ paragraphs, near, anchor }, site) {
  const shown = new AbortController();
  const verdict = judge(paragraphs, site);
  const card = await useCard(shown.signal).load();
  /**
   * @param {Verdict} verdict
   * @returns {import("../reading/card/card.js").Content}
   */
  const createContent = ({ title, level, render }) => {
    const heading = element("span", { className: "title" }, element("slot"));
    const close = button("close", () => card.close(), t("cardClose"));
    const head = row("head", level ? tint(heading, level) : heading, close);
    return { title, render: (redraw) => [head, ...render(redraw)] };
  };
  await card.present({
    placeholder: createContent({ title: t("cardRating"), render: () => [] }),
    content: verdict.then(createContent),
    near,
    anchor,
    onClose: () => shown.abort(),
  });
}

/**
 * @param {string[]} paragraphs
 * @param {string | null} site
 * @returns {Promise<Verdict>}
 */
async function judge(paragraphs, site) {
  /** @param {string} why */
  const refusal = (why) => ({ title: t("cardNotRated"), render: () => [row("reason", why)] });
  if (paragraphs.join("").length > LONGEST_SELECTION) return refusal(t("cardSelectionTooLong"));
  try {
    const options = ratingOptions(await readSettings(), site);
    /** @type {RatedText} */
    const { blocks, summary } = await callServer("/v1/text", { json: { blocks: paragraphs, ...options } });
    const sentences = blocks.flatMap((block, index) =>
      block.sentences.map((sentence) => ({
        ...sentence,
        text: paragraphs[index]?.slice(sentence.start, sentence.end) ?? "",
      })),
    );
    const rated = sentences.filter((sentence) => sentence.level);
    // One sentence keeps the level that it has on a page. Whole texts have a scale of their own.
    const level = rated.length === 1 ? rated[0]?.level : summary?.level;
    if (!level) {
      return refusal(t(sentences[0]?.reason === "other_language" ? "cardOtherLanguage" : "cardNoSentence"));
    }
    const title = `${level} · ${levelName(level)}`;
    const [only] = rated;
    if (only?.lang && sentences.length === 1) {
      const reasons = new Reasons({ ...only, lang: only.lang, offset: only.start });
      await reasons.load();
      const render = (/** @type {() => void} */ redraw) =>
        [...reasons.render(level, redraw), reasons.renderOpened()].filter((part) => part !== null);
      return { title, level, render };
    }
    const notes = summary && rated.length > 1 ? [rangeOf(summary), causeOf(summary)].filter(Boolean) : [];
    const rows = [...notes.map((note) => row("reason", note)), ...hardestWordRows(rated), passage(sentences)];
    return { title, level, render: () => rows };
  } catch (error) {
    if (isOffline(error))
      return { title: error.message, render: () => [row("reason", t("cardStartServer"))] };
    return refusal(/** @type {Error} */ (error).message);
  }
}

/** @param {(Sentence & {text: string})[]} sentences */
function passage(sentences) {
  const parts = sentences.flatMap(({ text, level }) => [
    level ? tint(element("span", {}, chip(level), text), level) : text,
    " ",
  ]);
  // The passage scrolls, so the keyboard must reach it.
  return Object.assign(row("passage", ...parts), { id: "passage", tabIndex: 0 });
}
