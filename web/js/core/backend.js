/** Everything that the page asks of the library. In the page as one file, `link/device.js` stands in for the server. */

import { example, send } from "../link/server.js";
import { uniqueName, upload } from "./calls.js";

/** @import { Ask } from "./session.js" */
/** @import { Answer, Outcome } from "./types.js" */

/** Edits within this many milliseconds make one request. */
const PAUSE = 60;
/** With a third more in base64, this is what the server takes. */
export const MOST_BYTES = 45 << 20;

/** @param {Outcome<Blob>} outcome @returns {Promise<Outcome<any>>} */
async function parsed({ value, fault }) {
  if (fault) return { fault };
  // The terminal's report is not shown, and would only fill the store.
  const { report: _, ...rest } = JSON.parse(await value.text());
  return { value: rest };
}

/** @type {Ask} */
export function ask(route, planner, call, watch) {
  const [stopped, abandoned] = [new AbortController(), new AbortController()];
  const search = { job: uniqueName(), watch, stopped: stopped.signal, abandoned: abandoned.signal };
  const sendAfterPause = async () => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (abandoned.signal.aborted) return { fault: { message: "the search was given up", mayPass: true } };
    const files = Object.fromEntries((call.files ?? []).map(({ name, data }) => [name, data]));
    const body = JSON.stringify({ ...call, files, job: search.job });
    return parsed(await send(route === "read" ? `read/${planner}` : planner, body, search));
  };
  return { outcome: sendAfterPause(), stop: () => stopped.abort(), abandon: () => abandoned.abort() };
}

/** @param {string} plan as it was saved @returns {Promise<Outcome<Answer>>} */
export const openPlan = (plan) => send("open", plan).then(parsed);

/** @param {unknown} plan @param {string} format */
export const exportPlan = (plan, format) => send(`export/${format}`, JSON.stringify(plan));

/** @param {string} path such as `seats/north.txt` */
export const exampleFile = async (path) => upload(path.slice(path.lastIndexOf("/") + 1), await example(path));
