/** Who fields where in each inning. Two players of an inning change places by a drag or by two presses. */

import { capitalised } from "../../core/words.js";
import { button, segments } from "../../ui/controls.js";
import { drag, under } from "../../ui/drag.js";
import { classes, h } from "../../ui/tree.js";
import { battersOf, rotationOf, swapped } from "../own.js";
import { hasFreshField, hasTooMany } from "../question.js";
import { positionsToFill } from "../rules.js";

/** @import { Innings } from "../document.js" */
/** @import { Cell } from "../own.js" */
/** @import { Tab } from "./index.js" */

const WHOSE = [
  ["planned", "Planned"],
  ["own", "Yours"],
];

/** @param {Cell} cell */
const keyOf = ({ inning, position, id }) => `${inning} ${position ?? id}`;

/** @param {Tab} context */
export function rotationCard(context) {
  const { doc, answer, set } = context;
  const innings = rotationOf(doc);
  if (!doc.rules.field || !(innings ?? doc.rotation) || hasTooMany(doc) || battersOf(doc).length === 0)
    return undefined;
  const broken = /^the listed rotation breaks the rules: (.*)/.exec(answer?.plan.reason ?? "")?.[1];
  const use = (/** @type {string} */ whose) => set("usesRotation")(whose === "own");
  const another = () => set("seed")((doc.seed ?? 0) + 1);
  return h(
    "section",
    { key: "rotation", class: "card rotation", "aria-label": "Rotation" },
    h(
      "div",
      { class: "bar" },
      h("h2", { class: "grow" }, "Who fields where"),
      !doc.usesRotation && button("Another rotation", another, { class: "small" }),
      doc.rotation && segments("Whose rotation", doc.usesRotation ? "own" : "planned", WHOSE, use),
    ),
    h("p", { class: "note" }, "Drag a name onto another in the same inning, or choose one and then the other."),
    innings &&
      h(
        "div",
        { class: classes({ scroll: true, dimmed: !doc.usesRotation && !hasFreshField(doc) }) },
        grid(context, innings),
      ),
    broken && h("p", { class: "broken" }, `${capitalised(broken)}.`),
  );
}

/** @param {Tab} context @param {Innings} innings */
function grid(context, innings) {
  const batters = battersOf(context.doc);
  const benches = innings.map((places) => batters.filter(({ id }) => !Object.values(places).includes(id)));
  const seats = Math.max(...benches.map((bench) => bench.length));
  /** @type {(Cell | undefined)[][]} */
  const rows = [
    ...positionsToFill(context.doc).map((position) =>
      innings.map((places, inning) => ({ inning, position, id: places[position] })),
    ),
    ...Array.from({ length: seats }, (_, seat) =>
      benches.map((bench, inning) => bench[seat] && { inning, id: bench[seat].id }),
    ),
  ];
  const cells = new Map(rows.flat().flatMap((cell) => (cell ? [[keyOf(cell), cell]] : [])));
  const names = new Map(batters.map(({ id, name }) => [id, name]));
  const row = (/** @type {(Cell | undefined)[]} */ own) =>
    h(
      "tr",
      { class: !own[0]?.position && "bench" },
      h("th", { scope: "row" }, own[0]?.position ?? "Sits"),
      own.map((cell) => h("td", {}, cell && cellView(context, cell, names.get(cell.id ?? ""), cells))),
    );
  const headings = innings.map((_, inning) => h("th", { scope: "col" }, inning + 1));
  return h(
    "table",
    { style: { "--innings": innings.length } },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, h("span", { class: "unseen" }, "Inning")), headings)),
    h("tbody", {}, rows.map(row)),
  );
}

/** @param {Tab} context @param {Cell} cell @param {string | undefined} name @param {Map<string, Cell>} cells */
function cellView({ doc, look, edit, setLook, say }, cell, name, cells) {
  const key = keyOf(cell);
  // What was chosen may have changed hands since, as by an undo.
  const held = look.held ? cells.get(keyOf(look.held)) : undefined;
  const release = () => setLook({ held: null, over: "" });
  const swap = (/** @type {Cell} */ other) => {
    release();
    const isReplacing = doc.rotation && !doc.usesRotation && swapped(doc, cell, other) !== doc;
    if (isReplacing) say("This is now your rotation. Undo brings back your earlier one.");
    edit((doc) => swapped(doc, cell, other));
  };
  const choose = () => (held?.inning === cell.inning ? swap(held) : setLook({ held: cell }));
  const target = (/** @type {PointerEvent} */ event) => {
    const other = cells.get(under(event, "cell") ?? "");
    return other?.inning === cell.inning ? other : cell;
  };
  const onpointerdown = (/** @type {PointerEvent} */ down) =>
    drag(down, {
      move: (event) => setLook({ held: cell, over: keyOf(target(event)) }),
      drop: (event) => swap(target(event)),
      cancel: release,
    });
  return button(name ?? "nobody", choose, {
    class: classes({ empty: !name, over: look.over === key, same: name && held?.id === cell.id }),
    "aria-label": `Inning ${cell.inning + 1}, ${cell.position ?? "bench"}: ${name ?? "nobody"}`,
    "aria-pressed": held === cell,
    "data-cell": key,
    title: name,
    onpointerdown,
    onkeydown: (/** @type {KeyboardEvent} */ event) => (event.key === "Escape" ? release() : step(event)),
  });
}

/** The arrow keys go from cell to cell. @param {KeyboardEvent} event */
function step(event) {
  const [down, across] =
    { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  const cell = /** @type {Element} */ (event.currentTarget).closest("td");
  const row = cell?.closest("tr");
  if (down === undefined || across === undefined || !cell || !row) return;
  event.preventDefault();
  row.closest("table")?.rows[row.rowIndex + down]?.cells[cell.cellIndex + across]?.querySelector("button")?.focus();
}
