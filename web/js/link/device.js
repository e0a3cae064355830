/** The library as WebAssembly in workers, for the page as one file. A worker runs one call at a time. */

import { EXAMPLES, WORKER } from "bestplan-built";
import startBrotli, { decompress } from "brotli-dec-wasm/web";
import { crashIn } from "./crash.js";

/** @import { Fault } from "../core/types.js" */
/** @import { Order, Report, Search, Send } from "./types.js" */

/** WebAssembly never gives memory back, so a worker that has taken more bytes than this is not used again. */
const MOST_KEPT = 256 << 20;

/** @type {Fault} */
const UNFIT = {
  message: "this browser cannot run bestplan",
  hint: "open the file in a recent Chrome, Edge, Firefox or Safari",
  mayPass: true,
};

/** The bytes that the file holds in base64. `fetch` would decode them too, but as a request. @param {string} id */
function embedded(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Browsers can undo gzip by themselves, but Brotli makes the file a fifth smaller, its decoder included. */
async function compile() {
  await startBrotli({ module_or_path: embedded("brotli") });
  return WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (decompress(embedded("library"))));
}

const addressOf = (/** @type {string} */ text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

const compiled = compile().catch(() => undefined);
const script = addressOf(WORKER);
const control = addressOf("");
/** @type {Worker | undefined} */
let idle;

/** @param {Worker} worker @param {Order} order @param {Search | undefined} search @returns {Promise<Report>} its last */
function run(worker, order, search) {
  return new Promise((resolve) => {
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if (data.progress) search?.watch(data.progress);
      else resolve(data);
    };
    worker.onerror = () => resolve({});
    whenAborted(search?.abandoned, () => resolve({}));
    worker.postMessage(order);
  });
}

/** @param {AbortSignal | undefined} signal @param {() => void} act */
function whenAborted(signal, act) {
  if (signal?.aborted) act();
  else signal?.addEventListener("abort", act);
}

/** @type {Send} */
export async function send(route, body, search) {
  const library = await compiled;
  if (!library) return { fault: UNFIT };
  const worker = idle ?? new Worker(script);
  idle = undefined;
  const button = addressOf("");
  whenAborted(search?.stopped, () => {
    // `host.js` says why a worker is told in two ways.
    worker.postMessage(button);
    URL.revokeObjectURL(button);
  });
  const { outcome, memory = 0 } = await run(worker, { library, route, body, button, control }, search);
  URL.revokeObjectURL(button);
  if (outcome && memory <= MOST_KEPT && !idle) idle = worker;
  else worker.terminate();
  return outcome ?? { fault: crashIn(body) };
}

/** @param {string} path under `examples/` */
export const example = async (path) => new TextEncoder().encode(EXAMPLES[path]);
