/** Where a room's seats are drawn, in seats from its top left corner. */

import { extentOf } from "../../shape.js";

/** @import { Room, Seat } from "../../document.js" */
/** @typedef {{ id: string, x: number, y: number, width: number, depth: number, seat?: Seat }} Tile */
/** @typedef {{ tiles: Tile[], width: number, depth: number }} Floor */

/** Finding a seat's nearest neighbour takes a look at every seat, so only about this many are measured. */
const SAMPLES = 200;

/** The side of the largest squares that can be put on nearly all the positions. @param {[number, number][]} points */
function spacing(points) {
  const sample = points.filter((_, at) => at % Math.ceil(points.length / SAMPLES) === 0);
  const nearest = sample.map(([x, y]) =>
    points.reduce(
      (least, at) => Math.min(least, Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) || least),
      Infinity,
    ),
  );
  const small = nearest.sort((a, b) => a - b)[Math.floor(nearest.length / 20)] ?? 1;
  return Number.isFinite(small) ? small : 1;
}

/** @param {Room} room @param {boolean} hasGaps whether a map's empty cells are tiles too @returns {Floor} */
export function floorOf(room, hasGaps) {
  const points = room.seats.flatMap(({ at }) => (at ? [at] : []));
  const unit = room.layout === "list" ? spacing(points) : 1;
  /** @type {Tile[]} */
  const placed = room.seats.flatMap((seat) => {
    if (!seat.at) return [];
    const [width, depth] = seat.size ?? [1, 1];
    return { id: seat.label, x: seat.at[0] / unit - width / 2, y: seat.at[1] / unit - depth / 2, width, depth, seat };
  });
  const least = (/** @type {"x" | "y"} */ axis) =>
    room.layout === "map" ? -0.5 : placed.reduce((min, tile) => Math.min(min, tile[axis]), Infinity);
  const [left, top] = [least("x"), least("y")];
  /** @type {Tile[]} */
  const tiles = placed.map((tile) => ({ ...tile, x: tile.x - left, y: tile.y - top }));
  if (room.layout === "map") {
    // A cell keeps its element, and so the focus, when it turns from a seat into a gap or gets another label.
    for (const tile of tiles) tile.id = `${tile.x} ${tile.y}`;
    if (hasGaps) tiles.push(...gaps(room, new Set(tiles.map(({ id }) => id))));
    tiles.sort((a, b) => a.y - b.y || a.x - b.x);
  }
  const width = tiles.reduce((most, tile) => Math.max(most, tile.x + tile.width), 4 * Number(tiles.length === 0));
  const depth = tiles.reduce((most, tile) => Math.max(most, tile.y + tile.depth), 0);
  const perLine = Math.floor(width);
  const chairs = room.seats
    .filter(({ at }) => !at)
    .map((seat, at) => {
      return { id: seat.label, x: at % perLine, y: depth + 0.4 + Math.floor(at / perLine), width: 1, depth: 1, seat };
    });
  return { tiles: [...tiles, ...chairs], width, depth: chairs.reduce((most, { y }) => Math.max(most, y + 1), depth) };
}

/** @param {Room} room @param {Set<string>} taken @returns {Tile[]} */
function gaps(room, taken) {
  const [columns, lines] = extentOf(room);
  const cells = Array.from({ length: columns * lines }, (_, at) => ({ x: at % columns, y: Math.floor(at / columns) }));
  return cells.map(({ x, y }) => ({ id: `${x} ${y}`, x, y, width: 1, depth: 1 })).filter(({ id }) => !taken.has(id));
}

/** The tile that an arrow key leads to. @param {Tile[]} tiles @param {Tile} from @param {number[]} way */
export function neighbour(tiles, from, [right = 0, down = 0]) {
  const cost = (/** @type {Tile} */ { x, y }) => {
    const ahead = (x - from.x) * right + (y - from.y) * down;
    return ahead < 0.4 ? Infinity : ahead + 3 * Math.abs((x - from.x) * down + (y - from.y) * right);
  };
  const best = tiles.reduce((nearest, tile) => (cost(tile) < cost(nearest) ? tile : nearest), from);
  return best === from ? undefined : best;
}
