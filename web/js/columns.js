/** Shows how each table was read, and lets the user correct it. */

import { make } from "./dom.js";

/**
 * @typedef {object} Reading
 * @property {string} file
 * @property {string | null} sheet
 * @property {string[]} headers
 * @property {[string, string | null][]} columns
 * @property {[number, string][]} skipped
 */

export class Columns {
  /** @type {Map<string, string>} */
  overrides = new Map();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.tables = make("div");
    this.sheet = make("input", { placeholder: "detect", onchange: onChange });
    this.encoding = make("input", { placeholder: "detect", onchange: onChange });
    const more = make(
      "div",
      { className: "columns" },
      make("label", {}, "Sheet", this.sheet),
      make("label", {}, "Encoding", this.encoding),
    );
    this.root = make(
      "details",
      { className: "card" },
      make("summary", {}, "How the columns were read"),
      this.tables,
      more,
    );
    this.root.dataset.flag = "column sheet encoding";
  }

  /** The request's table options. */
  get options() {
    const column = [...this.overrides].map(([field, header]) => `${field}=${header}`);
    return { column, sheet: this.sheet.value || undefined, encoding: this.encoding.value || undefined };
  }

  /** @param {Reading[]} readings */
  show(readings) {
    const focused = this.tables.querySelector(":focus")?.ariaLabel;
    this.tables.replaceChildren(...readings.map((reading) => this.table(reading)));
    [...this.tables.querySelectorAll("select")].find((select) => select.ariaLabel === focused)?.focus();
  }

  /** @param {Reading} reading */
  table({ file, sheet, headers, columns, skipped }) {
    const choice = (/** @type {[string, string | null]} */ [field, used]) => {
      const options = headers.filter(Boolean).map((header) => new Option(header, header, false, header === used));
      const select = make("select", { ariaLabel: `${field} in ${file}` }, new Option("not used", ""), ...options);
      select.addEventListener("change", () => {
        this.overrides.set(field, select.value);
        this.onChange();
      });
      return make("label", {}, field, select);
    };
    const rows = skipped.slice(0, 20).map(([row, reason]) => `row ${row} (${reason})`);
    const more = skipped.length > rows.length ? ` and ${skipped.length - rows.length} more` : "";
    return make(
      "div",
      {},
      make("strong", {}, sheet ? `${file}, sheet ${sheet}` : file),
      make("div", { className: "columns" }, ...columns.map(choice)),
      make(
        "p",
        { className: "note" },
        rows.length > 0 ? `Skipped ${rows.join(", ")}${more}.` : "No rows were skipped.",
      ),
    );
  }
}
