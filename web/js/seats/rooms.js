/** Edits to an exam's rooms. Whatever the document says of a chair follows it to its new name. */

import { filesOf, newSource, withFiles } from "../core/source.js";
import { fold, unusedName } from "../core/words.js";
import { mapValues } from "./document.js";
import { newRoom, ofSaved, reread, tidy } from "./shape.js";

/** @import { Source, Upload } from "../core/types.js" */
/** @import { Exam, Place, Room, RoomRules, Student } from "./document.js" */

/** Follows the label of a chair that is gone, since that may now be another chair's. */
export const GONE = " (gone)";

/** @param {Exam} doc @param {string} name */
export const roomNamed = (doc, name) => doc.rooms.find((room) => fold(room.name) === fold(name));

/** @param {Source} source */
export const fileOf = (source) => filesOf(source, "room")[0]?.name ?? "";

/** @param {Exam} doc @param {string} name @param {(room: Room) => Room} change @returns {Exam} */
export function changeRoom(doc, name, change) {
  const was = roomNamed(doc, name);
  if (!was) return doc;
  const { room, labels } = tidy(change(was));
  if (room.seats.length === 0) return doc;
  const rooms = doc.rooms.map((other) => (other === was ? room : other));
  const isSame = room.name === was.name && was.seats.every(({ label }) => labels.get(label) === label);
  const hasLost = Object.values(doc.places).some(({ at }) => at);
  if (isSame && !hasLost) return { ...doc, rooms };

  const follow = (/** @type {string} */ seat) => labels.get(seat) ?? (seat.endsWith(GONE) ? seat : seat + GONE);
  /** @template {Partial<Student> | undefined} W @param {W} wishes @returns {W} */
  const followWishes = (wishes) =>
    wishes?.room === was.name ? { ...wishes, room: room.name, seat: wishes.seat && follow(wishes.seat) } : wishes;
  const standing = new Map(was.seats.map(({ label, at }) => [label, String(at)]));
  const standsAt = new Map(room.seats.map(({ label, at }) => [String(at), label]));
  /** A chair that is put back before there is a new plan is the same chair. @param {Place} place @returns {Place} */
  const followPlace = ({ at, ...place }) => {
    if (place.room !== was.name) return { ...place, at };
    const seat = labels.get(place.seat) ?? standsAt.get(at ?? "");
    const now = seat ? { seat } : { seat: follow(place.seat), at: at ?? standing.get(place.seat) };
    return { was: place.seat, ...place, room: room.name, ...now };
  };
  /** @param {[string, string] | null} spot @returns {[string, string] | null} */
  const renamed = (spot) => (spot?.[0] === was.name ? [room.name, spot[1]] : spot);
  const asked = Object.entries(doc.asked).filter(([, [at, seat]]) => at !== was.name || labels.has(seat));
  return {
    ...doc,
    rooms,
    rows: doc.rows.map((row) => ({
      ...row,
      own: followWishes(row.own),
      read: followWishes(row.read),
      kept: followWishes(row.kept),
    })),
    rules: { ...doc.rules, reserve: doc.rules.reserve.map((word) => (word === was.name ? room.name : word)) },
    places: mapValues(doc.places, followPlace),
    asked: mapValues(Object.fromEntries(asked), (spot) => (spot[0] === was.name ? [room.name, follow(spot[1])] : spot)),
    moves: doc.moves.map((moves) => moves.map((move) => ({ ...move, from: renamed(move.from), to: renamed(move.to) }))),
  };
}

/** @param {Exam} doc @param {string} name */
const namesBut = (doc, name) => doc.rooms.map((room) => room.name).filter((other) => other !== name);

/** @param {Exam} doc @param {string} name @param {string} typed */
export function renameRoom(doc, name, typed) {
  const next = unusedName(typed || name, namesBut(doc, name));
  return changeRoom(doc, name, (room) => ({ ...room, name: next, readAs: room.file ? room.readAs : next }));
}

/** @param {Exam} doc @returns {Exam} */
export function drawRoom(doc) {
  return { ...doc, rooms: [...doc.rooms, newRoom(unusedName("Room", namesBut(doc, "")), doc.usual)] };
}

/** A file goes with the last of its rooms. @param {Exam} doc @param {(room: Room) => boolean} goes @returns {Exam} */
export function removeRooms(doc, goes) {
  const rooms = doc.rooms.filter((room) => !goes(room));
  const isSpent = (/** @type {string} */ file) =>
    doc.rooms.some((room) => room.file === file) && !rooms.some((room) => room.file === file);
  const asked = Object.entries(doc.asked).filter(([, [name]]) => rooms.some((room) => room.name === name));
  const roomFiles = doc.roomFiles.filter((source) => !isSpent(fileOf(source)));
  return { ...doc, rooms, roomFiles, asked: Object.fromEntries(asked) };
}

/** @param {Exam} doc @param {Upload[]} files @returns {Exam} */
export function addRoomFiles(doc, files) {
  const sources = new Map(doc.roomFiles.map((source) => [fileOf(source), source]));
  for (const file of files) sources.set(file.name, withFiles(sources.get(file.name) ?? newSource(), "room", [file]));
  return { ...doc, roomFiles: [...sources.values()] };
}

/** @param {Exam} doc @param {string} file @returns {Exam} */
export function removeRoomFile(doc, file) {
  const roomFiles = doc.roomFiles.filter((source) => fileOf(source) !== file);
  return removeRooms({ ...doc, roomFiles }, (room) => room.file === file);
}

/**
 * Takes in the rooms that a file was read as. One that has the name of a saved plan's room is a new drawing of it.
 * @param {Exam} doc @param {string} file @param {unknown[]} saved
 */
export function takeRooms(doc, file, saved) {
  const read = saved.map((room) => ofSaved(room, file));
  const isSame = (/** @type {Room} */ was, /** @type {Room} */ room) =>
    [file, ""].includes(was.file) && fold(was.readAs) === fold(room.readAs);
  const stay = doc.rooms.filter((was) => was.file !== file || read.some((room) => isSame(was, room)));
  let next = { ...removeRooms(doc, (room) => !stay.includes(room)), roomFiles: doc.roomFiles };
  for (const room of read) {
    const was = next.rooms.find((other) => isSame(other, room));
    const added = { ...room, ...doc.usual, name: unusedName(room.name, namesBut(next, "")) };
    next = was ? changeRoom(next, was.name, () => reread(was, room)) : { ...next, rooms: [...next.rooms, added] };
  }
  return next;
}

/** @param {Exam} doc @param {Partial<RoomRules>} rules @returns {Exam} */
export function inEveryRoom(doc, rules) {
  return { ...doc, usual: { ...doc.usual, ...rules }, rooms: doc.rooms.map((room) => ({ ...room, ...rules })) };
}

/** The tags that seats are marked with. @param {Exam} doc */
export const tagsOf = (doc) => [...new Set(doc.rooms.flatMap(({ seats }) => seats.flatMap(({ tags }) => tags ?? [])))];
