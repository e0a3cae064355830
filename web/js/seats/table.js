/** Going on from a plan that was saved as a table, which holds only students, their seats and their versions. */

import { newSource, withFiles } from "../core/source.js";
import { fold } from "../core/words.js";
import { ofSaved } from "./listing.js";
import { roomNamed } from "./rooms.js";
import { nextKey, titleOf } from "./roster.js";

/** @import { Upload } from "../core/types.js" */
/** @import { Exam, Place } from "./document.js" */

/** @param {Exam} doc @param {Upload[]} files @returns {Exam} */
export const withTable = (doc, files) => ({ ...doc, table: withFiles(newSource(), "keep", files) });

/** A table may spell a room or a seat in another case, or leave the room out. @param {Exam} doc @param {Place} typed */
function spelt(doc, { room, seat }) {
  const has = (/** @type {{ label: string }} */ { label }) => fold(label) === fold(seat);
  const found = room ? roomNamed(doc, room) : doc.rooms.find(({ seats }) => seats.some(has));
  return { room: found?.name ?? room, seat: found?.seats.find(has)?.label ?? seat };
}

/**
 * Takes the table's seats. If there is no roster, it gives the students too, with their subjects and sittings.
 * @param {Exam} doc @param {{ students: any[], listed: number }} reading @returns {Exam}
 */
export function takeTable(doc, { students, listed }) {
  let key = nextKey(doc);
  const isRoster = doc.rows.length === 0;
  const rows = [...doc.rows];
  /** @type {Record<string, Place>} */
  const places = {};
  for (const saved of students.slice(0, listed)) {
    const { id, name, email, ...kept } = ofSaved(saved);
    const row = isRoster ? { key: String(key++), own: {}, read: { id, name, email }, kept } : doc.rows[saved.given];
    if (isRoster && row) rows.push(row);
    // One who is not on the roster has a place too, so that they are listed as dropped.
    const who = row ? titleOf(row) : name || id || "";
    if (saved.earlier)
      places[row?.key ?? key++] = { who, ...spelt(doc, saved.earlier), version: saved.earlier.version };
  }
  const highest = Object.values(places).reduce((most, { version }) => Math.max(most, version ?? 0), 0);
  const column = (/** @type {"subject" | "sitting"} */ name) =>
    isRoster && new Set(rows.map(({ kept }) => kept?.[name] ?? "")).size > 1 ? name : "";
  const { versions, mix, sittings } = doc.rules;
  const rules = {
    versions: versions ?? (highest || null),
    mix: mix || column("subject"),
    sittings: sittings || column("sitting"),
  };
  return { ...doc, rows, places, asked: {}, moves: [], rules: { ...doc.rules, ...rules } };
}
