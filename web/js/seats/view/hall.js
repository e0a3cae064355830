/** The card with the map: choosing a room, finding a student, and shuffling. */

import { list } from "../../core/words.js";
import { button, field, segments, select } from "../../ui/controls.js";
import { classes, h } from "../../ui/tree.js";
import { removeRooms } from "../rooms.js";
import { present, sittingOf, sittingsOf, studentOf, titleOf } from "../roster.js";
import { notFollowed, shuffleAgain, spotOf } from "../seating.js";
import { finder, lookAt, ROWS_AT_ONCE, roomOnShow, rowToPlace, selectedRow, sittingOnShow, spotWords } from "./look.js";
import { mapKey, roomPlan, seatMap } from "./map/seats.js";
import { centreOn, scrollTo, zoomButtons } from "./map/zoom.js";
import { moveList } from "./moves.js";
import { markingHelp, roomTools } from "./room.js";
import { studentDetails } from "./student.js";

/** @import { Room, Row } from "../document.js" */
/** @import { Seats } from "./look.js" */

const MOST_FOUND = 6;
/** With more rooms than this, they are a list. */
const MOST_SEGMENTS = 5;

/** @param {Seats} context */
export function hallCard(context) {
  const { look, setLook, doc } = context;
  const room = roomOnShow(context);
  if (!room) return undefined;
  const selected = selectedRow(context);
  const toggle = () => setLook({ mark: look.mark ? "" : "broken", selected: "" });
  const shuffle = () => context.edit(shuffleAgain);
  const remove = () => context.edit((doc) => removeRooms(doc, ({ name }) => name === room.name));
  const shuffleWords = doc.rules.order === "shuffle" ? "Shuffle again" : "Seat everyone again";
  const canFind = doc.rows.length > 0 && !look.mark;
  // After setting one student's needs, a click on the next is to set theirs.
  const stopPlacing = () => look.isPlacing && setLook({ isPlacing: false });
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
        look.mark ? button("Remove the room", remove) : present(doc).length > 0 && button(shuffleWords, shuffle),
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
    h("div", { class: "bar" }, canFind ? findBox(context) : guide(context, rowToPlace(context)), zoomButtons(context)),
    canFind && look.find && foundList(context),
    canFind && guide(context, rowToPlace(context)),
    seatMap(context, room),
    mapKey(doc, room),
    selected &&
      h(
        "div",
        { class: "details", key: selected.key, onfocusin: stopPlacing, onclick: stopPlacing },
        h("h3", {}, titleOf(selected)),
        studentDetails(context, selected),
      ),
    moveList(context),
  );
}

/** @param {Seats} context @param {Row | undefined} selected */
function guide({ look, doc, setLook }, selected) {
  const usual =
    doc.rows.length > 0
      ? "Drag a name to another seat, or choose it and then the seat."
      : "Add students to seat them here.";
  const choosing = selected && [
    `Choose a seat for ${titleOf(selected)}, or someone to swap with. `,
    button("Cancel", () => setLook({ selected: "" }), { class: "link" }),
  ];
  const props = { class: classes({ "note guide grow": 1, choosing }), "aria-live": "polite" };
  return h("p", props, look.mark ? markingHelp(look.mark) : (choosing ?? usual));
}

/** @param {Seats} context @param {Room} room */
function roomChoice(context, room) {
  const { doc, setLook } = context;
  const sitting = sittingOnShow(context);
  const sitters = present(doc).filter((row) => sittingOf(doc, row) === sitting);
  const seated = sitters.flatMap(({ key }) => spotOf(doc, key)?.[0] ?? []);
  const words = (/** @type {Room} */ one) => {
    const capacity = roomPlan(context, one)?.capacity;
    const taken = seated.filter((name) => name === one.name).length;
    if (capacity === undefined) return one.name;
    return `${one.name} · ${seated.length > 0 ? `${taken} seated` : `holds ${capacity}`}`;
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
        select(
          sitting,
          [...sittingsOf(doc)].map(([key, name]) => [key, name || "(none)"]),
          (sitting) => setLook({ sitting }),
        ),
      ),
    rooms.length === 1 && h("h2", {}, words(room)),
    rooms.length > 1 &&
      (rooms.length > MOST_SEGMENTS
        ? field("Room", select(chosen, rooms, choose))
        : segments("Room", chosen, rooms, choose)),
  ];
}

/** @param {Seats} context */
function findBox(context) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target: { value } }) => {
    const { doc } = context;
    const found = value.trim() ? present(doc).filter(finder(value)) : [];
    // The map stays on its room while anyone there may be meant.
    const [here, sitting] = [roomOnShow(context)?.name, sittingOnShow(context)];
    const first =
      found.find((row) => spotOf(doc, row.key)?.[0] === here && sittingOf(doc, row) === sitting) ?? found[0];
    context.setLook({ find: value, listed: ROWS_AT_ONCE, ...(first && lookAt(context, first)) });
    // Only the map scrolls, so that the box stays under the hand.
    centreOn(".found");
  };
  const props = { type: "search", class: "grow", placeholder: "Find a student", "aria-label": "Find" };
  return h("input", { ...props, value: context.look.find, oninput });
}

/** @param {Seats} context */
function foundList(context) {
  const { doc, look } = context;
  const rows = doc.rows.filter(finder(look.find));
  const one = (/** @type {Row} */ row) => {
    const where = row.isDropped ? "dropped" : spotWords(doc, spotOf(doc, row.key)) || "no seat yet";
    const words = [titleOf(row), doc.rules.sittings && studentOf(row).sitting, where].filter(Boolean).join(" · ");
    const choose = () => {
      context.setLook({ ...lookAt(context, row), selected: row.key, isPlacing: true });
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
