/** A plan's positions, ten a second, back to waypoints: exactly for a drawn play, and roughly for a tracked one. */

import { unusedName } from "../../core/words.js";
import { rounded } from "../clock.js";
import { KEEPER_SHIRT, LEAST_GAP } from "./drawing.js";

/** @import { Plan } from "../../core/types.js" */
/** @import { Drawing, Role, Runner, Waypoint } from "./drawing.js" */
/** @typedef {{ name: string, full_name?: string, shirt: string | null, at: ([number, number] | null)[] }} Track */

/**
 * Its attack runs toward positive x, whichever way it ran in its file.
 * @typedef {object} Clip
 * @property {number} begins
 * @property {[number, number]} pitch
 * @property {boolean} leftward
 * @property {Track[]} attackers
 * @property {Track[]} defenders
 * @property {Track} ball
 * @property {[number, number]} span
 * @property {number} holder
 * @property {string} defending
 * @property {Record<string, number>} params
 * @property {number[]} [keepers]
 * @property {number[]} [high_ball]
 */

export const TICK = 0.1;
/** Metres that are only rounding. */
const EXACT = 1e-7;
/** A tracked run is drawn to within this many metres. */
const ROUGH = 1.5;
/** One who is in view for less of a tracked clip than this is not drawn. */
const LEAST_SEEN = 0.4;

/** @param {Plan | undefined} plan @returns {Clip | undefined} */
export const clipOf = (plan) => plan?.problem?.positions;

/** @param {Plan} plan */
export const isDrawn = (plan) => /Rows are waypoints/.test(String(plan.detected));

/** The known places, as the file had them. @param {Clip} clip @param {Track} track @returns {Waypoint[]} */
export function sightings({ begins, leftward }, { at }) {
  const way = leftward ? -1 : 1;
  return at.flatMap((xy, tick) => (xy ? { time: rounded(begins + tick * TICK), x: way * xy[0], y: way * xy[1] } : []));
}

/** How far a point is from where one would be at its time, running straight between two others.
 * @param {Waypoint} from @param {Waypoint} point @param {Waypoint} to */
function offLine(from, point, to) {
  const share = (point.time - from.time) / (to.time - from.time);
  return Math.hypot(from.x + share * (to.x - from.x) - point.x, from.y + share * (to.y - from.y) - point.y);
}

/** A waypoint between two ticks shows as a bend at both. @param {Waypoint[]} four @returns {Waypoint | undefined} */
function betweenTicks([before, one, other, after]) {
  if (!before || !one || !other || !after) return undefined;
  const step = (/** @type {Waypoint} */ from, /** @type {Waypoint} */ to) => ({ x: to.x - from.x, y: to.y - from.y });
  const [into, across, out] = [step(before, one), step(one, other), step(other, after)];
  const axis = Math.abs(into.x - out.x) > Math.abs(into.y - out.y) ? "x" : "y";
  const share = (across[axis] - out[axis]) / (into[axis] - out[axis]);
  const point = { time: one.time + share * TICK, x: one.x + share * into.x, y: one.y + share * into.y };
  return share > 0 && share < 1 && offLine(point, other, after) < 10 * EXACT ? point : undefined;
}

/** @param {Waypoint[]} track at every tick */
function bends(track) {
  const isBend = track.map((point, at) => {
    const [before, after] = [track[at - 1], track[at + 1]];
    return !before || !after || offLine(before, point, after) > EXACT;
  });
  const points = [];
  for (let at = 0; at < track.length; at++) {
    if (!isBend[at]) continue;
    const between = at > 0 && isBend[at + 1] ? betweenTicks(track.slice(at - 1, at + 3)) : undefined;
    points.push(...(between ? [between] : track.slice(at, at + 1)));
    if (between) at++;
  }
  return points;
}

/** Douglas and Peucker's way, with the waypoints kept apart in time. @param {Waypoint[]} track @returns {Waypoint[]} */
function simplified(track) {
  const [first, last] = [track[0], track.at(-1)];
  if (!first || !last || last.time - first.time < LEAST_GAP) return track.slice(0, 1);
  const isClear = (/** @type {Waypoint} */ { time }) => Math.min(time - first.time, last.time - time) > LEAST_GAP;
  const offs = track.map((point) => (isClear(point) ? offLine(first, point, last) : 0));
  const farthest = offs.indexOf(Math.max(...offs));
  if (Math.max(...offs) < ROUGH) return [first, last];
  return [...simplified(track.slice(0, farthest + 1)), ...simplified(track.slice(farthest)).slice(1)];
}

/** A player waits at the last waypoint anyway. @param {Waypoint[]} points */
function withoutWait(points) {
  const [before, last] = points.slice(-2);
  return before && last && before.x === last.x && before.y === last.y ? points.slice(0, -1) : points;
}

/** @param {Clip} clip @param {boolean} isExact @returns {Drawing} */
export function traced(clip, isExact) {
  const [first = 0, last = 0] = clip.span.map((tick) => rounded(clip.begins + tick * TICK));
  // A drawing of a tracked clip is of the attack alone, and its clock starts at 0.
  const [zero, decimals] = isExact ? [0, 6] : [first, 1];
  const seen = (/** @type {Track} */ track) =>
    sightings(clip, track).filter(({ time }) => isExact || (time >= first && time <= last));
  const waypoints = (/** @type {Track} */ track) =>
    (isExact ? bends : simplified)(seen(track)).map(({ time, x, y }) => ({
      time: rounded(time - zero),
      x: rounded(x, decimals),
      y: rounded(y, decimals),
    }));

  /** @type {Runner[]} */
  const runners = [];
  const leftOut = [];
  const holder = clip.holder + 1;
  for (const [at, track] of [...clip.attackers, ...clip.defenders].entries()) {
    const label = track.full_name ?? (track.shirt ? `#${track.shirt}` : track.name);
    const place = at - clip.attackers.length;
    const isKeeper = clip.keepers?.includes(place) || track.shirt === KEEPER_SHIRT;
    /** @type {Role} */
    const role = place < 0 ? "attacker" : isKeeper ? "keeper" : "defender";
    const name = unusedName(label, ["ball", ...runners.map((runner) => runner.name)]);
    const shirt = track.shirt === KEEPER_SHIRT ? "" : (track.shirt ?? "");
    const points = waypoints(track);
    // The holder's last waypoint stays, since it may be all that says how long the play is.
    if (at + 1 === holder) runners.push({ id: holder, role, name, shirt, points });
    else if (seen(track).length * TICK <= LEAST_SEEN * (last - first)) leftOut.push(label);
    else runners.push({ id: at + 1, role, name, shirt, points: withoutWait(points) });
  }
  const path = isExact ? waypoints(clip.ball) : [];
  const id = clip.attackers.length + clip.defenders.length + 1;
  if (path.length > 1) runners.push({ id, role: "ball", name: "Ball", shirt: "", points: path });
  return { pitch: clip.pitch, way: clip.leftward ? -1 : 1, runners, holder, starts: rounded(first - zero), leftOut };
}
