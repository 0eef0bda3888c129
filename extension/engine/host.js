/** Starts the engine's two workers at the first request, and ends them when they have been idle. */

import { callerOf, serve } from "./calls.js";
import { commitFallbackFiles, readFallbackFiles } from "./fallback-storage.js";

/**
 * Messages carry only text, so a file travels as a `blob:` address.
 * @typedef {{method: string, path: string, text?: string, blob?: string}} EngineRequest
 * @typedef {{status: number, type: string, text?: string, blob?: string, storageFailure?: string}} EngineAnswer
 *   `storageFailure` replaces the body if the learner's data could not be used. The engine still runs.
 * @typedef {EngineAnswer | {failure: string}} EngineReply
 */

const IDLE_MS = 180_000;

class Engine {
  #ending = new AbortController();
  #call;
  #underWay = 0;
  #lastTurn = 0;
  #idleTimer = 0;
  ended = this.#ending.signal;

  constructor() {
    const [python, networks] = ["python-worker.js", "network-worker.js"].map((name) => this.#spawn(name));
    const { port1, port2 } = new MessageChannel();
    const fallback = new MessageChannel();
    serve(fallback.port1, { readFallbackFiles, commitFallbackFiles });
    python.postMessage({ networks: port1, fallback: fallback.port2 }, [port1, fallback.port2]);
    networks.postMessage(port2, [port2]);
    this.#call = callerOf(python, this.ended);
  }

  /** @param {string} name */
  #spawn(name) {
    const worker = new Worker(new URL(name, import.meta.url), { type: "module" });
    worker.onerror = (event) => this.#ending.abort(new Error(event.message ?? name));
    this.ended.addEventListener("abort", () => worker.terminate());
    return worker;
  }

  /**
   * @param {EngineRequest} request
   * @returns {Promise<EngineReply>}
   */
  async answer(request) {
    clearTimeout(this.#idleTimer);
    this.#underWay += 1;
    this.#lastTurn += 1;
    try {
      return await this.#call("answer", request);
    } catch (error) {
      // Memory may be ahead of what is stored, so the next request starts again from the store.
      this.#ending.abort(error);
      return { failure: error instanceof Error ? error.message : String(error) };
    } finally {
      this.#underWay -= 1;
      if (this.#underWay === 0) this.#idleTimer = setTimeout(() => this.#endIfIdle(), IDLE_MS);
    }
  }

  async #endIfIdle() {
    const turn = this.#lastTurn;
    await this.#call("finishJobs").catch(() => {});
    if (turn === this.#lastTurn) this.#ending.abort();
  }
}

/**
 * @param {(ended: AbortSignal) => void} onStart
 * @returns {(request: EngineRequest) => Promise<EngineReply>}
 */
export function engineOnDemand(onStart) {
  /** @type {Engine | undefined} */
  let engine;
  return (request) => {
    if (!engine || engine.ended.aborted) {
      engine = new Engine();
      onStart(engine.ended);
    }
    return engine.answer(request);
  };
}
