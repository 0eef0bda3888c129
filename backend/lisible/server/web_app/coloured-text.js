/** @import { Report, Sentence } from "./types.js" */
import { hardItems, markedText } from "./marks.js";
import { paged } from "./paging.js";
import { box, clock } from "./parts.js";
import { element, isAbove, levelName, tinted } from "./shared.js";

const SENTENCES_A_PAGE = 400;
const LONGEST_PARAGRAPH = 60;
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * For a class, only what is above its level is marked; otherwise every level, and the reader's unknown words.
 * @param {Sentence} sentence
 * @param {Report["for_class"]} forClass
 * @param {string} [structure] The id of one whose words are to be bold.
 */
export function drawSentence(sentence, forClass, structure) {
  const { text, level, lang, grammar } = sentence;
  const marks = {
    u: hardItems(sentence, forClass?.level).flatMap(({ spans }) => spans),
    b: grammar.flatMap(({ id, words }) => (id === structure ? words : [])),
  };
  const node = element("span", { lang: lang ?? "" }, ...markedText(text, marks));
  if (!level) return node;
  Object.assign(node, { className: "sentence", title: `${level} – ${levelName(level)}` });
  node.dataset.level = level;
  return forClass && !isAbove(level, forClass.level) ? node : tinted(node, level);
}

/**
 * The text is one stop for the Tab key; the arrows move through its sentences.
 * With a structure chosen, only the sentences that have it are shown.
 * @param {Report} report
 * @param {import("./paging.js").Place} place
 * @param {(index: number) => void} onOpen
 */
export function colouredText({ sentences, for_class, film, unit, grammar }, place, onOpen) {
  const structure = grammar.find(({ id }) => id === place.structure);
  const shown = structure?.sentences ?? [...sentences.keys()];
  /** @type {number[][]} */
  const paragraphs = [];
  for (const index of shown) {
    const last = paragraphs.at(-1) ?? [];
    const isSameParagraph = sentences[index].paragraph === sentences[index - 1]?.paragraph;
    const goesOn = !film && !structure && isSameParagraph && last.length < LONGEST_PARAGRAPH;
    if (goesOn) last.push(index);
    else paragraphs.push([index]);
  }
  const rated = shown.filter((index) => sentences[index].level);
  let current = rated.find((index) => index === place.sentence) ?? rated[0];

  /** @param {number} index */
  const drawAt = (index) => {
    const node = drawSentence(sentences[index], for_class, structure?.id);
    node.id = `sentence-${index}`;
    if (!sentences[index].level) return node;
    Object.assign(node, { role: "button", tabIndex: index === current ? 0 : -1 });
    // A drag to select text also ends in a click.
    node.onclick = () => getSelection()?.isCollapsed && onOpen(index);
    node.onkeydown = (event) => {
      if (event.key in STEPS) goTo(rated[rated.indexOf(index) + STEPS[event.key]] ?? index);
      else if (event.key === "Enter" || event.key === " ") onOpen(index);
      else return;
      event.preventDefault();
    };
    return node;
  };
  /** @param {number[]} indexes */
  const drawParagraph = (indexes) => {
    const { heading, start_ms } = sentences[indexes[0]];
    const time = start_ms === null ? [] : [element("time", {}, clock(start_ms))];
    const parts = indexes.flatMap((index) => [drawAt(index), unit === "line" ? element("br") : " "]);
    return element(heading ? "h4" : "p", {}, ...time, ...parts);
  };
  const text = box(film ? "prose script" : "prose");
  const pageSize = Math.ceil((SENTENCES_A_PAGE * paragraphs.length) / shown.length);
  const { more, showUpTo } = paged(text, paragraphs, drawParagraph, pageSize, place);

  /** @param {number} index */
  function goTo(index) {
    showUpTo(paragraphs.findLastIndex(([first]) => first <= index) + 20);
    document.getElementById(`sentence-${current}`)?.setAttribute("tabindex", "-1");
    current = place.sentence = index;
    const node = document.getElementById(`sentence-${index}`);
    node?.setAttribute("tabindex", "0");
    node?.focus();
  }
  return { node: box("stack", text, more), goTo };
}
