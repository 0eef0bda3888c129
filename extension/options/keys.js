import { element } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { byId } from "../ui/page.js";
import { openShortcutSettings, shortcutOf } from "../ui/shortcut.js";

export async function showKeys() {
  byId("change-keys").onclick = openShortcutSettings;
  const keys = [
    [t("commandToggleSite"), await shortcutOf("toggle-site")],
    [t("commandTogglePage"), await shortcutOf("toggle-page")],
    [t("keysSentence"), await shortcutOf("open-card")],
    [t("keysWord"), "↑ ↓ ← →"],
    [t("keysMark"), "Y U Z"],
    [t("keysSave"), "V P"],
    [t("keysVideo"), "G R H"],
    [t("keysTranscript"), "X"],
  ];
  for (const [action, chords] of keys) {
    const caps = chords
      ? chords.split(" ").map((chord) => element("kbd", {}, chord))
      : [t("optionsNoShortcut")];
    byId("keys").append(
      element("p", { className: "row" }, action, element("span", { className: "actions" }, ...caps)),
    );
  }
}
