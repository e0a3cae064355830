/** The cards at the side: the files, the rules and the paper. */

import { allFiles, filesOf, joined, withFiles } from "../../core/source.js";
import { button, card, check, field, folded, number, select, text, timeLimit } from "../../ui/controls.js";
import { dropZone, howRead } from "../../ui/files.js";
import { h } from "../../ui/tree.js";
import { pagesOf, roomSlots, slotOf } from "../question.js";
import { addRoomFiles, drawRoom, inEveryRoom, removeRoomFile, tagsOf } from "../rooms.js";
import { withNeeds, withoutRoster, withRoster } from "../roster.js";
import { withoutTable, withRules } from "../seating.js";
import { NEEDS } from "../settings.js";
import { rowFields, ruleFields } from "./room.js";
import { scrollTo } from "./zoom.js";

/** @import { Exam, RoomRules, Rules } from "../document.js" */
/** @import { Seats } from "./look.js" */

const ORDERS = [
  ["shuffle", "at random"],
  ["id", "by id"],
  ["roster", "as listed"],
];
const FILLS = [
  ["", "as suits the order"],
  ["even", "evenly"],
  ["order", "one after another"],
];
const DOOR_LISTS = [
  ["name", "names"],
  ["id", "the ends of ids"],
  ["full-id", "whole ids"],
];
const PAGES = [
  ["map", "Maps"],
  ["door", "Door lists"],
  ["sign-in", "Sign-in sheets"],
  ["notice", "One list for all"],
  ["packing", "Packing lists"],
  ["labels", "Desk labels"],
  ["moves", "Who moved"],
];

/** @param {Seats} context */
export const inputCards = (context) => [
  roomsCard(context),
  studentsCard(context),
  rulesCard(context),
  paperCard(context),
];

/** @template {keyof Rules} K @param {Seats} context @param {K} name */
const setter = (context, name) => (/** @type {Rules[K]} */ value) =>
  context.edit((doc) => withRules(doc, { [name]: value }));

/** @param {string[]} values @param {string} value @param {boolean} isOn */
const toggled = (values, value, isOn) => (isOn ? [...values, value] : values.filter((other) => other !== value));

/** @param {Seats} context */
function drawButton(context) {
  const draw = () => {
    context.editOwn(drawRoom);
    // The last room is shown for any place past the end.
    context.setLook({ room: Number.MAX_SAFE_INTEGER, mark: "gap", selected: "" });
    scrollTo(".tools");
  };
  return button("Draw a room", draw);
}

/** @param {Seats} context */
function roomsCard(context) {
  const { doc } = context;
  return card(
    "Rooms",
    dropZone(context, {
      what: "rooms",
      settings: "rooms",
      many: true,
      files: doc.roomFiles.flatMap(allFiles),
      add: addRoomFiles,
      remove: (doc, { name }) => removeRoomFile(doc, name),
    }),
    roomSlots(doc).map((slot) => howRead(context, slot)),
    drawButton(context),
  );
}

/** @param {Seats} context */
function studentsCard(context) {
  const { doc } = context;
  const headers = new Set(doc.people.read?.inputs.flatMap((reading) => reading.headers).filter(Boolean));
  const columns = [["", "none"], ...[...headers].map((header) => [header])];
  const needs = filesOf(doc.people, "needs");
  const keep = filesOf(doc.table, "keep");
  const withFile = (/** @type {string} */ words, /** @type {{ name: string }[]} */ [file]) =>
    file ? `${words}: ${file.name}` : words;
  return card(
    "Students",
    dropZone(context, {
      what: "roster",
      settings: "roster",
      files: filesOf(doc.people, "roster"),
      add: withRoster,
      remove: withoutRoster,
    }),
    folded(
      withFile("Needs, in a second table", needs),
      dropZone(context, {
        what: "table of needs",
        settings: "needs",
        files: needs,
        add: withNeeds,
        remove: (doc) => withNeeds(doc, []),
      }),
    ),
    howRead(context, slotOf(doc, "people")),
    folded(
      "Several subjects or sittings",
      field(
        "Column of subjects, which may sit together",
        select(doc.rules.mix, columns, setter(context, "mix")),
        "mix",
      ),
      field("Column of sittings", select(doc.rules.sittings, columns, setter(context, "sittings")), "sittings"),
    ),
    folded(
      withFile("Keep the seats in a spreadsheet", keep),
      dropZone(context, {
        what: "earlier plan",
        settings: "keep",
        files: keep,
        add: (doc, files) => ({ ...doc, table: withFiles(withoutTable(doc).table, "keep", files) }),
        remove: withoutTable,
      }),
      howRead(context, slotOf(doc, "table")),
    ),
  );
}

