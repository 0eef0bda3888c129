/** Chrome's background cannot start workers, so this hidden document holds the engine. */

import { listen } from "../shared/messages.js";
import { engineOnDemand } from "./host.js";

/** Long enough for the last replies to leave. */
const CLOSING_MS = 1000;

let closing = 0;

listen(
  "hostedEngine",
  engineOnDemand((ended) => {
    clearTimeout(closing);
    ended.addEventListener("abort", () => (closing = setTimeout(() => window.close(), CLOSING_MS)));
  }),
);
