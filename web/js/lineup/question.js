/** What is asked of the server: the best order, or else the coach's own after any search that it rests on. */

import { fingerprint } from "../core/calls.js";
import { provenance } from "../core/source.js";
import { count, fold } from "../core/words.js";
import { FEWEST_BATTERS, MOST_BATTERS, MOST_CANDIDATES } from "./document.js";
import { contradiction } from "./numbers.js";
import { battersOf, bestOrder, isOwn, ownOrder, rotationOf } from "./own.js";
import { battingRequest, fieldRequest, groupsNamed, positionsToFill } from "./rules.js";
import { groupsOf, presentOf, squadOf } from "./squad.js";

/** @import { Answer, Call, Errand, Outcome } from "../core/types.js" */
/** @import { Innings, Lineup } from "./document.js" */
/** @import { Player } from "./squad.js" */

/** @param {Lineup} doc */
export const hasTooMany = (doc) => presentOf(doc).length > (doc.choose === null ? MOST_BATTERS : MOST_CANDIDATES);

/** What the coach must mend before anything can be asked. @param {Lineup} doc */
export function lacking(doc) {
  const [squad, present] = [squadOf(doc), presentOf(doc)];
  if (squad.length === 0) return "Type your players’ names, or choose a stats file.";
  const wrong = squad.find(({ line }) => contradiction(line));
  if (wrong) return `${wrong.name} has ${contradiction(wrong.line)}. Correct the numbers in the table.`;
  if (hasTooMany(doc)) {
    if (doc.choices.teams.length > 1 && !doc.rows.team) return "This is a league’s table. Choose a team.";
    const most = doc.choose === null ? `${MOST_BATTERS} can bat` : `${MOST_CANDIDATES} can be picked from`;
    return `${count(present.length, "player")} are ticked, and at most ${most}. Say who plays, below.`;
  }
  const fewest = doc.choose ?? FEWEST_BATTERS;
  if (present.length < fewest) {
    const more = count(fewest - present.length, "more player");
    return `${squad.length < fewest ? "Add" : "Tick"} ${more}, to make a lineup of ${fewest}.`;
  }
  const size = (doc.choose ?? present.length) + doc.rules.automaticOuts.length;
  const beyond = present.find(({ slots }) => !doc.rules.wheel && Math.max(...(slots ?? [])) > size);
  if (beyond) return `${beyond.name} has slot ${beyond.slots?.at(-1)}, but the slots are 1 to ${size}.`;
  const groups = groupsOf(doc).map(fold);
  const empty = groupsNamed(doc.rules).find((group) => !groups.includes(fold(group)));
  return empty && `A rule is about group ${empty}, and nobody is in it. Fill in the Group column, or change the rule.`;
}

/** Those who are away are sent too, since they count toward the team's average.
 * @param {Lineup} doc @param {Player[]} batters @param {object} request @param {Innings} [rotation] @returns {Call} */
function callOf(doc, batters, request, rotation) {
  const squad = squadOf(doc);
  const players = squad.map(({ name, numbers, group, positions, prefers }) => {
    return { name, ...numbers, group, positions, prefers };
  });
  return {
    request: {
      player: batters.map(({ name }) => name),
      without: squad.filter(({ isHere }) => !isHere).map(({ name }) => name),
      ...battingRequest(doc, batters),
      ...fieldRequest(doc, batters),
      ...request,
    },
    files: doc.transitions && doc.rules.running === "table" ? [doc.transitions] : [],
    given: { players, rotation },
    source: provenance([doc.source]),
  };
}

/** @param {Lineup} doc */
function bestCall(doc) {
  const { choose, quick, rules } = doc;
  const positions = rules.field || choose !== null ? rules.positions?.join() : undefined;
  return callOf(doc, presentOf(doc), { choose, quick, positions });
}

/** The same rotation as the best order has, without the search for that. @param {Lineup} doc */
function fieldCall(doc) {
  const request = { as_listed: true, pin: [], in_a_row: [], positions: doc.rules.positions?.join() };
  return callOf(doc, presentOf(doc), request);
}

/** The rotation is always given, or moving a batter would deal the field anew. @param {Lineup} doc */
function ownCall(doc) {
  const batters = doc.usesOrder ? ownOrder(doc) : bestOrder(doc);
  const names = new Map(batters.map(({ id, name }) => [id, name]));
  const named = (/** @type {Record<string, string>} */ inning) =>
    Object.fromEntries(Object.entries(inning).map(([position, id]) => [position, names.get(id) ?? ""]));
  const positions = doc.rules.field ? positionsToFill(doc).join() : undefined;
  return callOf(doc, batters, { as_listed: true, positions }, rotationOf(doc)?.map(named));
}

