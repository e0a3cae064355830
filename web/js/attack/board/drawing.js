/** A drawn play: players who run straight between waypoints. Places are in metres from the centre spot, y up. */

import { textFile, toCsv } from "../../core/calls.js";
import { fold, unusedName } from "../../core/words.js";
import { rounded } from "../clock.js";

/** @typedef {{ x: number, y: number }} Place */
/** @typedef {Place & { time: number }} Waypoint */
/** @typedef {"attacker" | "defender" | "keeper" | "ball"} Role the ball is a runner only if its path is drawn */
/** @typedef {{ id: number, role: Role, name: string, shirt: string, points: Waypoint[] }} Runner */

/**
 * @typedef {object} Drawing
 * @property {[number, number]} pitch
 * @property {1 | -1} way 1 if the attack runs to the right
 * @property {Runner[]} runners
 * @property {number} holder the runner who starts with the ball
 * @property {number} starts when they have it
 * @property {string[]} leftOut those of a tracked clip who were seen too little to be drawn
 */

/** Waypoints that are closer in time than this would be read as tracking, which has gaps. */
export const LEAST_GAP = 0.5;
/** The longest window that is planned. */
export const LONGEST = 120;
/** The shirt by which the planner knows a keeper. */
export const KEEPER_SHIRT = "1";
const NEXT_LEG = 1.5;
const RUN = 6;

/** @param {Drawing} drawing @param {number | undefined} id */
export const runnerOf = (drawing, id) => drawing.runners.find((runner) => runner.id === id);

/** @param {Drawing} drawing @param {Role} role */
export const withRole = (drawing, role) => drawing.runners.filter((runner) => runner.role === role);

/** @param {Drawing} drawing @returns {[number, number]} */
function spanOf({ runners, starts }) {
  const times = runners.flatMap(({ points }) => points.map(({ time }) => time));
  return [Math.min(starts, ...times), Math.max(starts, ...times)];
}

