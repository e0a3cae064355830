/** A table of actions that is typed into. */

import { button, card, number, parsed } from "../../ui/controls.js";
import { classes, h } from "../../ui/tree.js";
import { actionsOf, addAction, changeAction, isEditable, removeAction } from "../actions.js";

/** @import { Action, Actions } from "../actions.js" */
/** @import { Here } from "./index.js" */

/** The user's table, or that of a file, which becomes theirs with the first change. @param {Here} context */
function tableOf({ doc, shown }) {
  if (doc.use !== "files") return doc.use === "actions" ? doc.actions : undefined;
  return shown && isEditable(shown.plan) ? actionsOf(shown.plan) : undefined;
}

/** @param {Here} context */
export function actionsCard(context) {
  const actions = tableOf(context);
  if (!actions) return undefined;
  const put = (/** @type {Actions} */ next) => context.edit((doc) => ({ ...doc, use: "actions", actions: next }));
  const isChance = actions.measure === "success";
  const measure = isChance ? "Success" : "Difficulty";
  const row = (/** @type {Action} */ action, /** @type {number} */ at) => {
    // Messages count the header as line 1.
    const line = at + 2;
    const props = (/** @type {string} */ heading) => ({ "aria-label": `${heading} on line ${line}` });
    const set = (/** @type {keyof Action} */ key) => (/** @type {string | number} */ value) =>
      put(changeAction(actions, at, { [key]: value }));
    const name = (/** @type {"from" | "to"} */ key, /** @type {string} */ heading) =>
      parsed(action[key], (typed) => typed || undefined, set(key), "a player, “start” or “goal”", props(heading));
    const range = { required: true, decimals: true, max: isChance ? 1 : 1e9 };
    const cells = [
      h("span", { class: "note" }, line),
      number(action.step, set("step"), { required: true, ...props("Step") }),
      name("from", "From"),
      name("to", "To"),
      action.to !== "goal" && number(action.arrives, set("arrives"), { required: true, ...props("Arrives") }),
      number(action.value, set("value"), { ...range, ...props(measure) }),
      button("×", () => put(removeAction(actions, at)), { class: "quiet small", "aria-label": `Remove line ${line}` }),
    ];
    return h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    );
  };
  const headings = ["Line", "Step", "From", "To", "Arrives", measure, ""].map((words) => h("th", {}, words));
  const isOfOldFile = context.doc.use === "files" && !context.answer;
  return card(
    "Table of actions",
    h(
      "div",
      { class: classes({ stack: true, dimmed: isOfOldFile }), inert: isOfOldFile },
      h(
        "div",
        { class: "scroll actions" },
        h("table", { class: "sheet" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, actions.rows.map(row))),
      ),
      h(
        "div",
        { class: "bar" },
        button("Add an action", () => put(addAction(actions))),
        h("span", { class: "note grow" }, "Routes run from “start” to “goal”. From a player to the same is a dribble."),
      ),
    ),
  );
}