/** If nobody could be picked, the search's answer says why. @param {Lineup} doc */
const asksForOwn = (doc) => isOwn(doc) && battersOf(doc).length > 0;

/** @param {Lineup} doc */
export const question = (doc) => lacking(doc) ?? (asksForOwn(doc) ? ownCall(doc) : bestCall(doc));

/** @param {Lineup} doc */
const askedForBest = (doc) => fingerprint({ ...bestCall(doc), time_limit: doc.timeLimit ?? undefined });

/** @param {Lineup} doc */
const askedForField = (doc) => fingerprint({ ...fieldCall(doc), time_limit: doc.timeLimit ?? undefined });

/** @param {Lineup} doc */
const askedForScore = (doc) => fingerprint(callOf(doc, ownOrder(doc), {}));

/** The best, if it is for the document as it stands. @param {Lineup} doc */
export const freshBest = (doc) => (!lacking(doc) && doc.best?.asked === askedForBest(doc) ? doc.best : undefined);

/** Whether the planned rotation is for the document as it stands. @param {Lineup} doc */
export const hasFreshField = (doc) =>
  Boolean(freshBest(doc)) || (!lacking(doc) && doc.best?.asked === askedForField(doc));

/** The request lapses with the next change. @param {Lineup} doc @returns {Lineup} */
export const withComparison = (doc) => ({ ...doc, compared: askedForBest(doc) });

/** The score of the coach's order, if it is known for the document as it stands. @param {Lineup} doc */
export const ownScore = (doc) => (!lacking(doc) && doc.scored?.asked === askedForScore(doc) ? doc.scored : undefined);

/** @param {Lineup} doc @param {Outcome<Answer>} outcome @returns {Lineup} */
function withBest(doc, { value }) {
  const plan = value?.plan;
  const names = new Set(presentOf(doc).map(({ name }) => name));
  const best = {
    asked: askedForBest(doc),
    // A wheel has its batters more than once, and an automatic out is nobody.
    order: [...new Set(/** @type {string[]} */ (plan?.order ?? []))].filter((name) => names.has(name)),
    runs: plan?.expected_runs ?? null,
    isProved: Boolean(plan) && plan?.bound === plan?.expected_runs,
    positions: plan?.positions ?? {},
    innings: plan?.fielding?.innings,
  };
  return { ...doc, best };
}

/** @param {Lineup} doc @param {Outcome<Answer>} outcome @returns {Lineup} */
function withField(doc, { value }) {
  const unsearched = { order: doc.best?.order ?? [], runs: null, isProved: false, positions: {} };
  return { ...doc, best: { ...unsearched, asked: askedForField(doc), innings: value?.plan.fielding?.innings } };
}

/** The coach's card waits only for what is on it. @param {Lineup} doc @returns {Errand<Lineup> | undefined} */
export function searching(doc) {
  if (!isOwn(doc) || doc.source.read?.fault || lacking(doc) || freshBest(doc)) return undefined;
  const needsBest = !doc.usesOrder || doc.choose !== null || doc.compared === askedForBest(doc);
  if (needsBest) return { route: "solve", call: bestCall(doc), done: withBest };
  const ownInnings = doc.usesRotation ? (doc.rotation?.length ?? 0) : 0;
  const needsField = doc.rules.field && ownInnings < doc.rules.innings && !hasFreshField(doc);
  return needsField ? { route: "solve", call: fieldCall(doc), done: withField } : undefined;
}

/** A saved plan's notes have no kind, so they are told by their words. @param {string} text */
export const isOfBrokenOrder = (text) => text.startsWith("the listed order breaks");

/** Every plan scores the order that it was given, even one that breaks a rule.
 * @param {Lineup} doc @param {Outcome<Answer>} outcome @returns {Lineup} */
export function absorb(doc, outcome) {
  const next = asksForOwn(doc) ? doc : withBest(doc, outcome);
  const plan = outcome.value?.plan;
  const listed = plan?.problem.batters.filter((/** @type {any} */ one) => !one.is_automatic_out);
  const own = ownOrder(next);
  if (!plan || listed.length !== own.length || own.some(({ name }, at) => listed[at].name !== name)) return next;
  const isBroken = [plan.reason ?? "", ...plan.warnings].some(isOfBrokenOrder);
  return { ...next, scored: { asked: askedForScore(next), runs: plan.as_listed.expected_runs, isBroken } };
}
