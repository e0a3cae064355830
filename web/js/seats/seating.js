/** Who sits where: moves by hand, taking in a new plan, and the record of who moved. */

import { newSource } from "../core/source.js";
import { fold } from "../core/words.js";
import { mapValues } from "./document.js";
import { GONE, roomNamed } from "./rooms.js";
import { nextKey, ofSaved, present, sittingOf, sittingsOf, studentOf, titleOf } from "./roster.js";

/** @import { Plan } from "../core/types.js" */
/** @import { Exam, Move, Place, Row, Rules, Spot } from "./document.js" */

const MOST_EDITS_LISTED = 200;

/** @param {Exam} doc @param {string} key @returns {Spot | undefined} */
export function spotOf(doc, key) {
  const place = doc.places[key];
  return doc.asked[key] ?? (place && [place.room, place.seat]);
}

/** @param {Spot | null | undefined} one @param {Spot | null | undefined} other */
export const isSameSpot = (one, other) => one?.[0] === other?.[0] && one?.[1] === other?.[1];

/** Those in a room in one sitting, by their seats. @param {Exam} doc @param {string} room @param {string} sitting */
export function occupants(doc, room, sitting) {
  /** @type {Map<string, Row>} */
  const found = new Map();
  for (const row of present(doc).filter((row) => sittingOf(doc, row) === sitting)) {
    const [name, seat = ""] = spotOf(doc, row.key) ?? [];
    if (name === room) found.set(seat, row);
  }
  return found;
}

/** The room and seat that a student is fixed to, as far as they exist. @param {Exam} doc @param {Row} row */
export function fixedOf(doc, row) {
  const { room: name, seat } = studentOf(row);
  const room = name ? roomNamed(doc, name) : undefined;
  const label = seat ? room?.seats.find(({ label }) => fold(label) === fold(seat))?.label : undefined;
  return { room: room?.name, seat: label, isLost: Boolean((name && !room) || (seat && !label)) };
}

/** Each student whom a move concerns, with their new seat. @param {Exam} doc @param {Row} row @param {Spot} to */
function movers(doc, row, to) {
  const other = occupants(doc, to[0], sittingOf(doc, row)).get(to[1]);
  const from = spotOf(doc, row.key);
  return [{ row, to }, ...(other && from && other !== row ? [{ row: other, to: from }] : [])];
}

/** Why a student cannot be moved there, if that shows without a search. @param {Exam} doc @param {Row} mover
 * @param {Spot} spot */
export function obstacle(doc, mover, spot) {
  if (roomNamed(doc, spot[0])?.seats.find(({ label }) => label === spot[1])?.broken) return `${spot[1]} is broken.`;
  for (const { row, to } of movers(doc, mover, spot)) {
    const { room = to[0], seat = to[1] } = fixedOf(doc, row);
    if (!isSameSpot([room, seat], to))
      return `${titleOf(row)} has a fixed ${room === to[0] ? "seat" : "room"}. Free it first.`;
  }
  return undefined;
}

/** Gives a student a seat, and theirs to whoever had it. @param {Exam} doc @param {Row} row @param {Spot} to */
export function move(doc, row, to) {
  if (isSameSpot(spotOf(doc, row.key), to) || obstacle(doc, row, to)) return doc;
  const others = Object.entries(doc.asked).filter(([, spot]) => !isSameSpot(spot, to));
  const real = movers(doc, row, to).filter(({ to }) => !to[1].endsWith(GONE) && roomNamed(doc, to[0]));
  return { ...doc, asked: Object.fromEntries([...others, ...real.map(({ row, to }) => [row.key, to])]) };
}

/** @param {Exam} doc @param {Partial<Rules>} change @returns {Exam} */
export function withRules(doc, change) {
  const isDealtAnew = change.versions !== undefined && change.versions !== doc.rules.versions;
  const places = isDealtAnew ? mapValues(doc.places, (place) => ({ ...place, version: null })) : doc.places;
  return { ...doc, places, rules: { ...doc.rules, ...change } };
}

/** The settings that only a fresh seating follows in full, by the words for them. @param {Exam} doc */
export function arrangement({ rules, rooms, avoid }) {
  return {
    "the rooms": String(rooms.length),
    "the order": rules.order,
    "the filling of rooms": rules.fill,
    "the spreading": String(rules.spread),
    "the mixing of subjects": rules.mix,
    "the spare seats": String(rooms.reduce((sum, { spare }) => sum + spare, 0)),
    "the plans to avoid": avoid.map(({ stamp }) => stamp).join(),
    "the shuffle's number": String(rules.seed ?? ""),
  };
}

/** Those that have changed since the last shuffle. @param {Exam} doc */
export function notFollowed(doc) {
  if (Object.keys(doc.places).length === 0) return [];
  return Object.entries(arrangement(doc)).flatMap(([words, now]) =>
    (doc.shuffledWith[words] ?? now) === now ? [] : words,
  );
}

