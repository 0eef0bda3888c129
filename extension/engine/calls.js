/** Calls functions on another thread. Arguments and results are copied. */

/** @typedef {{postMessage(message: unknown): void, onmessage: ((event: MessageEvent) => unknown) | null}} Port */

/**
 * @param {Port} port
 * @param {Record<string, (...given: any[]) => unknown>} functions
 */
export function serve(port, functions) {
  port.onmessage = async ({ data: { id, name, given } }) => {
    try {
      port.postMessage({ id, result: await functions[name](...given) });
    } catch (error) {
      port.postMessage({ id, failure: String(error) });
    }
  };
}

/**
 * @param {Port} port
 * @param {AbortSignal} [ended] Fails the calls that are under way.
 * @returns {(name: string, ...given: unknown[]) => Promise<any>}
 */
export function callerOf(port, ended) {
  /** @type {Map<number, PromiseWithResolvers<unknown>>} */
  const pending = new Map();
  let lastId = 0;
  port.onmessage = ({ data: { id, result, failure } }) => {
    if (failure) pending.get(id)?.reject(new Error(failure));
    else pending.get(id)?.resolve(result);
    pending.delete(id);
  };
  ended?.addEventListener("abort", () => pending.forEach(({ reject }) => reject(ended.reason)));
  return async (name, ...given) => {
    ended?.throwIfAborted();
    const call = Promise.withResolvers();
    pending.set(++lastId, call);
    port.postMessage({ id: lastId, name, given });
    return call.promise;
  };
}
