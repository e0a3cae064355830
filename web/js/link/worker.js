/** Runs the page's calls in the library, away from the page's own thread. `crates/wasm` is the other side. */

import * as routes from "bestplan-wasm";

/** @import { Progress } from "../core/session.js" */
/** @import { Order, Report } from "./types.js" */

/** In milliseconds. A search that ends sooner never looks up. */
const BETWEEN_LOOKS = 250;

const report = (/** @type {Report} */ report) => postMessage(report);

/**
 * Ways to load an empty blob from the page's memory, which throw if they cannot. For a page from a disk, Chromium allows
 * only the first and Safari only the second.
 * @type {((address: string) => void)[]}
 */
const LOADERS = [
  (address) => {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
  },
  (address) => importScripts(address),
];

/** @param {(address: string) => void} load @param {string} address */
function finds(load, address) {
  try {
    load(address);
    return true;
  } catch {
    return false;
  }
}

/**
 * A busy worker gets no messages, and a page from a disk may share no memory with it. But it can see at once whether
 * the page has withdrawn a blob, and that is the Stop button.
 * @param {Order} order
 */
function watcherOf({ button, control }) {
  /** @type {Progress} */
  const progress = { progress: 0, gap: null };
  let nextLook = performance.now() + BETWEEN_LOOKS;
  /** @type {(typeof LOADERS)[number] | undefined} */
  let load;
  return {
    /** @param {number} share */
    showProgress(share) {
      // A second search has begun, of which the first one's bound says nothing.
      if (share < progress.progress) progress.gap = null;
      progress.progress = share;
    },
    /** @param {number} found @param {number} bound */
    showGap(found, bound) {
      progress.gap = { found, bound };
    },
    shouldStop() {
      if (performance.now() < nextLook) return false;
      nextLook = performance.now() + BETWEEN_LOOKS;
      report({ progress });
      load ??= LOADERS.find((load) => finds(load, control));
      return load !== undefined && !finds(load, button);
    },
  };
}

/** @param {Order} order */
function answer({ route, body }) {
  const [first = "", second = ""] = route.split("/");
  if (first === "read") return routes.read(second, body);
  if (first === "export") return routes.write(second, body);
  return first === "open" ? routes.open(body) : routes.solve(first, body);
}

/** @param {Order} order */
function outcomeOf(order) {
  try {
    return { value: new Blob([answer(order)]) };
  } catch (thrown) {
    // The library throws a refusal as text. Anything else is a crash.
    if (typeof thrown !== "string") throw thrown;
    return { fault: JSON.parse(thrown).error };
  }
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  try {
    const { memory } = await routes.default({ module_or_path: order.library });
    Object.assign(globalThis, { watcher: watcherOf(order) });
    const outcome = outcomeOf(order);
    report({ outcome, memory: memory.buffer.byteLength });
  } catch {
    report({});
  }
});
