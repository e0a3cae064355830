/** Runs the page's calls in the library, away from the page's own thread. */

import start from "bestplan-wasm";
import { begin, outcome, press } from "./host.js";

/** @import { Order, Report } from "./types.js" */

/** @param {Order} order @returns {Promise<Report>} */
async function answer(order) {
  const { work, memory } = await start({ module_or_path: order.library });
  begin(order);
  await (WebAssembly.promising?.(work) ?? work)();
  return { outcome: outcome(), memory: memory.buffer.byteLength };
}

addEventListener("message", async (/** @type {MessageEvent<Order | string>} */ { data }) => {
  if (typeof data === "string") press(data);
  else postMessage(await answer(data).catch(() => ({})));
});
