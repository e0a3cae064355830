/** One player in the table, with the rows that unfold under them. */

import { button, check, number, parsed, text, tick } from "../../ui/controls.js";
import { classes, h } from "../../ui/tree.js";
import { COLUMNS, contradiction, rounded } from "../numbers.js";
import { POSITIONS, summary } from "../positions.js";
import { everyone, idOf, marked, renamed, withCount, withoutPlayer } from "../squad.js";
import { chips } from "./parts.js";

/** @import { Marks } from "../document.js" */
/** @import { Column } from "../numbers.js" */
/** @import { Player } from "../squad.js" */
/** @import { Tab } from "./index.js" */

const WIDTH = COLUMNS.length + 5;
/** Anyone can be the designated hitter. */
const IN_THE_FIELD = POSITIONS.filter((position) => position !== "DH");

/** `4` or `1-3`. @param {string} typed */
function slotsIn(typed) {
  if (typed === "") return null;
  const [, first = "0", last = first] = /^(\d{1,3})(?:\s*(?:-|–|to)\s*(\d{1,3}))?$/.exec(typed) ?? [];
  return Number(first) >= 1 && Number(first) <= Number(last) ? [Number(first), Number(last)] : undefined;
}

/** How many characters a count takes. @param {number | null | undefined} count */
export const digitsOf = (count) => String(rounded(count ?? 0)).length;

/** A scorebook is copied a column at a time. @param {KeyboardEvent} event */
function downOnEnter(event) {
  const cell = /** @type {Element} */ (event.currentTarget).closest("td");
  if (event.key !== "Enter" || !cell) return;
  const column = [...(cell.closest("tbody")?.querySelectorAll(`.count:nth-child(${cell.cellIndex + 1})`) ?? [])];
  const next = column[column.indexOf(cell) + (event.shiftKey ? -1 : 1)]?.querySelector("input");
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

/** @param {Tab} context @param {Player} player */
export function playerRows(context, player) {
  const { doc, edit, look, setLook } = context;
  const { id, name, line, positions, prefers } = player;
  const mark = (/** @type {Marks} */ change) => edit((doc) => marked(doc, [id], change));
  // A row that is renamed keeps its fields, and with them the focus.
  const key = player.isAdded ? doc.added.findIndex((entry) => entry.name === name) : id;
  const fault = contradiction(line);
  const isOpen = look.opened === id;
  const countCell = (/** @type {[Column, string]} */ [column, title]) => {
    const count = line[column] ?? null;
    const shown = count === null ? null : rounded(count);
    const set = (/** @type {number | null} */ typed) => edit((doc) => withCount(doc, id, column, typed));
    const props = {
      decimals: true,
      placeholder: " ",
      "aria-label": `${title} of ${name}`,
      "aria-invalid": Boolean(fault),
      onkeydown: downOnEnter,
    };
    return h("td", { class: "count", style: { "--digits": digitsOf(count) } }, number(shown, set, props));
  };
  const group = text(player.group, (group) => mark({ group }), { "aria-label": `Group of ${name}`, placeholder: "–" });
  const slot = parsed(
    [...new Set(player.slots)].join("-"),
    slotsIn,
    (slots) => mark({ slots }),
    "a slot such as 4, or a range such as 1-3",
    { "aria-label": `Slot of ${name}`, placeholder: "any" },
  );
  const likes = prefers.length > 0 && h("small", {}, `likes ${summary(prefers)}`);
  const plays = button([summary(positions) || "any", likes], () => setLook({ opened: isOpen ? "" : id }), {
    class: classes({ quiet: true, set: positions.length }),
    "aria-label": `Positions of ${name}`,
    "aria-expanded": isOpen,
  });
  const remove = button("×", () => edit((doc) => withoutPlayer(doc, id)), {
    class: "quiet",
    "aria-label": `Remove ${name}`,
  });
  const closeOnEscape = (/** @type {KeyboardEvent} */ { key, currentTarget }) => {
    if (key !== "Escape" || !isOpen) return;
    const opener = /** @type {Element} */ (currentTarget).closest("tbody")?.querySelector("[aria-expanded=true]");
    /** @type {HTMLElement | null | undefined} */ (opener)?.focus();
    setLook({ opened: "" });
  };
  const under = (/** @type {string} */ kind, /** @type {any} */ content) =>
    h("tr", { key: `${kind} ${id}`, class: kind, onkeydown: closeOnEscape }, h("td", { colspan: WIDTH }, content));
  return [
    h(
      "tr",
      { key, class: classes({ absent: !player.isHere, wrong: fault }), onkeydown: closeOnEscape },
      h("th", { scope: "row", class: "who" }, who(context, player)),
      COLUMNS.map(countCell),
      h("td", { class: "role", "data-setting": "group" }, group),
      h("td", { class: "role", "data-setting": "pin" }, slot),
      h("td", { class: "role plays", "data-setting": "roles" }, plays),
      h("td", { class: "role end" }, remove),
    ),
    fault && under("fault", `${name} has ${fault}.`),
    isOpen &&
      under("places", [
        h("p", { class: "note" }, `${name} can play${positions.length > 0 ? "" : " anywhere, or else only"}`),
        chips(`${name} can play`, IN_THE_FIELD, positions, (positions) => mark({ positions })),
        h("p", { class: "note" }, "and would like to play"),
        chips(`${name} prefers`, IN_THE_FIELD, prefers, (prefers) => mark({ prefers })),
      ]),
  ].filter(Boolean);
}

/** A file's names are as the file has them, since the next file must match them. @param {Tab} context
 * @param {Player} player */
function who({ doc, edit }, { id, name, isHere, isAdded }) {
  const set = (/** @type {boolean} */ isTicked) => edit((doc) => marked(doc, [id], { isAbsent: !isTicked }));
  if (!isAdded) return check(name, isHere, set);
  const unused = (/** @type {string} */ typed) =>
    typed && everyone(doc).every((other) => other.id === id || other.id !== idOf(typed)) ? typed : undefined;
  const rename = (/** @type {string} */ typed) => edit((doc) => renamed(doc, id, typed));
  return h(
    "div",
    { class: "check" },
    tick(isHere, set, { "aria-label": name }),
    parsed(name, unused, rename, "a name that nobody else has", { "aria-label": `Name of ${name}` }),
  );
}
