/** A place to drop, choose or paste files. */

import { button, find, make } from "./dom.js";

/** @typedef {{ name: string, bytes: Uint8Array, isExample?: boolean }} Upload */

/**
 * @param {string} name
 * @param {string} text
 * @returns {Upload}
 */
export function textFile(name, text) {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** @param {Upload} file */
export function textOf(file) {
  return new TextDecoder().decode(file.bytes);
}

/**
 * @param {string} path
 * @returns {Promise<Upload>}
 */
export async function example(path) {
  const text = await (await fetch(`examples/${path}`)).text();
  return { ...textFile(path.slice(path.indexOf("/") + 1), text), isExample: true };
}

export class Source {
  /** @type {Upload[]} */
  files = [];

  /**
   * @param {ParentNode} panel
   * @param {string} name
   * @param {() => void} onChange called when the user adds or removes a file
   */
  constructor(panel, name, onChange) {
    const root = find(panel, `[data-source="${name}"]`, HTMLElement);
    const label = root.dataset.label ?? name;
    this.many = "many" in root.dataset;
    this.onChange = onChange;
    this.list = make("ul");
    const picker = make("input", { type: "file", multiple: this.many, hidden: true });
    const cells = make("textarea", { rows: 4, hidden: true, placeholder: "Paste cells here, with their headers" });
    cells.ariaLabel = `Pasted ${label}`;
    const paste = () => {
      cells.hidden = false;
      cells.focus();
    };
    const choose = button("Choose", () => picker.click(), `Choose the ${label}`);
    const actions = make(
      "div",
      { className: "bar" },
      choose,
      button("Paste", paste, `Paste the ${label}`),
      `or drop the ${label}`,
    );
    const zone = make("div", { className: "drop" }, this.list, actions, picker, cells);
    root.append(zone);

    picker.addEventListener("change", async () => {
      await this.load([...(picker.files ?? [])]);
      picker.value = "";
    });
    cells.addEventListener("input", () => this.add([textFile(`pasted ${name}.txt`, cells.value)]));
    for (const type of ["dragover", "dragleave", "drop"]) {
      zone.addEventListener(type, (event) => {
        event.preventDefault();
        zone.classList.toggle("over", type === "dragover");
      });
    }
    zone.addEventListener("drop", (event) => this.load([...(event.dataTransfer?.files ?? [])]));
  }

  /** @param {File[]} files */
  async load(files) {
    const read = files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }));
    if (files.length > 0) this.add(await Promise.all(read));
  }

  /** A user's own file replaces the example. @param {Upload[]} added */
  add(added) {
    const kept = this.files.filter((file) => !file.isExample && !added.some(({ name }) => name === file.name));
    this.set(this.many ? [...kept, ...added] : added.slice(0, 1));
    this.onChange();
  }

  /** @param {Upload[]} files */
  set(files) {
    this.files = files;
    const item = (/** @type {Upload} */ file) => {
      const remove = () => {
        this.set(this.files.filter((other) => other !== file));
        this.onChange();
      };
      return make(
        "li",
        {},
        file.name + (file.isExample ? " (example)" : ""),
        button("×", remove, `Remove ${file.name}`),
      );
    };
    this.list.replaceChildren(...files.map(item));
  }

  get names() {
    return this.files.map((file) => file.name);
  }
}
