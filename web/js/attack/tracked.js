/** A saved plan's tracked positions and its parameters as files again, so that it can be planned in other ways. */

import { textFile, toCsv } from "../core/calls.js";
import { sightings, TICK } from "./board/trace.js";
import { rounded } from "./clock.js";

/** @import { Upload } from "../core/types.js" */
/** @import { Clip, Track } from "./board/trace.js" */
/** @typedef {{ file: Upload, pitch: [number, number], way: 1 | -1 }} Tracked */

/** A plan says only whether the ball is too high for the foot. This many metres is. */
const HIGH = 2;

/** @param {Clip} clip @returns {Tracked} */
export function trackedFile(clip) {
  const high = new Set(clip.high_ball?.map((tick) => rounded(clip.begins + tick * TICK)));
  const rows = (/** @type {string} */ team) => (/** @type {Track} */ track) =>
    sightings(clip, track).map(({ time, x, y }) => {
      const who = team ? [track.name, track.full_name ?? "", track.shirt ?? ""] : ["ball", "", ""];
      return [time, rounded(x), rounded(y), !team && high.has(time) ? HIGH : 0, team, ...who];
    });
  const all = [
    ["time", "x", "y", "z", "team", "player", "name", "shirt"],
    ...rows("")(clip.ball),
    ...clip.attackers.flatMap(rows("attack")),
    ...clip.defenders.flatMap(rows("defence")),
  ];
  return { file: textFile("saved positions.csv", toCsv(all)), pitch: clip.pitch, way: clip.leftward ? -1 : 1 };
}

/** @param {Clip} clip */
export function paramsFile({ params }) {
  // A plan has 0 for a parameter that is newer than it is, and the model divides by these.
  const isSaved = (/** @type {[string, number]} */ [name, value]) =>
    value !== 0 || !/speed|spread|range|width|nearest/.test(name);
  return textFile("saved parameters.csv", toCsv([["name", "value"], ...Object.entries(params).filter(isSaved)]));
}
