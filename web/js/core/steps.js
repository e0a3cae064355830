/**
 * What is to be done for a state, and how it stands. A result is fresh exactly when it answers the call that the
 * document would make now, so no edit has to say that it outdates the plan.
 */

import { fingerprint } from "./calls.js";

/** @import { Answer, Call, Doc, Fault, Outcome, Planner, State } from "./types.js" */

/**
 * @template D
 * @typedef {object} Step
 * @property {"read" | "solve"} route
 * @property {Call} call
 * @property {string} asked
 * @property {(state: State<D>, outcome: Outcome<any>) => State<D>} done
 */

/**
 * @template D
 * @typedef {object} Standing exactly one of these
 * @property {Step<D>} [step]
 * @property {string} [missing]
 * @property {Fault} [fault]
 * @property {Answer} [answer]
 */

/** @template {Doc} D @param {Planner<D>} planner @param {D} doc */
export function askedOf(planner, doc) {
  const question = planner.question(doc);
  return typeof question === "string" ? "" : fingerprint(timed(question, doc));
}

/** @param {Call} call @param {Doc} doc @returns {Call} */
const timed = (call, doc) => (doc.timeLimit ? { ...call, time_limit: doc.timeLimit } : call);

/** @template {Doc} D @param {Planner<D>} planner @param {State<D>} state @returns {Standing<D>} */
export function standing(planner, { doc, result }) {
  const errand = planner.errand(doc);
  if (errand) {
    const call = timed(errand.call, doc);
    /** @type {Step<D>["done"]} */
    const done = (state, outcome) => ({ ...state, doc: errand.done(state.doc, outcome) });
    return { step: { route: errand.route, call, asked: `errand ${fingerprint(call)}`, done } };
  }
  const fault = planner.slots(doc).find(({ source }) => source.read?.fault)?.source.read?.fault;
  if (fault) return { fault };

  const question = planner.question(doc);
  if (typeof question === "string") return { missing: question };
  const call = timed(question, doc);
  const asked = fingerprint(call);
  if (result?.asked === asked) return result.fault ? { fault: result.fault } : { answer: result.value };
  /** @type {Step<D>["done"]} */
  const done = (state, outcome) => {
    const next = planner.absorb(state.doc, outcome);
    // An answer still holds for the document that has taken it in. A fault may have been mended by that.
    return { doc: next, result: { ...outcome, asked: outcome.fault ? asked : askedOf(planner, next) } };
  };
  return { step: { route: "solve", call, asked, done } };
}

/** @param {Answer | undefined} answer */
export const hasPlan = (answer) => ["optimal", "best_found"].includes(answer?.plan.status ?? "");
