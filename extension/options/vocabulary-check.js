/** @import { Lang, Level } from "../shared/levels.js" */
import { languageName, t } from "../shared/i18n.js";
import { saveLevel } from "../shared/learner.js";
import { levelName } from "../shared/levels.js";
import { callServer } from "../shared/server.js";
import { byId, report, showText, tinted } from "../ui/page.js";

const dialog = byId("check", HTMLDialogElement);

/**
 * @param {Lang} lang
 * @param {{level: Level, reliable: boolean}} result
 */
function showResult(lang, { level, reliable }) {
  byId("check-question").hidden = true;
  byId("check-result").hidden = false;
  tinted(byId("check-level"), level).textContent = `${level} – ${levelName(level)}`;
  showText("check-caveat", t(reliable ? "checkRough" : "checkUnreliable"));
  byId("check-keep").onclick = ({ detail: clickCount }) => {
    if (clickCount <= 1) report("check-note", () => saveLevel(lang, level).then(() => dialog.close()));
  };
  // Focus on the button would let one extra Enter, meant for the last word, replace the learner's level.
  byId("check-result").focus();
}

/**
 * @param {Lang} lang
 * @param {string[]} words
 */
function ask(lang, words) {
  /** @type {boolean[]} */
  const answers = [];
  const showWord = () => {
    Object.assign(byId("check-word"), { lang, textContent: words[answers.length] });
    Object.assign(byId("check-progress"), { max: words.length, value: answers.length });
  };
  const submit = async () => {
    const known = words.filter((_, index) => answers[index]);
    const unknown = words.filter((_, index) => !answers[index]);
    showResult(lang, await callServer("/v1/learner/check", { json: { lang, known, unknown } }));
  };
  /** @param {boolean} knows After a failure at the end, answering again sends the answers again. */
  const answer = (knows) => {
    if (answers.length < words.length) answers.push(knows);
    if (answers.length < words.length) showWord();
    else report("check-note", submit);
  };
  byId("check-yes").onclick = () => answer(true);
  byId("check-no").onclick = () => answer(false);
  dialog.onkeydown = ({ key, repeat }) => {
    if (repeat || byId("check-question").hidden) return;
    if (key === "ArrowRight" || key === "ArrowLeft") answer(key === "ArrowRight");
    if (key === "Backspace") {
      answers.pop();
      showWord();
    }
  };
  showWord();
}

/** @param {Lang} lang */
export async function startCheck(lang) {
  const { words } = await callServer(`/v1/learner/check?lang=${lang}`);
  showText("check-title", t("checkTitle", languageName(lang)));
  showText("check-note", "");
  byId("check-question").hidden = false;
  byId("check-result").hidden = true;
  ask(lang, words);
  dialog.showModal();
}
