/** The roster's files: taking in a new reading without losing what the user has said, of those who leave either. */

import { withFiles } from "../core/source.js";
import { nextKey, studentOf } from "./roster.js";

/** @import { Upload } from "../core/types.js" */
/** @import { Exam, Row, Student } from "./document.js" */

const MOST_FORMER = 5000;

/** What the files have said stays, where the next is silent. @param {Row} row @returns {Row} */
function keeping(row) {
  const { id: _, name: __, email: ___, ...kept } = studentOf({ key: "", own: {}, read: row.read, kept: row.kept });
  return { ...row, kept };
}

/** @param {Exam} doc @param {Upload[]} files @returns {Exam} */
export function withRoster(doc, files) {
  const former = doc.former.map(({ isNews: _, ...rest }) => rest);
  return { ...doc, rows: doc.rows.map(keeping), former, people: withFiles(doc.people, "roster", files) };
}

/** @param {Exam} doc @returns {Exam} */
export function withoutRoster(doc) {
  const next = withRoster(doc, []);
  return withRows(
    next,
    next.rows.filter((row) => row.isAdded),
    false,
  );
}

/**
 * Those who leave are remembered, since the wrong file may have been chosen. Those who are back have what they had,
 * and their seats unless those are taken.
 * @param {Exam} doc @param {Row[]} rows @param {boolean} isNews @returns {Exam}
 */
function withRows(doc, rows, isNews) {
  const keys = new Set(rows.map(({ key }) => key));
  const left = doc.rows.filter(({ key }) => !keys.has(key)).map((row) => ({ row, place: doc.places[row.key], isNews }));
  const taken = new Set(rows.map(({ key }) => `${doc.places[key]?.room}\n${doc.places[key]?.seat}`));
  const places = { ...doc.places };
  for (const { row, place } of doc.former) {
    const isFree = place && (doc.rules.sittings || !taken.has(`${place.room}\n${place.seat}`));
    if (keys.has(row.key) && isFree) places[row.key] ??= { ...place, isBack: true };
  }
  const former = [...left, ...doc.former.filter(({ row }) => !keys.has(row.key))].slice(0, MOST_FORMER);
  return { ...doc, rows, places, former };
}

/** A table of needs takes what it said with it when it goes. @param {Exam} doc @param {Upload[]} files */
export function withNeeds(doc, files) {
  const { roster = [], needs = [] } = doc.people.files;
  const forgetting = (/** @type {Row} */ { kept, read: { id, name, email }, ...row }) => ({
    ...row,
    read: { id, name, email },
    kept: roster.length > 0 ? { subject: kept?.subject, sitting: kept?.sitting } : kept,
  });
  const rows = needs.length > 0 ? doc.rows.map(forgetting) : doc.rows;
  const people = withFiles({ ...doc.people, read: roster.length > 0 ? undefined : doc.people.read }, "needs", files);
  return { ...doc, rows, people };
}

/** A student of a plan or of a reading. @param {any} saved @returns {Partial<Student>} */
export function ofSaved({ id, name, email, needs, apart, room, seat, subject, subject_name, sitting }) {
  return { id, name, email, needs, apart, room, seat, subject: subject_name ?? subject, sitting };
}

/** Whom the files are matched with. A name that was corrected by hand is still the old one there. @param {Row} row */
export function identityOf(row) {
  const { id = "", name = "", email = "" } = row.isAdded ? studentOf(row) : row.read;
  return { id, name, email, sitting: studentOf(row).sitting };
}

/** All who may be in the files. @param {Exam} doc */
export const everKnown = (doc) => [...doc.rows, ...doc.former.map(({ row }) => row)];

/**
 * Takes in a reading of the roster and the table of needs, to which `everKnown` were given.
 * @param {Exam} doc
 * @param {{ students: any[], listed: number }} reading the first so many are `listed` in the roster
 */
export function takeStudents(doc, { students, listed }) {
  let key = nextKey(doc);
  const known = everKnown(doc);
  const names = new Map(doc.rooms.map(({ readAs, name }) => [readAs, name]));
  const rows = students.flatMap((saved, at) => {
    const read = ofSaved({ ...saved, room: names.get(saved.room) ?? saved.room });
    const row = known[saved.given];
    const needsNoFile = row?.isAdded || (listed === 0 && saved.given < doc.rows.length);
    if (at >= listed) return row && needsNoFile ? [{ ...row, read }] : [];
    if (!row?.isAdded) return [{ key: String(key++), own: {}, ...row, read }];
    // The roster has caught up with a late add, and has the last word on their name.
    const { id: _, name: __, ...own } = row.own;
    return [{ ...row, own, read, isAdded: false }];
  });
  return withRows(doc, rows, true);
}
