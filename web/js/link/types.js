/** What a link to the library gives: `server.js` over HTTP, and `device.js` in the browser itself. */

/** @import { Progress } from "../core/session.js" */
/** @import { Outcome } from "../core/types.js" */

/**
 * @typedef {object} Search
 * @property {string} job its name in the body
 * @property {(progress: Progress) => void} watch
 * @property {AbortSignal} stopped asks for the best so far
 * @property {AbortSignal} abandoned nobody wants the answer any more
 */

/**
 * `route` is one of the server's, without `api/`.
 * @typedef {(route: string, body: string, search?: Search) => Promise<Outcome<Blob>>} Send
 */

/**
 * What the page tells a worker. `button` is the address of a blob, which the page sends and withdraws to stop the
 * search. `control` is that of one that stays.
 * @typedef {{ library: WebAssembly.Module, route: string, body: string, button: string, control: string }} Order
 */

/**
 * What a worker tells the page: its progress, or the outcome and the bytes that it has taken. Neither means a crash.
 * @typedef {{ progress?: Progress, outcome?: Outcome<Blob>, memory?: number }} Report
 */

export {};