/** The rules that all the rooms share. @param {Exam} doc @returns {Partial<RoomRules>} */
function sharedRules({ rooms, usual }) {
  const first = rooms[0] ?? usual;
  const names = /** @type {(keyof RoomRules)[]} */ (Object.keys(usual));
  const shared = names.filter((name) => rooms.every((room) => String(room[name]) === String(first[name])));
  return Object.fromEntries(shared.map((name) => [name, first[name]]));
}

/** @param {Seats} context */
function rulesCard(context) {
  const { doc } = context;
  const { rules } = doc;
  const setRooms = (/** @type {Partial<RoomRules>} */ change) => context.edit((doc) => inEveryRoom(doc, change));
  const reservable = new Set([
    ...tagsOf(doc),
    ...(doc.rooms.length > 1 ? doc.rooms.map(({ name }) => name) : []),
    ...rules.reserve,
  ]);
  const reserve = (/** @type {string} */ word) =>
    check(NEEDS[word] ?? word, rules.reserve.includes(word), (isOn) =>
      setter(context, "reserve")(toggled(rules.reserve, word, isOn)),
    );
  const seed = { max: Number.MAX_SAFE_INTEGER, placeholder: String(doc.seed ?? "any") };
  return card(
    "Rules",
    ruleFields(sharedRules(doc), setRooms),
    h(
      "div",
      { class: "pairs" },
      field(
        "Versions of the paper",
        number(rules.versions, setter(context, "versions"), { min: 1, max: 1000, placeholder: "one" }),
        "versions",
      ),
      field("Seat them", select(rules.order, ORDERS, setter(context, "order")), "order"),
    ),
    check("Spread students as far as possible", rules.spread, setter(context, "spread"), "spread"),
    folded(
      "More rules",
      rowFields(sharedRules(doc), setRooms),
      h(
        "div",
        { class: "pairs" },
        field(
          "Kept apart by",
          number(rules.apart, setter(context, "apart"), { decimals: true, placeholder: "3 seat widths" }),
          "apart",
        ),
        field("Fill the rooms", select(rules.fill, FILLS, setter(context, "fill")), "fill"),
        field("Number of the shuffle", number(rules.seed, setter(context, "seed"), seed), "seed"),
        timeLimit(doc.timeLimit, context.set("timeLimit")),
      ),
      reservable.size > 0 &&
        h(
          "div",
          { class: "bar needs", role: "group", "aria-label": "Reserved", "data-setting": "reserve" },
          h("span", { class: "note whole" }, "Only for those who need it"),
          [...reservable].map(reserve),
        ),
    ),
    folded(
      `New seats and neighbours${doc.avoid.length > 0 ? `: ${doc.avoid.length} to avoid` : ""}`,
      dropZone(context, {
        what: "plans to avoid",
        settings: "avoid",
        many: true,
        takesPlans: true,
        files: doc.avoid,
        add: (doc, files) => ({ ...doc, avoid: joined(doc.avoid, files) }),
        remove: (doc, file) => ({ ...doc, avoid: doc.avoid.filter(({ name }) => name !== file.name) }),
      }),
    ),
  );
}

/** @param {Seats} context */
function paperCard(context) {
  const { rules } = context.doc;
  const pages = pagesOf(context.doc);
  const page = (/** @type {string[]} */ [name = "", words]) =>
    check(words, pages.includes(name), (isOn) => {
      const next = toggled(pages, name, isOn);
      if (next.length > 0) return setter(context, "print")(next);
      context.say("Choose another page first.");
      return context.setLook({});
    });
  return card(
    "Paper",
    field("Heading", text(rules.title, setter(context, "title"), { placeholder: "such as Algebra, 12 May" }), "title"),
    h(
      "div",
      { class: "pairs", role: "group", "aria-label": "Pages to print", "data-setting": "print" },
      PAGES.map(page),
    ),
    field("Door lists show", select(rules.doorList, DOOR_LISTS, setter(context, "doorList")), "door-list"),
  );
}
