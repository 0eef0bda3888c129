// A plain text field over a copy of its text that carries the colours.

/** @import { Level } from "../shared.js" */
/** @import { Sentence, Span } from "../types.js" */
import { hardItems } from "../marks.js";
import { byId, isAbove, LEVELS } from "../shared.js";

/** @typedef {{sentence: Sentence, whole: Span, inField: (span: Span) => Span}} Placed */

export const field = () => byId("editor-text", HTMLTextAreaElement);
const copy = new Text();

/**
 * Only what changed is replaced, so the colours around it move with their words until new ones come.
 * Returns the offset at which the change ends.
 */
export function copyText() {
  // A last empty line has no height without something on it.
  const [old, text] = [copy.data, `${field().value}\n`];
  const shortest = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === text[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  copy.replaceData(head, old.length - head - tail, text.slice(head, text.length - tail));
  if (!copy.isConnected) byId("editor-marks").append(copy);
  return text.length - tail;
}

/**
 * Finds a report's sentences in the field, and colours what is above the class.
 * @param {Sentence[]} sentences
 * @param {Level} classLevel
 * @returns {Placed[]}
 */
export function paint(sentences, classLevel) {
  let end = 0;
  const placed = sentences.map((sentence) => {
    const start = copy.data.indexOf(sentence.text, end);
    end = start + sentence.text.length;
    const letters = [...sentence.text];
    /** @param {number} place */
    const at = (place) => start + letters.slice(0, place).join("").length;
    return /** @type {Placed} */ ({ sentence, whole: [start, end], inField: (span) => span.map(at) });
  });
  for (const level of LEVELS) {
    const its = placed.filter(({ sentence }) => sentence.level === level && isAbove(level, classLevel));
    CSS.highlights.set(`adapt-${level}`, new Highlight(...its.map(({ whole }) => rangeOf(whole))));
  }
  const hard = placed.flatMap(({ sentence, inField }) =>
    hardItems(sentence, classLevel).flatMap(({ spans }) => spans.map(inField)),
  );
  CSS.highlights.set("adapt-hard", new Highlight(...hard.map(rangeOf)));
  return placed;
}

/** @param {Span} span */
export function rangeOf([start, end]) {
  const range = new Range();
  range.setStart(copy, start);
  range.setEnd(copy, end);
  return range;
}

/** @param {Span} span */
export function select(span) {
  field().focus({ preventScroll: true });
  field().setSelectionRange(...span);
  const { top, bottom } = rangeOf(span).getBoundingClientRect();
  if (top < innerHeight / 5 || bottom > innerHeight * 0.7) scrollBy(0, top - innerHeight / 3);
}

/**
 * Replaces `span` with `text`, as one step of the lesson's history.
 * @param {Span} span
 * @param {string} text
 */
export function replaceText([start, end], text) {
  field().focus({ preventScroll: true });
  field().setRangeText(text, start, end, "end");
  field().dispatchEvent(new Event("input"));
}
