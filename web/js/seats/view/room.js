/** The tools for editing the room on show, and the rules that rooms have. */

import { fold } from "../../core/words.js";
import { field, folded, number, segments, select, text } from "../../ui/controls.js";
import { h } from "../../ui/tree.js";
import { changeRoom, renameRoom } from "../rooms.js";
import { RULES } from "../settings.js";
import { extentOf, laidOut, resized } from "../shape.js";

/** @import { Room, RoomRules } from "../document.js" */
/** @import { Seats } from "./look.js" */

const FRONTS = [
  ["top", "at the top"],
  ["bottom", "at the bottom"],
];
const MARKS = [
  ["broken", "Broken"],
  ["tag:left", "Left-handed"],
  ["tag:wheelchair", "Wheelchair"],
  ["own", "Other tag"],
  ["seat", "Plain seat"],
];
const OF_CELLS = [
  ["aisle", "Aisle"],
  ["walkway", "Walkway"],
];
/** @type {Record<string, string>} */
const HELP = {
  aisle: "Choose a seat to open an aisle to the right of its column. Choose an aisle to close it.",
  walkway: "Choose a seat to open a walkway below its row. Choose a walkway to close it.",
  seat: "Choose or drag over seats to clear their marks, or over gaps to put seats there.",
};
const LONGEST_SIDE = 75;

/** @param {Seats} context @param {Room} room */
export function roomTools(context, room) {
  const { look, setLook, edit } = context;
  const change = (/** @type {(room: Room) => Room} */ change) => edit((doc) => changeRoom(doc, room.name, change));
  const [columns, lines] = extentOf(room);
  const side = { min: 1, max: Math.max(LONGEST_SIDE, columns, lines), required: true };
  const size = room.columns
    ? field(
        "Seats in a row",
        number(room.columns, (width) => change((was) => laidOut(was, width)), side),
        "columns",
      )
    : room.layout === "map" && [
        field(
          "Rows",
          number(lines, (depth) => change((was) => resized(was, columns, depth)), side),
        ),
        field(
          "Columns",
          number(columns, (width) => change((was) => resized(was, width, lines)), side),
        ),
      ];
  const marks = [
    ...MARKS,
    ...(room.layout === "map" ? [["gap", "Gap"]] : []),
    ...(room.layout === "list" ? [] : OF_CELLS),
  ];
  const tool = marks.some(([mark]) => mark === look.mark) ? look.mark : look.mark.startsWith("tag:") ? "own" : "";
  const setTag = (/** @type {string} */ typed) => {
    const tag = fold(typed).replace(/[\s_]+/g, "-");
    setLook({ tag, mark: `tag:${tag}` });
  };
  return h(
    "div",
    { class: "stack tools" },
    h(
      "div",
      { class: "bar" },
      field(
        "Name",
        text(room.name, (name) => edit((doc) => renameRoom(doc, room.name, name)), { size: 14 }),
      ),
      size,
      field(
        "Front",
        select(room.front, FRONTS, (front) => change((was) => ({ ...was, front }))),
        "front",
      ),
    ),
    h(
      "div",
      { class: "bar" },
      segments("What to mark", tool, marks, (mark) => setLook({ mark: mark === "own" ? `tag:${look.tag}` : mark })),
      tool === "own" && field("Tag", text(look.tag, setTag, { placeholder: "such as outlet", size: 12 })),
    ),
    context.doc.rooms.length > 1 &&
      folded(`Rules for ${room.name} alone`, [
        ruleFields(room, (rules) => change((was) => ({ ...was, ...rules })), " here"),
        rowFields(room, (rules) => change((was) => ({ ...was, ...rules })), " here"),
      ]),
  );
}

/** @param {string} mark */
export const markingHelp = (mark) =>
  HELP[mark] ?? "Choose or drag over seats to mark them, and again to take the mark off.";

/**
 * @param {Partial<RoomRules>} rules without those that differ from room to room
 * @param {(rules: Partial<RoomRules>) => void} set
 * @param {string} where tells one room's fields from those of all
 */
export function ruleFields({ rule, pitch }, set, where = "") {
  const [kind = "", distance] = rule?.split("=") ?? [];
  const choices = rule ? RULES : [["", "(differs from room to room)"], ...RULES];
  const choose = (/** @type {string} */ chosen) =>
    chosen && set({ rule: chosen === "distance" ? "distance=2.1" : chosen });
  const length = { min: 0.01, max: 10_000, decimals: true, required: true };
  const [width = 1, depth = 1] = pitch ?? [];
  const setting = (/** @type {string} */ flag) => (where ? undefined : flag);
  return [
    field(`Nobody sits${where}`, select(kind, choices, choose), setting("rule")),
    distance !== undefined &&
      h(
        "div",
        { class: "pairs thirds", "data-setting": setting("pitch") },
        field(
          `Distance${where}`,
          number(Number(distance), (next) => set({ rule: `distance=${next}` }), length),
        ),
        field(
          `Seat width${where}`,
          number(pitch ? width : null, (next) => set({ pitch: [next, depth] }), length),
        ),
        field(
          `Row depth${where}`,
          number(pitch ? depth : null, (next) => set({ pitch: [width, next] }), length),
        ),
      ),
  ];
}

/** @param {Partial<RoomRules>} rules @param {(rules: Partial<RoomRules>) => void} set */
export function rowFields({ spare, free_rows }, set, where = "") {
  const placeholder = (/** @type {number | undefined} */ value) => (value === undefined ? "differs" : "none");
  const spares = number(spare || null, (next) => set({ spare: next ?? 0 }), { placeholder: placeholder(spare) });
  const rows = number(free_rows || null, (next) => set({ free_rows: next ?? 0 }), {
    min: 2,
    placeholder: placeholder(free_rows),
  });
  return h(
    "div",
    { class: "pairs" },
    field(`Spare seats${where || " a room"}`, spares, where ? undefined : "spare"),
    field(`One free row in${where}`, rows, where ? undefined : "free-rows"),
  );
}
