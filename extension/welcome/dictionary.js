/** @import { Lang } from "../shared/levels.js" */
import { installDictionary, offeredDictionary } from "../shared/dictionary-offer.js";
import { languageName, percent, t } from "../shared/i18n.js";
import { allowDownloads } from "../ui/downloads.js";
import { byId, report, showText } from "../ui/page.js";

const NOTE = "dictionary-note";

const button = byId("get-dictionary", HTMLButtonElement);

/** @type {Lang | undefined} */
let wanted;

/** @param {string} pair */
async function download(pair) {
  await allowDownloads();
  await installDictionary(pair, (share) => showText(NOTE, t("optionsDownloading", percent(share))));
  button.hidden = true;
  return t("welcomeDictionaryAdded");
}

/** @param {Lang} lang The language that is being learnt. */
export async function offerDictionary(lang) {
  wanted = lang;
  const pair = await offeredDictionary(lang);
  if (lang !== wanted) return;
  button.hidden = !pair;
  if (!pair) return;
  button.textContent = t("welcomeGetDictionary", ...pair.split("-").map(languageName));
  button.onclick = async () => {
    button.disabled = true;
    await report(NOTE, () => download(pair));
    button.disabled = false;
  };
}
