/**
 * A history as a small head and some parts of JSON. Most steps change one field of a document and share the rest, so
 * each field's value and each file is a part of its own, which is written once.
 */

import { uniqueName } from "./calls.js";

/** @import { History } from "./history.js" */
/** @import { State } from "./types.js" */
/** @typedef {{ doc: Record<string, string>, result?: string }} PackedState the key of each field's part */
/** @typedef {{ format: number } & History<PackedState>} Head */
/** @typedef {{ key: string, text: string, files: Part[] }} Part */

/** Of a document, in a browser and in a file. */
export const FORMAT = 1;
/** The steps to undo and redo are cut short where they would take more characters than this. */
const BUDGET = 64 << 20;

/** @type {WeakMap<object, Part>} */
const known = new WeakMap();

/** @param {any} value */
const isFile = (value) => typeof value?.stamp === "string" && typeof value.data === "string";

/** @param {any} value @returns {Part} */
function partOf(value) {
  // A plain value is its own key.
  if (typeof value !== "object" || value === null) return { key: `=${JSON.stringify(value)}`, text: "", files: [] };
  const found = known.get(value);
  if (found) return found;
  /** @type {Part[]} */
  const files = [];
  const text = JSON.stringify(value, (_, inner) => {
    if (!isFile(inner)) return inner;
    files.push({ key: `file ${inner.stamp}`, text: inner.data, files: [] });
    return { ...inner, data: null };
  });
  const part = { key: uniqueName(), text, files };
  known.set(value, part);
  return part;
}

/** @param {History<State<object>>} history @returns {{ head: Head, parts: Map<string, string> }} */
export function pack({ past, present, future }, budget = BUDGET) {
  /** @type {Map<string, string>} */
  const parts = new Map();
  let room = Number.POSITIVE_INFINITY;
  /** @param {State<object>} state @returns {PackedState | undefined} */
  const packState = ({ doc, result }) => {
    const fields = Object.entries(doc).filter(([, value]) => value !== undefined);
    const own = [...fields.map(([, value]) => value), ...(result ? [result] : [])].map(partOf);
    const fresh = own.flatMap((part) => [part, ...part.files]).filter(({ key, text }) => text && !parts.has(key));
    const size = fresh.reduce((sum, { text }) => sum + text.length, 0);
    if (size > room) return undefined;
    room -= size;
    for (const { key, text } of fresh) parts.set(key, text);
    const keys = Object.fromEntries(fields.map(([name, value]) => [name, partOf(value).key]));
    return { doc: keys, result: result && partOf(result).key };
  };
  const now = /** @type {PackedState} */ (packState(present));
  room = budget;
  const before = whileFound(past.toReversed(), packState).reverse();
  return { head: { format: FORMAT, past: before, present: now, future: whileFound(future, packState) }, parts };
}

/**
 * @param {Head} head
 * @param {Map<string, string>} parts
 * @returns {History<State<any>> | undefined} with as many steps as have all their parts
 */
export function unpack(head, parts) {
  /** @type {Map<string, unknown>} */
  const values = new Map();
  /** @param {string} key */
  const valueAt = (key) => {
    if (key.startsWith("=")) return JSON.parse(key.slice(1));
    const text = parts.get(key);
    if (text === undefined || values.has(key)) return values.get(key);
    /** @type {Part[]} */
    const files = [];
    let isWhole = true;
    const value = JSON.parse(text, (_, inner) => {
      if (typeof inner?.stamp !== "string" || inner.data !== null) return inner;
      const data = parts.get(`file ${inner.stamp}`) ?? "";
      // An empty file has no part, and its stamp ends in its length.
      isWhole &&= data !== "" || inner.stamp.endsWith("-0");
      files.push({ key: `file ${inner.stamp}`, text: data, files: [] });
      return { ...inner, data };
    });
    known.set(value, { key, text, files });
    values.set(key, isWhole ? value : undefined);
    return values.get(key);
  };
  /** @param {PackedState} state */
  const unpackState = ({ doc, result }) => {
    const fields = Object.entries(doc).map(([name, key]) => [name, valueAt(key)]);
    if (fields.some(([, value]) => value === undefined)) return undefined;
    return { doc: Object.fromEntries(fields), result: result === undefined ? undefined : valueAt(result) };
  };
  const present = unpackState(head.present);
  const past = whileFound(head.past.toReversed(), unpackState).reverse();
  return present && { past, present, future: whileFound(head.future, unpackState) };
}

/** @template A, B @param {A[]} items @param {(item: A) => B | undefined} change */
function whileFound(items, change) {
  const found = [];
  for (const item of items) {
    const next = change(item);
    if (next === undefined) break;
    found.push(next);
  }
  return found;
}
