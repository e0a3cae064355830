/** Where each name goes on the board, so that none covers another name or a player. */

/** @typedef {{ id: number, name: string, x: number, y: number, isLarge: boolean }} Marker in pixels, with y down */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box by its middle */
/** @typedef {"above" | "below" | "right" | "left"} Side */

/** Pixels, as `attack.css` has them. */
const [LARGE, SMALL] = [
  { font: 12, gap: 14 },
  { font: 10, gap: 8 },
];
const WIDEST = 88;
/** Of the font's size. */
const [LETTER, LINE] = [0.7, 1.2];

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  2 * Math.abs(one.x - other.x) < one.width + other.width && 2 * Math.abs(one.y - other.y) < one.height + other.height;

/** @param {Marker} marker @returns {[Side, Box][]} the better first */
function placesOf({ name, x, y, isLarge }) {
  const { font, gap } = isLarge ? LARGE : SMALL;
  const size = { width: Math.min(WIDEST, LETTER * font * name.length), height: LINE * font };
  const [across, down] = [gap + size.width / 2, gap + size.height / 2];
  return [
    ["above", { ...size, x, y: y - down }],
    ["below", { ...size, x, y: y + down }],
    ["right", { ...size, x: x + across, y }],
    ["left", { ...size, x: x - across, y }],
  ];
}

/** The earlier have the first choice. One who has no room has no side. @param {Marker[]} markers */
export function sidesOfNames(markers) {
  /** @type {Box[]} */
  const taken = markers.map(({ x, y, isLarge }) => {
    const size = 1.7 * (isLarge ? LARGE : SMALL).gap;
    return { x, y, width: size, height: size };
  });
  /** @type {Map<number, Side>} */
  const sides = new Map();
  for (const marker of markers) {
    const free = placesOf(marker).find(([, box]) => !taken.some((other) => overlap(box, other)));
    if (!free) continue;
    sides.set(marker.id, free[0]);
    taken.push(free[1]);
  }
  return sides;
}
