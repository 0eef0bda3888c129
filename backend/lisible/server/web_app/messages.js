const CHOICE_KEY = "interfaceLanguage";

let lang = (localStorage.getItem(CHOICE_KEY) ?? navigator.language).startsWith("fr") ? "fr" : "en";
/** @type {Record<string, Record<string, {message: string}>>} */
const messages = {};

/** The web app's text is in the extension's _locales. This gives the page the one API that reads it. */
export async function loadMessages() {
  // Both at once, so that the language can be switched while the server is down.
  for (const code of ["en", "fr"])
    messages[code] = await (await fetch(`/_locales/${code}/messages.json`)).json();
  Object.assign(globalThis, { chrome: { i18n: { getMessage } } });
}

/**
 * @param {string} key
 * @param {string[]} substitutions
 */
function getMessage(key, substitutions) {
  const message = messages[lang][key]?.message ?? "";
  return message.replace(/\$(\d)/g, (_, place) => substitutions[place - 1]);
}

export function switchLanguage() {
  lang = lang === "fr" ? "en" : "fr";
  localStorage.setItem(CHOICE_KEY, lang);
}
