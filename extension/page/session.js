/** All that runs in a frame between turning it on and turning it off. */

import { onDemand } from "../reading/pace.js";
import { rateText, ratingOptions } from "../reading/ratings.js";
import { readLevelsPatiently } from "../shared/learner.js";
import { listen } from "../shared/messages.js";
import { callServer } from "../shared/server.js";
import { onSettingsChange, readSettings } from "../shared/settings.js";
import { publishStatus } from "../shared/status.js";
import { Colouring } from "./colouring.js";

/** @import { WholeText } from "../reading/lens.js" */
/** @import { Settings } from "../shared/settings.js" */

/** @type {(keyof Settings)[]} */
const FOLLOWED = ["hiddenLevels", "view", "siteLanguages", "scale", "learnerRevision", "port"];

/** @param {AbortSignal} signal */
export async function colourPage(signal) {
  let settings = await readSettings();
  if (signal.aborted) return;
  /** @type {WholeText | null} */
  let text = null;
  const isTop = window === window.top;
  const options = () => ratingOptions(settings);
  const colouring = new Colouring(options, signal);

  // Each module takes a millisecond or two, so these load while the text is being found and rated.
  // Many frames have no text, and never need them.
  if (!isTop) await colouring.textFound;
  const [{ Display }, { Lens }, { setAdjacentBlockLoader }, firstLevels] = await Promise.all([
    import("../reading/display.js"),
    import("../reading/lens.js"),
    import("../reading/card/targets.js"),
    readLevelsPatiently(signal),
  ]);
  if (signal.aborted) return;
  let levels = firstLevels;
  const makeLens = () => new Lens({ levels, view: settings.view, hiddenLevels: settings.hiddenLevels, text });

  const display = new Display(makeLens(), signal);
  /** @type {import("./page-level.js").PageLevel | undefined} */
  let pageLevel;
  /** @type {import("./stepper.js").Stepper | undefined} */
  let stepper;
  colouring.showTo({
    display,
    onChanged() {
      pageLevel?.noteChange();
      stepper?.forget();
    },
    onRestyled: () => pageLevel?.noteChange(),
    onSettled: () => (isTop || display.lens.needsText) && checkPageLevel(),
  });

  setAdjacentBlockLoader((block, direction) => colouring.showAdjacentBlock(block, direction), signal);

  async function checkPageLevel() {
    const { PageLevel } = await import("./page-level.js");
    (pageLevel ??= new PageLevel(options, takePageRating, signal)).check();
  }

  /** @param {1 | -1} direction */
  async function step(direction) {
    const { Stepper } = await import("./stepper.js");
    stepper ??= new Stepper(display.card, async (texts) => {
      const { blocks } = await rateText(texts, options(), signal);
      return blocks.map((rating) => display.lens.relevant(rating));
    });
    return stepper.step(direction);
  }

  /** @param {WholeText | null} rating */
  function takePageRating(rating) {
    text = rating;
    stepper?.forget();
    if (isTop) publishStatus({ page: rating && { summary: rating.summary, lang: rating.lang } });
    if (display.lens.needsText) changeLens();
  }

  function changeLens() {
    display.lens = makeLens();
    if (isTop) publishStatus({ hardestThirdOnly: display.lens.hardestThirdOnly });
    colouring.repaint();
  }

  async function followSettings() {
    const before = settings;
    settings = await readSettings();
    if (FOLLOWED.every((key) => JSON.stringify(settings[key]) === JSON.stringify(before[key]))) return;
    if (ratingInputs(settings) !== ratingInputs(before)) {
      levels = await readLevelsPatiently(signal);
      signal.throwIfAborted();
      pageLevel?.forget();
      stepper?.forget();
      colouring.forgetRatings();
    }
    changeLens();
  }

  const followSoon = onDemand(followSettings, 0, signal);
  onSettingsChange(FOLLOWED, followSoon, signal);
  // They may have changed while we waited for the server or the engine.
  followSoon();
  if (!isTop) return;
  listen("stepSentence", step, signal);
  // The user may come back from choosing another model. The reply tells the background, which tells us.
  addEventListener("focus", () => callServer("/v1/health").catch(() => {}), { signal });
}

/**
 * All that the server's answers depend on, in a form that can be compared.
 * @param {Settings} settings
 */
function ratingInputs(settings) {
  return JSON.stringify([ratingOptions(settings), settings.learnerRevision, settings.port]);
}
