/**
 * Fetches a dictionary for Python, which reads it part by part.
 * @param {string} address
 * @param {number} patienceSeconds How long the other side may be silent.
 */
export async function download(address, patienceSeconds) {
  const request = new AbortController();
  /**
   * @template Result
   * @param {Promise<Result>} waiting
   */
  const unlessSilent = (waiting) => {
    const timer = setTimeout(() => request.abort(), 1000 * patienceSeconds);
    return waiting.finally(() => clearTimeout(timer));
  };
  const options = /** @type {const} */ ({ signal: request.signal, cache: "no-store", credentials: "omit" });
  const { status, headers, body } = await unlessSilent(fetch(address, options));
  const reader = body?.getReader();
  return {
    status,
    size: headers.has("Content-Encoding") ? 0 : Number(headers.get("Content-Length")),
    read: async () => reader && (await unlessSilent(reader.read())).value,
    close: () => request.abort(),
  };
}
