/** @import { Level } from "./shared.js" */
import { element, interfaceLanguage, levelName, t, tinted } from "./shared.js";

/** @typedef {Node | string} Child */

/**
 * @param {string} className
 * @param {...Child} children
 */
export function box(className, ...children) {
  return element("div", { className }, ...children);
}

/**
 * @param {string} name Its class, and with a capital the key of its heading.
 * @param {...Child} children
 */
export function card(name, ...children) {
  const heading = element("h3", {}, t(`app${name[0].toUpperCase()}${name.slice(1)}`));
  return element("section", { className: `card stack ${name}` }, heading, ...children);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function button(label, onclick, className = "") {
  return element("button", { type: "button", onclick, className }, label);
}

/**
 * A control needs an id to keep the focus when it is drawn again.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {Kind} node
 */
export function withId(id, node) {
  return Object.assign(node, { id });
}

/** @param {HTMLElement[]} items */
export function list(items) {
  return element("ul", { className: "list" }, ...items);
}

/**
 * A text that the server gives in each interface language.
 * @param {Record<string, string>} texts
 */
export function worded(texts) {
  return texts[interfaceLanguage()] ?? texts.en;
}

/** @param {string} text */
export function note(text) {
  return element("p", { className: "muted" }, text);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 * @param {string} value
 * @param {(value: string) => unknown} onChoose
 */
export function choice(id, label, options, value, onChoose) {
  const select = element("select", { id, onchange: () => onChoose(select.value) }, ...options);
  select.value = value;
  return element("label", { className: "choice" }, label, select);
}

/**
 * @param {string} href
 * @param {string} text
 */
export function outsideLink(href, text) {
  return element("a", { href, target: "_blank", rel: "noreferrer" }, text);
}

/**
 * The large badge that opens a result.
 * @param {string} figure
 * @param {string} caption
 */
export function badge(figure, caption) {
  return box("badge", element("strong", {}, figure), element("span", {}, caption));
}

/** @param {Level} level */
export function levelBadge(level) {
  return tinted(badge(level, levelName(level)), level);
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function decimal(value, options) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(interfaceLanguage(), { ...digits, ...options });
}

/**
 * Cut towards its level, so that 3.49 does not show as 3.5 beside B1.
 * @param {number} score
 */
export function levelScore(score) {
  return decimal(Math.min(score, Math.round(score) + 0.4));
}

/** @param {number} milliseconds */
export function clock(milliseconds) {
  return new Date(milliseconds)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:|^0/, "");
}