/** A number that was typed serves for one shuffle. @param {Exam} doc @returns {Exam} */
export function shuffleAgain(doc) {
  const isSpent = doc.rules.seed === doc.seed && doc.shuffledWith["the shuffle's number"] === String(doc.seed);
  const rules = isSpent && notFollowed(doc).length === 0 ? { ...doc.rules, seed: null } : doc.rules;
  return { ...doc, rules, seed: null, places: {}, asked: {}, moves: [] };
}

/** A plan of one sitting, or of them all, by sitting. @param {Plan} plan @returns {Map<string, Plan>} */
export function plansOf(plan) {
  const sittings = plan.kind === "sittings" ? plan.sittings : [{ name: "", plan }];
  return new Map(sittings.map((/** @type {any} */ { name, plan }) => [fold(name), plan]));
}

/** Takes in each sitting that has a plan. Its assignments are in the roster's order. @param {Exam} doc
 * @param {Plan} whole @returns {Exam} */
export function takePlan(doc, whole) {
  const plans = [...plansOf(whole)].filter(([, plan]) => plan.assignments.length > 0);
  if (plans.length === 0) return doc;
  const keys = new Set(present(doc).map(({ key }) => key));
  const stayers = (/** @type {[string, any][]} */ entries) =>
    Object.fromEntries(entries.filter(([key]) => keys.has(key)));
  const [places, asked] = [stayers(Object.entries(doc.places)), stayers(Object.entries(doc.asked))];
  /** @type {Move[]} */
  const moves = [];
  for (const [sitting, plan] of plans) {
    const whys = new Map((plan.changes ?? []).map((/** @type {any} */ { to, why }) => [String(to), why]));
    for (const [at, row] of present(doc)
      .filter((row) => sittingOf(doc, row) === sitting)
      .entries()) {
      const { room, seat, version } = plan.assignments[at];
      const was = doc.places[row.key];
      const from = was ? formerSpot(was) : null;
      const why =
        was?.room === room && was?.seat === seat ? "the same chair, numbered anew" : whys.get(`${room},${seat}`);
      const who = titleOf(row);
      if (!isSameSpot(from, [room, seat]) || (was && was.seat !== seat))
        moves.push({ key: row.key, who, from, to: [room, seat], why });
      places[row.key] = { who, room, seat, version };
      delete asked[row.key];
    }
  }
  for (const [key, place] of Object.entries(doc.places)) {
    if (!keys.has(key)) moves.push({ key, who: place.who, from: formerSpot(place), to: null });
  }
  const taken = { ...doc, places, asked, seed: plans[0]?.[1].seed ?? null, table: { ...doc.table, files: {} } };
  if (!Object.keys(doc.places).some((key) => keys.has(key)))
    return { ...taken, moves: [], shuffledWith: arrangement(doc) };
  return { ...taken, moves: [moves, ...doc.moves.filter(({ length }) => length > 0)].slice(0, MOST_EDITS_LISTED) };
}

/** @param {Place} place @returns {Spot} */
const formerSpot = ({ room, seat, was }) => [room, was ?? seat];

/** What all the edits come to: one move for each student who is not where they were. @param {Move[][]} moves */
export function netMoves(moves) {
  /** @type {Map<string, Move>} */
  const net = new Map();
  for (const move of moves.toReversed().flat()) net.set(move.key, { ...move, from: (net.get(move.key) ?? move).from });
  return [...net.values()].filter(({ from, to }) => !isSameSpot(from, to));
}

/**
 * Takes the seats in a plan that was saved as a table. Its students make the roster, if there is none.
 * @param {Exam} doc @param {{ students: any[], listed: number }} reading @returns {Exam}
 */
export function takeTable(doc, { students, listed }) {
  let key = nextKey(doc);
  const rows = [...doc.rows];
  /** @type {Record<string, Place>} */
  const places = {};
  for (const saved of students.slice(0, listed)) {
    const { id, name, email, ...kept } = ofSaved(saved);
    const row = doc.rows[saved.given] ?? { key: String(key++), own: {}, read: { id, name, email }, kept };
    if (doc.rows.length === 0) rows.push(row);
    if (!saved.earlier) continue;
    const { room, seat, version } = saved.earlier;
    const has = (/** @type {{ label: string }} */ { label }) => fold(label) === fold(seat);
    const found = room ? roomNamed(doc, room) : doc.rooms.find(({ seats }) => seats.some(has));
    places[row.key] = {
      who: titleOf(row),
      room: found?.name ?? room,
      seat: found?.seats.find(has)?.label ?? seat,
      version,
    };
  }
  const versions =
    doc.rules.versions ?? (Math.max(0, ...Object.values(places).map(({ version }) => version ?? 0)) || null);
  const next = { ...doc, rows, places, asked: {}, moves: [], rules: { ...doc.rules, versions } };
  const hasSittings =
    doc.rows.length === 0 && sittingsOf({ ...next, rules: { ...next.rules, sittings: "any" } }).size > 1;
  return hasSittings ? { ...next, rules: { ...next.rules, sittings: "sitting" } } : next;
}

/** @param {Exam} doc @returns {Exam} */
export const withoutTable = (doc) => ({ ...doc, table: newSource() });
