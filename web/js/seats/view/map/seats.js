/** A room's seats, with the names of those who sit in them. */

import { hasPlan } from "../../../core/steps.js";
import { count, fold } from "../../../core/words.js";
import { classes, h } from "../../../ui/tree.js";
import { plansOf } from "../../moves.js";
import { studentOf, titleOf } from "../../roster.js";
import { fixedOf, occupants } from "../../seating.js";
import { NEEDS } from "../../settings.js";
import { extentOf } from "../../shape.js";
import { finder, selectedRow, sittingOnShow } from "../look.js";
import { floorOf } from "./floor.js";
import { gestures } from "./gestures.js";
import { startAtFront, zoomOf } from "./zoom.js";

/** @import { Exam, Room } from "../../document.js" */
/** @import { Tile } from "./floor.js" */
/** @import { Seats } from "../look.js" */

/** A browser cannot move more buttons than this at the speed of a hand. */
const MOST_TILES = 6000;
/** @type {Record<string, string>} */
const SIGNS = { left: "L", wheelchair: "W" };

/** Each subject's hue, if subjects are mixed. @param {Exam} doc */
function huesOf(doc) {
  const names = doc.rules.mix ? doc.rows.map((row) => studentOf(row).subject) : [];
  const spelt = new Map(names.toReversed().map((name) => [fold(name), name]));
  const sorted = [...spelt].sort();
  return new Map(sorted.map(([key, name], at) => [key, { name, hue: 250 + (360 * at) / sorted.length }]));
}

/** The given name above the family's. @param {string} name */
function nameLines(name) {
  const [family, given] = name.split(/\s*,\s*(.*)/);
  return given ? [given, family] : name.split(/\s+(.*)/).slice(0, 2);
}

/** What the last plan says of a room. @param {Seats} context @param {Room} room */
export function roomPlan(context, room) {
  const plan = context.shown && plansOf(context.shown.plan).get(sittingOnShow(context));
  return plan?.rooms.find((/** @type {{ name: string }} */ { name }) => name === room.name);
}

/** @param {Seats} context @param {Room} room */
export function seatMap(context, room) {
  const { doc, look } = context;
  const [columns, lines] = room.layout === "map" && look.mark ? extentOf(room) : [room.seats.length, 1];
  if (columns * lines > MOST_TILES) {
    return h(
      "p",
      { class: "note" },
      `${count(room.seats.length, "seat")} are too many to draw here. The plan still prints.`,
    );
  }
  const { tiles, width, depth } = floorOf(room, Boolean(look.mark));
  const seated = occupants(doc, room.name, sittingOnShow(context));
  const planned = roomPlan(context, room);
  const safe = new Set(planned?.seats.map((/** @type {{ label: string }} */ { label }) => label));
  const moved = new Set(doc.moves[0]?.filter(({ from, to }) => String(from) !== String(to)).map(({ key }) => key));
  const hues = huesOf(doc);
  const [selected, isFound] = [selectedRow(context), finder(look.find)];
  const cursor = tiles.find(({ id }) => id === look.cursor) ?? tiles[0];

  const button = (/** @type {Tile} */ tile) => {
    const { id, seat, x, y } = tile;
    const row = seated.get(seat?.label ?? "");
    const isSpare = planned?.spare?.includes(seat?.label);
    const states = { broken: seat?.broken, spare: !row && isSpare, safe: !row && safe.has(seat?.label) };
    const state = Object.entries(states).find(([, holds]) => holds)?.[0] ?? (row ? "taken" : seat ? "empty" : "gap");
    const version = row && doc.places[row.key]?.version;
    const subject = row && hues.size > 0 ? hues.get(fold(studentOf(row).subject)) : undefined;
    const isFixed = row && fixedOf(doc, row).seat;
    const words = [
      seat?.label ?? `Gap in column ${x + 1}, line ${y + 1}`,
      row ? titleOf(row) : { broken: "broken", spare: "spare", safe: "free", empty: "keep empty" }[state],
      ...(seat?.tags ?? []).map((tag) => NEEDS[tag]?.toLowerCase() ?? tag),
      subject?.name,
      version && `version ${version}`,
      isFixed && "fixed",
    ].filter(Boolean);
    const marks = {
      subject,
      selected: row && row === selected,
      found: row && look.find && isFound(row),
      moved: row && moved.has(row.key),
      stroked: look.stroke.includes(id),
    };
    const props = {
      key: id,
      type: "button",
      class: `${state} ${classes(marks)}`,
      style: {
        "--x": x,
        "--y": y,
        "--across": tile.width,
        "--down": tile.depth,
        ...(subject && { "--hue": subject.hue }),
      },
      tabindex: tile === cursor ? 0 : -1,
      title: words.join(", "),
      "aria-label": words.join(", "),
      "aria-pressed": row && !look.mark ? row === selected : undefined,
      "data-tile": id,
    };
    const signs = (seat?.tags ?? []).map((tag) => SIGNS[tag] ?? "•").join("");
    // A hall has a thousand of these, and few change at once.
    const gist = [props.class, props.title, props.tabindex, props["aria-pressed"], Object.values(props.style)].join();
    return h(
      "button",
      { ...props, gist },
      seat && h("small", {}, h("i", {}, seat.label), h("b", {}, signs, isFixed && "⚑", version && ` v${version}`)),
      state === "broken" ? h("span", {}, "✕") : row && nameLines(titleOf(row)).map((line) => h("span", {}, line)),
    );
  };

  const zoom = typeof look.zoom === "number" ? `${look.zoom}px` : undefined;
  const isStale = context.isBusy || (seated.size > 0 && !hasPlan(context.answer));
  return h(
    "div",
    { class: "scroll hall", key: `${doc.rooms.indexOf(room)} ${doc.rows.length > 0}`, drawn: startAtFront },
    h(
      "div",
      {
        class: classes({
          floor: 1,
          [room.front]: 1,
          fit: zoomOf(context) === "fit",
          marking: look.mark,
          dimmed: isStale,
        }),
        style: { "--columns": width, "--lines": depth, ...(zoom && { "--seat": zoom }) },
        role: "group",
        "aria-label": `Seats in ${room.name}. Arrow keys move, and Enter chooses.`,
        ...gestures(context, room, tiles, seated),
      },
      tiles.map(button),
    ),
  );
}

/** @param {Exam} doc @param {Room} room */
export function mapKey(doc, room) {
  const subjects = [...huesOf(doc).values()].map(({ name, hue }) =>
    h("span", {}, h("i", { class: "taken subject", style: { "--hue": hue } }), name || "no subject"),
  );
  const one = (/** @type {string} */ kind, /** @type {string} */ words) =>
    h("span", {}, h("i", { class: kind }), words);
  const tags = new Set(room.seats.flatMap(({ tags }) => tags ?? []));
  const own = [...tags].filter((tag) => !SIGNS[tag]);
  return h(
    "p",
    { class: "key" },
    [
      ...(subjects.length > 0 ? subjects : [one("taken", "student")]),
      one("moved", "just moved"),
      one("safe", "free and safe"),
      one("empty", "keep empty"),
    ],
    room.spare > 0 && one("spare", "spare"),
    Object.entries(SIGNS).map(
      ([tag, sign]) => tags.has(tag) && h("span", {}, h("b", {}, sign), ` ${NEEDS[tag]?.toLowerCase()}`),
    ),
    doc.rows.some((row) => studentOf(row).seat) && h("span", {}, h("b", {}, "⚑"), " fixed"),
    own.length > 0 && h("span", {}, h("b", {}, "•"), ` ${own.join(", ")}`),
  );
}
