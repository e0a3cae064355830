/** Who sits where: moves by hand, and shuffling. */

import { fold } from "../core/words.js";
import { mapValues } from "./document.js";
import { GONE, roomNamed } from "./rooms.js";
import { present, sittingOf, studentOf, titleOf } from "./roster.js";

/** @import { Exam, Row, Rules, Spot } from "./document.js" */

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
  const places = isDealtAnew
    ? mapValues(doc.places, (place) => ({ dealt: place.version, ...place, version: null }))
    : doc.places;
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
  return {
    ...doc,
    rules,
    seed: null,
    places: {},
    asked: {},
    moves: [],
    former: doc.former.map(({ row }) => ({ row })),
  };
}
