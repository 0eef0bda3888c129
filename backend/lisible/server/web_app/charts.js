/** @import { Level } from "./shared.js" */
/** @import { Film, WordEntry } from "./types.js" */
import { box, clock } from "./parts.js";
import { element, levelName, LEVELS, number, percent, t, tinted } from "./shared.js";

/**
 * @param {Level} level
 * @param {number} height From 0 to 1.
 */
function bar(level, height) {
  const node = tinted(box("bar"), level);
  node.style.height = `${100 * height}%`;
  return node;
}

/** @param {Record<Level, number>} shares */
export function shareChart(shares) {
  const tallest = Math.max(...Object.values(shares)) || 1;
  const columns = LEVELS.map((level) => {
    const track = box(
      "track",
      element("small", {}, percent(shares[level])),
      bar(level, shares[level] / tallest),
    );
    return element("li", { title: levelName(level) }, track, element("b", {}, level));
  });
  return element("ol", { className: "chart" }, ...columns);
}

/**
 * @param {Film} film
 * @param {(milliseconds: number) => void} onPick
 */
export function timeline({ timeline: stretches, duration_ms }, onPick) {
  const bars = stretches.map(({ start_ms, level, score }) => {
    if (!level || !score) return element("span");
    const label = `${clock(start_ms)} – ${level}`;
    const properties = { title: label, ariaLabel: label, onclick: () => onPick(start_ms) };
    return element("button", properties, bar(level, score / LEVELS.length));
  });
  const times = [0, duration_ms / 2, duration_ms].map((time) => element("small", {}, clock(time)));
  return box("", box("stretches", ...bars), box("row", ...times));
}

/**
 * The commonest words are the largest, and sit in the middle.
 * @param {WordEntry[]} words Commonest first.
 * @param {string} lang
 */
export function wordCloud(words, lang) {
  const cloud = element("ul", { className: "words", lang });
  const most = Math.max(3, words[0]?.count ?? 0);
  for (const [rank, { lemma, level, count }] of words.entries()) {
    const title = t("appWordTitle", level, number(count));
    const item = tinted(element("li", { title }, lemma), level);
    item.style.fontSize = `${0.9 + 1.5 * Math.sqrt((count - 1) / (most - 1))}em`;
    if (rank % 2) cloud.append(item);
    else cloud.prepend(item);
  }
  return cloud;
}
