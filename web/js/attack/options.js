/** The settings, by their flags: their values, their labels, and their words in a message. */

import { count } from "../core/words.js";
import { timeWords } from "./clock.js";

/**
 * Which part of the files is meant. A `scan` of `null` is for the files' length to settle.
 * @typedef {{ scan: boolean | null, attack: string | null, toward: string | null }
 *   & Record<"period" | "from" | "to" | "options-at", number | null>} Window
 */
/** @typedef {Record<"coords" | "y" | "pitch", string | null> & { fps: number | null }} Units */
/**
 * `listed` is a scan's `top`, which counts attacks and not routes.
 * @typedef {Window & Units & Record<"play" | "defenders", string | null>
 *   & Record<"max-passes" | "top" | "listed" | "seed", number | null>} Options
 */

/** @type {Window} */
export const NO_WINDOW = {
  scan: null,
  attack: null,
  toward: null,
  period: null,
  from: null,
  to: null,
  "options-at": null,
};
/** @type {Units} */
export const NO_UNITS = { coords: null, y: null, pitch: null, fps: null };
/** @type {Options} */
export const NO_OPTIONS = {
  ...NO_WINDOW,
  ...NO_UNITS,
  play: null,
  defenders: null,
  "max-passes": null,
  top: null,
  listed: null,
  seed: null,
};

/** @param {Options} options @returns {Window} */
export function windowOf({ scan, attack, toward, period, from, to, "options-at": moment }) {
  return { scan, attack, toward, period, from, to, "options-at": moment };
}

export const LABELS = {
  files: "Match or play",
  squads: "Squads",
  params: "Model parameters",
  scan: "All attacks",
  play: "Play",
  period: "Period",
  from: "From",
  to: "To",
  attack: "Attacking team",
  toward: "Goal under attack",
  coords: "Coordinates",
  y: "Direction of y",
  pitch: "Pitch size",
  fps: "Frames a second",
  "max-passes": "Most passes",
  top: "How many to show",
  defenders: "Defenders",
  "options-at": "Options at one moment",
  seed: "Seed of the trials",
};

/** Each value of the settings that have only a few, with its words. @type {Record<string, Record<string, string>>} */
export const CHOICES = {
  toward: { left: "the left goal", right: "the right goal" },
  coords: {
    centre: "metres from the centre",
    corner: "metres from a corner",
    percent: "0 to 100",
    unit: "0 to 1",
    centimetres: "centimetres from the centre",
    statsbomb: "StatsBomb’s 120 by 80",
  },
  y: { up: "y growing upward", down: "y growing downward" },
  defenders: { reacting: "close down whoever has the ball", recorded: "keep their recorded runs" },
};

const NUMBERS = ["period", "from", "to", "options-at", "fps", "max-passes", "top", "seed"];

/** @param {string} flag @param {string} [value] */
export function word(flag, value) {
  const label = /** @type {Record<string, string>} */ (LABELS)[flag];
  if (!label || value === undefined || flag === "scan") return label && `“${label}”`;
  if (flag === "max-passes") return `at most ${count(Number(value), "pass", "passes")}`;
  if (flag === "options-at") return `the options at ${timeWords(Number(value))}`;
  if (flag === "defenders") return `defenders who ${CHOICES.defenders?.[value] ?? value}`;
  if (flag === "play" || flag === "period") return `${flag} ${value}`;
  return CHOICES[flag]?.[value] ?? `${value} as “${label}”`;
}

/** @param {string} flag @param {string} value as the command line takes it @returns {Partial<Options> | undefined} */
export function optionOf(flag, value) {
  if (flag === "scan") return { scan: true };
  if (NUMBERS.includes(flag)) return Number.isFinite(Number(value)) ? { [flag]: Number(value) } : undefined;
  return Object.hasOwn(NO_OPTIONS, flag) ? { [flag]: value } : undefined;
}

/** `105x68` from the same with spaces, `×` or `by`. @param {string} typed */
export function pitchSize(typed) {
  const sides = typed
    .replaceAll(",", ".")
    .replace(/\s*m$/, "")
    .split(/\s*(?:[x×*]|by)\s*/i)
    .map(Number);
  return sides.length === 2 && sides.every((side) => side >= 10 && side <= 200) ? sides.join("x") : undefined;
}
