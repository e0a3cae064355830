/** Buttons and fields. A field gives its value when the user is done with it, so each change is one step to undo. */

import { h } from "./tree.js";

/** @import { Child, Props } from "./tree.js" */
/** @typedef {Event & { target: HTMLInputElement }} Changed */

/** @param {Child} label @param {(event: MouseEvent) => void} onclick @param {Props} props */
export const button = (label, onclick, props = {}) => h("button", { type: "button", onclick, ...props }, label);

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...children);

/** @param {string} summary @param {Child[]} children */
export const folded = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), h("div", { class: "stack" }, ...children));

/**
 * @param {string} label
 * @param {Child} control
 * @param {string} [settings] the flags that it stands for, parted by spaces; a message that names one leads here
 */
export const field = (label, control, settings) =>
  h("label", { class: "field", "data-setting": settings }, h("span", {}, label), control);

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} set @param {string} [settings] */
export function check(label, checked, set, settings) {
  return h("label", { class: "check", "data-setting": settings }, tick(checked, set), label);
}

/** @param {boolean} checked @param {(checked: boolean) => void} set @param {Props} props */
export function tick(checked, set, props = {}) {
  const onchange = (/** @type {Changed} */ { target }) => set(target.checked);
  return h("input", { type: "checkbox", checked, onchange, ...props });
}

/** @param {string} value @param {(value: string) => void} set @param {Props} props */
export function text(value, set, props = {}) {
  const onchange = (/** @type {Changed} */ { target }) => target.value.trim() !== value && set(target.value.trim());
  return h("input", { value, onchange, autocomplete: "off", ...props });
}

/**
 * A field whose text must be of some form. Any other is put back, with a word on why.
 * @template T
 * @param {string} value
 * @param {(typed: string) => T | undefined} parse
 * @param {(value: T) => void} set
 * @param {string} wanted such as "a time like 6:40"
 * @param {Props} props
 */
export function parsed(value, parse, set, wanted, props = {}) {
  const onchange = (/** @type {Changed} */ { target }) => {
    const typed = target.value.trim();
    const next = parse(typed);
    if (next !== undefined) return typed !== value && set(next);
    const name = target.ariaLabel ?? target.labels?.[0]?.firstChild?.textContent ?? "This";
    target.value = value;
    const detail = `${name}: “${typed}” was not taken. Give ${wanted}.`;
    return target.dispatchEvent(new CustomEvent("refusal", { bubbles: true, detail }));
  };
  return h("input", { value, onchange, autocomplete: "off", ...props });
}

/**
 * A whole number, unless it may have `decimals`. An empty field is `null`, unless one is `required`.
 * @param {number | null} value
 * @param {(value: any) => void} set
 * @param {{ min?: number, max?: number, decimals?: boolean, required?: boolean } & Props} props
 */
export function number(value, set, { min = 0, max = 1e6, decimals = false, required = false, ...props } = {}) {
  const parse = (/** @type {string} */ typed) => {
    if (typed === "") return required ? undefined : null;
    const plain = typed.normalize("NFKC");
    const read = (decimals ? /^-?\d*[.,]?\d+$/ : /^-?\d+$/).test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
    return read >= min && read <= max ? read : undefined;
  };
  const wanted = `a ${decimals ? "" : "whole "}number from ${min} to ${max.toLocaleString("en")}`;
  const inputmode = min < 0 ? undefined : decimals ? "decimal" : "numeric";
  return parsed(String(value ?? ""), parse, set, wanted, { inputmode, class: "number", ...props });
}

/** @param {string} value @param {string[][]} choices each a value and its label @param {(value: any) => void} set
 * @param {Props} props */
export function select(value, choices, set, props = {}) {
  const all = choices.some(([choice]) => choice === value) ? choices : [...choices, [value, value]];
  const options = all.map(([choice, label]) => h("option", { value: choice }, label ?? choice));
  return h("select", { value, onchange: (/** @type {Changed} */ { target }) => set(target.value), ...props }, options);
}

/** A few choices side by side. @param {string} label @param {string} value @param {string[][]} choices
 * @param {(value: any) => void} set */
export function segments(label, value, choices, set) {
  const one = (/** @type {string[]} */ [choice = "", words = choice]) =>
    button(words, () => set(choice), { key: choice, "aria-pressed": choice === value });
  return h("div", { class: "segments", role: "group", "aria-label": label }, choices.map(one));
}

/** @param {number | null} value @param {(value: number | null) => void} set */
export function timeLimit(value, set) {
  return field(
    "Longest search, in seconds",
    number(value, set, { min: 1, max: 3600, placeholder: "60" }),
    "time-limit",
  );
}
