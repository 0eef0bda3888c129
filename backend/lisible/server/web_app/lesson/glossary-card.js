// The Handout view's glossary editor.

/** @import { Handout } from "../types.js" */
/** @import { ChangeChoices } from "./handout.js" */
/** @import { Choices } from "./lesson.js" */
import { box, button, card, withId } from "../parts.js";
import { element, t } from "../shared.js";
import { addToGlossary } from "./lesson.js";
import { renderRemovedRow, renderRow } from "./rows.js";

/**
 * The lemmas of the rendered rows, including entries that were removed since the view was opened.
 * @type {string[]}
 */
let rowLemmas = [];

export function clearRemovedEntries() {
  rowLemmas = [];
}

/**
 * @param {Handout} handout
 * @param {Choices} choices
 * @param {ChangeChoices} changeChoices
 */
export function renderGlossaryCard(handout, choices, changeChoices) {
  const { glossary, above, lang, suggestions } = handout;
  const meanings = new Map(glossary.map(({ lemma, meaning }) => [lemma, meaning]));
  const previousLemmas = rowLemmas;
  rowLemmas = [...meanings.keys()];
  for (const [index, lemma] of previousLemmas.entries()) {
    // A restored entry is in `choices.gloss` before it is in the server's response.
    const isChosen = choices.drop.includes(lemma) || Object.hasOwn(choices.gloss, lemma);
    if (isChosen && !meanings.has(lemma)) rowLemmas.splice(index, 0, lemma);
  }
  const activeLemmas = rowLemmas.filter((lemma) => !choices.drop.includes(lemma));

  /** @param {string} lemma */
  const addEntry = (lemma) => changeChoices("appGlossary", (choices) => addToGlossary(choices, lemma, null));

  /** @param {string} lemma */
  function renderEntry(lemma) {
    const index = activeLemmas.indexOf(lemma);
    const rowId = `entry-${encodeURIComponent(lemma)}`;
    if (index < 0) return renderRemovedRow(rowId, element("s", { lang }, lemma), () => addEntry(lemma));
    const ownMeaning = Object.hasOwn(choices.gloss, lemma) ? choices.gloss[lemma] : null;
    const value = ownMeaning ?? meanings.get(lemma) ?? "";
    const input = element("input", { id: `meaning-${index}`, value, ariaLabel: t("appMeaningOf", lemma) });
    input.oninput = (event) =>
      changeChoices("appGlossary", ({ gloss }) => (gloss[lemma] = input.value), event);
    const removal = { id: `drop-${index}`, label: t("appRemoveWord", lemma) };
    return renderRow(rowId, element("b", { lang }, lemma), input, removal, () =>
      changeChoices("appGlossary", (choices) => {
        choices.drop.push(lemma);
        // Otherwise an edit to the text would refill the glossary with other words.
        choices.suggestions ??= suggestions;
      }),
    );
  }

  const options = above
    .filter(({ lemma }) => !activeLemmas.includes(lemma))
    .map(({ lemma, level }) => new Option(`${lemma} (${level})`, lemma));
  return card("glossary", ...rowLemmas.map(renderEntry), renderAddMenu(options, addEntry));
}

/**
 * Keys pressed on a closed menu change its value. They only preview an option: Enter or Add confirms it.
 * @param {HTMLOptionElement[]} options
 * @param {(lemma: string) => void} onAdd
 */
function renderAddMenu(options, onAdd) {
  const label = t("appAddWord");
  const menu = element("select", { id: "add-word", ariaLabel: label }, new Option(label, ""), ...options);
  let isPreviewing = false;
  const addSelection = () => menu.value && onAdd(menu.value);
  menu.onkeydown = (event) => {
    isPreviewing = !event.altKey && !["Enter", " ", "F4"].includes(event.key);
    if (event.key !== "Enter" || !menu.value) return;
    event.preventDefault();
    addSelection();
  };
  menu.onkeyup = menu.onpointerdown = () => (isPreviewing = false);
  menu.onchange = () => isPreviewing || addSelection();
  return box("add-word", menu, withId("add-selected-word", button(t("optionsAddWord"), addSelection)));
}
