/** The page script. What the popup and the context menu ask for works on a site that is off, too. */

import { whileOn } from "../shared/activation.js";
import { listen } from "../shared/messages.js";
import { colourPage } from "./session.js";

whileOn(colourPage);
listen("mainText", async (characters) => {
  const { readMainText } = await import("./find/main-text.js");
  return (await readMainText(characters)).map(({ text }) => text);
});
listen("rateSelection", async (text) => {
  const { showSelectionRating } = await import("./selection.js");
  await showSelectionRating(text);
  return true;
});
listen("rateFrameSelection", async ({ text, frameUrl }) => {
  const { showFrameSelectionRating } = await import("./selection.js");
  return showFrameSelectionRating(text, frameUrl);
});
