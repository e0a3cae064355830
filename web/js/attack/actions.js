/** A coach's own table of actions, as it is edited. */

import { textFile, toCsv } from "../core/calls.js";

/** @import { Plan } from "../core/types.js" */
/** @typedef {{ step: number, from: string, to: string, arrives: number, value: number }} Action */
/** @typedef {{ measure: "success" | "difficulty", rows: Action[] }} Actions */

/** A longer table is for a spreadsheet. */
const MOST_EDITED = 200;

/** @param {Plan | undefined} plan */
export const isEditable = (plan) => plan?.problem?.actions?.rows.length <= MOST_EDITED;

/** @param {Plan} plan @returns {Actions} */
export function actionsOf(plan) {
  const { names, chances, rows } = plan.problem.actions;
  const action = (/** @type {[number, number, number, number, number]} */ [step, from, to, arrives, value]) => ({
    step,
    from: names[from],
    to: names[to],
    arrives,
    value,
  });
  return { measure: chances ? "success" : "difficulty", rows: rows.map(action) };
}

/** An action that is put at another step takes as long as it did. @param {Actions} actions @param {number} at
 * @param {Partial<Action>} change @returns {Actions} */
export function changeAction(actions, at, change) {
  const changed = (/** @type {Action} */ row) => {
    const arrives = row.arrives + (change.step ?? row.step) - row.step;
    return { ...row, arrives, ...change };
  };
  return { ...actions, rows: actions.rows.map((row, own) => (own === at ? changed(row) : row)) };
}

/** A shot at the last step, for the user to change. @param {Actions} actions */
export function addAction(actions) {
  const step = Math.max(0, ...actions.rows.map((row) => row.arrives));
  const from = actions.rows.findLast((row) => row.from !== "start")?.from ?? "Player";
  const row = { step, from, to: "goal", arrives: step + 1, value: actions.measure === "success" ? 0.1 : 10 };
  return { ...actions, rows: [...actions.rows, row] };
}

/** @param {Actions} actions @param {number} at */
export const removeAction = (actions, at) => ({ ...actions, rows: actions.rows.toSpliced(at, 1) });

/** @param {Actions} actions */
export function actionsFile({ measure, rows }) {
  const cells = rows.map(({ step, from, to, arrives, value }) => [step, from, to, to === "goal" ? "" : arrives, value]);
  return textFile("table of actions.csv", toCsv([["step", "from", "to", "arrives", measure], ...cells]));
}
