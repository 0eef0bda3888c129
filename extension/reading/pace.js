/** Keeps our work in tasks too short for the page to feel. */

const SLICE_MS = 6;
let sliceEnd = 0;

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Lets what is waiting run first. A timer would do, but a chain of them waits 4 ms at each link. */
function nextTask() {
  return /** @type {any} */ (window).scheduler.postTask(() => {});
}

/** Await this in every long loop: it gives way to the page once the slice of time is spent. */
export async function pace() {
  if (performance.now() < sliceEnd) return;
  await nextTask();
  sliceEnd = performance.now() + SLICE_MS;
}

/** Our modules may be ready before the page's text is. */
export async function whenParsed() {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}

/** Just after a frame, styles and boxes can be read without forcing a layout. */
export async function afterFrame() {
  if (!document.hidden) await Promise.race([new Promise(requestAnimationFrame.bind(window)), sleep(500)]);
  await nextTask();
}

/**
 * Gives a function that asks for a run of the job. Runs never overlap, and all the requests made
 * during one run, or the rest after it, share the next.
 * @param {() => unknown} job
 * @param {number} restMs
 * @param {AbortSignal} signal
 * @returns {() => void}
 */
export function onDemand(job, restMs, signal) {
  let isWanted = false;
  let isRunning = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      await nextTask();
      while (isWanted && !signal.aborted) {
        isWanted = false;
        await job();
        await (restMs > 0 ? sleep(restMs) : nextTask());
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      isRunning = false;
    }
  };
}
