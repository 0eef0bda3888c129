/** The words most worth learning first. */

/** @import { Lang } from "../shared/levels.js" */
/** @import { Fit } from "../shared/status.js" */
import { element } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { markWord } from "../shared/learner.js";
import { fullMeaning } from "../shared/meanings.js";
import { byId, levelTag, replaceKeepingFocus, report, showText, tinted } from "../ui/page.js";

/** @typedef {Fit["words"][number]} Word */

/**
 * @typedef {object} MarkState The "I know this" button for one word.
 * @property {Lang} lang
 * @property {string} lemma
 * @property {boolean} isKnown
 * @property {boolean} isPending Whether `isKnown` is not stored yet.
 * @property {import("../shared/learner.js").WordMark} previousMark What Undo restores.
 */

/** @type {Map<string, MarkState>} By language and lemma. */
const markStates = new Map();
/** @type {MarkState | undefined} */
let selectedState;

const markButton = byId("know");
// A double click's second click, or an auto-repeat of Enter, would undo the first.
markButton.onkeydown = ({ key, repeat }) => !(repeat && key === "Enter");
markButton.onclick = ({ detail }) => {
  const state = selectedState;
  if (state && !state.isPending && detail <= 1) report("error", () => setKnown(state, !state.isKnown));
};

function showMarkButton() {
  if (!selectedState) return;
  const { isKnown, isPending } = selectedState;
  showText("know", t(isKnown && !isPending ? "optionsUndo" : "popupKnow"));
  markButton.ariaPressed = isKnown && isPending ? "true" : null;
  markButton.ariaDisabled = String(isPending);
}

/**
 * Shows `isKnown` at once, and reverts it if it cannot be stored.
 * @param {MarkState} state
 * @param {boolean} isKnown
 */
async function setKnown(state, isKnown) {
  Object.assign(state, { isKnown, isPending: true });
  showMarkButton();
  try {
    const { previous } = await markWord(state.lang, state.lemma, isKnown ? "known" : state.previousMark);
    state.previousMark = previous;
  } catch (error) {
    state.isKnown = !isKnown;
    throw error;
  } finally {
    state.isPending = false;
    showMarkButton();
  }
}

/**
 * @param {Word} word
 * @param {Lang} lang
 */
function explain(word, lang) {
  const lemma = element("strong", { lang }, word.lemma);
  byId("word").hidden = false;
  byId("word-meaning").replaceChildren(levelTag(word.level), " ", lemma, " ", fullMeaning(word));
  const key = `${lang}:${word.lemma}`;
  selectedState = markStates.get(key) ?? {
    lang,
    lemma: word.lemma,
    isKnown: false,
    isPending: false,
    previousMark: null,
  };
  markStates.set(key, selectedState);
  showMarkButton();
}

/**
 * @param {Word[]} words
 * @param {Lang} lang
 */
export function showWords(words, lang) {
  byId("to-learn").hidden = words.length === 0;
  const buttons = words.map((word) => {
    const title = `${word.level} ${fullMeaning(word)}`.trim();
    const button = element("button", { id: `learn-${word.lemma}`, lang, title }, word.lemma);
    button.onclick = () => explain(word, lang);
    return tinted(button, word.level);
  });
  replaceKeepingFocus(byId("words"), buttons);
}
