/** Everything that the page asks of the server. */

import { upload } from "./calls.js";

/** @import { Ask } from "./session.js" */
/** @import { Answer, Fault, Outcome } from "./types.js" */

/** Edits within this many milliseconds make one request. */
const PAUSE = 60;
const BETWEEN_POLLS = 400;
/** With a third more in base64, this is what the server takes. */
export const MOST_BYTES = 45 << 20;

/** @type {Fault} */
const SILENCE = {
  message: "bestplan did not answer",
  hint: "your work is kept; start bestplan again if it has been closed",
  mayPass: true,
};

/**
 * @template T
 * @param {string} route
 * @param {string} body
 * @param {(response: Response) => Promise<T>} take
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome<T>>}
 */
async function post(route, body, take, signal) {
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body, signal });
    if (response.ok) return { value: await take(response) };
    return { fault: { ...(await response.json()).error, mayPass: response.status !== 400 } };
  } catch {
    return { fault: SILENCE };
  }
}

/** The terminal's report is not shown, and would only fill the store. @param {Response} response */
async function withoutReport(response) {
  const { report: _, ...rest } = await response.json();
  return rest;
}

/** @type {Ask} */
export function ask(route, planner, call, watch) {
  const job = crypto.randomUUID();
  const abandoned = new AbortController();
  const poll = async () => {
    const search = await fetch(`api/jobs/${job}`).then(
      (response) => response.json(),
      () => undefined,
    );
    if (search?.running) watch(search);
  };
  const send = async () => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (abandoned.signal.aborted) return { fault: SILENCE };
    const files = Object.fromEntries((call.files ?? []).map(({ name, data }) => [name, data]));
    const body = JSON.stringify({ ...call, files, job });
    const timer = setInterval(poll, BETWEEN_POLLS);
    const outcome = await post(route === "read" ? `read/${planner}` : planner, body, withoutReport, abandoned.signal);
    clearInterval(timer);
    return outcome;
  };
  const stop = () => void fetch(`api/jobs/${job}`, { method: "DELETE" }).catch(() => undefined);
  return { outcome: send(), stop, abandon: () => abandoned.abort() };
}

/** @param {string} plan as it was saved @returns {Promise<Outcome<Answer>>} */
export const openPlan = (plan) => post("open", plan, withoutReport);

/** @param {unknown} plan @param {string} format */
export const exportPlan = (plan, format) => post(`export/${format}`, JSON.stringify(plan), (file) => file.blob());

/** @param {string} path such as `seats/north.txt` */
export async function exampleFile(path) {
  const bytes = await (await fetch(`examples/${path}`)).arrayBuffer();
  return upload(path.slice(path.lastIndexOf("/") + 1), new Uint8Array(bytes));
}
