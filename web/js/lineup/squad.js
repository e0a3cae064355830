/** The players as the table shows them: those of the files, those who were added, and the coach's marks on top. */

import { allFiles } from "../core/source.js";
import { fold, nameKey } from "../core/words.js";
import { MOST_BATTERS } from "./document.js";
import { appearances, countsOf, lineOf } from "./numbers.js";

/** @import { Entry, Lineup, Marks } from "./document.js" */
/** @import { Column, Line } from "./numbers.js" */

/**
 * @typedef {object} Player
 * @property {string} id the same however a file writes the name
 * @property {string} name
 * @property {boolean} isHere
 * @property {boolean} isRemoved
 * @property {boolean} isAdded
 * @property {boolean} isIdle a file has them with no plate appearances
 * @property {boolean} [isPitcher] idle in a club's file, and so unticked until the coach says otherwise
 * @property {string} group
 * @property {number[] | null} slots
 * @property {string[]} positions none for any
 * @property {string[]} prefers
 * @property {Line} line
 * @property {string} over stands for the numbers that were not typed
 * @property {Omit<Entry, "name">} numbers as the server takes them
 */

/** The mark keeps a name such as "constructor" from being taken for a property. @param {string} name */
export const idOf = (name) => `@${nameKey(name)}`;

/** @type {WeakMap<Lineup, Player[]>} */
const known = new WeakMap();

/** With those who were removed. @param {Lineup} doc */
export function everyone(doc) {
  const players = known.get(doc) ?? gather(doc);
  known.set(doc, players);
  return players;
}

/** @param {Lineup} doc */
export const squadOf = (doc) => everyone(doc).filter(({ isRemoved }) => !isRemoved);

/** @param {Lineup} doc */
export const presentOf = (doc) => squadOf(doc).filter(({ isHere }) => isHere);

/** Each once, as it is first spelt. @param {Lineup} doc */
export function groupsOf(doc) {
  const groups = squadOf(doc).flatMap(({ group }) => group || []);
  return [...new Map(groups.toReversed().map((group) => [fold(group), group])).values()].sort();
}

/** @param {Entry[]} entries */
function byId(entries) {
  /** @type {Map<string, Entry>} */
  const found = new Map();
  // Lee Morgan and Morgan Lee may be in one file.
  for (const entry of entries) found.set(idOf(entry.name) + (found.has(idOf(entry.name)) ? entry.name : ""), entry);
  return found;
}

/** @param {Lineup} doc */
function gather(doc) {
  const [filed, added] = [byId(allFiles(doc.source).length > 0 ? doc.filed : []), byId(doc.added)];
  const ids = new Set([...filed.keys(), ...added.keys()]);
  const players = [...ids].map((id) => playerOf(id, filed.get(id), added.get(id), doc.marks[id]));
  const isPitcher = (/** @type {Player} */ { id, isIdle }) =>
    isIdle && filed.size > MOST_BATTERS && doc.marks[id]?.isAbsent === undefined;
  return players.map((player) => (isPitcher(player) ? { ...player, isHere: false, isPitcher: true } : player));
}

/** @param {string} id @param {Entry} [filed] @param {Entry} [added] @param {Marks} marks @returns {Player} */
function playerOf(id, filed, added, marks = {}) {
  const first = /** @type {Entry} */ (filed ?? added);
  const entry = added && appearances(lineOf(first)) === 0 ? added : first;
  const given = lineOf(entry);
  const over = appearances(given) > 0 ? Object.values(given).join() : "";
  // Typed numbers give way to a file that has newer ones.
  const typed = marks.typed && (over === "" || marks.typed.over === over) ? marks.typed.line : undefined;
  const { counts, rates, plate_appearances } = entry;
  const list = (/** @type {"positions" | "prefers"} */ name) =>
    marks[name] ?? (first[name]?.length ? first[name] : added?.[name]) ?? [];
  return {
    id,
    name: first.name,
    isHere: !marks.isAbsent,
    isRemoved: Boolean(marks.isRemoved),
    isAdded: added?.name === first.name && !filed?.counts,
    isIdle: Boolean(filed?.counts) && over === "",
    group: marks.group ?? first.group ?? added?.group ?? "",
    slots: marks.slots ?? null,
    positions: list("positions"),
    prefers: list("prefers"),
    line: typed ?? given,
    over,
    numbers: typed ? { counts: countsOf(typed) } : { counts, rates, plate_appearances },
  };
}

/** @param {Lineup} doc @param {string[]} ids @param {Marks} change @returns {Lineup} */
export function marked(doc, ids, change) {
  const changed = ids.map((id) => [id, { ...doc.marks[id], ...change }]);
  return { ...doc, marks: { ...doc.marks, ...Object.fromEntries(changed) } };
}

/** @param {Lineup} doc @param {string} id @param {Column} column @param {number | null} count */
export function withCount(doc, id, column, count) {
  const player = everyone(doc).find((one) => one.id === id);
  return player ? marked(doc, [id], { typed: { line: { ...player.line, [column]: count }, over: player.over } }) : doc;
}

/** One who is listed already is ticked, and one who was removed comes back. @param {Lineup} doc @param {string} name */
export function withPlayer(doc, name) {
  const id = idOf(name);
  const isListed = everyone(doc).some((player) => player.id === id);
  const next = isListed ? doc : { ...doc, added: [...doc.added, { name }] };
  return marked(next, [id], { isAbsent: false, isRemoved: false });
}

/** A file's player is only marked, or the next reading would bring them back. @param {Lineup} doc @param {string} id */
export function withoutPlayer(doc, id) {
  const player = everyone(doc).find((one) => one.id === id);
  if (!player?.isAdded) return marked(doc, [id], { isRemoved: true });
  const { [id]: _, ...marks } = doc.marks;
  const isOther = (/** @type {Entry} */ { name }) => name !== player.name;
  return { ...doc, marks, added: doc.added.filter(isOther), filed: doc.filed.filter(isOther) };
}

/** All that is said of an added player follows the new name, which must be nobody else's.
 * @param {Lineup} doc @param {string} id @param {string} name @returns {Lineup} */
export function renamed(doc, id, name) {
  const player = everyone(doc).find((one) => one.id === id);
  const to = idOf(name);
  if (!player?.isAdded || (to !== id && everyone(doc).some((one) => one.id === to))) return doc;
  const follow = (/** @type {string} */ one) => (one === id ? to : one);
  const rename = (/** @type {Entry} */ entry) => (entry.name === player.name ? { ...entry, name } : entry);
  const { [id]: own = {}, ...marks } = doc.marks;
  const inInning = (/** @type {Record<string, string>} */ inning) =>
    Object.fromEntries(Object.entries(inning).map(([position, one]) => [position, follow(one)]));
  return {
    ...doc,
    added: doc.added.map(rename),
    filed: doc.filed.map(rename),
    marks: { ...marks, [to]: own },
    assignments: doc.assignments.map((assignment) => ({ ...assignment, id: follow(assignment.id) })),
    order: doc.order.filter((one) => one === id || one !== to).map(follow),
    rotation: doc.rotation?.map(inInning) ?? null,
  };
}

/** Of those who are ticked, only so many with the most plate appearances stay so.
 * @param {Lineup} doc @param {number} count */
export function withRegulars(doc, count) {
  const ranked = presentOf(doc).toSorted((one, other) => appearances(other.line) - appearances(one.line));
  const others = ranked.slice(count).map(({ id }) => id);
  return marked(doc, others, { isAbsent: true });
}
