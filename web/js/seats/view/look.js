/** What is on show in the seats tab, beyond its document. */

import { matcher, plainWords } from "../../core/words.js";
import { sittingOf, sittingsOf, studentOf } from "../roster.js";
import { spotOf } from "../seating.js";

/** @import { Context } from "../../ui/context.js" */
/** @import { Exam, Row } from "../document.js" */

/**
 * @typedef {object} Look
 * @property {number} room its place among the rooms
 * @property {string} sitting
 * @property {string} mark what a click marks while a room is edited; empty at other times
 * @property {string} tag the user's own, for marking
 * @property {number | "fit" | "names" | null} zoom a seat's width in pixels, or what decides it
 * @property {string} selected a row's key
 * @property {boolean} isPlacing the next seat that is chosen is for the selected student
 * @property {string} opened the row whose details are unfolded in the roster
 * @property {string} cursor the cell that the keyboard is on
 * @property {string[]} stroke the cells that a drag has marked so far
 * @property {string} find
 * @property {string} partner what is typed to find someone to keep apart
 * @property {number} listed how many rows of the roster are drawn
 */

/** @typedef {Context<Exam, Look>} Seats */

export const ROWS_AT_ONCE = 40;

/** @returns {Look} */
export const firstLook = () => ({
  room: 0,
  sitting: "",
  mark: "",
  tag: "",
  zoom: null,
  selected: "",
  isPlacing: false,
  opened: "",
  cursor: "",
  stroke: [],
  find: "",
  partner: "",
  listed: ROWS_AT_ONCE,
});

/** An undo may have taken away what the look points at. @param {Seats} context */
export const roomOnShow = ({ doc, look }) => doc.rooms[look.room] ?? doc.rooms.at(-1);

/** @param {Seats} context */
export function sittingOnShow({ doc, look }) {
  if (!doc.rules.sittings) return "";
  const sittings = [...sittingsOf(doc).keys()];
  return sittings.includes(look.sitting) ? look.sitting : (sittings[0] ?? "");
}

/** @param {Seats} context */
export function selectedRow(context) {
  const { doc, look } = context;
  const row = doc.rows.find(({ key, isDropped }) => key === look.selected && !isDropped);
  return row && sittingOf(doc, row) === sittingOnShow(context) ? row : undefined;
}

/** @param {Seats} context */
export const rowToPlace = (context) => (context.look.isPlacing ? selectedRow(context) : undefined);

/** @type {WeakMap<Row, string>} */
const searchable = new WeakMap();

/** A test of whether a row is one that is looked for. @param {string} typed */
export function finder(typed) {
  const matches = matcher(typed);
  return (/** @type {Row} */ row) => {
    const { name, id, email } = studentOf(row);
    if (!searchable.has(row)) searchable.set(row, plainWords(`${name} ${id} ${email}`));
    return matches(searchable.get(row) ?? "");
  };
}

/** The look that has a student's room on show. @param {Seats} context @param {Row} row @returns {Partial<Look>} */
export function lookAt({ doc, look }, row) {
  const room = doc.rooms.findIndex(({ name }) => name === spotOf(doc, row.key)?.[0]);
  return { room: room < 0 ? look.room : room, sitting: sittingOf(doc, row), mark: "" };
}

/** `B3`, with its room if there are several. @param {Exam} doc @param {string[] | null | undefined} spot */
export const spotWords = (doc, spot) =>
  spot ? spot.slice(doc.rooms.length === 1 && doc.rooms[0]?.name === spot[0] ? 1 : 0).join(" ") : "";
