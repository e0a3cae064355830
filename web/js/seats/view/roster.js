/** The roster as a table that can be typed into. */

import { count, fold } from "../../core/words.js";
import { button, text } from "../../ui/controls.js";
import { classes, h } from "../../ui/tree.js";
import {
  addStudent,
  deleteStudent,
  editStudent,
  present,
  setDropped,
  sittingOf,
  sittingsOf,
  studentOf,
  titleOf,
} from "../roster.js";
import { spotOf } from "../seating.js";
import { NEEDS } from "../settings.js";
import { finder, lookAt, ROWS_AT_ONCE, sittingOnShow, spotWords } from "./look.js";
import { scrollTo } from "./map/zoom.js";
import { partners, studentDetails } from "./student.js";

/** @import { Row } from "../document.js" */
/** @import { Seats } from "./look.js" */

/** @param {Seats} context */
export function rosterCard(context) {
  const { doc, look } = context;
  const sitting = sittingOnShow(context);
  const isListed = look.find.trim()
    ? finder(look.find)
    : (/** @type {Row} */ row) => row.isDropped || [sitting, ""].includes(sittingOf(doc, row));
  const all = doc.rows.filter(isListed);
  // Late adds are at the end of the roster, where a long one would hide them.
  const rows = all.filter((row, at) => at < look.listed || row.isAdded || row.isDropped);
  const headers = ["Name", "Id", "Seat", "Needs"].map((header) => h("th", { class: header.toLowerCase() }, header));
  const more = () => context.setLook({ listed: look.listed + 5 * ROWS_AT_ONCE });
  return h(
    "section",
    { class: "card long", "aria-label": "Roster" },
    h(
      "div",
      { class: "bar" },
      h("h2", {}, "Roster"),
      doc.rows.length > 0 &&
        h(
          "span",
          { class: "note" },
          count(present(doc).length, "student"),
          look.find.trim() && `; ${all.length} found`,
        ),
    ),
    addForm(context),
    rows.length > 0 &&
      h(
        "table",
        { class: "sheet roster" },
        h("thead", {}, h("tr", {}, headers, h("th", { class: "acts" }, h("span", { class: "unseen" }, "Changes")))),
        h(
          "tbody",
          {},
          rows.flatMap((row) => lines(context, row)),
        ),
      ),
    rows.length < all.length && button(`Show more of the other ${all.length - rows.length}`, more),
  );
}

/** Whether another student of that sitting has the id. @param {Seats} context @param {string} id
 * @param {string} sitting @param {Row} [but] */
function isIdTaken({ doc, say }, id, sitting, but) {
  const has = (/** @type {Row} */ row) =>
    row !== but && sittingOf(doc, row) === sitting && fold(studentOf(row).id) === fold(id);
  const holder = id ? doc.rows.find(has) : undefined;
  if (holder) say(`${id} is the id of ${titleOf(holder)}. Give another, or none.`);
  return Boolean(holder);
}

/** @param {Seats} context */
function addForm(context) {
  const { doc } = context;
  const sitting = sittingOnShow(context);
  const when = sitting ? { sitting: sittingsOf(doc).get(sitting) } : {};
  const add = (/** @type {{ name: string, id?: string }[]} */ students) =>
    context.edit((doc) => students.reduce((next, student) => addStudent(next, { ...student, ...when }), doc));
  // A field of one line would run a list together into one name.
  const onpaste = (/** @type {ClipboardEvent} */ event) => {
    const names = (event.clipboardData?.getData("text") ?? "")
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    if (names.length < 2) return;
    event.preventDefault();
    if (names.some((name) => name.includes("\t"))) context.say("That has several columns. Use “Paste” under Students.");
    else add(names.map((name) => ({ name })));
  };
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const [name = "", id = ""] = [...new FormData(form).values()].map((value) => String(value).trim());
    if (!name && !id) return context.say("Type the student's name first.");
    if (isIdTaken(context, id, sitting)) return;
    if (name && doc.rows.some((row) => fold(studentOf(row).name) === fold(name)))
      context.say(`Now there are two called ${name}.`);
    add([{ name, id }]);
    form.reset();
    form.querySelector("input")?.focus();
  };
  return h(
    "form",
    { class: "bar", onsubmit, autocomplete: "off" },
    h("input", {
      name: "student",
      class: "grow",
      onpaste,
      placeholder: "Name, or paste a list",
      "aria-label": "New student's name",
    }),
    h("input", { name: "number", size: 10, placeholder: "Id, if any", "aria-label": "New student's id" }),
    h("button", {}, "Add student"),
  );
}

/** @param {Seats} context @param {Row} row */
function lines(context, row) {
  const { doc, look, edit, setLook } = context;
  const { key, isDropped } = row;
  const { name, id, needs, apart, room, seat, subject, sitting } = studentOf(row);
  const who = titleOf(row);
  const retype = (/** @type {"name" | "id"} */ part) => (/** @type {string} */ typed) => {
    if (!typed && !(part === "name" ? id : name)) context.say("A student needs a name or an id.");
    else if (part === "name" || !isIdTaken(context, typed, sittingOf(doc, row), row))
      edit((doc) => editStudent(doc, key, { [part]: typed }));
    // The field is drawn again with what it had.
    setTimeout(() => setLook({}));
  };
  const wishes = [
    doc.rules.sittings && look.find.trim() && sitting,
    doc.rules.mix && subject,
    ...needs.map((tag) => NEEDS[tag]?.toLowerCase() ?? tag),
    ...apart.map((value) => `apart from ${partners(doc, row, value)}`),
    seat ? `fixed to ${seat}` : room && `must sit in ${room}`,
  ];
  const show = () => {
    setLook({ ...lookAt(context, row), selected: key, isPlacing: true, opened: "" });
    scrollTo(".floor .selected");
  };
  const isOpen = look.opened === key && !isDropped;
  const unfold = () => setLook({ opened: isOpen ? "" : key, selected: "", partner: "" });
  const act = (/** @type {string} */ words, /** @type {() => void} */ onclick, props = {}) =>
    button(words, onclick, { class: "small quiet", "aria-label": `${words} ${who}`, ...props });
  const acts = isDropped
    ? [
        act("Bring back", () => edit((doc) => setDropped(doc, key, false))),
        row.isAdded && act("Delete", () => edit((doc) => deleteStudent(doc, key))),
      ]
    : [act("Edit", unfold, { "aria-expanded": isOpen }), act("Drop", () => edit((doc) => setDropped(doc, key, true)))];
  const where = spotWords(doc, spotOf(doc, key)) || "none";
  return [
    h(
      "tr",
      { key, class: classes({ dropped: isDropped }) },
      h("td", { class: "name" }, text(name, retype("name"), { "aria-label": `Name of ${who}` })),
      h("td", { class: "id" }, text(id, retype("id"), { "aria-label": `Id of ${who}` })),
      h(
        "td",
        { class: "seat" },
        isDropped ? "dropped" : button(where, show, { class: "link", "aria-label": `Move ${who} from ${where}` }),
      ),
      h("td", { class: "needs note" }, wishes.filter(Boolean).join("; ")),
      h("td", { class: "acts" }, acts),
    ),
    ...(isOpen
      ? [h("tr", { key: `${key} details`, class: "opened" }, h("td", { colspan: 5 }, studentDetails(context, row)))]
      : []),
  ];
}
