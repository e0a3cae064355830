/** The card with the map: choosing a room, finding a student, zooming, and who moved. */

import { count, list } from "../../core/words.js";
import { button, field, folded, segments, select } from "../../ui/controls.js";
import { classes, h } from "../../ui/tree.js";
import { present, sittingsOf, studentOf, titleOf } from "../roster.js";
import { netMoves, notFollowed, occupants, shuffleAgain, spotOf } from "../seating.js";
import { lookAt, ROWS_AT_ONCE, roomOnShow, selectedRow, sittingOnShow, spotWords } from "./look.js";
import { finder, mapKey, roomPlan, seatMap } from "./map.js";
import { markingHelp, roomTools } from "./room.js";
import { studentDetails } from "./student.js";

/** @import { Exam, Move, Room, Row } from "../document.js" */
/** @import { Seats } from "./look.js" */

const MOST_FOUND = 6;
const MOST_MOVES = 12;
/** With more rooms than this, they are a list. */
const MOST_SEGMENTS = 5;
const ZOOM_STEP = 1.3;

/** @param {Seats} context */
export function hallCard(context) {
  const { look, setLook, doc } = context;
  const room = roomOnShow(context);
  if (!room) return undefined;
  const selected = selectedRow(context);
  const toggle = () => setLook({ mark: look.mark ? "" : "broken", selected: "" });
  const shuffle = () => context.edit(shuffleAgain);
  const shuffleWords = doc.rules.order === "shuffle" ? "Shuffle again" : "Seat everyone again";
  const unfollowed = notFollowed(doc);
  const isRefused = Object.keys(doc.asked).length > 0 && !context.isBusy;
  return h(
    "section",
    { class: "card", "aria-label": "Map" },
    h(
      "div",
      { class: "bar" },
      roomChoice(context, room),
      h(
        "div",
        { class: "bar spaced" },
        h(
          "span",
          { "data-setting": "tag broken mend" },
          button(look.mark ? "Done" : "Edit the room", toggle, { class: look.mark && "main" }),
        ),
        present(doc).length > 0 && button(shuffleWords, shuffle),
      ),
    ),
    unfollowed.length > 0 &&
      h(
        "p",
        { class: "banner" },
        `Students keep their seats, so the change to ${list(unfollowed)} counts in full only after “${shuffleWords}”.`,
      ),
    isRefused &&
      h(
        "p",
        { class: "banner bad" },
        "There is no plan with that move. ",
        button("Take it back", () => context.set("asked")({}), { class: "link" }),
      ),
    look.mark && roomTools(context, room),
    h("div", { class: "bar" }, doc.rows.length > 0 && !look.mark && findBox(context), zoomButtons(context)),
    look.find && !look.mark && foundList(context),
    h(
      "p",
      { class: classes({ note: 1, guide: 1, choosing: selected }), "aria-live": "polite" },
      guide(context, selected),
    ),
    seatMap(context, room),
    mapKey(room),
    selected &&
      h(
        "div",
        { class: "details", key: selected.key },
        h("h3", {}, titleOf(selected)),
        studentDetails(context, selected),
      ),
    moveList(context),
  );
}

/** @param {Seats} context @param {Row | undefined} selected */
function guide({ look, doc }, selected) {
  if (look.mark) return markingHelp(look.mark);
  if (selected) return `Now choose a seat for ${titleOf(selected)}, or a student to swap with.`;
  return doc.rows.length > 0
    ? "Drag a name to another seat, or choose it and then the seat."
    : "Add students to seat them here.";
}

/** @param {Seats} context @param {Room} room */
function roomChoice(context, room) {
  const { doc, setLook } = context;
  const sitting = sittingOnShow(context);
  const words = (/** @type {Room} */ one) => {
    const capacity = roomPlan(context, one)?.capacity;
    if (doc.rows.length === 0 || doc.rooms.length > 50)
      return capacity === undefined ? one.name : `${one.name} · holds ${capacity}`;
    return `${one.name} · ${occupants(doc, one.name, sitting).size}`;
  };
  const rooms = doc.rooms.map((one, at) => [String(at), words(one)]);
  const [chosen, choose] = [
    String(doc.rooms.indexOf(room)),
    (/** @type {string} */ at) => setLook({ room: Number(at) }),
  ];
  return [
    doc.rules.sittings &&
      doc.rows.length > 0 &&
      field(
        "Sitting",
        select(sitting, [...sittingsOf(doc)], (sitting) => setLook({ sitting })),
      ),
    rooms.length === 1 && h("h2", {}, words(room)),
    rooms.length > 1 &&
      (rooms.length > MOST_SEGMENTS
        ? field("Room", select(chosen, rooms, choose))
        : segments("Room", chosen, rooms, choose)),
  ];
}

