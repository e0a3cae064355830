/** A place to drop, choose or paste files, and the record of how they were read, which the user can correct. */

import { corrected, isCorrected, TABLE_FLAGS, uncorrected } from "../core/source.js";
import { capitalised, list } from "../core/words.js";
import { button, field, select, text } from "./controls.js";
import { h } from "./tree.js";

/** @import { Doc, Reading, Slot, Upload } from "../core/types.js" */
/** @import { Context } from "./context.js" */

/** A batting count, which is written in capitals. */
const COUNT = /^(\db|pa|ab|h|hr|i?bb|hbp|so|k|sf|sh|sac|roe|fc|tb|ci|gi?dp|avg|obp|slg)$/;
/** @type {Record<string, string>} */
const FIELDS = { first: "first name", last: "last name", last2: "second last name" };
/** @type {Record<string, string>} */
const HALVES = { first: "start of the name", last: "rest of the name" };
const ENCODINGS = [
  ["", "as detected"],
  ["utf-8", "Unicode"],
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-1257", "Baltic"],
  ["windows-874", "Thai"],
  ["euc-kr", "Korean"],
  ["shift_jis", "Japanese"],
  ["gbk", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
];

/** Asks the user for files. @param {boolean} multiple @param {(files: File[]) => void} take */
export function chooseFiles(multiple, take, accept = "") {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple, accept });
  picker.addEventListener("change", () => take([...(picker.files ?? [])]));
  picker.click();
}

/**
 * New files always go to the user's own document, never into the example.
 * @template {Doc} D
 * @param {Context<D, any>} context
 * @param {object} zone
 * @param {string} zone.what such as "roster"
 * @param {string} zone.settings as for a field
 * @param {Upload[]} zone.files
 * @param {(doc: D, files: Upload[]) => D} zone.add
 * @param {(doc: D, file: Upload) => D} zone.remove
 * @param {boolean} [zone.many]
 * @param {boolean} [zone.takesPlans] a saved plan is one of its files, and is not opened
 */
export function dropZone(context, { what, settings, files, add, remove, many = false, takesPlans = false }) {
  const take = (/** @type {File[]} */ chosen) => {
    if (many || chosen.length <= 1) context.take(chosen, add, takesPlans);
    else context.say(`Give one file as the ${what}, not ${chosen.length}.`);
  };
  const over = (/** @type {boolean} */ isOver) => (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    /** @type {Element} */ (event.currentTarget).classList.toggle("over", isOver);
  };
  const ondrop = (/** @type {DragEvent} */ event) => {
    over(false)(event);
    event.stopPropagation();
    take([...(event.dataTransfer?.files ?? [])]);
  };
  const item = (/** @type {Upload} */ file) =>
    h(
      "li",
      { key: file.name, class: context.fault?.file === file.name && "faulty" },
      h("span", {}, file.name),
      button("×", () => context.edit((doc) => remove(doc, file)), { "aria-label": `Remove ${file.name}` }),
    );
  const isPasting = context.pasting === what;
  return h(
    "div",
    { class: "drop", "data-setting": settings, ondragover: over(true), ondragleave: over(false), ondrop },
    files.length > 0 && h("ul", {}, files.map(item)),
    h(
      "div",
      { class: "bar" },
      button("Choose", () => chooseFiles(many, take), { "aria-label": `Choose the ${what}` }),
      !takesPlans && button("Paste", () => context.paste(isPasting ? "" : what), { "aria-label": `Paste the ${what}` }),
      `or drop the ${what}`,
    ),
    isPasting && pasteBox(what, take, () => context.paste("")),
  );
}

/** @param {string} what @param {(files: File[]) => void} take @param {() => void} close */
function pasteBox(what, take, close) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const cells = /** @type {Element} */ (event.currentTarget).querySelector("textarea")?.value ?? "";
    close();
    if (cells.trim()) take([new File([cells], `pasted ${what}.txt`)]);
  };
  const placeholder = "Paste cells here, with their headers";
  const drawn = (/** @type {any} */ box) => box.focus();
  return h(
    "form",
    { class: "stack", onsubmit },
    h("textarea", { rows: 5, placeholder, "aria-label": `Pasted ${what}`, drawn }),
    h("div", { class: "bar" }, h("button", { class: "main" }, "Use this"), button("Cancel", close)),
  );
}

/**
 * @template {Doc} D
 * @param {Context<D, any>} context
 * @param {Slot<D>} slot
 * @param {Reading[]} readings
 */
export function howRead(context, { source, put }, readings = source.read?.inputs ?? []) {
  const names = Object.values(source.files).flatMap((files) => files.map(({ name }) => name));
  if (names.length === 0) return undefined;
  const correct = (/** @type {string} */ flag) => (/** @type {string} */ value) =>
    context.edit((doc) => put(doc, corrected(source, flag, value)));
  const hasSheets = readings.some(({ sheet }) => sheet) || names.some((name) => /\.(xls\w?|ods)$/i.test(name));
  // Columns that were not found are the first thing to mend.
  const open = Boolean(context.fault?.reading && names.includes(context.fault.file ?? "")) || undefined;
  return h(
    "details",
    { key: names.join("\n"), class: "reading", "data-setting": TABLE_FLAGS.join(" "), "data-files": names.join("\n") },
    h(
      "summary",
      { key: String(open), drawn: open && unfold },
      `How ${list(names, 3)} ${names.length > 1 ? "were" : "was"} read`,
    ),
    h(
      "div",
      { class: "stack" },
      readings.map((reading) => columns(reading, readings.length > 1, correct("column"))),
      h(
        "div",
        { class: "pairs" },
        hasSheets && field("Sheet", text(source.table.sheet, correct("sheet"), { placeholder: "as detected" })),
        field("Alphabet", select(source.table.encoding, ENCODINGS, correct("encoding"))),
      ),
      isCorrected(source) && button("Undo my corrections", () => context.edit((doc) => put(doc, uncorrected(source)))),
    ),
  );
}

/** @param {Element} summary */
const unfold = (summary) => summary.closest("details")?.setAttribute("open", "");

/** @param {string} name such as `first_name` or `2b` */
export const fieldName = (name) =>
  COUNT.test(name) ? name.toUpperCase() : (FIELDS[name] ?? name.replaceAll("_", " "));

/** @param {Reading} reading @param {boolean} isNamed @param {(choice: string) => void} choose */
function columns({ file, sheet, headers, columns, joins_names }, isNamed, choose) {
  const choices = [["", "not used"], ...[...new Set(headers)].filter(Boolean).map((header) => [header])];
  const one = (/** @type {[string, string | null]} */ [name, header]) => {
    const label = (joins_names && HALVES[name]) || fieldName(name);
    const props = { "aria-label": `${label} in ${file}`, "data-field": name };
    const set = (/** @type {string} */ chosen) => choose(`${name}=${chosen}`);
    return field(capitalised(label), select(header ?? "", choices, set, props));
  };
  return [
    (isNamed || sheet) && h("strong", {}, sheet ? `${file}, sheet ${sheet}` : file),
    h("div", { class: "pairs" }, columns.map(one)),
  ];
}
