/** A document's files: which there are, how the user has corrected their reading, and what came of it. */

import { fingerprint } from "./calls.js";

/** @import { Answer, Call, Errand, Note, Outcome, Reading, Slot, Source, Table, Upload } from "./types.js" */

/** @type {Table} */
const UNCORRECTED = { columns: {}, sheet: "", encoding: "" };
export const TABLE_FLAGS = ["column", "sheet", "encoding"];

/** @param {Record<string, Upload[]>} files @returns {Source} */
export const newSource = (files = {}) => ({ files, table: UNCORRECTED });

/** @param {Source} source */
export const allFiles = (source) => Object.values(source.files).flat();

/** @param {Source} source @param {string} part */
export const filesOf = (source, part) => source.files[part] ?? [];

/**
 * Next week's export has the same columns, so the corrections stay if they fit.
 * @param {Source} source @param {string} part @param {Upload[]} files
 * @returns {Source}
 */
export function withFiles(source, part, files) {
  const next = { ...source.files, [part]: files };
  if (Object.values(next).every((list) => list.length === 0)) return newSource();
  return { ...source, files: next, table: { ...source.table, encoding: "" }, isInherited: true };
}

/** A file takes the place of one that has its name. @param {Upload[]} files @param {Upload[]} added */
export function joined(files, added) {
  const byName = new Map([...files, ...added].map((file) => [file.name, file]));
  return [...byName.values()];
}

/** @param {Source} source @param {string} flag @param {string} value as the command line takes it @returns {Source} */
export function corrected(source, flag, value) {
  const [field = "", ...header] = value.split("=");
  const columns = { ...source.table.columns, [field]: header.join("=") };
  const table = { ...source.table, ...(flag === "column" ? { columns } : { [flag]: value }) };
  return { ...source, table, isInherited: false };
}

/** @param {Source} source @returns {Source} */
export const uncorrected = (source) => ({ ...source, table: UNCORRECTED, isInherited: false });

/** @param {Source} source */
export const isCorrected = ({ table }) => Boolean(table.sheet || table.encoding || Object.keys(table.columns).length);

/** A request's `table`. @param {Source} source */
export function tableOptions({ table: { columns, sheet, encoding } }) {
  const column = Object.entries(columns).map(([field, header]) => `${field}=${header}`);
  return { column, sheet: sheet || undefined, encoding: encoding || undefined };
}

/**
 * The reading of a source, unless it is done or has no files.
 * @template D
 * @param {Slot<D>} slot
 * @param {object} reading
 * @param {Record<string, unknown>} reading.request it is read again when this or a file changes
 * @param {unknown} [reading.given] sent along, but no cause to read again
 * @param {unknown} [reading.after] a further cause to read again
 * @param {(doc: D, values: any) => D} reading.merge takes the values into the document
 * @returns {Errand<D> | undefined}
 */
export function readingErrand({ source, put }, { request, given, after, merge }) {
  const files = allFiles(source);
  /** @type {Call} */
  const call = { request: { ...request, table: tableOptions(source) }, files };
  const asked = fingerprint({ ...call, given: after });
  if (files.length === 0 || source.read?.asked === asked) return undefined;
  /** @param {D} doc @param {Outcome<{ inputs: Reading[], warnings: Note[] }>} outcome */
  const done = (doc, { value, fault }) => {
    if (!fault) {
      return merge(put(doc, { ...source, read: { asked, inputs: value.inputs, warnings: value.warnings } }), value);
    }
    if (source.isInherited && isCorrected(source)) return put(doc, uncorrected(source));
    const inputs = fault.reading ? [fault.reading] : (source.read?.inputs ?? []);
    const current = inputs.filter(({ file }) => files.some(({ name }) => name === file));
    return put(doc, { ...source, read: { asked, inputs: current, warnings: [], fault } });
  };
  return { route: "read", call: { ...call, given }, done };
}

/** A call's `source`, so that the plan records how its values were read. @param {Source[]} sources */
export function provenance(sources) {
  const reads = sources.flatMap(({ read }) => read ?? []);
  const warnings = reads.flatMap((read) => read.warnings.map(({ text }) => text));
  return { inputs: reads.flatMap((read) => read.inputs), warnings };
}

/** What a saved plan says of files that are gone, so that its doubts outlast the first edit. @param {Answer} answer */
export function sourceOfPlan({ plan: { inputs }, notes }) {
  const warnings = notes.warnings.filter(({ text }) => inputs.some(({ file }) => text.includes(file)));
  return /** @type {Source} */ ({ ...newSource(), read: { asked: "", inputs, warnings } });
}
