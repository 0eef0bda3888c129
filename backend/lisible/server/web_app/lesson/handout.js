// The Handout view: the teacher's choices beside the sheet that the server makes of them.

/** @import { Handout } from "../types.js" */
/** @import { Choices } from "./lesson.js" */
import { draw, redraw } from "../drawing.js";
import { structureOption } from "../grammar.js";
import { runJob } from "../jobs.js";
import { box, button, card, choice, clock, note, withId } from "../parts.js";
import { download } from "../server.js";
import { byId, element, languageLabel, LANGUAGES, t } from "../shared.js";
import { clearRemovedEntries, renderGlossaryCard } from "./glossary-card.js";
import { bindHistoryCommands } from "./history.js";
import { renderItemsCard } from "./items-card.js";
import {
  changeLesson,
  classChoice,
  follower,
  lesson,
  renderHistoryControls,
  requestFor,
  saveLesson,
  stepLesson,
} from "./lesson.js";
import { drawSheet } from "./sheet.js";

/** @typedef {(label: string, change: (choices: Choices) => unknown, event?: Event) => void} ChangeChoices */

const EXERCISES = ["words", "expressions", "matching"];
const PAUSE_MS = 150;

/**
 * The last successful response. It stays on display when a later request fails.
 * @type {Handout | null}
 */
let handout = null;
/** @type {import("./lesson.js").Lesson | null} */
let displayedLesson = null;
let isSheetCurrent = false;
/** After an undo or a change of view, every control may be outdated. */
let areControlsOutdated = false;
/**
 * The serialized state that each card was last rendered for, by the id of its container.
 * @type {Map<string, string>}
 */
const renderedStates = new Map();

const requestHandout = follower("handout", "/v1/handout", (/** @type {Handout | null} */ reply) => {
  if (!reply || !lesson || lesson !== displayedLesson) return;
  handout = reply;
  isSheetCurrent = true;
  byId("sheet").lang = reply.lang;
  draw("sheet", () => drawSheet(reply));
  if (areControlsOutdated) renderedStates.clear();
  areControlsOutdated = false;
  updateCards();
  if (reply.title && reply.title !== lesson.title) {
    lesson.title = reply.title;
    saveLesson();
  }
});

function refresh(pause = 0) {
  isSheetCurrent = false;
  return requestHandout(pause);
}

/** @type {ChangeChoices} */
function changeChoices(label, change, event) {
  changeLesson(label, ({ choices }) => change(choices), event);
  updateCards();
  refresh(PAUSE_MS);
}

export function startHandout() {
  bindHistoryCommands(byId("handout-view"), applyHistoryStep);
}

/** @param {import("./history.js").Direction} direction */
function applyHistoryStep(direction) {
  if (!stepLesson(direction) || !lesson) return;
  byId("handout-class", HTMLSelectElement).value = lesson.class_level;
  renderedStates.clear();
  updateCards();
  areControlsOutdated = true;
  refresh();
}

export function showHandout() {
  byId("handout-empty").hidden = Boolean(lesson);
  byId("handout-work").hidden = !lesson;
  if (lesson !== displayedLesson) {
    displayedLesson = lesson;
    handout = null;
    draw("sheet");
    draw("handout-status");
  }
  for (const { id } of byId("handout-choices").children) draw(id);
  renderedStates.clear();
  clearRemovedEntries();
  draw("handout-bar", bar);
  refresh();
}

function bar() {
  return [
    classChoice("handout", refresh),
    box(
      "actions",
      ...renderHistoryControls("handout-", applyHistoryStep),
      withId("save-docx", button(t("appSave", "DOCX"), save)),
      withId("print-handout", button(t("appPrint"), printSheet, "primary")),
    ),
  ];
}

/** Updates an outdated sheet first. If that request fails, the sheet on display is printed. */
async function printSheet() {
  if (!isSheetCurrent) await refresh();
  if (handout) print();
}

function save() {
  runJob("handout", async ({ signal }) => {
    if (!isSheetCurrent) await refresh();
    const json = lesson && { ...requestFor(lesson), format: "docx" };
    await download("/v1/handout", { json, signal }, `${handout?.title.slice(0, 80) || t("appHandout")}.docx`);
  });
}

/** Renders only the cards whose rows changed, so that typing and scrolling in the others is not disturbed. */
function updateCards() {
  if (!handout || !lesson) return;
  const { glossary, above, grammar, items, offensive_words, scenes } = handout;
  const { drop, remove_items } = lesson.choices;
  updateCard("contents", true, contentsCard);
  updateCard("exercises", grammar, exerciseCard);
  updateCard("glossary", [glossary.map(({ lemma }) => lemma), above.length, drop], renderGlossaryCard);
  updateCard("items", items.length > 0 && [items, remove_items], renderItemsCard);
  updateCard("masking", offensive_words.length > 0 && offensive_words.map(({ id }) => id), renderMaskingCard);
  updateCard("scenes", scenes.length > 0 && scenes, sceneCard);
  showRemarks();
}

/**
 * @param {string} name
 * @param {unknown} state What the card's rows depend on, or false to hide the card.
 * @param {(handout: Handout, choices: Choices, changeChoices: ChangeChoices) => HTMLElement} render
 */
