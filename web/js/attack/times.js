/** From and To are by the match clock, as the list is. One attack is asked for by its period and its file's clock. */

import { rounded } from "./clock.js";

/** @import { Options } from "./options.js" */
/** @typedef {Record<string, number>} Shifts by period, what the match clock is ahead of the file's */
/** @typedef {{ period: number, from: number, clock_seconds: number }} Timed */

/** The minute at which each period starts, from the first. */
const KICK_OFFS = [0, 45, 90, 105, 120];

/** With what a list tells of the clocks.
 * @param {Shifts} known @param {Timed[]} attacks @returns {Shifts} */
export function withShifts(known, attacks) {
  // The match clock stands at 0 before the kick-off, so the latest attack of a period is the one to go by.
  const inOrder = attacks.toSorted((one, other) => one.from - other.from);
  const told = inOrder.map(({ period, from, clock_seconds }) => [period, rounded(clock_seconds - from)]);
  return { ...known, ...Object.fromEntries(told) };
}

/** Added time is the next period's, unless its own is given. @param {Shifts} shifts @param {number} time */
function periodAt(shifts, time) {
  const periods = Object.keys(shifts).map(Number);
  return periods.findLast((period) => 60 * (KICK_OFFS[period - 1] ?? Infinity) <= time);
}

/** Whether a list has shown the match clock of the period that is meant. @param {Shifts} shifts
 * @param {Options} options */
export const knowsClock = (shifts, { period }) => (period === null ? Object.keys(shifts).length > 0 : period in shifts);

/** The settings of one attack, with its times as the file has them. @param {Shifts} shifts @param {Options} options */
export function onFileClock(shifts, options) {
  const { from, to } = options;
  const time = from ?? to;
  const period = time === null ? undefined : (options.period ?? periodAt(shifts, time));
  const shift = period === undefined ? undefined : shifts[period];
  if (period === undefined || shift === undefined) return options;
  const moved = (/** @type {number | null} */ own) => (own === null ? null : rounded(own - shift));
  return { ...options, period, from: moved(from), to: moved(to) };
}
