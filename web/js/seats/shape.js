/** Changes to one room's seats. Each seat keeps its label through a change, and `tidy` then says what became of it. */

/** @import { Room, RoomRules, Seat } from "./document.js" */
/** @typedef {{ label?: string, at?: [number, number] | null }} Cell a seat, or a gap in a map */

/** `A` to `Z`, and then `AA`. @param {number} index @returns {string} */
const letters = (index) =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** @param {Seat} seat @param {0 | 1} axis */
const along = (seat, axis) => seat.at?.[axis] ?? 0;

/** A map's columns and lines. @param {Room} room @returns {[number, number]} */
export function extentOf({ extent, seats }) {
  const reach = (/** @type {0 | 1} */ axis) =>
    seats.reduce((most, seat) => Math.max(most, along(seat, axis) + 1), extent?.[axis] ?? 0);
  return [reach(0), reach(1)];
}

/** @param {number} x @param {number} y @returns {Seat} */
const newSeat = (x, y) => ({ label: "", at: [x, y], row: 0 });

/** @param {string} name @param {RoomRules} rules @returns {Room} */
export function newRoom(name, rules, columns = 6, lines = 5) {
  const seats = Array.from({ length: columns * lines }, (_, at) => newSeat(at % columns, Math.floor(at / columns)));
  return tidy({ ...rules, name, readAs: name, file: "", layout: "map", front: "top", seats }).room;
}

/** A room of a plan or of a reading, with its marks on its seats. @param {any} saved @returns {Room} */
export function ofSaved({ broken = [], tagged = {}, seats, ...rest }, file = "") {
  const marked = (/** @type {Seat} */ seat) => {
    const tags = Object.keys(tagged).filter((tag) => tagged[tag].includes(seat.label));
    if (tags.length === 0 && !broken.includes(seat.label)) return seat;
    const all = [...new Set([...(seat.tags ?? []), ...tags])];
    return { ...seat, tags: all, broken: seat.broken || broken.includes(seat.label), isMarked: true };
  };
  return { ...rest, readAs: rest.name, file, seats: seats.map(marked) };
}

/** The room as a call gives it. @param {Room} room */
export function toSaved({ readAs: _, file: __, extent: ___, seats, ...rest }) {
  return { ...rest, seats: seats.map(({ isMarked: _, ...seat }) => seat) };
}

/**
 * Puts a map's seats in order and labels them as the planner does: rows from the front, and seats from the left.
 * @param {Room} room
 * @returns {{ room: Room, labels: Map<string, string> }} and each chair's label by the one that it had
 */
export function tidy(room) {
  if (room.layout !== "map") return { room, labels: new Map(room.seats.map(({ label }) => [label, label])) };
  const sorted = room.seats.toSorted((a, b) => along(a, 1) - along(b, 1) || along(a, 0) - along(b, 0));
  const rows = new Map([...new Set(sorted.map((seat) => along(seat, 1)))].map((line, row) => [line, row]));
  const labels = new Map();
  let number = 0;
  const seats = sorted.map((seat, at) => {
    const row = rows.get(along(seat, 1)) ?? 0;
    number = sorted[at - 1]?.at?.[1] === along(seat, 1) ? number + 1 : 1;
    const label = `${letters(room.front === "top" ? row : rows.size - 1 - row)}${number}`;
    if (seat.label) labels.set(seat.label, label);
    return { ...seat, row, label };
  });
  return { room: { ...room, seats }, labels };
}

/** Once it is drawn on, more is known of a room than its capacity. @param {Room} room @param {Seat[]} seats */
const redrawn = ({ columns: _, ...room }, /** @type {Seat[]} */ seats, extent = extentOf(room)) => ({
  ...room,
  seats,
  extent,
});

/** New lines and columns keep the aisles and walkways. @param {Room} room @param {number} columns @param {number} lines */
export function resized(room, columns, lines) {
  const [width, depth] = extentOf(room);
  const [usedColumns, usedLines] = [0, 1].map((axis) => new Set(room.seats.map((seat) => seat.at?.[axis])));
  const seats = room.seats.filter((seat) => along(seat, 0) < columns && along(seat, 1) < lines);
  for (let y = 0; y < lines; y++) {
    for (let x = y < depth ? width : 0; x < columns; x++) {
      if ((x >= width || usedColumns?.has(x)) && (y >= depth || usedLines?.has(y))) seats.push(newSeat(x, y));
    }
  }
  return redrawn(room, seats, [columns, lines]);
}

