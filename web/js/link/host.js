/** What the library in a worker imports: the call in hand, its progress and the Stop button. See `crates/wasm`. */

/** @import { Progress } from "../core/session.js" */
/** @import { Outcome } from "../core/types.js" */
/** @import { Order } from "./types.js" */

/** In milliseconds. A search that ends sooner never looks up. */
const BETWEEN_LOOKS = 250;

/** @type {{ order: Order, progress: Progress, nextLook: number, outcome?: Outcome<Blob> }} */
let call;
/** The button of the last search that the page has stopped. */
let pressed = "";

/** @param {Order} order */
export function begin(order) {
  call = { order, progress: { progress: 0, gap: null }, nextLook: performance.now() + BETWEEN_LOOKS };
}

/** @param {string} button */
export function press(button) {
  pressed = button;
}

export const route = () => call.order.route;
export const body = () => call.order.body;
export const outcome = () => call.outcome;

/** @param {Uint8Array<ArrayBuffer>} answer */
export function give(answer) {
  call.outcome = { value: new Blob([answer]) };
}

/** @param {string} refusal */
export function refuse(refusal) {
  call.outcome = { fault: JSON.parse(refusal).error };
}

/** @param {number} share */
export function showProgress(share) {
  // A second search has begun, of which the first one's bound says nothing.
  if (share < call.progress.progress) call.progress.gap = null;
  call.progress.progress = share;
}

/** @param {number} found @param {number} bound */
export function showGap(found, bound) {
  call.progress.gap = { found, bound };
}

export function isTimeToLook() {
  if (performance.now() < call.nextLook) return false;
  call.nextLook = performance.now() + BETWEEN_LOOKS;
  postMessage({ progress: call.progress });
  return true;
}

async function isStoppedByMessage() {
  await new Promise((resolve) => setTimeout(resolve));
  return pressed === call.order.button;
}

/** @param {string} address of an empty blob in the page's memory */
function exists(address) {
  try {
    importScripts(address);
    return true;
  } catch {
    return false;
  }
}

/** A browser that hides all the page's blobs from its workers must not stop every search. */
const isStoppedByBlob = () => !exists(call.order.button) && exists(call.order.control);

/**
 * A busy worker gets no messages, and a page from a disk may share no memory with it. So the search is suspended for a
 * moment, in browsers that can do that. The others can see whether the page has withdrawn a blob.
 */
export const isStopped = WebAssembly.Suspending ? new WebAssembly.Suspending(isStoppedByMessage) : isStoppedByBlob;
