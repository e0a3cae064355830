/** The library behind `bestplan serve`. */

/** @import { Fault } from "../core/types.js" */
/** @import { Search, Send } from "./types.js" */

const BETWEEN_POLLS = 400;

/** @type {Fault} */
const SILENCE = {
  message: "bestplan did not answer",
  hint: "your work is kept; start bestplan again if it has been closed",
  mayPass: true,
};

/** Passes on the search's progress and its stop. Gives the timer that does so. @param {Search} search */
function follow({ job, watch, stopped }) {
  const stop = () => fetch(`api/jobs/${job}`, { method: "DELETE" }).catch(() => undefined);
  stopped.addEventListener("abort", stop);
  return setInterval(async () => {
    const search = await fetch(`api/jobs/${job}`).then(
      (response) => response.json(),
      () => undefined,
    );
    if (!search?.running) return;
    watch(search);
    // A stop may have come before the server had the search.
    if (stopped.aborted) stop();
  }, BETWEEN_POLLS);
}

/** @type {Send} */
export async function send(route, body, search) {
  const timer = search && follow(search);
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body, signal: search?.abandoned });
    if (response.ok) return { value: await response.blob() };
    return { fault: { ...(await response.json()).error, mayPass: response.status !== 400 } };
  } catch {
    return { fault: SILENCE };
  } finally {
    clearInterval(timer);
  }
}

/** @param {string} path under `examples/` */
export async function example(path) {
  return new Uint8Array(await (await fetch(`examples/${path}`)).arrayBuffer());
}
