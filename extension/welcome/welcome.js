/** @import { Lang, Level } from "../shared/levels.js" */
import { element } from "../shared/dom.js";
import { interfaceLanguage, languageLabel, t } from "../shared/i18n.js";
import { LANGUAGES, levelName, LEVELS } from "../shared/levels.js";
import { callServer } from "../shared/server.js";
import { readSettings } from "../shared/settings.js";
import { byId, preparePage, showText, tinted } from "../ui/page.js";
import { connectedText, watchServer } from "../ui/server-notice.js";
import { openShortcutSettings, shortcutOf } from "../ui/shortcut.js";
import { offerDictionary } from "./dictionary.js";
import { SAMPLES } from "./samples.js";

const COMMANDS = /** @type {const} */ ([
  ["toggle-site", "commandToggleSite"],
  ["toggle-page", "commandTogglePage"],
  ["open-card", "commandOpenCard"],
]);

const languageField = byId("sample-language", HTMLSelectElement);

/**
 * @param {string} text
 * @param {Level} level
 */
function colouredSentence(text, level) {
  return tinted(element("span", { title: `${level} – ${levelName(level)}` }, text), level);
}

async function showSample() {
  const lang = /** @type {Lang} */ (languageField.value);
  const text = SAMPLES[lang];
  const inBrowser = (await readSettings()).runsIn === "browser";
  Object.assign(byId("sample"), { lang }).replaceChildren(text);
  showText("sample-note", t(inBrowser ? "engineStarting" : "welcomeSampleWaiting"));
  offerDictionary(lang);
  const reply = await callServer("/v1/text", { json: { blocks: [text], lang } }).catch(() => null);
  if (!reply || lang !== languageField.value) return;
  /** @type {{start: number, end: number, level: Level}[]} */
  const sentences = reply.blocks[0].sentences;
  const parts = sentences.flatMap(({ start, end, level }) => [
    colouredSentence(text.slice(start, end), level),
    " ",
  ]);
  byId("sample").replaceChildren(...parts);
  showText("sample-note", t("welcomeSampleRated"));
}

async function showKeys() {
  const rows = COMMANDS.map(async ([command, description]) => {
    const keys = await shortcutOf(command);
    const cap = keys ? element("kbd", {}, keys) : t("optionsNoShortcut");
    return element("p", { className: "row" }, element("span", {}, t(description)), cap);
  });
  byId("keys").replaceChildren(...(await Promise.all(rows)));
}

preparePage();
byId("legend").append(
  ...LEVELS.map((level) => tinted(element("li", {}, element("strong", {}, level), levelName(level)), level)),
);
languageField.append(...LANGUAGES.map((lang) => new Option(languageLabel(lang), lang)));
languageField.value = interfaceLanguage() === "fr" ? "en" : "fr";
languageField.onchange = showSample;
byId("options").onclick = () => chrome.runtime.openOptionsPage();
byId("add-dictionary").onclick = () =>
  chrome.tabs.create({ url: "/extension/options/options.html#dictionaries" });
byId("change-keys").onclick = openShortcutSettings;
watchServer(byId("server"), async (health) => {
  const inBrowser = (await readSettings()).runsIn === "browser";
  byId("server-title").hidden = inBrowser;
  byId("server-users").hidden = !inBrowser;
  showText("connected", await connectedText(health));
  showSample();
});
addEventListener("focus", showKeys);
showKeys();
