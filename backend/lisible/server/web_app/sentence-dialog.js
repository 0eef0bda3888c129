/** @import { Level } from "./shared.js" */
/** @import { Sentence, Structure } from "./types.js" */
import { wordItem } from "./lists.js";
import { markedText, wordsAt } from "./marks.js";
import { box, button, levelScore, list, note, worded } from "./parts.js";
import { byId, element, isLong, lengthOf, levelName, LEVELS, levelTag, t, tinted } from "./shared.js";

/**
 * Explains a sentence, and lets the user give it the level that they think right.
 * @param {Sentence} sentence
 * @param {Structure[]} structures
 * @param {(level: Level | null) => void} onCorrect
 */
export function openSentence(sentence, structures, onCorrect) {
  const { text, level, score, lang, corrected, grammar, expressions } = sentence;
  if (!level || !score) return;
  const dialog = byId("sentence", HTMLDialogElement);
  /** @param {Level | null} chosen */
  const correct = (chosen) => () => {
    dialog.close();
    onCorrect(chosen);
  };
  const choices = LEVELS.map((each) =>
    Object.assign(tinted(button(each, correct(each)), each), { title: levelName(each), value: each }),
  );
  const marks = {
    b: grammar.flatMap(({ words }) => words),
    u: expressions.flatMap(({ words }) => words),
  };
  const verdict = corrected ? t("appYourLevel") : t("appScore", levelScore(score));
  const close = Object.assign(
    button(t("appClose"), () => dialog.close(), "quiet"),
    { autofocus: true },
  );
  dialog.replaceChildren(
    box(
      "stack",
      box("row", element("b", {}, levelTag(level), ` ${levelName(level)} · ${verdict}`), close),
      element("p", { id: "sentence-text", className: "prose", lang: lang ?? "" }, ...markedText(text, marks)),
      ...reasons(sentence, structures),
      note(t("appCorrectPrompt")),
      box("actions", ...choices, ...(corrected ? [button(t("appUndoCorrection"), correct(null))] : [])),
    ),
  );
  dialog.showModal();
}

/**
 * @param {Sentence} sentence
 * @param {Structure[]} structures
 */
function reasons(sentence, structures) {
  const { text, hardest, grammar, expressions } = sentence;
  const lang = sentence.lang ?? "";
  const used = structures.toReversed().flatMap(({ id, level, name, explanation }) => {
    const uses = grammar.filter((use) => use.id === id).map(({ words }) => wordsAt(text, words));
    const title = box("", element("b", {}, worded(name)), " · ", element("i", { lang }, uses.join(", ")));
    const about = box("stack", title, element("small", {}, worded(explanation)));
    return uses.length ? [element("li", {}, levelTag(level), about)] : [];
  });
  const meant = [...new Map(expressions.map((each) => [each.lemma, each])).values()].map((each) => {
    const item = wordItem({ lemma: each.lemma, level: each.level, plain: [each.meaning] }, lang);
    const remarks = [
      each.literal && t("cardMaybeLiteral"),
      each.offensive && `${t("cardOffensive")}.`,
    ].filter(Boolean);
    item.querySelector(".meaning")?.append(element("small", {}, remarks.join(" ")));
    return item;
  });
  const lists = {
    appGrammar: used,
    appExpressions: meant,
    appHardestWords: hardest.map((word) => wordItem(word, lang)),
  };
  return [
    ...Object.entries(lists).flatMap(([key, items]) =>
      items.length ? [box("", element("h3", {}, t(key)), list(items))] : [],
    ),
    ...(isLong(sentence) ? [element("p", {}, t("cardLongSentence", lengthOf(sentence)))] : []),
  ];
}
