/** Files as documents hold them, and the fingerprint by which an answer is known to be for a call. */

/** @import { Call, Upload } from "./types.js" */

/** 64 bits of FNV-1a, in two halves that differ in their multiplier. @param {string} text */
function hash(text) {
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}-${text.length.toString(36)}`;
}

/** `crypto.randomUUID` is missing on a host without HTTPS. */
export const uniqueName = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");

/** @param {Call} call */
export function fingerprint(call) {
  return hash(JSON.stringify({ ...call, files: call.files?.map(({ name, stamp }) => [name, stamp]) }));
}

/** @param {string} name @param {Uint8Array} bytes @returns {Upload} */
export function upload(name, bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  const data = btoa(text);
  return { name, stamp: hash(data), data };
}

/** @param {string} name @param {string} text */
export const textFile = (name, text) => upload(name, new TextEncoder().encode(text));

/** @param {Upload} file */
export function textOf(file) {
  return new TextDecoder().decode(Uint8Array.from(atob(file.data), (character) => character.charCodeAt(0)));
}

/** @param {(string | number)[][]} rows */
export function toCsv(rows) {
  return rows.map((row) => `${row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(",")}\n`).join("");
}
