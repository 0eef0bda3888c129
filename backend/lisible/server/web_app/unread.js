/** @import { Unread } from "./types.js" */
import { languageName, number, t } from "./shared.js";

const PAGES_LISTED = 12;

/**
 * What the level of a file does not take into account.
 * @param {Unread} unread
 */
export function describeUnread({ code, message, count, total, pages, lang }) {
  const listed = pages.slice(0, PAGES_LISTED).join(", ") + (pages.length > PAGES_LISTED ? "…" : "");
  const language = lang && lang !== "und" ? languageName(lang) : t("appUnknownLanguage");
  return t(`appUnread_${code}`, number(count), number(total), pages.length ? listed : language) || message;
}
