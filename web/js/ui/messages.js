/** The server's notes and faults in the page's words. A setting in one is a link to its control, or a button. */

import { allFiles, corrected, TABLE_FLAGS } from "../core/source.js";
import { capitalised } from "../core/words.js";
import { button } from "./controls.js";
import { fieldName } from "./files.js";
import { h } from "./tree.js";

/** @import { Fault, Note, Part, Remedy } from "../core/types.js" */
/** @import { Context } from "./context.js" */
/** @typedef {Context<any, any>} Any */

/** A value in capitals stands for one that the user must choose. */
const PLACEHOLDER = /(^|[=:@])(HEADER|FILE|NAME|COLUMN|FIELD|TEAM|SECONDS|TIME|LxW|WxD|N|K|T|D)($|[=:@])/;

/** @param {string | undefined} value */
const concrete = (value) => (value === undefined || PLACEHOLDER.test(value) ? undefined : value);

/** @param {Any} context @param {string} flag @param {string} [given] */
function wordFor({ planner }, flag, given) {
  const value = concrete(given);
  const [field = "", header] = (given ?? "").split(/=(.*)/);
  switch (flag) {
    case "column":
      if (value) return header ? `“${header}” as the ${fieldName(field)}` : `no column for the ${fieldName(field)}`;
      return concrete(field) ? `the column for ${fieldName(field)}` : "another column";
    case "sheet":
      return value ? `the sheet “${value}”` : "a sheet";
    case "encoding":
      return value ? `the alphabet ${value}` : "another alphabet";
    case "time-limit":
      return value ? `a search of ${value} seconds` : "the longest search";
    default:
      return planner.word(flag, value) ?? [flag.replaceAll("-", " "), value].filter(Boolean).join(" ");
  }
}

/** @param {Any} context @param {Part[]} parts */
const plain = (context, parts) =>
  parts.map((part) => (typeof part === "string" ? part : wordFor(context, part.flag, part.value))).join("");

/** @param {Any} context @param {Part[]} parts @param {string | null} [file] */
function linked(context, parts, file) {
  return parts.map((part, at) => {
    // A message may begin with a file's name, which keeps its case.
    if (typeof part === "string") return at > 0 || /^\S+\.\w+[:, ]/.test(part) ? part : capitalised(part);
    const words = wordFor(context, part.flag, part.value);
    const reveal = () => context.reveal(part.flag, file, part.value?.split("=")[0]);
    return button(at > 0 ? words : capitalised(words), reveal, { class: "link" });
  });
}

/** The document with a remedy applied, if the page can. @param {Any} context @param {any} doc
 * @param {string} flag @param {string} value @param {string | null} [file] */
function applied({ planner }, doc, flag, value, file) {
  if (flag === "time-limit") return { ...doc, timeLimit: Math.min(Math.ceil(Number(value)), 3600) };
  if (!TABLE_FLAGS.includes(flag)) return planner.apply(doc, flag, value);
  const slots = planner.slots(doc).filter(({ source }) => allFiles(source).length > 0);
  const named = slots.find(({ source }) => allFiles(source).some(({ name }) => name === file));
  const slot = named ?? (slots.length === 1 ? slots[0] : undefined);
  return slot?.put(doc, corrected(slot.source, flag, value));
}

/**
 * A button for each remedy that is one setting, and for each other setting whose value the words give.
 * @param {Any} context @param {Remedy[]} remedies @param {Part[]} parts @param {string | null} [file]
 */
function actions(context, remedies, parts, file) {
  const exact = remedies.flatMap(({ flag, value = "true", parts }) => (flag ? { flag, value, parts } : []));
  const named = [...remedies.flatMap((remedy) => (remedy.flag ? [] : remedy.parts)), ...parts].flatMap((part) => {
    if (typeof part === "string" || exact.some(({ flag }) => flag === part.flag)) return [];
    const value = concrete(part.value);
    return value === undefined ? [] : { flag: part.flag, value, parts: [part] };
  });
  const distinct = new Map([...exact, ...named].map((action) => [`${action.flag} ${action.value}`, action]));
  const buttons = [...distinct.values()].flatMap(({ flag, value, parts }) => {
    if (!applied(context, context.doc, flag, value, file)) return [];
    // A remedy's own words may not say the value.
    const isBare = parts.some((part) => typeof part !== "string") || /\d/.test(value);
    const words = isBare ? `Use ${wordFor(context, flag, value)}` : capitalised(plain(context, parts));
    const apply = () => context.edit((doc) => applied(context, doc, flag, value, file) ?? doc);
    return button(words, apply, { class: "remedy" });
  });
  return buttons.length > 0 && h("div", { class: "bar" }, buttons);
}

/** @param {Any} context @param {Note} note */
export function noteView(context, { parts, remedies, file }) {
  return [h("p", {}, linked(context, parts, file), "."), actions(context, remedies, parts, file)];
}

/** Where a fault is, and what. @param {Any} context @param {Fault} fault */
export function faultWords(context, { file, place, flag, message }) {
  const where = [file, place].filter(Boolean).join(", ") || (flag ? capitalised(wordFor(context, flag)) : "");
  return where ? `${where}: ${message}.` : `${capitalised(message)}.`;
}

/** @param {Any} context @param {Fault} fault */
export const hintWords = (context, { hint, hint_parts }) =>
  hint ? `${capitalised(plain(context, hint_parts ?? [hint])).replace(/([^?])$/, "$1.")}` : "";

/** @param {Any} context @param {Fault} fault */
export function hintView(context, { hint, hint_parts, file, flag, reading }) {
  const parts = hint_parts ?? (hint ? [hint] : []);
  const setting = reading ? "column" : flag;
  const show = setting && button("Show me where", () => context.reveal(setting, file), { class: "link" });
  return [
    h("p", {}, linked(context, parts, file), hint && (hint.endsWith("?") ? " " : ". "), show),
    actions(context, [], parts, file),
  ];
}
