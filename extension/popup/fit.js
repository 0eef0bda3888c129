/** "Does this suit me?" */

/** @import { Lang, Level } from "../shared/levels.js" */
/** @import { Fit } from "../shared/status.js" */
/** @import { State } from "./state.js" */
import { languageLabel, languageName, t } from "../shared/i18n.js";
import { saveLevel } from "../shared/learner.js";
import { isAbove } from "../shared/levels.js";
import { sendToTab } from "../shared/messages.js";
import { callServer } from "../shared/server.js";
import { fitHeading, knownShareOf } from "../shared/verdicts.js";
import { myLevelOptions } from "../ui/choices.js";
import { byId, report, showText } from "../ui/page.js";
import { subjectOf } from "./state.js";
import { mainText, readAttribute } from "./tab.js";
import { showWords } from "./words.js";

const SAMPLE_CHARACTERS = 60_000;
const SIMPLE_ENGLISH_LINK = 'a[href*="//simple.wikipedia.org/"]:is([hreflang], .interlanguage-link *)';

const levelField = byId("my-level", HTMLSelectElement);
levelField.append(...myLevelOptions());
/** While a level is being stored, redraws keep the user's choice in `levelField`. */
let pendingLevelCount = 0;

/**
 * @param {State} state
 * @returns {Promise<Fit | null>}
 */
export async function loadFit(state) {
  const { video, isVideo, summary, lang } = subjectOf(state);
  if (isVideo) return video?.fit ?? null;
  if (!summary || video) return null;
  const language = state.settings.siteLanguages[state.target.site ?? ""] ?? "auto";
  const blocks = await mainText(state, SAMPLE_CHARACTERS);
  // The verdict must suit the level that is shown. A short text's range is the server's to weigh.
  const textLevel = summary.thin ? null : summary.level;
  return callServer("/v1/fit", { json: { blocks, lang: language, lang_hint: lang, text_level: textLevel } });
}

/** @param {State} state */
export async function loadSimpleEnglish(state) {
  if (!subjectOf(state).summary) return null;
  const link = await readAttribute(state, SIMPLE_ENGLISH_LINK, "href");
  const url = URL.parse(link, "https://wikipedia.org");
  return url?.origin === "https://simple.wikipedia.org" ? url.href : null;
}

/**
 * @param {Fit} fit
 * @param {Lang} lang
 */
function headingOf(fit, lang) {
  if (fit.level === "own") return t("popupFitOwn", languageLabel(lang));
  return fitHeading(fit);
}

/**
 * @param {State} state
 * @param {Level | null} myLevel
 */
function offerSimpleEnglish(state, myLevel) {
  const { summary } = subjectOf(state);
  const link = byId("simple-english", HTMLAnchorElement);
  link.hidden = !(state.simpleEnglish && summary && myLevel && isAbove(summary.level, myLevel));
  link.href = state.simpleEnglish ?? "";
}

/**
 * @param {number} tabId
 * @param {1 | -1} direction
 */
async function step(tabId, direction) {
  const position = await sendToTab(tabId, "stepSentence", direction, { frameId: 0 });
  const text = position ? t("popupStepPosition", position.index + 1, position.count) : t("popupStepNone");
  showText("step-position", text);
}

/**
 * @param {State} state
 * @param {Lang} lang
 * @param {string} level
 */
async function storeLevel(state, lang, level) {
  pendingLevelCount += 1;
  try {
    await saveLevel(lang, level);
    state.levels = { ...state.levels, [lang]: level || null };
  } finally {
    pendingLevelCount -= 1;
    showFit(state);
  }
}

/** @param {State} state */
export function showFit(state) {
  const { fit, frames, target } = state;
  const { lang, isVideo } = subjectOf(state);
  byId("fit").hidden = !fit || !lang;
  if (!fit || !lang) return;
  const myLevel = fit.level === "own" ? null : fit.level;

  showText("fit-verdict", headingOf(fit, lang));
  showText("fit-share", knownShareOf(fit));
  showText("hardest-third", frames.get(0)?.hardestThirdOnly ? t("popupHardestThird") : "");
  offerSimpleEnglish(state, myLevel);
  showWords(myLevel ? fit.words : [], lang);

  showText("my-level-label", t("myLevelIn", languageName(lang)));
  if (pendingLevelCount === 0) levelField.value = state.levels?.[lang] ?? "";
  levelField.onchange = () => report("error", () => storeLevel(state, lang, levelField.value));

  byId("stepper").hidden = isVideo || !myLevel || !fit.one_unknown?.length;
  byId("step-back").onclick = () => step(target.tabId, -1);
  byId("step-on").onclick = () => step(target.tabId, 1);
}
