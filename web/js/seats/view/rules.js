/** The cards of the rules and of the paper. */

import { textFile } from "../../core/calls.js";
import { joined } from "../../core/source.js";
import { unusedName } from "../../core/words.js";
import { button, card, check, field, folded, number, select, text, timeLimit } from "../../ui/controls.js";
import { dropZone } from "../../ui/files.js";
import { h } from "../../ui/tree.js";
import { pagesOf } from "../question.js";
import { inEveryRoom, tagsOf } from "../rooms.js";
import { shuffleAgain, withRules } from "../seating.js";
import { NEEDS } from "../settings.js";
import { rowFields, ruleFields } from "./room.js";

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

/** @template {keyof Rules} K @param {Seats} context @param {K} name */
export const setter = (context, name) => (/** @type {Rules[K]} */ value) =>
  context.edit((doc) => withRules(doc, { [name]: value }));

/** @param {string[]} values @param {string} value @param {boolean} isOn */
const toggled = (values, value, isOn) => (isOn ? [...values, value] : values.filter((other) => other !== value));

/** The rules that all the rooms share. @param {Exam} doc @returns {Partial<RoomRules>} */
function sharedRules({ rooms, usual }) {
  const first = rooms[0] ?? usual;
  const names = /** @type {(keyof RoomRules)[]} */ (Object.keys(usual));
  const shared = names.filter((name) => rooms.every((room) => String(room[name]) === String(first[name])));
  return Object.fromEntries(shared.map((name) => [name, first[name]]));
}

/** @param {Seats} context */
export function rulesCard(context) {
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
    avoidFields(context),
  );
}

/** @param {Seats} context */
function avoidFields(context) {
  const { doc, answer } = context;
  const next = () => {
    const name = unusedName(
      "earlier plan",
      doc.avoid.map((file) => file.name),
    );
    context.edit((doc) =>
      shuffleAgain({ ...doc, avoid: [...doc.avoid, textFile(name, JSON.stringify(answer?.plan))] }),
    );
  };
  return folded(
    `New seats and neighbours${doc.avoid.length > 0 ? `: ${doc.avoid.length} to avoid` : ""}`,
    button("Shuffle, and avoid the plan on show", next, { disabled: !answer || Object.keys(doc.places).length === 0 }),
    dropZone(context, {
      what: "plans to avoid",
      settings: "avoid",
      many: true,
      takesPlans: true,
      files: doc.avoid,
      add: (doc, files) => ({ ...doc, avoid: joined(doc.avoid, files) }),
      remove: (doc, file) => ({ ...doc, avoid: doc.avoid.filter(({ name }) => name !== file.name) }),
    }),
  );
}

/** @param {Seats} context */
export function paperCard(context) {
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
