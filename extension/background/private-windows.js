/** Keeps the text, titles and URLs of pages in private windows out of the learner's data. */

/** @import { ServerRequest } from "../shared/server.js" */
import { t } from "../shared/i18n.js";
import { ServerError } from "../shared/server-error.js";

/**
 * Returns `request` without the page data that its route would store, if `sender` is a page in a private
 * window. Throws for a correction, which cannot be stored without its sentence.
 * @param {ServerRequest} request
 * @param {chrome.runtime.MessageSender} sender
 * @returns {ServerRequest}
 */
export function removePrivatePageData(request, sender) {
  // The options page sends only what the user typed there, or what was stored already.
  if (!sender.tab?.incognito || sender.url?.startsWith(chrome.runtime.getURL(""))) return request;
  const [route] = request.path.split("?");
  const { lang, lemma, exact, saved, level } = Object(request.json);
  if (route === "/v1/learner/saved" && lemma) return { ...request, json: { lang, lemma, exact, saved } };
  if (route === "/v1/feedback" && level) {
    throw new ServerError({ code: "private_window", message: t("privateWindowCorrection") });
  }
  return request;
}
