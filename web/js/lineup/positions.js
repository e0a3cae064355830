/** The positions in the field, and the words for sets of them. */

const INFIELD = ["1B", "2B", "3B", "SS"];
export const POSITIONS = ["P", "C", ...INFIELD, "LF", "LC", "CF", "RC", "RF", "SF", "DH"];
export const NINE = ["P", "C", ...INFIELD, "LF", "CF", "RF"];
export const TEN = ["P", "C", ...INFIELD, "LF", "LC", "RC", "RF"];
export const WITH_DH = ["DH", ...NINE.slice(1)];
/** The areas that have a name. Any other is positions with commas. @type {[string, string][]} */
export const AREAS = [
  ["field", "in the field"],
  ["infield", "in the infield"],
  ["outfield", "in the outfield"],
  ["each", "at each position"],
];

/** @param {string} area */
export const areaWords = (area) => new Map(AREAS).get(area) ?? `at ${area.replaceAll(",", " or ")}`;

/** @param {string[]} positions @param {string} position */
export const toggled = (positions, position) =>
  POSITIONS.filter((one) => positions.includes(one) !== (one === position));

/** As in `P IF OF`. @param {string[]} positions */
export function summary(positions) {
  const hasAll = (/** @type {string[]} */ some) => some.every((position) => positions.includes(position));
  const short = (/** @type {string} */ position) => {
    if (INFIELD.includes(position)) return hasAll(INFIELD) ? "IF" : position;
    return ["LF", "LC", "CF", "RC", "RF", "SF"].includes(position) && hasAll(["LF", "CF", "RF"]) ? "OF" : position;
  };
  return [...new Set(positions.map(short))].join(" ");
}
