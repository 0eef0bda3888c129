// The Adapt view: the text to edit, its level before and now, and what is still above the class.

/** @import { Level } from "../shared.js" */
/** @import { Report, Span } from "../types.js" */
/** @import { Placed } from "./editor.js" */
import { redraw } from "../drawing.js";
import { classSummary, shortList, wordItem } from "../lists.js";
import { itemsOf } from "../marks.js";
import { box, button, card, levelScore, note, withId, worded } from "../parts.js";
import { byId, element, isAbove, isLong, lengthOf, levelTag, number, t } from "../shared.js";
import { copyText, field, paint, replaceText, select } from "./editor.js";
import { bindHistoryCommands } from "./history.js";
import {
  changeLesson,
  classChoice,
  follower,
  lesson,
  renderHistoryControls,
  saveLesson,
  stepLesson,
} from "./lesson.js";
import { backToText, closeOffer, openOffer } from "./offer.js";

const PAUSE_MS = 60;

/** @type {Report | null} */
let report = null;
/**
 * Empty from an edit until its report comes, since the places have moved.
 * @type {Placed[]}
 */
let placed = [];

/** @type {Record<string, import("../paging.js").Place>} */
const places = {};

const refresh = follower("adapt", "/v1/lesson", (/** @type {Report | null} */ reply) => {
  if (!lesson) return;
  report = reply;
  if (reply && !lesson.before) {
    lesson.before = reply.summary;
    saveLesson();
  }
  placed = paint(reply?.sentences ?? [], lesson.class_level);
  // The bar's controls stay, so that a click or an open menu is not lost to an answer that comes meanwhile.
  byId("adapt-levels").replaceChildren(...levels());
  redraw("adapt-above", stillAbove);
});

export function startAdapt() {
  field().oninput = (event) => {
    changeLesson("appText", (edited) => (edited.text = field().value), event);
    placed = [];
    closeOffer();
    copyText();
    refresh(PAUSE_MS);
  };
  field().onclick = offerAtCaret;
  byId("editor").onkeydown = ({ key }) => void (key === "Escape" && backToText());
  bindHistoryCommands(byId("adapt-view"), applyHistoryStep);
}

/** @param {import("./history.js").Direction} direction */
function applyHistoryStep(direction) {
  if (!stepLesson(direction) || !lesson?.original) return;
  if (byId("offer").contains(document.activeElement)) backToText();
  else closeOffer();
  if (field().value !== lesson.text) {
    field().value = lesson.text;
    placed = [];
    const caretOffset = copyText();
    select([caretOffset, caretOffset]);
  }
  byId("adapt-class", HTMLSelectElement).value = lesson.class_level;
  refresh();
}

export function showAdapt() {
  const hasText = Boolean(lesson?.original);
  byId("adapt-empty").hidden = hasText;
  byId("adapt-work").hidden = !hasText;
  if (!lesson || !hasText) return;
  if (field().value !== lesson.text) {
    field().value = lesson.text;
    report = null;
    placed = paint([], lesson.class_level);
  }
  field().lang = lesson.lang;
  closeOffer();
  copyText();
  redraw("adapt-bar", bar);
  redraw("adapt-above", stillAbove);
  refresh();
}

function offerAtCaret() {
  closeOffer();
  const { selectionStart: from, selectionEnd, value } = field();
  // On Windows, a double click also selects the space after a word.
  const to = from + value.slice(from, selectionEnd).trimEnd().length;
  for (const each of placed.filter(({ whole }) => whole[0] <= from && to <= whole[1])) {
    const item = itemsOf(each.sentence).find(
      ({ spans, level }) =>
        (from < to || (lesson && isAbove(level, lesson.class_level))) &&
        spans.map(each.inField).some(([start, end]) => start <= from && to <= end),
    );
    if (item) openOffer(each, item, false);
  }
}

function bar() {
  const restore = () => lesson && replaceText([0, field().value.length], lesson.original);
  return [
    box("actions", classChoice("adapt", refresh), withId("adapt-levels", box("actions", ...levels()))),
    box(
      "actions",
      ...renderHistoryControls("", applyHistoryStep),
      withId("original", button(t("appOriginal"), restore, "quiet")),
      withId(
        "to-handout",
        button(t("appMakeHandout"), () => (location.hash = "handout"), "primary"),
      ),
    ),
  ];
}

function levels() {
  /** @type {(id: string, label: string, summary?: {level: Level, score: number}) => HTMLElement} */
  const shown = (id, label, summary) =>
    element(
      "span",
      { id },
      `${label} `,
      ...(summary ? [levelTag(summary.level), ` ${levelScore(summary.score)}`] : ["–"]),
    );
  return [shown("before", t("appBefore"), lesson?.before), "→", shown("now", t("appNow"), report?.summary)];
}

function stillAbove() {
  if (!report?.for_class) return [];
  const { for_class: forClass, lang, sentences, grammar } = report;
  const entries = forClass.glossary
    .toSorted((a, b) => a.sentence - b.sentence)
    .map((entry) => ({ isWord: entry.pos, item: wordItem(entry, lang, () => pickItem(entry.lemma)) }));
  const structures = grammar
    .filter(({ level }) => isAbove(level, forClass.level))
    .map(({ id, level, name, explanation, count }) => {
      const link = Object.assign(
        button(worded(name), () => pickStructure(id), "link"),
        { title: worded(explanation) },
      );
      return element("li", {}, levelTag(level), link, element("small", {}, `×${number(count)}`));
    });
  const long = sentences.flatMap((sentence, index) => {
    if (!isLong(sentence)) return [];
    const link = button(sentence.text, () => placed[index] && select(placed[index].whole), "excerpt");
    return [element("li", { lang }, element("small", {}, t("appWordCount", lengthOf(sentence))), link)];
  });
  const lists = Object.entries({
    appWords: entries.filter(({ isWord }) => isWord).map(({ item }) => item),
    appExpressions: entries.filter(({ isWord }) => !isWord).map(({ item }) => item),
    appGrammar: structures,
    appLongSentences: long,
  }).filter(([, items]) => items.length);
  const groups = lists.map(([key, items]) =>
    box(key, element("h4", {}, `${t(key)} (${items.length})`), shortList(items, (places[key] ??= {}))),
  );
  const isDone = !entries.length && !structures.length;
  return [
    card("stillAbove", ...classSummary(report), ...(isDone ? [note(t("appNothingAbove"))] : []), ...groups),
  ];
}

/**
 * Selects the first use after the caret, so that each click goes on to the next.
 * @template {{each: Placed, spans: Span[]}} Use
 * @param {Use[]} uses
 */
function selectNext(uses) {
  /** @type {(use: Use) => Span} */
  const spanOf = ({ each, spans }) => each.inField([spans[0][0], spans[spans.length - 1][1]]);
  const next = uses.find((use) => spanOf(use)[0] > field().selectionStart) ?? uses.at(0);
  closeOffer();
  if (next) select(spanOf(next));
  return next;
}

/** @param {string} lemma */
function pickItem(lemma) {
  const uses = placed.flatMap((each) => itemsOf(each.sentence).map((item) => ({ each, ...item })));
  const next = selectNext(uses.filter((use) => use.lemma === lemma));
  if (next) openOffer(next.each, next, true);
}

/** @param {string} id */
function pickStructure(id) {
  const uses = placed.flatMap((each) =>
    each.sentence.grammar.map((use) => ({ each, id: use.id, spans: use.words })),
  );
  selectNext(uses.filter((use) => use.id === id));
}
