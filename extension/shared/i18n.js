/**
 * Interface text from _locales.
 * @param {string} key
 * @param {...(string | number)} substitutions
 */
export function t(key, ...substitutions) {
  return chrome.i18n.getMessage(key, substitutions.map(String));
}

/** The language that the interface is really shown in: English where we lack the browser's. */
export function interfaceLanguage() {
  return t("interfaceLanguage");
}

/** @param {string} code */
export function languageName(code) {
  return new Intl.DisplayNames(interfaceLanguage(), { type: "language" }).of(code) ?? code;
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return share.toLocaleString(interfaceLanguage(), { style: "percent" });
}

/**
 * A language's name where it stands alone, with the capital that French otherwise leaves out.
 * @param {string} code
 */
export function languageLabel(code) {
  return languageName(code).replace(/^./u, (letter) => letter.toUpperCase());
}

/** @param {number} value */
export function number(value) {
  return value.toLocaleString(interfaceLanguage());
}
