import { IS_FIREFOX } from "../shared/browser.js";

/**
 * The keys that the user has given to a command of the manifest, or "" for none.
 * @param {"toggle-site" | "toggle-page" | "open-card"} name
 */
export async function shortcutOf(name) {
  const commands = await chrome.commands.getAll();
  return commands.find((command) => command.name === name)?.shortcut ?? "";
}

/** Opens the browser's own page for changing those keys. */
export function openShortcutSettings() {
  // @ts-expect-error Only Firefox has this.
  if (IS_FIREFOX) chrome.commands.openShortcutSettings();
  else chrome.tabs.create({ url: "chrome://extensions/shortcuts" });
}
