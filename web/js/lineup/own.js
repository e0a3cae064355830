/** The coach's own order and rotation. They are kept as they were made, and fitted to whoever is here now. */

import { positionsToFill } from "./rules.js";
import { presentOf } from "./squad.js";

/** @import { Innings, Lineup } from "./document.js" */
/** @import { Player } from "./squad.js" */
/** @typedef {{ inning: number, position?: string, id?: string }} Cell without a position, a seat on the bench */

/** Whether the card has anything of the coach's own. @param {Lineup} doc */
export const isOwn = (doc) => doc.usesOrder || (doc.usesRotation && doc.rules.field);

/** In the table's order. @param {Lineup} doc */
export function battersOf(doc) {
  return presentOf(doc).filter(({ name }) => doc.choose === null || doc.best?.order.includes(name));
}

/** Those who have no place in it bat last. @param {Player[]} batters @param {(player: Player) => number} placeOf */
function ordered(batters, placeOf) {
  const place = (/** @type {Player} */ player) => (placeOf(player) < 0 ? Number.MAX_SAFE_INTEGER : placeOf(player));
  return batters.toSorted((one, other) => place(one) - place(other));
}

/** @param {Lineup} doc */
export const ownOrder = (doc) => ordered(battersOf(doc), ({ id }) => doc.order.indexOf(id));

/** @param {Lineup} doc */
export const bestOrder = (doc) => ordered(battersOf(doc), ({ name }) => doc.best?.order.indexOf(name) ?? -1);

/** One who is away keeps their place for when they are back. @param {Lineup} doc @param {Player[]} batters
 * @returns {Lineup} */
export function withOrder(doc, batters) {
  const ids = batters.map(({ id }) => id);
  const waiting = [...ids];
  const order = doc.order.map((id) => (ids.includes(id) ? (waiting.shift() ?? id) : id));
  return { ...doc, order: [...order, ...waiting], usesOrder: true };
}

/** @param {Lineup} doc @param {string} id @param {number} to counted from 0 */
export function moved(doc, id, to) {
  const batters = ownOrder(doc);
  const from = batters.findIndex((player) => player.id === id);
  const player = batters[from];
  if (!player || to === from || to < 0 || to >= batters.length) return doc;
  return withOrder(doc, batters.toSpliced(from, 1).toSpliced(to, 0, player));
}

/**
 * The rotation on the card, by ids. An absent player leaves a gap in the coach's own, and the planned one has any
 * further innings.
 * @param {Lineup} doc
 * @returns {Innings | undefined}
 */
export function rotationOf(doc) {
  const own = doc.usesRotation ? doc.rotation : null;
  const planned = doc.best?.innings;
  if (!doc.rules.field || !(own ?? planned)) return undefined;
  const batters = battersOf(doc);
  return Array.from({ length: doc.rules.innings }, (_, inning) => {
    const filled = positionsToFill(doc).flatMap((position) => {
      const has = (/** @type {Player} */ { id, name }) =>
        own?.[inning] ? own[inning][position] === id : planned?.[inning]?.[position] === name;
      const player = batters.find(has);
      return player ? [[position, player.id]] : [];
    });
    return Object.fromEntries(filled);
  });
}

/** Two cells of one inning change players. @param {Lineup} doc @param {Cell} one @param {Cell} other
 * @returns {Lineup} */
export function swapped(doc, one, other) {
  const shown = rotationOf(doc);
  if (!shown || one.inning !== other.inning || one.position === other.position || one.id === other.id) return doc;
  const kept = doc.usesRotation ? (doc.rotation ?? []) : [];
  const places = { ...shown[one.inning] };
  const put = (/** @type {Cell} */ { position }, /** @type {Cell} */ { id }) => {
    if (position && id) places[position] = id;
    else if (position) delete places[position];
  };
  put(one, other);
  put(other, one);
  // The other innings stay as they were made, with anyone who is away today.
  const rotation = [...kept, ...shown.slice(kept.length)].with(one.inning, places);
  return { ...doc, rotation, usesRotation: true };
}

/** The positions that nobody has in the rotation on the card. @param {Lineup} doc */
export function gapsIn(doc) {
  const positions = positionsToFill(doc);
  return (rotationOf(doc) ?? []).flatMap((places, inning) =>
    positions.filter((position) => !places[position]).map((position) => ({ inning, position })),
  );
}

/** Nobody who is in the field moves, so a gap stays if the bench is empty. @param {Lineup} doc */
export function withGapsFilled(doc) {
  let filled = doc;
  for (const gap of gapsIn(doc)) {
    const id = substitute(filled, gap)?.id;
    if (id) filled = swapped(filled, gap, { inning: gap.inning, id });
  }
  return filled;
}

/** Of those on the bench who can play there, the one who has fielded least.
 * @param {Lineup} doc @param {{ inning: number, position: string }} gap */
function substitute(doc, { inning, position }) {
  const innings = rotationOf(doc) ?? [];
  const played = (/** @type {Player} */ { id }) => innings.filter((places) => Object.values(places).includes(id));
  const bench = battersOf(doc).filter((player) => !played(player).some((places) => places === innings[inning]));
  // A pitcher's innings must be in a row.
  const hasPitchedApart = (/** @type {Player} */ { id }) =>
    innings.some(({ P }) => P === id) && innings[inning - 1]?.P !== id && innings[inning + 1]?.P !== id;
  const suits = (/** @type {Player} */ player) =>
    (player.positions.length === 0 || player.positions.includes(position)) &&
    !(position === "P" && hasPitchedApart(player));
  const ranked = bench.toSorted((one, other) => played(one).length - played(other).length);
  return ranked.find(suits) ?? ranked[0];
}
