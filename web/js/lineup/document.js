/** The lineup tab's document. What files say is kept apart from what the coach says, so a new file undoes nothing. */

import { newSource } from "../core/source.js";

/** @import { Source, Upload } from "../core/types.js" */
/** @import { Line, Numbers } from "./numbers.js" */

/**
 * A player as the server gives and takes one.
 * @typedef {object} Entry
 * @property {string} name
 * @property {Numbers} [counts]
 * @property {Numbers} [rates]
 * @property {number} [plate_appearances]
 * @property {string | null} [group]
 * @property {string[]} [positions]
 * @property {string[]} [prefers]
 */

/**
 * What the coach has said of a player. It is kept while the player is in no file, since the next may have them again.
 * @typedef {object} Marks
 * @property {boolean} [isAbsent]
 * @property {boolean} [isRemoved]
 * @property {string} [group]
 * @property {number[] | null} [slots] the first and the last
 * @property {string[]} [positions]
 * @property {string[]} [prefers]
 * @property {{ line: Line, over: string }} [typed] numbers, and those of the file that they correct
 */

/** @typedef {{ group: string, most: number }} Streak */
/** @typedef {{ area: string, innings: number }} Limit */
/** @typedef {{ group: string, least: number, area: string }} Quota */
/** @typedef {{ id: string, position: string, first: number, last: number }} Assignment the position may be `bench` */

/**
 * @typedef {object} Rules
 * @property {string} running
 * @property {number} innings
 * @property {number | null} runCap
 * @property {number | null} openInnings
 * @property {number | null} homeRunCap
 * @property {Streak[]} inARow
 * @property {boolean} wheel
 * @property {string} walkToSecond
 * @property {number[]} automaticOuts
 * @property {boolean} field whether a rotation is planned
 * @property {string[] | null} positions
 * @property {string} bench
 * @property {Limit[]} atLeast
 * @property {Limit[]} atMost
 * @property {Quota[]} onField
 */

/** @typedef {Record<string, string>[]} Innings for each, who has each position */

/**
 * What the search found, by names. It is kept so that it can stand beside the coach's own.
 * @typedef {object} Best
 * @property {string} asked if that was for the rotation alone, the order is an earlier one
 * @property {string[]} order each player once; empty if there is none
 * @property {number | null} runs
 * @property {boolean} isProved
 * @property {Record<string, string>} positions
 * @property {Innings} [innings]
 */

/**
 * @typedef {object} Lineup
 * @property {number | null} timeLimit
 * @property {Source} source its parts are `stats` and `roles`
 * @property {{ team: string, year: string }} rows which are taken from the files
 * @property {{ team: string, year: string } | null} earlierRows to be taken again if the new files have them
 * @property {{ teams: string[], years: string[] }} choices
 * @property {Entry[]} filed as they were read
 * @property {Entry[]} added by hand, or from a saved plan
 * @property {Record<string, Marks>} marks by id
 * @property {Rules} rules
 * @property {Assignment[]} assignments
 * @property {Upload | null} transitions a saved plan's own table of running
 * @property {number | null} choose
 * @property {number | null} shrink
 * @property {number | null} seed
 * @property {boolean} quick
 * @property {string[]} order the coach's own, by ids
 * @property {Innings | null} rotation the coach's own, by ids
 * @property {boolean} usesOrder
 * @property {boolean} usesRotation
 * @property {Best | null} best
 * @property {string} compared the search that the coach has asked for, to stand beside their own order
 * @property {{ asked: string, runs: number, isBroken: boolean } | null} scored the coach's order, as last scored
 */

/** @type {Rules} */
export const BASEBALL = {
  running: "mlb",
  innings: 9,
  runCap: null,
  openInnings: null,
  homeRunCap: null,
  inARow: [],
  wheel: false,
  walkToSecond: "",
  automaticOuts: [],
  field: false,
  positions: null,
  bench: "fair",
  atLeast: [],
  atMost: [],
  onField: [],
};

export const [FEWEST_BATTERS, MOST_BATTERS, MOST_CANDIDATES] = [4, 20, 100];
export const ALL_ROWS = { team: "", year: "" };

/** @returns {Lineup} */
export const blank = () => ({
  timeLimit: null,
  source: newSource(),
  rows: ALL_ROWS,
  earlierRows: null,
  choices: { teams: [], years: [] },
  filed: [],
  added: [],
  marks: {},
  rules: BASEBALL,
  assignments: [],
  transitions: null,
  choose: null,
  shrink: null,
  seed: null,
  quick: false,
  order: [],
  rotation: null,
  usesOrder: false,
  usesRotation: false,
  best: null,
  compared: "",
  scored: null,
});