/** Once it is drawn. @param {string} selector */
export const scrollTo = (selector) =>
  setTimeout(() =>
    document.querySelector(`#seats ${selector}`)?.scrollIntoView({ block: "nearest", inline: "center" }),
  );

/** @param {Seats} context */
function findBox(context) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target: { value } }) => {
    const [first] = value.trim() ? present(context.doc).filter(finder(value)) : [];
    context.setLook({ find: value, listed: ROWS_AT_ONCE, ...(first && lookAt(context, first)) });
    // Only the map scrolls, so that the box stays under the hand.
    setTimeout(() => centre(document.querySelector("#seats .floor .found")));
  };
  const props = { type: "search", class: "grow", placeholder: "Find a student by name or id", "aria-label": "Find" };
  return h("input", { ...props, value: context.look.find, oninput });
}

/** @param {Element | null} seat */
function centre(seat) {
  const hall = seat?.closest(".hall");
  if (!seat || !hall) return;
  const [inner, outer] = [seat.getBoundingClientRect(), hall.getBoundingClientRect()];
  hall.scrollBy(
    inner.x - outer.x - (outer.width - inner.width) / 2,
    inner.y - outer.y - (outer.height - inner.height) / 2,
  );
}

/** @param {Seats} context */
function foundList(context) {
  const { doc, look } = context;
  const rows = doc.rows.filter(finder(look.find));
  const one = (/** @type {Row} */ row) => {
    const where = row.isDropped ? "dropped" : spotWords(doc, spotOf(doc, row.key)) || "no seat yet";
    const words = [titleOf(row), doc.rules.sittings && studentOf(row).sitting, where].filter(Boolean).join(" · ");
    const choose = () => {
      context.setLook({ ...lookAt(context, row), selected: row.key });
      scrollTo(".floor .selected");
    };
    return button(words, choose, { key: row.key, class: "small", disabled: row.isDropped });
  };
  return h(
    "div",
    { class: "bar", role: "status", "aria-label": "Found" },
    rows.slice(0, MOST_FOUND).map(one),
    h(
      "span",
      { class: "note" },
      rows.length === 0 && "Nobody has that name or id.",
      rows.length > MOST_FOUND && `and ${rows.length - MOST_FOUND} more`,
    ),
  );
}

/** @param {Seats} context */
function zoomButtons({ look, setLook }) {
  const by = (/** @type {number} */ factor) => () => {
    const floor = document.querySelector("#seats .floor");
    const now = (floor?.clientWidth ?? 0) / Number(floor && getComputedStyle(floor).getPropertyValue("--columns"));
    if (now) setLook({ zoom: Math.min(Math.max(Math.round(now * factor), 10), 180) });
  };
  return h(
    "div",
    { class: "bar spaced zoom" },
    button("−", by(1 / ZOOM_STEP), { "aria-label": "Zoom out" }),
    button("+", by(ZOOM_STEP), { "aria-label": "Zoom in" }),
    button(look.zoom === "fit" ? "Names" : "Fit", () => setLook({ zoom: look.zoom === "fit" ? "names" : "fit" })),
  );
}

/** @param {Exam} doc @param {Move[]} moves */
export function moveTable(doc, moves) {
  const line = (/** @type {Move} */ { key, who, from, to, why }) => {
    const [was, now] = [spotWords(doc, from), spotWords(doc, to)];
    const what = from && to ? `${was} → ${now}` : to ? `added, in ${now}` : `dropped, from ${was}`;
    return h("tr", { key }, h("td", {}, who), h("td", {}, what), h("td", { class: "note" }, why));
  };
  return h("table", { class: "moves" }, h("tbody", {}, moves.map(line)));
}

/** @param {Seats} context */
function moveList(context) {
  const { doc } = context;
  const [last, ...earlier] = doc.moves;
  if (!last) return undefined;
  const all = netMoves(doc.moves);
  const hasMore = all.length > 0 && (earlier.length > 0 || last.length > MOST_MOVES);
  return h(
    "div",
    { class: classes({ stack: 1, details: 1, dimmed: context.isBusy }), role: "group", "aria-label": "Who moved" },
    h(
      "div",
      { class: "bar" },
      h(
        "h3",
        { "aria-live": "polite" },
        last.length > 0 ? `The last change concerns ${count(last.length, "student")}` : "The last change moved nobody",
      ),
      button("Clear the list", () => context.set("moves")([]), { class: "small quiet spaced" }),
    ),
    last.length > 0 && moveTable(doc, last.slice(0, MOST_MOVES)),
    hasMore && folded(`All changes so far: ${count(all.length, "student")}`, moveTable(doc, all)),
  );
}
