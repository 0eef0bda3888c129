/** @import { Level, Summary } from "../shared/levels.js" */
/** @import { State } from "./state.js" */
import { element } from "../shared/dom.js";
import { languageName, percent, t } from "../shared/i18n.js";
import { levelName, LEVELS } from "../shared/levels.js";
import { saveSettings } from "../shared/settings.js";
import { causeOf, rangeOf } from "../shared/verdicts.js";
import { byId, showText, tinted } from "../ui/page.js";
import { subjectOf } from "./state.js";

const LABELLED_SHARE = 0.08;
const VIDEO_MESSAGES = {
  waiting: "popupVideoWaiting",
  rated: "",
  live: "popupVideoLive",
  "no-captions": "popupVideoNoCaptions",
  unreadable: "popupVideoUnreadable",
};

/**
 * Shows the new state of `button` at once, and stores the states of all the level buttons.
 * @param {HTMLButtonElement} button
 */
function switchLevel(button) {
  button.ariaPressed = String(button.ariaPressed === "false");
  const hiddenSwitches = levelSwitches.filter((levelSwitch) => levelSwitch.button.ariaPressed === "false");
  saveSettings({ hiddenLevels: hiddenSwitches.map(({ level }) => level) });
}

const levelSwitches = LEVELS.map((level) => {
  const share = element("span");
  const button = element(
    "button",
    {
      title: t("popupLevelSwitch", level, levelName(level)),
      value: level,
    },
    element("strong", {}, level),
    share,
  );
  button.onclick = () => switchLevel(button);
  byId("levels").append(tinted(button, level));
  return { level, button, share };
});

/** @param {Summary["shares"]} shares */
function showBar(shares) {
  const present = LEVELS.filter((level) => shares[level] > 0);
  const describe = (/** @type {Level} */ level) => `${level} ${percent(shares[level])}`;
  const segments = present.map((level) => {
    const segment = element("span", { title: describe(level) }, shares[level] >= LABELLED_SHARE ? level : "");
    segment.style.flexGrow = String(100 * shares[level]);
    return tinted(segment, level);
  });
  byId("bar").replaceChildren(...segments);
  byId("bar").ariaLabel = present.map(describe).join(", ");
}

/** @param {State} state */
function messageFor(state) {
  const { on, video, page, summary } = subjectOf(state);
  if (state.health === null || !state.target.readable) return "";
  if (!on) return t(state.siteOn ? "popupWorking" : "popupOff");
  if (video && VIDEO_MESSAGES[video.state]) return t(VIDEO_MESSAGES[video.state]);
  if (state.readability === "needs_server") return t("popupGradeNeedsServer");
  if (summary || state.readability) return "";
  return t(page ? "popupNothingRated" : "popupWorking");
}

/** @param {State} state */
function describeSubject(state) {
  const { video, isVideo, lang } = subjectOf(state);
  const name = lang ? t(isVideo ? "popupVideoIn" : "popupPageIn", languageName(lang)) : "";
  const pace = isVideo && video?.wordsPerMinute ? t("popupPace", Math.round(video.wordsPerMinute)) : "";
  return [name, pace].filter(Boolean).join(" · ");
}

/** @param {State} state */
function modelName(state) {
  const { lang } = subjectOf(state);
  const models = state.health?.models?.filter((model) => model.lang === lang) ?? [];
  return (models.find((model) => model.scale === state.settings.scale) ?? models[0])?.name;
}

/** @param {State} state */
export function showRating(state) {
  const { summary, isVideo } = subjectOf(state);
  const model = modelName(state);
  showText("message", messageFor(state));
  showText("model", summary && model ? t("popupModel", model) : "");
  showText("bar-note", summary ? t("popupHideLevel") : "");
  byId("rating").hidden = byId("levels").hidden = !summary;
  if (!summary) return;

  tinted(byId("level"), summary.level).textContent = summary.level;
  showText("level-name", levelName(summary.level));
  showText("subject", describeSubject(state));
  const reasons = [rangeOf(summary), causeOf(summary)].filter(Boolean).map((reason) => `${reason}.`);
  showText("reason", reasons.join(" ") || t(isVideo ? "popupBarNoteVideo" : "popupBarNote"));
  showBar(summary.shares);
  for (const { level, button, share } of levelSwitches) {
    button.ariaPressed = String(!state.settings.hiddenLevels.includes(level));
    share.textContent = percent(summary.shares[level] ?? 0);
  }
}
