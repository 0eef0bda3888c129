/** @import { Lang, Level } from "../shared/levels.js" */
import { element } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { changeLearner } from "../shared/learner.js";
import { siteOf } from "../shared/sites.js";
import { levelTag, showText } from "../ui/page.js";
import { act, NOTE, offerUndo, removeButton } from "./actions.js";
import { keepMeaning, sendMeanings, typedMeaning } from "./meanings.js";

/**
 * @typedef {{lang: Lang, lemma: string, level: Level}} Word
 * @typedef {Word & {mark: "known" | "unknown"}} MarkedWord
 * @typedef {Word & {meaning: string, sentence: string, source: string, title: string, plain: string[]}} SavedWord
 */

export const MARKED = "/v1/learner/words";
export const SAVED = "/v1/learner/saved";

const TYPING_PAUSE_MS = 800;
let typingTimer = 0;

function saveMeanings() {
  clearTimeout(typingTimer);
  // No tab needs telling, and a redraw would take the focus from the next control.
  sendMeanings().catch((error) => showText(NOTE, `${error.message} ${t("optionsMeaningKept")}`));
}

/**
 * @param {Word} word
 * @param {string} path
 * @param {object} removal What to send to remove the word.
 * @param {(previous: any) => object} restoration What to send to bring back what the server had.
 */
function wordRemover({ lang, lemma }, path, removal, restoration) {
  const remove = async () => {
    await sendMeanings();
    const { previous } = await changeLearner(path, { lang, lemma, ...removal });
    const outcome = t("optionsRemoved", lemma);
    const undo = () => changeLearner(path, { lang, lemma, exact: true, ...restoration(previous) });
    // The button that had the focus goes with its row.
    if (previous) offerUndo(outcome, undo).focus();
    return outcome;
  };
  return removeButton(t("optionsRemove"), () => act(remove));
}

/** @param {Word} word */
function headword({ lang, lemma, level }) {
  return element("div", { className: "actions" }, levelTag(level), element("strong", { lang }, lemma));
}

/** @param {MarkedWord} word */
export function markedRow(word) {
  const remove = wordRemover(word, MARKED, { mark: null }, (mark) => ({ mark }));
  return element("li", { className: "row" }, headword(word), remove);
}

/** @param {SavedWord} word */
export function savedRow(word) {
  const { lang, lemma, meaning, sentence, source, title, plain } = word;
  const field = element("input", {
    id: `meaning-${lemma}`,
    value: typedMeaning(word) ?? meaning,
    placeholder: t("optionsMeaning"),
    ariaLabel: t("optionsMeaningOf", lemma),
  });
  field.oninput = () => {
    keepMeaning(word, field.value);
    clearTimeout(typingTimer);
    typingTimer = setTimeout(saveMeanings, TYPING_PAUSE_MS);
  };
  field.onchange = saveMeanings;
  const heading = headword(word);
  heading.append(field);

  const context = element("small", { lang }, sentence, " ");
  // Only a web address may become a link.
  if (siteOf(source)) {
    context.append(
      element("a", { href: source, target: "_blank", rel: "noreferrer" }, title || new URL(source).host),
    );
  }
  const remove = wordRemover(word, SAVED, { saved: false }, (details) => details);
  const explained = plain.every((each) => meaning.includes(each))
    ? ""
    : element("small", { lang }, plain.join(" · "));
  return element("li", { className: "row" }, element("div", {}, heading, explained, context), remove);
}
