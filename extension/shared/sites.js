export const YOUTUBE = "https://www.youtube.com";
const YOUTUBE_ORIGINS = [YOUTUBE, "https://m.youtube.com", "https://www.youtube-nocookie.com"];

/**
 * The key of the switch that governs an address, or null where no switch can.
 * @param {string | undefined} address
 */
export function siteOf(address) {
  const origin = URL.parse(address ?? "")?.origin;
  if (!origin?.startsWith("http")) return null;
  return YOUTUBE_ORIGINS.includes(origin) ? YOUTUBE : origin;
}

/**
 * The origins that a site's switch governs.
 * @param {string} site
 */
export function originsOf(site) {
  return site === YOUTUBE ? YOUTUBE_ORIGINS : [site];
}

/**
 * The pattern for an origin's host. It leaves the port out, since Firefox refuses one.
 * @param {string} origin
 */
export function hostPattern(origin) {
  const { protocol, hostname } = new URL(origin);
  return `${protocol}//${hostname}/*`;
}

/**
 * The permission that a site needs before it can be on.
 * @param {string} site
 */
export function permissionFor(site) {
  return { origins: originsOf(site).map(hostPattern) };
}

/** The site of the frame that runs this. A frame without an address takes that of its parents. */
export function frameSite() {
  const candidates = [location.href, window.origin, ...(location.ancestorOrigins ?? [])];
  return candidates.map(siteOf).find(Boolean) ?? null;
}

/**
 * A site as the user knows it: "lemonde.fr".
 * @param {string} site
 */
export function siteName(site) {
  return site.replace(/^https:\/\/(www\.)?/, "");
}

/** What the browser must allow before the engine can fetch a dictionary. */
export const DICTIONARY_PERMISSION = { origins: ["https://download.wikdict.com/*"] };
