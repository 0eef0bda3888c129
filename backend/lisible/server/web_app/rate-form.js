import { keepDraft, keptDraft } from "./draft.js";
import { draw } from "./drawing.js";
import { acceptDrops } from "./dropping.js";
import { chosenOptions, OPTIONS, rate, rateAgain, rateFiles } from "./rate.js";
import { byId, languageLabel, LANGUAGES, t } from "./shared.js";

const textBox = () => byId("text", HTMLTextAreaElement);

/** What Lisible itself last put in the box, and so may replace. */
let offered = "";
/** The text whose report is on show, if that is not a file's. */
let rated = "";

function remember() {
  const text = textBox().value;
  keepDraft("draft", { text, isRated: text !== "" && text === rated, options: chosenOptions() });
}

/**
 * Rates a text, and shows it in the box unless that holds the user's own.
 * @param {string} text
 * @param {string} [title]
 */
export function rateText(text, title) {
  const box = textBox();
  if (!box.value.trim() || box.value === offered) {
    box.value = text;
    offered = box.value;
  }
  rated = text;
  remember();
  location.hash = "rate";
  rate({ body: text, query: {}, title });
}

/** @param {Map<string, File>} files */
function takeFiles(files) {
  rated = "";
  remember();
  location.hash = "rate";
  rateFiles(files);
}

function restore() {
  const draft = keptDraft("draft");
  if (!draft) return;
  textBox().value = draft.text;
  for (const id of OPTIONS) byId(id, HTMLSelectElement).value = draft.options[id];
  if (draft.text === t("appExampleText")) offered = draft.text;
  if (!draft.isRated) return;
  rated = draft.text;
  rate({ body: rated, query: {} });
}

export function startRating() {
  const text = textBox();
  draw("lang", () => [
    new Option(t("appFindLanguage"), "auto"),
    ...LANGUAGES.map((lang) => new Option(languageLabel(lang), lang)),
  ]);
  byId("rate-form").onsubmit = (event) => {
    event.preventDefault();
    rateText(text.value);
  };
  text.oninput = remember;
  text.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) rateText(text.value);
  };
  byId("example").onclick = () => rateText(t("appExampleText"), t("appExampleTitle"));
  for (const id of OPTIONS) {
    byId(id).onchange = () => {
      remember();
      rateAgain();
    };
  }
  for (const id of ["files", "folder"]) {
    const input = byId(id, HTMLInputElement);
    byId(`choose-${id}`).onclick = () => input.click();
    input.onchange = () => {
      const files = [...(input.files ?? [])];
      if (files.length) takeFiles(new Map(files.map((file) => [file.webkitRelativePath || file.name, file])));
      input.value = "";
    };
  }
  acceptDrops(takeFiles);
  restore();
}