/** A room of which only the capacity is known, in rows of so many. @param {Room} room @param {number} columns */
export function laidOut(room, columns) {
  /** @type {Seat[]} */
  const seats = room.seats.map((seat, at) => ({ ...seat, at: [at % columns, Math.floor(at / columns)] }));
  return { ...room, columns, seats };
}

/**
 * Opens an aisle after a column, or on axis 1 a walkway after a line. One that is empty is closed instead.
 * @param {Room} room @param {0 | 1} axis @param {number} index
 */
export function withAisle(room, axis, index) {
  const step = room.seats.some((seat) => along(seat, axis) === index) ? 1 : -1;
  const moved = (/** @type {[number, number]} */ at) =>
    /** @type {[number, number]} */ (at.with(axis, at[axis] + step));
  const seats = room.seats.map((seat) => (seat.at && seat.at[axis] > index ? { ...seat, at: moved(seat.at) } : seat));
  return redrawn(room, seats, moved(extentOf(room)));
}

/** @param {Seat | undefined} seat @param {string} mark `gap`, `seat`, `broken`, or `tag:` and a tag */
function hasMark(seat, mark) {
  if (mark === "gap") return !seat;
  if (mark === "seat") return Boolean(seat && !seat.broken && !seat.tags?.length);
  return Boolean(mark === "broken" ? seat?.broken : seat?.tags?.includes(mark.slice("tag:".length)));
}

/** @param {Seat} seat @param {string} mark @param {boolean} isOn @returns {Seat} */
function marked(seat, mark, isOn) {
  const { broken = false, tags = [], ...plain } = seat;
  if (mark === "seat") return { ...plain, isMarked: true };
  if (mark === "broken") return { ...plain, tags, broken: isOn, isMarked: true };
  const tag = mark.slice("tag:".length);
  return { ...plain, broken, tags: [...tags.filter((other) => other !== tag), ...(isOn ? [tag] : [])], isMarked: true };
}

/** Gives some cells a mark, or takes it off them if the first has it. @param {Room} room @param {Cell[]} cells
 * @param {string} mark */
export function withMarks(room, cells, mark) {
  const labels = new Set(cells.map(({ label }) => label));
  const first = room.seats.find(({ label }) => label === cells[0]?.label);
  const isOn = mark === "seat" || !hasMark(first, mark);
  if (mark === "gap" && isOn) {
    return redrawn(
      room,
      room.seats.filter(({ label }) => !labels.has(label)),
    );
  }
  const isFilling = mark === "gap" || mark === "seat";
  const added = cells.flatMap(({ label, at }) => (isFilling && !label && at ? [newSeat(...at)] : []));
  const seats = room.seats.map((seat) => (mark !== "gap" && labels.has(seat.label) ? marked(seat, mark, isOn) : seat));
  return added.length > 0 ? redrawn(room, [...seats, ...added]) : { ...room, seats };
}

/**
 * A room whose file was read again, with the name, the settings and the marks that the user gave it.
 * @param {Room} was @param {Room} read @returns {Room} its seats have the labels that their chairs had
 */
export function reread(was, read) {
  const { name, rule, pitch, free_rows, spare, front } = was;
  const shaped = { ...(was.columns && read.columns ? laidOut(read, was.columns) : read), front };
  const { room } = tidy({ ...shaped, name, rule, pitch, free_rows, spare });
  // A map's labels count its seats, so where some have come or gone a chair is known by its place.
  const labelsOf = (/** @type {Room} */ { seats }) => seats.map(({ label }) => label).join();
  const isByPlace = room.layout === "map" && was.layout === "map" && labelsOf(room) !== labelsOf(was);
  const identity = (/** @type {Seat} */ seat) => (isByPlace ? String(seat.at) : seat.label);
  const chairs = new Map(was.seats.map((seat) => [identity(seat), seat]));
  const seats = room.seats.map((seat) => {
    const chair = chairs.get(identity(seat));
    const label = chair?.label ?? (room.layout === "map" ? "" : seat.label);
    return chair?.isMarked
      ? { ...seat, label, tags: chair.tags, broken: chair.broken, isMarked: true }
      : { ...seat, label };
  });
  return { ...room, seats };
}
