/** What a click, a drag or a key does on the map: it moves students or, while the room is edited, marks seats. */

import { drag, under } from "../../../ui/drag.js";
import { focusSoon } from "../../../ui/page.js";
import { changeRoom } from "../../rooms.js";
import { titleOf } from "../../roster.js";
import { move, obstacle } from "../../seating.js";
import { withAisle, withMarks } from "../../shape.js";
import { rowToPlace } from "../look.js";
import { neighbour } from "./floor.js";

/** @import { Room, Row } from "../../document.js" */
/** @import { Tile } from "./floor.js" */
/** @import { Seats } from "../look.js" */

/** @type {Record<string, number[]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The marks that are for a whole column or line, with its axis. @type {Record<string, 0 | 1>} */
const AXES = { aisle: 0, walkway: 1 };

/** @param {Seats} context @param {Room} room @param {Tile[]} tiles @param {Map<string, Row>} occupants */
export function gestures(context, room, tiles, occupants) {
  const { look, setLook } = context;
  const tileAt = (/** @type {string | null | undefined} */ id) => tiles.find((tile) => tile.id === id);
  const tileOf = (/** @type {Event} */ { target }) =>
    tileAt(target instanceof Element ? target.closest("[data-tile]")?.getAttribute("data-tile") : null);

  /** @param {Tile[]} chosen */
  const mark = (chosen) => {
    /** @type {{ label?: string, at: [number, number] }[]} */
    const cells = chosen.map(({ seat, x, y }) => ({ label: seat?.label, at: seat?.at ?? [x, y] }));
    const axis = AXES[look.mark];
    const change = (/** @type {Room} */ was) =>
      axis === undefined ? withMarks(was, cells, look.mark) : withAisle(was, axis, cells[0]?.at[axis] ?? 0);
    if (look.mark === "tag:") context.say("Type the tag's name first.");
    else context.edit((doc) => changeRoom(doc, room.name, change));
  };

  /** @param {Row} row @param {Tile | undefined} tile */
  const seat = (row, tile) => {
    if (!tile?.seat) return;
    /** @type {[string, string]} */
    const spot = [room.name, tile.seat.label];
    const refusal = obstacle(context.doc, row, spot);
    if (refusal) return context.say(refusal);
    setLook({ selected: "" });
    context.edit((doc) => move(doc, doc.rows.find(({ key }) => key === row.key) ?? row, spot));
  };

  /** @param {PointerEvent} down @param {Tile} first */
  const paint = (down, first) => {
    const stroke = new Set([first.id]);
    const end = () => setLook({ stroke: [] });
    drag(down, {
      move(event) {
        const id = under(event, "tile");
        if (id) setLook({ stroke: [...stroke.add(id)] });
      },
      drop() {
        end();
        mark([...stroke].flatMap((id) => tileAt(id) ?? []));
      },
      cancel: end,
    });
  };

  /** @param {PointerEvent} down @param {Row} row */
  const carry = (down, row) => {
    const ghost = Object.assign(document.createElement("div"), { className: "carried", textContent: titleOf(row) });
    const end = () => {
      ghost.remove();
      setLook({ stroke: [] });
    };
    let over = "";
    drag(down, {
      move(event) {
        document.body.append(ghost);
        ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
        const id = under(event, "tile") ?? "";
        if (id !== over) setLook({ stroke: [id] });
        over = id;
      },
      drop(event) {
        end();
        seat(row, tileAt(under(event, "tile")));
      },
      cancel: end,
    });
  };

  return {
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      const tile = tileOf(event);
      const row = occupants.get(tile?.seat?.label ?? "");
      if (tile && look.mark && !(look.mark in AXES)) paint(event, tile);
      else if (row && !look.mark) carry(event, row);
    },
    /** @param {MouseEvent} event */
    onclick(event) {
      const tile = tileOf(event);
      if (!tile) return;
      setLook({ cursor: tile.id });
      const [chosen, row] = [rowToPlace(context), occupants.get(tile.seat?.label ?? "")];
      if (look.mark) mark([tile]);
      else if (chosen && chosen !== row) seat(chosen, tile);
      else setLook({ selected: chosen ? "" : (row?.key ?? ""), isPlacing: true, partner: "" });
    },
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      const [tile, way] = [tileOf(event), WAYS[event.key]];
      if (event.key === "Escape") setLook({ selected: "" });
      if (!tile || !way) return;
      event.preventDefault();
      const next = neighbour(tiles, tile, way);
      if (!next) return;
      setLook({ cursor: next.id });
      focusSoon(`[data-tile="${CSS.escape(next.id)}"]`);
    },
  };
}
