/** The roster's rows: what each comes to, and edits by hand. */

import { fold } from "../core/words.js";

/** @import { Exam, Row, Student } from "./document.js" */
/** @typedef {"needs" | "apart"} List */

/** @type {WeakMap<Row, Student>} */
const known = new WeakMap();

/** @param {Row} row @returns {Student} */
export function studentOf(row) {
  const { own, read, kept = {}, struck } = row;
  const word = (/** @type {Exclude<keyof Student, List>} */ name) => own[name] ?? (read[name] || kept[name] || "");
  const values = (/** @type {List} */ name, /** @type {string[]} */ ...given) =>
    [...new Set([...given, ...(own[name] ?? [])])].filter((value) => !struck?.[name]?.includes(value));
  const fixed = own.room === undefined ? (read.room || read.seat ? read : kept) : own;
  const student = known.get(row) ?? {
    id: word("id"),
    name: word("name"),
    email: word("email"),
    needs: values("needs", ...(read.needs ?? kept.needs ?? [])),
    apart: values("apart", ...(kept.apart ?? []), ...(read.apart ?? [])),
    room: fixed.room ?? "",
    seat: fixed.seat ?? "",
    subject: word("subject"),
    sitting: word("sitting").replace(/\s+/g, " "),
  };
  known.set(row, student);
  return student;
}

/** @param {Row} row */
export const titleOf = (row) => studentOf(row).name || studentOf(row).id;

/** @param {Exam} doc */
export const present = (doc) => doc.rows.filter((row) => !row.isDropped);

/** What those who sit at one time share. @param {Exam} doc @param {Row} row */
export const sittingOf = (doc, row) => (doc.rules.sittings ? fold(studentOf(row).sitting) : "");

/** Each sitting's name as the roster first spells it. @param {Exam} doc */
export function sittingsOf(doc) {
  const spelt = present(doc).map((row) => /** @type {const} */ ([sittingOf(doc, row), studentOf(row).sitting]));
  const first = new Map(spelt.toReversed());
  return new Map(spelt.map(([sitting]) => [sitting, first.get(sitting) ?? ""]));
}

/** A key is never used again while the plan or its moves may hold it. @param {Exam} doc */
export function nextKey(doc) {
  const keys = [
    ...doc.rows.map(({ key }) => key),
    ...doc.former.map(({ row }) => row.key),
    ...Object.keys(doc.places),
    ...doc.moves.flat().map(({ key }) => key),
  ];
  return keys.reduce((most, key) => Math.max(most, Number(key)), 0) + 1;
}

/** @param {Exam} doc @param {string} key @param {(row: Row) => Row} change @returns {Exam} */
const changeRow = (doc, key, change) => ({
  ...doc,
  rows: doc.rows.map((row) => (row.key === key ? change(row) : row)),
});

/** @param {Exam} doc @param {Partial<Student>} own @returns {Exam} */
export function addStudent(doc, own) {
  return { ...doc, rows: [...doc.rows, { key: String(nextKey(doc)), own, read: {}, isAdded: true }] };
}

/** @param {Exam} doc @param {string} key @param {Partial<Omit<Student, List>>} change */
export function editStudent(doc, key, change) {
  return changeRow(doc, key, (row) => ({ ...row, own: { ...row.own, ...change } }));
}

/** @param {Exam} doc @param {string} key @param {boolean} isDropped */
export const setDropped = (doc, key, isDropped) => changeRow(doc, key, (row) => ({ ...row, isDropped }));

/** @param {Exam} doc @param {string} key @returns {Exam} */
export const deleteStudent = (doc, key) => ({ ...doc, rows: doc.rows.filter((row) => row.key !== key) });

/** @param {Exam} doc @param {string} key @param {List} name @param {string} value @param {boolean} isOn */
export function setValue(doc, key, name, value, isOn) {
  /** @param {string[] | undefined} values @param {boolean} has */
  const next = (values = [], has = false) => [...values.filter((other) => other !== value), ...(has ? [value] : [])];
  return changeRow(doc, key, (row) => ({
    ...row,
    own: { ...row.own, [name]: next(row.own[name], isOn) },
    struck: { ...row.struck, [name]: next(row.struck?.[name], !isOn) },
  }));
}

/** @param {Exam} doc @param {string} value */
export const holdersOf = (doc, value) => doc.rows.filter((row) => studentOf(row).apart.includes(value));

/** The value is shown in messages, so it names the two. @param {Exam} doc @param {Row} one @param {Row} other */
export function keepApart(doc, one, other) {
  let value = `${titleOf(one)} and ${titleOf(other)}`.toLowerCase();
  while (holdersOf(doc, value).some(({ key }) => key !== one.key && key !== other.key)) value += " again";
  return setValue(setValue(doc, one.key, "apart", value, true), other.key, "apart", value, true);
}

/** Takes a student out of a group. That is the end of a pair. @param {Exam} doc @param {string} key
 * @param {string} value */
export function leaveGroup(doc, key, value) {
  const holders = holdersOf(doc, value).map((row) => row.key);
  return (holders.length > 2 ? [key] : holders).reduce((next, one) => setValue(next, one, "apart", value, false), doc);
}
