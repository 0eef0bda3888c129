/** @import { State } from "./state.js" */
import { languageName, t } from "../shared/i18n.js";
import { callServer } from "../shared/server.js";
import { byId, showText } from "../ui/page.js";
import { subjectOf } from "./state.js";
import { mainText, readAttribute } from "./tab.js";

/** @typedef {{fk_score_proxy: number, lang: string | null, measured: boolean}} Readability */

const SAMPLE_CHARACTERS = 8000;
/** The end of university: more years of school than this would mean nothing. */
const LAST_GRADE = 18;

/**
 * A grade for a page that has no level, since it is neither French nor English.
 * @param {State} state
 * @returns {Promise<Readability | "needs_server" | null>}
 */
export async function loadReadability(state) {
  const { page, summary, video } = subjectOf(state);
  if (!page || summary || video) return null;
  const text = (await mainText(state, SAMPLE_CHARACTERS)).join("\n\n");
  const declared = await readAttribute(state, "html", "lang");
  // Many pages declare English by mistake; this one has been found not to be.
  const lang = /^(en|fr)\b/i.test(declared) ? "" : declared;
  if (!text) return null;
  return callServer("/v1/readability", { json: { text, lang: lang || "auto" } }).catch(({ code }) =>
    code === "needs_server" ? code : null,
  );
}

/** @param {State} state */
export function showReadability({ readability }) {
  const hasGrade = readability && readability !== "needs_server";
  byId("readability").hidden = !hasGrade;
  if (!hasGrade) return;
  const { fk_score_proxy, lang, measured } = readability;
  const years = Math.max(1, Math.round(fk_score_proxy));
  const grade = years > LAST_GRADE ? `${LAST_GRADE}+` : String(years);
  showText("grade", grade);
  showText("grade-name", t("popupGrade", grade));
  showText("grade-subject", lang ? t("popupPageIn", languageName(lang)) : "");
  showText("grade-rough", measured ? "" : t("popupGradeRough"));
}
