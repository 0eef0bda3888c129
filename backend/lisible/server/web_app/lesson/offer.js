// The easier wording of a word or expression in the editor, to put in or to gloss.

/** @import { Item } from "../marks.js" */
/** @import { Span } from "../types.js" */
/** @import { Placed } from "./editor.js" */
import { wordsAt } from "../marks.js";
import { box, button, note } from "../parts.js";
import { ask, explain } from "../server.js";
import { byId, element, levelTag, t } from "../shared.js";
import { field, rangeOf, replaceText, select } from "./editor.js";
import { addToGlossary, changeLesson } from "./lesson.js";

/** @typedef {{plain: string[], wording: string[], meanings: string[], offensive: boolean}} Lookup */

let controller = new AbortController();

export function closeOffer() {
  controller.abort();
  byId("offer").hidden = true;
}

/**
 * @param {Placed} placed
 * @param {Item} item
 * @param {boolean} takesFocus A click in the text leaves the caret there, so that typing can go on.
 */
export async function openOffer({ sentence, whole, inField }, item, takesFocus) {
  closeOffer();
  const { signal } = (controller = new AbortController());
  const spans = item.spans.map(inField);
  /** @type {Span} */
  const span = [spans[0][0], spans[spans.length - 1][1]];
  const [start, end] = spans[0].map((edge) => edge - whole[0]);
  const json = { lang: sentence.lang, sentence: sentence.text, start, end };
  const found = await ask("/v1/lookup", { json, signal }).catch((error) => error);
  if (signal.aborted) return;
  // Putting wording in place of a split expression would take the words between with it.
  const isSplit = wordsAt(sentence.text, item.spans).includes("…");
  const body =
    found instanceof Error
      ? explain(found)
      : choices(item, (item.expression && found.expression) || found, isSplit ? null : span);
  const name = element("b", { lang: sentence.lang ?? "" }, levelTag(item.level), ` ${item.lemma}`);
  const offer = byId("offer");
  offer.replaceChildren(box("row", name, button(t("appClose"), backToText, "quiet")), ...body);
  Object.assign(offer, { hidden: false, ariaLabel: item.lemma });
  const [word, editor] = [rangeOf(span).getBoundingClientRect(), byId("editor").getBoundingClientRect()];
  offer.style.top = `${word.bottom - editor.top + 6}px`;
  offer.style.left = `${Math.max(0, Math.min(word.left - editor.left, editor.width - offer.offsetWidth))}px`;
  offer.scrollIntoView({ block: "nearest" });
  if (takesFocus) (offer.querySelectorAll("button")[1] ?? offer.querySelector("button")).focus();
}

export function backToText() {
  closeOffer();
  field().focus({ preventScroll: true });
}

/**
 * @param {Item} item
 * @param {Lookup} lookup
 * @param {Span | null} span What wording would replace.
 */
function choices({ lemma, expression }, { plain, wording, meanings, offensive }, span) {
  const said = element("p", { role: "status" });
  /** @type {(label: string, meaning: string | null) => HTMLElement[]} */
  const glossButton = (label, meaning) => {
    const gloss = () => {
      changeLesson("appGlossary", ({ choices }) => addToGlossary(choices, lemma, meaning));
      said.textContent = t("appGlossed", lemma);
    };
    return offensive ? [] : [button(label, gloss, "gloss")];
  };
  const rows = plain.map((each, place) => {
    const put =
      span && wording[place] ? [button(t("appPutIn"), () => putIn(span, wording[place]), "put")] : [];
    return box("wording", element("span", {}, each), ...put, ...glossButton(t("appGloss"), each));
  });
  const translation = meanings.slice(0, 3).join(", ");
  if (translation)
    rows.push(box("wording", element("i", {}, translation), ...glossButton(t("appGloss"), translation)));
  const remarks = [
    offensive && `${t("cardOffensive")}.`,
    expression?.literal && t("cardMaybeLiteral"),
    plain.length ? span && t("appCheckEndings") : t("appNoWording"),
  ];
  const add = rows.length ? [] : glossButton(t("appAddToGlossary"), null);
  return [...rows, note(remarks.filter(Boolean).join(" ")), ...add, said];
}

/**
 * @param {Span} span
 * @param {string} wording
 */
function putIn(span, wording) {
  const hasCapital = /^\p{Lu}/u.test(field().value.slice(...span));
  select(span);
  replaceText(span, hasCapital ? wording[0].toUpperCase() + wording.slice(1) : wording);
}
