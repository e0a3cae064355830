/**
 * The two ways in which the page reaches the library, and how a test steps in between. With BESTPLAN_PAGE set, the
 * tests open that built file from the disk. Otherwise they ask the server; with BESTPLAN_LIVE set, the page's own files
 * then come from this folder, with no new build.
 */

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { project, serve } from "./harness.js";

export const ONE_FILE = process.env.BESTPLAN_PAGE;
export const SERVER_ONLY = { skip: ONE_FILE && "the page as one file has no server" };

function liveFile(path) {
  const own = project(path.startsWith("/js/") ? `web${path}` : `web/static${path === "/" ? "/index.html" : path}`);
  return existsSync(own) ? own : undefined;
}

const server = {
  start: serve,
  allows: (request, address) =>
    request
      .url()
      .replace(/^blob:/, "")
      .startsWith(address),
  async prepare(context) {
    if (!process.env.BESTPLAN_LIVE) return;
    await context.route(
      (url) => liveFile(url.pathname) !== undefined,
      async (route) => {
        const policy = (await route.fetch()).headers()["content-security-policy"];
        const path = liveFile(new URL(route.request().url()).pathname);
        await route.fulfill({ path, headers: { "content-security-policy": policy } });
      },
    );
  },
  async hold(page, planner) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(`**/api/${planner}`, (route) => released.then(() => route.continue()).catch(() => {}));
    return release;
  },
  showGap: (page, gap) =>
    page.route("**/api/jobs/*", async (route) => {
      const answer = await route.fetch().then(
        (response) => response.json(),
        () => undefined,
      );
      if (answer) await route.fulfill({ json: { ...answer, gap } }).catch(() => {});
    }),
};

/** Runs in the page, before its own script. */
function tapWorkers() {
  const tap = { held: {}, gap: undefined, last: undefined };
  globalThis.tap = tap;
  globalThis.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        if (data.progress && tap.gap) data.progress.gap = tap.gap;
      });
    }
    async postMessage(order) {
      if (order.route) tap.last = { worker: this, order };
      await tap.held[order.route];
      super.postMessage(order);
    }
  };
}

const device = {
  start: () => ({ address: pathToFileURL(ONE_FILE).href, stop() {} }),
  // A blob is in the page's own memory.
  allows: (request, address) =>
    request.url().startsWith("blob:") || (request.isNavigationRequest() && request.url().startsWith(address)),
  prepare: (context) => context.addInitScript(tapWorkers),
  async hold(page, planner) {
    await page.evaluate((planner) => {
      tap.held[planner] = new Promise((resolve) => {
        tap.release = resolve;
      });
    }, planner);
    return () => page.evaluate(() => tap.release());
  },
  showGap: (page, gap) => page.evaluate((gap) => void Object.assign(tap, { gap }), gap),
};

/** Has the worker of the page's last call answer another. Gives the answer's bytes, and the milliseconds it took. */
export async function askWorker(page, route, body) {
  const ask = async ([route, body]) => {
    const { worker, order } = tap.last;
    const start = performance.now();
    const { outcome } = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.progress || resolve(data);
      worker.postMessage({ ...order, route, body, button: order.control });
    });
    if (!outcome?.value) throw new Error(JSON.stringify(outcome));
    const milliseconds = performance.now() - start;
    return { base64: new Uint8Array(await outcome.value.arrayBuffer()).toBase64(), milliseconds };
  };
  const { base64, milliseconds } = await page.evaluate(ask, [route, body]);
  return { bytes: Buffer.from(base64, "base64"), milliseconds };
}

export const link = ONE_FILE ? device : server;
