/** The one file that a document is saved as, and the opening of that or of any saved plan. */

import { FORMAT } from "./packing.js";
import { askedOf, standing } from "./steps.js";

/** @import { Answer, Doc, Outcome, Planner, State } from "./types.js" */
/** @typedef {{ tab: string, format: number, document?: object, plan?: string }} Saved `plan` is JSON */

/** @type {Record<string, string>} */
const TAB_OF_KIND = { seats: "seats", sittings: "seats", lineup: "lineup", attack: "attack", scan: "attack" };

/** It holds the plan too, since a search that was cut short would not repeat. @template {Doc} D
 * @param {Planner<D>} planner @param {State<D>} state */
export function save(planner, state) {
  const plan = standing(planner, state).answer?.plan;
  return JSON.stringify({ format: FORMAT, kind: "document", planner: planner.name, document: state.doc, plan });
}

/** @param {string} text @returns {Saved | undefined} nothing if it is neither a document nor a plan */
export function recognise(text) {
  try {
    const { format, kind, planner, document, plan } = JSON.parse(text);
    const tab = kind === "document" ? planner : kind;
    if (typeof format !== "number" || !Object.hasOwn(TAB_OF_KIND, tab)) return undefined;
    const own = kind === "document" ? { document: document ?? {}, plan: plan && JSON.stringify(plan) } : { plan: text };
    return { tab: TAB_OF_KIND[tab] ?? "", format, ...own };
  } catch {
    return undefined;
  }
}

/** A field that an earlier release did not have starts as in a new document. @template {Doc} D
 * @param {Planner<D>} planner @param {object} doc @returns {D} */
export const upgraded = (planner, doc) => ({ ...planner.blank(), ...doc });

/**
 * @template {Doc} D
 * @param {Planner<D>} planner
 * @param {Saved} saved
 * @param {(plan: string) => Promise<Outcome<Answer>>} openPlan
 * @returns {Promise<Outcome<{ state: State<D>, faults: string[] }>>} a plan that has `faults` will be made anew
 */
export async function open(planner, { format, document, plan }, openPlan) {
  if (document && format > FORMAT) {
    return { fault: { message: "was saved by a newer bestplan", hint: "open it with that one" } };
  }
  const { value: answer, fault } = plan ? await openPlan(plan) : { value: undefined, fault: undefined };
  if (fault && (!document || fault.mayPass)) return { fault };
  const faults = answer?.faults ?? [];
  try {
    const doc = document ? upgraded(planner, document) : planner.ofPlan(/** @type {Answer} */ (answer));
    const asked = askedOf(planner, doc);
    const state = answer && faults.length === 0 ? { doc, result: { asked, value: answer } } : { doc };
    // Damage shows here, before the document has taken the place of the user's work.
    standing(planner, state);
    return { value: { state, faults } };
  } catch {
    return { fault: { message: "is damaged", hint: "open a copy that has not been edited" } };
  }
}
