/** The attack tab's document, and the ways from one part of it to another. */

import { newSource } from "../core/source.js";
import { LONGEST, newDrawing } from "./board/drawing.js";
import { rounded } from "./clock.js";
import { NO_OPTIONS, NO_WINDOW, windowOf } from "./options.js";
import { withShifts } from "./times.js";
import { trackedFile } from "./tracked.js";

/** @import { Source, Upload } from "../core/types.js" */
/** @import { Actions } from "./actions.js" */
/** @import { Drawing } from "./board/drawing.js" */
/** @import { Options, Window } from "./options.js" */
/** @import { Shifts } from "./times.js" */
/** @import { Clip } from "./board/trace.js" */
/** @import { Tracked } from "./tracked.js" */

/**
 * What the answers have told of the files.
 * @typedef {object} Known
 * @property {string[]} teams
 * @property {string[]} plays
 * @property {boolean} isPartial they lack a team or the ball, which the next file may bring
 * @property {number[]} [periods] those that are short enough to be one attack, if there are several
 * @property {Shifts} [shifts]
 */

/**
 * @typedef {object} Play
 * @property {number | null} timeLimit
 * @property {"files" | "drawing" | "actions"} use which of the three is planned; the others are kept
 * @property {Source} source its parts are `files`, `squads` and `params`
 * @property {Upload[]} aside the files whose place the last ones took
 * @property {string} layout the header of the last file, for which the units were given
 * @property {Known} known
 * @property {Upload | null} savedScan stands in for the files of a scan that was opened
 * @property {Tracked | null} savedClip and this for those of one attack
 * @property {Drawing | null} drawing
 * @property {Actions | null} actions
 * @property {Options} options
 * @property {{ title: string, list: Window } | null} alone one attack of a list, and the way back
 */

/**
 * @typedef {object} Scanned an attack of a scan
 * @property {number} period
 * @property {number} from
 * @property {number} to
 * @property {string} team
 * @property {string} clock
 * @property {number} clock_seconds
 * @property {{ problem: { positions: Clip } }} plan
 */

/** @type {Known} */
export const NOTHING_KNOWN = { teams: [], plays: [], isPartial: false };

/** @returns {Play} */
export const blank = () => ({
  timeLimit: null,
  use: "files",
  source: newSource(),
  aside: [],
  layout: "",
  known: NOTHING_KNOWN,
  savedScan: null,
  savedClip: null,
  drawing: null,
  actions: null,
  options: NO_OPTIONS,
  alone: null,
});

/** @param {Play} doc @param {Partial<Options>} change @returns {Play} */
export const withOptions = (doc, change) => ({ ...doc, options: { ...doc.options, ...change } });

/** Whether what is asked for is a list of attacks. @param {Play} doc */
export const isList = (doc) =>
  doc.use === "files" && !doc.savedClip && (doc.savedScan !== null || doc.options.scan === true);

/** @param {Play} doc @param {Drawing} drawing @returns {Play} */
export const withDrawing = (doc, drawing) => ({ ...doc, use: "drawing", drawing });

/** A drawing with a clock of its own, on which the moment that was asked about means nothing.
 * @param {Play} doc @param {Drawing} drawing */
export const withNewDrawing = (doc, drawing) => withOptions(withDrawing(doc, drawing), { "options-at": null });

/** The doubts of a saved plan go with its drawing. @param {Play} doc */
export function startDrawing(doc) {
  const { read: _, ...undoubted } = doc.source;
  const source = doc.savedScan || doc.savedClip ? doc.source : undoubted;
  return withNewDrawing({ ...doc, source }, newDrawing());
}

/** @param {Play} doc @param {Scanned} attack @returns {Play} */
export function lookAlone(doc, attack) {
  const { period, team, clock, plan } = attack;
  const shifts = withShifts(doc.known.shifts ?? {}, [attack]);
  const [from, to] = [attack.from, attack.to].map((time) => rounded(time + (shifts[period] ?? 0)));
  const alone = { title: `${team} at ${clock}`, list: windowOf(doc.options) };
  const savedClip = doc.savedScan ? trackedFile(plan.problem.positions) : null;
  const window = { ...NO_WINDOW, scan: false, period, from, to, attack: team, toward: doc.options.toward };
  return withOptions({ ...doc, alone, savedClip, known: { ...doc.known, shifts } }, window);
}

/** @param {Play} doc */
export const isNarrowed = ({ options: { attack, period, from, to } }) =>
  [attack, period, from, to].some((value) => value !== null);

/** @param {Play} doc */
export const wholeList = (doc) => withOptions(doc, { ...NO_WINDOW, scan: doc.options.scan });

/** @param {Play} doc @param {number} period */
export const wholePeriod = (doc, period) => withOptions(doc, { scan: false, period, from: null, to: null });

/** A match is too long to be one attack, so without close times this is the first of its list, or a short period.
 * @param {Play} doc @param {Scanned | undefined} first */
export function oneAttack(doc, first) {
  const { from, to, period } = doc.options;
  const [short] = doc.known.periods ?? [];
  if (from !== null && to !== null && to - from <= LONGEST) return withOptions(doc, { scan: false });
  if (first) return lookAlone(doc, first);
  return short === undefined ? withOptions(doc, { scan: false }) : wholePeriod(doc, period ?? short);
}

/** @param {Play} doc @returns {Play} */
export const backToList = (doc) =>
  doc.alone ? withOptions({ ...doc, use: "files", alone: null, savedClip: null }, doc.alone.list) : doc;
