/** Controls that several of the tab's cards have. */

import { button, number, select } from "../../ui/controls.js";
import { h } from "../../ui/tree.js";
import { toggled } from "../positions.js";
import { groupsOf } from "../squad.js";

/** @import { Child } from "../../ui/tree.js" */
/** @import { Lineup } from "../document.js" */

/** Positions to switch on and off.
 * @param {string} label @param {string[]} all @param {string[]} chosen @param {(positions: string[]) => void} set */
export function chips(label, all, chosen, set) {
  const chip = (/** @type {string} */ position) =>
    button(position, () => set(toggled(chosen, position)), {
      key: position,
      "aria-pressed": chosen.includes(position),
    });
  return h("div", { class: "positions", role: "group", "aria-label": label }, all.map(chip));
}

/** @param {Lineup} doc @param {string} label @param {string} group @param {(group: string) => void} set */
export function groupList(doc, label, group, set) {
  const choices = groupsOf(doc).map((one) => [one]);
  return select(group, choices, set, { "aria-label": label });
}

/** @param {string} label @param {number} value @param {(value: number) => void} set */
export const smallNumber = (label, value, set, min = 0) =>
  number(value, set, { min, max: 100, required: true, "aria-label": label });

/**
 * Rules of one kind, each a sentence with controls in it.
 * @template T
 * @param {object} kind
 * @param {string} kind.title
 * @param {string} kind.settings
 * @param {T[]} kind.rules
 * @param {(rules: T[]) => void} kind.set
 * @param {T | undefined} kind.fresh what Add adds
 * @param {(rule: T, change: (part: Partial<T>) => void, label: string) => Child} kind.sentence
 */
export function ruleList({ title, settings, rules, set, fresh, sentence }) {
  const row = (/** @type {T} */ rule, /** @type {number} */ at) => {
    const label = `${title} ${at + 1}`;
    const change = (/** @type {Partial<T>} */ part) => set(rules.with(at, { ...rule, ...part }));
    return h(
      "div",
      { class: "rule" },
      h("div", { class: "bar" }, sentence(rule, change, label)),
      button("×", () => set(rules.toSpliced(at, 1)), { class: "quiet", "aria-label": `Remove: ${label}` }),
    );
  };
  const add = () => fresh && set([...rules, fresh]);
  return h(
    "div",
    { class: "rules", "data-setting": settings },
    h(
      "div",
      { class: "bar" },
      h("span", { class: "note" }, title),
      button("Add", add, { class: "small spaced", disabled: !fresh, "aria-label": `Add: ${title}` }),
    ),
    rules.map(row),
  );
}