/** A runner waits at the first and the last waypoint. @param {Runner} runner @param {number} time @returns {Place} */
export function placeAt({ points }, time) {
  const to = points.find((point) => point.time >= time) ?? points.at(-1) ?? { time, x: 0, y: 0 };
  const from = points.findLast((point) => point.time <= time) ?? to;
  const share = to.time > from.time ? (time - from.time) / (to.time - from.time) : 0;
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** @param {Drawing} drawing @param {Place} place @returns {Place} */
function onPitch({ pitch: [length, width] }, { x, y }) {
  const within = (/** @type {number} */ value, /** @type {number} */ most) =>
    rounded(Math.min(most, Math.max(-most, value)), 1);
  return { x: within(x, length / 2), y: within(y, width / 2) };
}

/** @param {Drawing} drawing @param {number} id @param {(runner: Runner) => Partial<Runner>} change @returns {Drawing} */
function changed(drawing, id, change) {
  const runners = drawing.runners.map((runner) => (runner.id === id ? { ...runner, ...change(runner) } : runner));
  return { ...drawing, runners };
}

/** The ball goes to another attacker if its holder is no longer one. @param {Drawing} drawing @returns {Drawing} */
function held(drawing) {
  const attackers = withRole(drawing, "attacker");
  const [first] = attackers;
  return !first || attackers.some(({ id }) => id === drawing.holder) ? drawing : giveBall(drawing, first.id);
}

/** What to tell the user if an edit gave the ball to another player. @param {Drawing} before @param {Drawing} after */
export function ballNews(before, after) {
  const holder = runnerOf(after, after.holder);
  if (!holder || after.holder === before.holder) return "";
  const path = withRole(before, "ball").length > 0 ? ", and the ball’s drawn path is dropped" : "";
  return `${holder.name} now starts with the ball${path}.`;
}

/** A path that was drawn for the ball began at another player, and so goes. @param {Drawing} drawing
 * @param {number} id @returns {Drawing} */
export function giveBall(drawing, id) {
  const runners = drawing.runners.filter(({ role }) => role !== "ball");
  return { ...drawing, runners, holder: id, starts: spanOf(drawing)[0] };
}

/** The new one is the last. @param {Drawing} drawing @param {Role} role @returns {Drawing} */
export function addRunner(drawing, role) {
  const { way, pitch, runners, starts } = drawing;
  const [first, last] = spanOf(drawing);
  const seconds = last > first ? last - first : 6;
  const goal = pitch[0] / 2;
  const holder = runnerOf(drawing, drawing.holder);
  const ball = holder ? way * placeAt(holder, starts).x : 0;
  const number = withRole(drawing, role).length;
  // Lanes to either side in turn, so that nobody is drawn on top of the last.
  const lane = (number % 2 ? 1 : -1) * ((Math.ceil(number / 2) * 13) % 32) + (role === "defender" ? 5 : 0);
  const from = role === "attacker" ? ball : Math.min(ball + 16, goal - 8);
  const to = Math.max(from, Math.min(from + RUN * seconds, goal - (role === "attacker" ? 17 : 11)));
  const point = (/** @type {number} */ time, /** @type {number} */ x, /** @type {number} */ y) => ({
    time: rounded(time),
    ...onPitch(drawing, { x: way * x, y }),
  });
  const run = [point(first, from, lane), point(first + seconds, to, 0.6 * lane)];
  const taken = runners.map(({ name }) => name);
  const name = unusedName(role === "keeper" ? "Keeper" : `${role === "attacker" ? "A" : "D"}${number + 1}`, taken);
  const id = Math.max(0, ...runners.map((runner) => runner.id)) + 1;
  const points = role === "keeper" ? [point(first, goal - 2, 0)] : run;
  return held({ ...drawing, runners: [...runners, { id, role, name, shirt: "", points }] });
}

/** One against one, which is the least that can be planned. */
export function newDrawing() {
  /** @type {Drawing} */
  const empty = { pitch: [105, 68], way: 1, runners: [], holder: 0, starts: 0, leftOut: [] };
  return addRunner(addRunner(empty, "attacker"), "defender");
}

/** @param {Drawing} drawing @param {number} id */
export const removeRunner = (drawing, id) =>
  held({ ...drawing, runners: drawing.runners.filter((runner) => runner.id !== id) });

/** @param {Drawing} drawing @param {number} id @param {string} name */
export const isFreeName = ({ runners }, id, name) =>
  !["", "ball"].includes(fold(name)) && !runners.some((other) => other.id !== id && fold(other.name) === fold(name));

/** @param {Drawing} drawing @param {number} id @param {string} name */
export const rename = (drawing, id, name) => changed(drawing, id, () => ({ name }));

/** A new keeper takes the last one's place in goal. @param {Drawing} drawing @param {number} id @param {Role} role */
export function setRole(drawing, id, role) {
  const keepers = role === "keeper" ? withRole(drawing, "keeper") : [];
  const without = keepers.reduce((next, keeper) => changed(next, keeper.id, () => ({ role: "defender" })), drawing);
  return held(changed(without, id, () => ({ role })));
}

/** @param {Drawing} drawing @param {number} id @param {number} at @param {Place} place */
export function move(drawing, id, at, place) {
  return changed(drawing, id, ({ points }) => ({
    points: points.map((point, own) => (own === at ? { ...point, ...onPitch(drawing, place) } : point)),
  }));
}

/** @param {Drawing} drawing @param {Runner} runner @param {number} at @param {number} time */
export function isFreeTime(drawing, { points }, at, time) {
  const [first, last] = spanOf(drawing);
  const isClear = points.every((point, own) => own === at || rounded(Math.abs(point.time - time)) >= LEAST_GAP);
  return isClear && Math.max(last, time) - Math.min(first, time) <= LONGEST;
}

/** @param {Waypoint[]} points */
const inOrder = (points) => points.toSorted((one, other) => one.time - other.time);

/** @param {Drawing} drawing @param {number} id @param {number} at @param {number} time */
export function retime(drawing, id, at, time) {
  return changed(drawing, id, ({ points }) => ({
    points: inOrder(points.map((point, own) => (own === at ? { ...point, time } : point))),
  }));
}

/** Halfway to the next, or else a leg further on, if there is time for it. @param {Drawing} drawing
 * @param {Runner} runner @param {number} at @returns {Waypoint | undefined} */
export function waypointAfter(drawing, runner, at) {
  const [from, next] = runner.points.slice(at);
  if (!from) return undefined;
  const time = rounded(next ? (from.time + next.time) / 2 : from.time + NEXT_LEG, 1);
  // There is no room to run on at the goal line.
  const ahead = drawing.pitch[0] / 2 - drawing.way * from.x > RUN ? drawing.way : -drawing.way;
  const place = next ? placeAt(runner, time) : { x: from.x + ahead * RUN, y: from.y };
  return isFreeTime(drawing, runner, -1, time) ? { time, ...onPitch(drawing, place) } : undefined;
}

/** @param {Drawing} drawing @param {number} id @param {Waypoint} point */
export const addWaypoint = (drawing, id, point) =>
  changed(drawing, id, ({ points }) => ({ points: inOrder([...points, point]) }));

/** The only one stays. @param {Drawing} drawing @param {number} id @param {number} at */
export const removeWaypoint = (drawing, id, at) =>
  changed(drawing, id, ({ points }) => ({ points: points.length > 1 ? points.toSpliced(at, 1) : points }));

/** What must be added before it can be planned. @param {Drawing} drawing */
export function lackOf(drawing) {
  if (withRole(drawing, "attacker").length === 0) return "Add an attacker to the board.";
  const defenders = [...withRole(drawing, "defender"), ...withRole(drawing, "keeper")];
  return defenders.length === 0 ? "Add a defender or a keeper to the board." : undefined;
}

/** @param {Drawing} drawing */
export function drawnFile(drawing) {
  const rows = drawing.runners.flatMap(({ role, name, shirt, points }) => {
    const team = role === "attacker" ? "attack" : "defence";
    const who = role === "ball" ? ["", "ball", "", ""] : [team, name, name, role === "keeper" ? KEEPER_SHIRT : shirt];
    return points.map(({ time, x, y }) => [time, x, y, ...who]);
  });
  const holder = runnerOf(drawing, drawing.holder);
  if (holder && withRole(drawing, "ball").length === 0) {
    const { x, y } = placeAt(holder, drawing.starts);
    rows.unshift([drawing.starts, rounded(x), rounded(y), "", "ball", "", ""]);
  }
  return textFile("drawn play.csv", toCsv([["time", "x", "y", "team", "player", "name", "shirt"], ...rows]));
}
