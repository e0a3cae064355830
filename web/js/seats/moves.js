/** Taking in a new plan, and the record of who moved. */

import { fold } from "../core/words.js";
import { present, sittingOf, titleOf } from "./roster.js";
import { arrangement, isSameSpot } from "./seating.js";

/** @import { Plan } from "../core/types.js" */
/** @import { Exam, Move, Place, Spot } from "./document.js" */

const MOST_EDITS_LISTED = 200;
const RENUMBERED = "the same chair, numbered anew";

/** A plan of one sitting, or of them all, by sitting. @param {Plan} plan @returns {Map<string, Plan>} */
export function plansOf(plan) {
  const sittings = plan.kind === "sittings" ? plan.sittings : [{ name: "", plan }];
  return new Map(sittings.map((/** @type {any} */ { name, plan }) => [fold(name), plan]));
}

/** @param {Place} place @returns {Spot} */
const formerSpot = ({ room, seat, was }) => [room, was ?? seat];

/** Whether anything that is printed differs. @param {Move} move */
const shows = ({ from, to, versions = [] }) => !isSameSpot(from, to) || versions[0] !== versions[1];

/** @param {string} key @param {Place | undefined} was @param {Place} now @param {string | undefined} why @returns {Move} */
function moveOf(key, was, { who, room, seat, version }, why) {
  if (!was || was.isBack) return { key, who, from: null, to: [room, seat] };
  const from = formerSpot(was);
  const isSameChair = was.room === room && was.seat === seat;
  const reason = isSameChair && from[1] !== seat ? RENUMBERED : why;
  const dealt = was.dealt === undefined ? was.version : was.dealt;
  return { key, who, from, to: [room, seat], why: reason, versions: [dealt, version] };
}

/** Takes in each sitting that has a plan. @param {Exam} doc @param {Plan} whole @returns {Exam} */
export function takePlan(doc, whole) {
  const plans = [...plansOf(whole)].filter(([, plan]) => plan.assignments.length > 0);
  // Until there has been a plan for all, the settings are still being chosen, and no seat is worth keeping.
  const isTrial = plans.length < plansOf(whole).size && Object.keys(doc.places).length === 0;
  if (plans.length === 0 || isTrial) return doc;
  const keys = new Set(present(doc).map(({ key }) => key));
  /** @template T @param {Record<string, T>} record */
  const ofPresent = (record) => Object.fromEntries(Object.entries(record).filter(([key]) => keys.has(key)));
  const [places, asked] = [ofPresent(doc.places), ofPresent(doc.asked)];
  const isKept = Object.values(places).some(({ isBack }) => !isBack);
  /** Who has left comes first, since nothing on the map shows it. @type {Move[]} */
  const moves = Object.entries(doc.places).flatMap(([key, place]) =>
    keys.has(key) ? [] : { key, who: place.who, from: formerSpot(place), to: null },
  );
  for (const [sitting, plan] of plans) {
    const whys = new Map((plan.changes ?? []).map((/** @type {any} */ { to, why }) => [String(to), why]));
    // A plan's assignments are in the roster's order.
    const rows = present(doc).filter((row) => sittingOf(doc, row) === sitting);
    for (const [at, row] of rows.entries()) {
      const { room, seat, version } = plan.assignments[at];
      const place = { who: titleOf(row), room, seat, version };
      moves.push(moveOf(row.key, doc.places[row.key], place, whys.get(`${room},${seat}`)));
      places[row.key] = place;
      delete asked[row.key];
    }
  }
  // A spreadsheet holds no rules. While its seats break those here, it stays, to be tried again under others.
  const breaksRules = doc.moves.length === 0 && moves.some(({ from, to }) => from && to && !isSameSpot(from, to));
  const table = breaksRules ? doc.table : { ...doc.table, files: {} };
  const taken = { ...doc, places, asked, table, seed: plans[0]?.[1].seed ?? null };
  if (!isKept) return { ...taken, moves: [], shuffledWith: arrangement(doc) };
  const earlier = doc.moves.filter(({ length }) => length > 0);
  return { ...taken, moves: [moves.filter(shows), ...earlier].slice(0, MOST_EDITS_LISTED) };
}

/** What all the edits come to: one move for each student who is not where they were. @param {Move[][]} moves */
export function netMoves(moves) {
  /** @type {Map<string, Move>} */
  const net = new Map();
  for (const move of moves.toReversed().flat()) {
    const first = net.get(move.key) ?? move;
    const isSlight = move.why === RENUMBERED || isSameSpot(move.from, move.to);
    const versions = first.versions && move.versions && [first.versions[0] ?? null, move.versions[1] ?? null];
    net.set(move.key, { ...move, from: first.from, why: isSlight ? first.why : move.why, versions });
  }
  return [...net.values()].filter(shows);
}

/** Starts the record afresh, as when new sheets have been put up. @param {Exam} doc @returns {Exam} */
export function clearMoves(doc) {
  return { ...doc, moves: [], former: doc.former.map(({ isNews: _, ...rest }) => rest) };
}
