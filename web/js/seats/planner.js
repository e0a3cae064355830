/** The seats tab's logic, put together, with its example and the opening of a saved plan. */

import { sourceOfPlan } from "../core/source.js";
import { count } from "../core/words.js";
import { blank } from "./document.js";
import { ofSaved as studentOfSaved, withNeeds, withRoster } from "./listing.js";
import { plansOf, takePlan } from "./moves.js";
import { errand, leftOut, question, slots } from "./question.js";
import { addRoomFiles } from "./rooms.js";
import { titleOf } from "./roster.js";
import { arrangement, withRules } from "./seating.js";
import { apply, word } from "./settings.js";
import { ofSaved as roomOfSaved } from "./shape.js";

/** @import { Answer, Planner } from "../core/types.js" */
/** @import { Exam } from "./document.js" */

/** @type {NonNullable<Planner<Exam>["offers"]>} */
function offers(_, answer) {
  const plans = answer ? [...plansOf(answer.plan).values()] : [];
  const pairs = plans.reduce((sum, plan) => sum + (plan.same_version_pairs ?? 0), 0);
  const words = `${count(pairs, "pair")} of touching seats share a version. More versions or a stricter rule would part them.`;
  return pairs > 0 ? [{ words, edits: [] }] : [];
}

/** @type {Planner<Exam>["example"]} */
async function example(load) {
  const files = (/** @type {string[]} */ ...names) => Promise.all(names.map((name) => load(`seats/${name}`)));
  const rooms = addRoomFiles(blank(), await files("north.txt", "annex.csv"));
  const whole = withNeeds(withRoster(rooms, await files("roster.csv")), await files("needs.csv"));
  return { ...withRules(whole, { versions: 2 }), seed: 1 };
}

/** Staff may have edited the assignments, so they need not be in the roster's order. @param {any} plan */
function seatedOf({ assignments, problem }) {
  const identity = (/** @type {any} */ { id, name }) => `${id}\n${name}`;
  const waiting = new Map();
  for (const given of assignments) waiting.set(identity(given), [...(waiting.get(identity(given)) ?? []), given]);
  const listed = (problem.students ?? []).map((/** @type {any} */ one) => [one, waiting.get(identity(one))?.shift()]);
  return [...listed, ...[...waiting.values()].flat().map((given) => [{ id: given.id, name: given.name }, given])];
}

/** @param {Answer} answer @returns {Exam} */
function ofPlan(answer) {
  const { plan } = answer;
  const sittings = plan.kind === "sittings" ? plan.sittings : [{ name: "", plan }];
  const { problem, seed = null } = sittings[0].plan;
  const { rule, pitch, free_rows, spare } = problem.rooms[0];
  const doc = { ...blank(), seed, people: sourceOfPlan(answer), usual: { rule, pitch, free_rows, spare } };
  doc.rooms = problem.rooms.map((/** @type {unknown} */ room) => roomOfSaved(room));
  const print = (problem.print ?? []).filter((/** @type {string} */ page) => page !== "changes");
  doc.rules = {
    ...doc.rules,
    versions: problem.versions ?? null,
    order: problem.order ?? "shuffle",
    fill: problem.fill,
    spread: problem.spread,
    apart: problem.apart ?? null,
    reserve: [...problem.reserved_rooms, ...problem.reserved_tags],
    mix: problem.mix ?? "",
    sittings: plan.column ?? "",
    title: problem.title ?? "",
    doorList: problem.door_list,
    print: print.length > 0 ? print : null,
  };
  for (const { name: sitting, plan } of sittings) {
    for (const [saved, given] of seatedOf(plan)) {
      const { id, name, email, ...kept } = studentOfSaved({ ...saved, sitting });
      const row = { key: String(doc.rows.length + 1), own: {}, read: { id, name, email }, kept };
      doc.rows.push(row);
      const { room, seat, version = null } = given ?? saved.earlier ?? {};
      if (seat) doc.places[row.key] = { who: titleOf(row), room, seat, version };
      if (saved.placed && !given) doc.asked[row.key] = saved.placed;
    }
  }
  return { ...doc, shuffledWith: arrangement(doc) };
}

/** @type {Planner<Exam>} */
export const planner = {
  name: "seats",
  blank,
  example,
  ofPlan,
  slots,
  errand,
  question,
  absorb: (doc, { value }) => (value ? takePlan(doc, value.plan) : doc),
  word,
  apply,
  leftOut,
  offers,
};
