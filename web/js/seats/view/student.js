/** One student's needs, whom they are kept apart from, and where they are fixed. */

import { list } from "../../core/words.js";
import { button, check, field, select, text } from "../../ui/controls.js";
import { h } from "../../ui/tree.js";
import { roomNamed, tagsOf } from "../rooms.js";
import {
  editStudent,
  holdersOf,
  keepApart,
  leaveGroup,
  present,
  setDropped,
  setValue,
  sittingOf,
  sittingsOf,
  studentOf,
  titleOf,
} from "../roster.js";
import { fixedOf, spotOf } from "../seating.js";
import { NEEDS } from "../settings.js";
import { finder } from "./look.js";

/** @import { Exam, Row, Student } from "../document.js" */
/** @import { Seats } from "./look.js" */

const MOST_PARTNERS = 5;

/** Whom an apart value keeps a student from, or the value itself if nobody. @param {Exam} doc @param {Row} row
 * @param {string} value */
export function partners(doc, row, value) {
  const others = holdersOf(doc, value).filter((other) => other !== row);
  return others.length > 0 ? list(others.map(titleOf), 4) : `“${value}”`;
}

/** @param {Seats} context @param {Row} row */
export function studentDetails(context, row) {
  const { doc, edit } = context;
  const student = studentOf(row);
  const set = (/** @type {Partial<Student>} */ change) => edit((doc) => editStudent(doc, row.key, change));
  const need = (/** @type {string} */ tag) =>
    check(NEEDS[tag] ?? tag, student.needs.includes(tag), (isOn) =>
      edit((doc) => setValue(doc, row.key, "needs", tag, isOn)),
    );
  const tags = new Set([...Object.keys(NEEDS), ...tagsOf(doc), ...student.needs]);
  const sittings = [...sittingsOf(doc).values()].map((value) => h("option", { value }));
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "bar needs", role: "group", "aria-label": "Needs" },
      h("span", { class: "note" }, "Needs"),
      [...tags].map(need),
    ),
    apartFields(context, row),
    h(
      "div",
      { class: "bar needs" },
      placeFields(context, row),
      doc.rules.mix &&
        field(
          "Subject",
          text(student.subject, (subject) => set({ subject }), { size: 12 }),
        ),
      doc.rules.sittings && [
        field(
          "Sits on",
          text(student.sitting, (sitting) => set({ sitting }), { list: "sittings", size: 14 }),
        ),
        h("datalist", { id: "sittings" }, sittings),
      ],
      button("Drop from the plan", () => edit((doc) => setDropped(doc, row.key, true)), { class: "small spaced" }),
    ),
  );
}

/** @param {Seats} context @param {Row} row */
function apartFields({ doc, look, edit, setLook }, row) {
  const group = (/** @type {string} */ value) => {
    const words = partners(doc, row, value);
    const leave = () => edit((doc) => leaveGroup(doc, row.key, value));
    return button(`${words} ×`, leave, { key: value, class: "small", "aria-label": `No longer apart from ${words}` });
  };
  const mates = present(doc).filter((other) => other !== row && sittingOf(doc, other) === sittingOf(doc, row));
  const found = look.partner.trim() ? mates.filter(finder(look.partner)).slice(0, MOST_PARTNERS) : [];
  const add = (/** @type {Row} */ other) => {
    setLook({ partner: "" });
    edit((doc) => keepApart(doc, row, other));
  };
  const props = {
    type: "search",
    placeholder: "Type a name",
    "aria-label": "Keep apart from",
    value: look.partner,
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => setLook({ partner: target.value }),
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && found[0] && add(found[0]),
  };
  return h(
    "div",
    { class: "bar" },
    h("span", { class: "note" }, "Apart from"),
    studentOf(row).apart.map(group),
    h("input", { ...props, key: "partner" }),
    found.map((other) => button(`+ ${titleOf(other)}`, () => add(other), { key: other.key, class: "remedy" })),
  );
}

/** @param {Seats} context @param {Row} row */
function placeFields({ doc, edit }, row) {
  const set = (/** @type {string} */ room, seat = "") => edit((doc) => editStudent(doc, row.key, { room, seat }));
  const { room, seat } = studentOf(row);
  const fixed = fixedOf(doc, row);
  const [here = "", label = ""] = spotOf(doc, row.key) ?? [];
  const rooms = [["", "any room"], ...doc.rooms.map(({ name }) => [name])];
  const free = () => set(doc.rooms.length > 1 && !row.own.seat ? room : "");
  return [
    (doc.rooms.length > 1 || (room && !roomNamed(doc, room))) &&
      field("Must sit in", select(fixed.room ?? room, rooms, set)),
    (seat || label) && check(`Fixed to ${seat || label}`, Boolean(seat), (isOn) => (isOn ? set(here, label) : free())),
  ];
}
