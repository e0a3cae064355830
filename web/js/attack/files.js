/** What a new file is for, whether it goes with those that are there, and which settings outlast it. */

import { textOf } from "../core/calls.js";
import { filesOf, joined, withFiles } from "../core/source.js";
import { backToList, NOTHING_KNOWN, withOptions } from "./document.js";
import { NO_UNITS, NO_WINDOW } from "./options.js";

/** @import { Reading, Upload } from "../core/types.js" */
/** @import { Play } from "./document.js" */

const PARTS = ["files", "squads", "params"];
/** Of a file that has a row for each player and moment. */
const LONG_FIELDS = ["time", "frame", "period", "player", "team", "x", "y", "play"];
/** A file with more has a pair of columns for each player. */
const MOST_HEADERS = 24;

/** A text's first line. Of a workbook or an archive, only the ending of its name can be told. @param {Upload} file */
function headerOf({ name, data }) {
  const start = textOf({ name, stamp: "", data: data.slice(0, 4096) });
  return start.includes("\0") ? `.${name.split(".").at(-1)}` : (start.split(/[\r\n]/)[0] ?? "");
}

/** A fault in a row says nothing of the columns, though a wrong one may be its cause. @param {Play} doc
 * @returns {Reading[]} */
export function roughReadings({ source }) {
  return filesOf(source, "files").flatMap((file) => {
    const headers = headerOf(file)
      .split(/[,;\t|]/)
      .map((header) => header.trim().replace(/^"|"$/g, ""));
    if (headers.length < 4 || headers.length > MOST_HEADERS) return [];
    const columns = LONG_FIELDS.map(
      (field) => /** @type {[string, string]} */ ([field, source.table.columns[field] ?? "as detected"]),
    );
    return { file: file.name, sheet: null, headers, columns, skipped: [] };
  });
}

/** By English headers. A table of squads in other words is found out when it has been read. @param {Upload} file */
function partOf(file) {
  const words = headerOf(file)
    .toLowerCase()
    .split(/[^a-z]+/);
  const has = (/** @type {string[]} */ ...any) => any.some((word) => words.includes(word));
  if (has("x", "y", "time", "frame", "step") || words.length > MOST_HEADERS) return "files";
  if (has("team") && has("player", "name", "id")) return "squads";
  return has("name") && has("value") ? "params" : "files";
}

/** The two teams or the two halves of one match. @param {Upload} one @param {Upload} other */
function arePair(one, other) {
  const [first = "", second = ""] = [one, other].map(headerOf);
  // Metrica's first line has three empty cells, and then the team.
  if (/^[,;\t]{3}/.test(first) && /^[,;\t]{3}/.test(second) && first.slice(0, 8) !== second.slice(0, 8)) return true;
  const stem = (/** @type {Upload} */ { name }) =>
    name.toLowerCase().replace(/home|away|(first|second|1st|2nd)(?=.?half)|(?<=(half|period).?)[12]/g, "");
  return stem(one) === stem(other);
}

/** @param {Play} doc @param {string} part @param {Upload[]} files @returns {Play} */
export function withPart(doc, part, files) {
  const isOther = (/** @type {Upload} */ { name }) => !files.some((file) => file.name === name);
  const others = Object.fromEntries(PARTS.map((own) => [own, filesOf(doc.source, own).filter(isOther)]));
  const source = withFiles({ ...doc.source, files: others }, part, files);
  // Squads may call the teams by other names.
  return { ...doc, source, known: part === "params" ? doc.known : { ...doc.known, teams: [] } };
}

/** Other positions have other times, and in another layout other units. @param {Play} doc @param {Upload[]} files */
function replaced(doc, files) {
  const layout = files[0] ? headerOf(files[0]) : doc.layout;
  const { attack } = backToList(doc).options;
  const { read: _, ...source } = withPart(doc, "files", files).source;
  const next = { ...doc, source, layout, known: NOTHING_KNOWN, savedScan: null, savedClip: null, alone: null };
  return withOptions(next, { ...NO_WINDOW, ...(layout !== doc.layout && NO_UNITS), attack, play: null });
}

/** @param {Play} doc @param {Upload[]} added @returns {Play} */
function withPositions(doc, added) {
  const files = filesOf(doc.source, "files");
  const isRenewal = added.every(({ name }) => files.some((file) => file.name === name));
  const isOtherHalf = files.length + added.length === 2 && files.some((one) => added.some((two) => arePair(one, two)));
  if (files.length > 0 && (isRenewal || isOtherHalf || doc.known.isPartial)) {
    // From and To stay, and so must their clock.
    const known = { ...NOTHING_KNOWN, shifts: doc.known.shifts ?? {} };
    return { ...withPart(doc, "files", joined(files, added)), known };
  }
  return { ...replaced(doc, added), aside: files };
}

/** @param {Play} doc @param {Upload[]} added @returns {Play} */
export function addFiles(doc, added) {
  const [positions = [], squads = [], params = []] = PARTS.map((part) => added.filter((file) => partOf(file) === part));
  let next = positions.length > 0 ? withPositions({ ...doc, use: "files" }, positions) : doc;
  if (squads.length > 0) next = withPart(next, "squads", squads.slice(-1));
  if (params.length > 0) next = withPart(next, "params", params.slice(-1));
  return next;
}

/** @param {Play} doc @param {Upload} gone @returns {Play} */
export function removeFile(doc, gone) {
  const part = PARTS.find((part) => filesOf(doc.source, part).some(({ name }) => name === gone.name)) ?? "files";
  const left = filesOf(doc.source, part).filter(({ name }) => name !== gone.name);
  if (part !== "files" || left.length > 0) return withPart(doc, part, left);
  const use = doc.use === "files" && doc.drawing ? "drawing" : doc.use;
  // A file that was given by mistake gives way to what it pushed aside.
  const next = { ...replaced(doc, doc.aside), aside: [] };
  return doc.aside.length > 0 ? next : { ...next, use };
}

/** @param {Play} doc @returns {Play} */
export function useTogether(doc) {
  return { ...withPart(doc, "files", joined(doc.aside, filesOf(doc.source, "files"))), aside: [] };
}

/** Moves a file that was taken for positions. @param {Play} doc @param {Upload} file @returns {Play} */
export function asSquads(doc, file) {
  const next = withPart(doc, "squads", [file]);
  const isAlone = filesOf(next.source, "files").length === 0;
  return isAlone ? { ...replaced(next, doc.aside), aside: [] } : next;
}
