/** Runs the ONNX networks. On a thread of its own, it gets ready while Python starts. */

import { serve } from "./calls.js";
import { builtAddress } from "./files.js";

/** @type {Map<string, Promise<any>>} */
const sessions = new Map();
const runtime = startRuntime();

async function startRuntime() {
  const ort = await import(builtAddress("ort.wasm.bundle.min.mjs"));
  ort.env.wasm.numThreads = 1;
  ort.env.logLevel = "fatal";
  // The runtime is compiled at the first attempt to open a network, even an empty one.
  await ort.InferenceSession.create(new Uint8Array(1)).catch(() => {});
  return ort;
}

/** @param {string} name */
function open(name) {
  const options = { enableMemPattern: false, logSeverityLevel: 4 };
  const session =
    sessions.get(name) ?? runtime.then((ort) => ort.InferenceSession.create(builtAddress(name), options));
  sessions.set(name, session);
  return session;
}

/**
 * @param {string} name
 * @param {Uint8Array} ids
 * @param {Uint8Array} mask
 * @param {number[]} shape
 */
async function run(name, ids, mask, shape) {
  const [{ Tensor }, session] = await Promise.all([runtime, open(name)]);
  const tensor = (/** @type {Uint8Array} */ bytes) =>
    new Tensor("int64", new BigInt64Array(bytes.buffer), shape);
  const outputs = await session.run({ input_ids: tensor(ids), attention_mask: tensor(mask) });
  const { data, dims } = outputs[session.outputNames[0]];
  return { data, dims };
}

onmessage = ({ data: port }) => serve(port, { open: (name) => open(name).then(() => {}), run });
