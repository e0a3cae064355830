/** A player's numbers as a scorebook has them, and as the model does. */

/** @import { Entry } from "./document.js" */

/**
 * How plate appearances ended.
 * @typedef {Record<"out_in_play" | "error" | "walk" | "single" | "double" | "triple" | "home_run", number> &
 *   { strikeout?: number }} Numbers
 */

/** @typedef {"AB" | "H" | "2B" | "3B" | "HR" | "BB" | "SO" | "ROE"} Column */
/** @typedef {Partial<Record<Column, number | null>>} Line AB takes in sacrifices, and BB the times hit by pitch */

/** @type {[Column, string][]} */
export const COLUMNS = [
  ["AB", "At-bats"],
  ["H", "Hits"],
  ["2B", "Doubles"],
  ["3B", "Triples"],
  ["HR", "Home runs"],
  ["BB", "Walks"],
  ["SO", "Strikeouts"],
  ["ROE", "Times reached on error"],
];
/** Projections have fractions, whose sums are not exact. */
const ROUNDING = 1e-6;

/** @param {Entry} entry @returns {Line} */
export function lineOf({ counts, rates, plate_appearances = 0 }) {
  const numbers = counts ?? rates;
  const scale = counts ? 1 : plate_appearances;
  if (!numbers || scale * Object.values(numbers).reduce((sum, count) => sum + count) === 0) return {};
  const { strikeout, out_in_play, error, walk, single, double, triple, home_run } = numbers;
  const hits = single + double + triple + home_run;
  return {
    AB: scale * (hits + (strikeout ?? 0) + out_in_play + error),
    H: scale * hits,
    "2B": scale * double,
    "3B": scale * triple,
    HR: scale * home_run,
    BB: scale * walk,
    SO: strikeout === undefined ? null : scale * strikeout,
    ROE: scale * error,
  };
}

/** @param {Line} line */
export const appearances = (line) => (line.AB ?? 0) + (line.BB ?? 0);

/** @param {Line} line @param {Column[]} columns */
const sum = (line, ...columns) => columns.reduce((total, column) => total + (line[column] ?? 0), 0);

/** @param {Line} line @returns {Numbers} */
export function countsOf(line) {
  return {
    strikeout: line.SO ?? undefined,
    out_in_play: Math.max(sum(line, "AB") - sum(line, "H", "SO", "ROE"), 0),
    error: sum(line, "ROE"),
    walk: sum(line, "BB"),
    single: Math.max(sum(line, "H") - sum(line, "2B", "3B", "HR"), 0),
    double: sum(line, "2B"),
    triple: sum(line, "3B"),
    home_run: sum(line, "HR"),
  };
}

/** @param {number} count */
export const rounded = (count) => Math.round(count * 10) / 10;

/** The first way in which the numbers cannot all be right. It follows "has". @param {Line} line */
export function contradiction(line) {
  /** @type {[number, string, number, string][]} */
  const parts = [
    [sum(line, "H"), "hits", sum(line, "AB"), "at-bats"],
    [sum(line, "2B", "3B", "HR"), "doubles, triples and home runs", sum(line, "H"), "hits"],
    [sum(line, "SO", "ROE"), "strikeouts and errors", sum(line, "AB") - sum(line, "H"), "at-bats without a hit"],
  ];
  const found = parts.find(([part, , whole]) => part > whole + ROUNDING);
  return found && `more ${found[1]} (${rounded(found[0])}) than ${found[3]} (${rounded(found[2])})`;
}
