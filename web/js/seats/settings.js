/** The page's words for the settings that a message may name, and the remedies that set them. */

import { changeRoom, inEveryRoom, roomNamed } from "./rooms.js";
import { withRules } from "./seating.js";

/** @import { Exam, RoomRules } from "./document.js" */

/** Each follows "Nobody sits". */
export const RULES = [
  ["diagonals", "beside or diagonal to another"],
  ["sides", "beside another"],
  ["cross", "beside, ahead of or behind another"],
  ["around", "anywhere next to another"],
  ["distance", "closer than a distance"],
  ["none", "(no rule: every seat may be used)"],
];

/** @type {Record<string, string>} */
export const NEEDS = {
  left: "Left-handed",
  wheelchair: "Wheelchair",
  front: "Front row",
  back: "Back row",
  aisle: "On an aisle",
};

/** @type {Record<string, string>} */
const NAMES = {
  rooms: "the rooms",
  roster: "a roster",
  needs: "the table of needs",
  keep: "the earlier plan",
  apart: "the distance between those kept apart",
  reserve: "the choice of what is reserved",
  fill: "the filling of rooms",
  spread: "spreading students out",
  versions: "the number of versions",
  mix: "the mixing of subjects",
  rule: "the rule",
  pitch: "the size of a seat",
  front: "the front of the room",
  broken: "“Edit the room”",
  mend: "“Edit the room”",
  tag: "“Edit the room”",
  "free-rows": "the rows left free",
  spare: "the spare seats",
  columns: "the seats in a row",
  order: "the order",
  sittings: "the column of sittings",
  avoid: "the plans to avoid",
};

/** A value for one room follows its name and a colon. @param {string} given */
function scoped(given) {
  const at = given.lastIndexOf(":");
  return { room: given.slice(0, Math.max(at, 0)), value: given.slice(at + 1) };
}

/** @param {string} flag @param {string} [given] */
export function word(flag, given) {
  if (given === undefined) return NAMES[flag];
  const { room, value } = scoped(given);
  const [, rule] = RULES.find(([name]) => name === value) ?? [];
  /** @type {Record<string, string>} */
  const words = {
    rule: value === "none" ? "no rule" : `the rule “not ${rule ?? `closer than ${value.replace("distance=", "")}`}”`,
    spare: `${value === "0" ? "no" : value} spare ${value === "1" ? "seat" : "seats"}`,
    "free-rows": value === "0" ? "every row" : `one free row in ${value}`,
    versions: Number(value) > 1 ? `${value} versions` : "one version",
    apart: value === "0" ? "no distance between those kept apart" : `a distance of ${value}`,
  };
  return words[flag] ? words[flag] + (room && ` in ${room}`) : NAMES[flag];
}

/** @param {Exam} doc @param {string} flag @param {string} given @returns {Exam | undefined} */
export function apply(doc, flag, given) {
  const { room, value } = scoped(given);
  /** @type {Record<string, Partial<RoomRules>>} */
  const ofRooms = { rule: { rule: value }, spare: { spare: Number(value) }, "free-rows": { free_rows: Number(value) } };
  const rules = ofRooms[flag];
  if (rules && !room) return inEveryRoom(doc, rules);
  if (rules) return roomNamed(doc, room) && changeRoom(doc, room, (was) => ({ ...was, ...rules }));
  if (flag === "versions") return withRules(doc, { versions: Number(given) || null });
  if (flag === "apart") return withRules(doc, { apart: Number(given) });
  if (flag === "reserve") return withRules(doc, { reserve: given ? [given] : [] });
  return undefined;
}
