/** @import { Draw } from "./drawing.js" */
import { draw } from "./drawing.js";
import { box, button } from "./parts.js";
import { explain } from "./server.js";
import { byId, element, t } from "./shared.js";

/** @typedef {{signal: AbortSignal, onProgress: (share: number) => void}} Job */

/** @type {Map<string, AbortController>} */
const running = new Map();

/**
 * Runs a view's one job, in place of any earlier one, and shows its progress or why it failed.
 * @param {string} view
 * @param {(job: Job) => Promise<Draw | void>} work It may give a notice to show when it is done.
 */
export async function runJob(view, work) {
  running.get(view)?.abort();
  const controller = new AbortController();
  running.set(view, controller);
  const status = `${view}-status`;
  const bar = element("progress");
  draw(status, () => {
    bar.ariaLabel = t("appWorking");
    const stop = button(t("appStop"), () => controller.abort());
    return [box("card working", t("appWorking"), bar, stop)];
  });
  const notice = await work({ signal: controller.signal, onProgress: (share) => (bar.value = share) }).catch(
    (error) => (controller.signal.aborted ? undefined : () => explain(error)),
  );
  if (running.get(view) !== controller) return;
  if (!notice) return draw(status);
  draw(status, () => {
    const close = button(t("appClose"), () => draw(status), "quiet");
    return [box("notice", ...notice(), close)];
  });
  byId(status).scrollIntoView({ block: "nearest" });
}