function updateCard(name, state, render) {
  const [id, serializedState] = [`${name}-card`, JSON.stringify(state)];
  if (renderedStates.get(id) === serializedState) return;
  renderedStates.set(id, serializedState);
  redraw(id, () => {
    // A change of the interface language also renders the cards, which empties their remarks.
    queueMicrotask(showRemarks);
    return state && handout && lesson ? [render(handout, lesson.choices, changeChoices)] : [];
  });
}

function showRemarks() {
  const masked = handout?.masked ? t("appMasked", handout.masked) : "";
  document.getElementById("masked")?.replaceChildren(masked);
  for (const name of [...EXERCISES, "structure"]) {
    const remark = handout?.left_out.includes(name) ? t("appLeftOut") : "";
    document.getElementById(`left-out-${name}`)?.replaceChildren(remark);
  }
}

/**
 * @param {string} historyLabel
 * @param {string} id
 * @param {(Node | string)[]} label
 * @param {boolean} checked
 * @param {(choices: Choices, isOn: boolean) => unknown} change
 */
function tick(historyLabel, id, label, checked, change) {
  const input = element("input", { id, type: "checkbox", checked });
  input.onchange = () => changeChoices(historyLabel, (choices) => change(choices, input.checked));
  return element("label", { className: "tick" }, input, element("span", {}, ...label));
}

/** @param {string} id */
function remark(id) {
  return element("small", { id, role: "status", className: "error" });
}

/**
 * @param {Handout} handout
 * @param {Choices} choices
 */
function contentsCard({ title, instructions, scenes }, choices) {
  const { with_text, with_glossary } = choices;
  const input = element("input", { id: "handout-title", value: choices.title ?? title, className: "wide" });
  input.oninput = (event) => changeChoices("appTitle", (choices) => (choices.title = input.value), event);
  const languages = LANGUAGES.map((lang) => new Option(languageLabel(lang), lang));
  return card(
    "contents",
    element("label", { className: "choice" }, t("appTitle"), input),
    choice("instructions", t("appInstructions"), languages, choices.instructions ?? instructions, (lang) =>
      changeChoices("appContents", (choices) => (choices.instructions = lang)),
    ),
    tick(
      "appContents",
      "with-text",
      [t(scenes.length ? "appScenes" : "appText"), remark("masked")],
      with_text,
      (choices, isOn) => (choices.with_text = isOn),
    ),
    tick(
      "appContents",
      "with-glossary",
      [t("appGlossary")],
      with_glossary,
      (choices, isOn) => (choices.with_glossary = isOn),
    ),
  );
}

/**
 * @param {Handout} handout
 * @param {Choices} choices
 */
function exerciseCard({ grammar }, { exercises, structure = "" }) {
  const ticks = EXERCISES.map((name) =>
    tick(
      "appExercises",
      `exercise-${name}`,
      [t(`appExercise_${name}`), remark(`left-out-${name}`)],
      exercises.includes(name),
      (choices, isOn) => {
        choices.exercises = EXERCISES.filter((each) =>
          each === name ? isOn : choices.exercises.includes(each),
        );
      },
    ),
  );
  const structures = [new Option(t("appNone"), ""), ...grammar.map(structureOption)];
  const menu = choice("exercise-structure", t("appExercise_structure"), structures, structure, (id) =>
    changeChoices("appExercises", (choices) => (choices.structure = id || undefined)),
  );
  return card("exercises", ...ticks, menu, remark("left-out-structure"));
}

/**
 * @param {Handout} handout
 * @param {Choices} choices
 */
function renderMaskingCard({ offensive_words, lang }, { unmask }) {
  const checkboxes = offensive_words.map(({ id, text, sentence }, index) => {
    const label = [element("b", { lang }, text), element("small", { lang }, sentence)];
    return tick("appOffensiveWords", `unmask-${index}`, label, unmask.includes(id), (choices, isOn) => {
      choices.unmask = isOn ? [...choices.unmask, id] : choices.unmask.filter((wordId) => wordId !== id);
    });
  });
  return card("offensiveWords", note(t("appUnmaskHint")), box("stack scrolling-list", ...checkboxes));
}

/**
 * @param {Handout} handout
 * @param {Choices} choices
 */
function sceneCard({ scenes, chosen_scenes, lang }, choices) {
  const ticks = scenes.map(({ start_ms, end_ms, opening, lines, glossed, strong_language }, place) => {
    const facts = [t("appSceneFacts", lines, glossed), ...(strong_language ? [t("appSceneStrong")] : [])];
    const label = [
      element("b", {}, `${clock(start_ms)}–${clock(end_ms)}`),
      element("small", {}, facts.join(" · ")),
      element("span", { className: "excerpt", lang }, opening),
    ];
    const isChosen = (choices.scenes ?? chosen_scenes).some(([start]) => start === start_ms);
    return tick("appScenes", `scene-${place}`, label, isChosen, (choices, isOn) => {
      choices.scenes = (choices.scenes ?? chosen_scenes).filter(([start]) => start !== start_ms);
      if (isOn) choices.scenes.push([start_ms, end_ms]);
    });
  });
  return card("scenes", box("stack scene-list", ...ticks));
}
