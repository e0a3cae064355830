/** The part of the pitch that the board shows, and what is painted on it: lines, runs and the best route. */

import { h } from "../../ui/tree.js";
import { clipOf, TICK } from "../board/trace.js";

/** @import { Plan } from "../../core/types.js" */
/** @import { Drawing, Place } from "../board/drawing.js" */
/** @typedef {{ left: number, top: number, width: number, height: number }} Frame in metres, with y down */

/** Metres of grass beyond the lines. */
const MARGIN = 4;
/** The board shows this many metres of the attackers' own half, unless somebody is farther back. */
const OWN_HALF = 20;

/** @param {Drawing} drawing */
export const needsWholePitch = ({ runners, way }) =>
  runners.some(({ points }) => points.some(({ x }) => way * x < -OWN_HALF));

/** @param {Drawing} drawing @param {boolean} isWhole @returns {Frame} */
export function frameOf({ pitch: [length, width], way }, isWhole) {
  const [front, back] = [length / 2 + MARGIN, (isWhole ? length / 2 : Math.min(OWN_HALF, length / 2)) + MARGIN];
  return { left: way > 0 ? -back : -front, top: -width / 2 - MARGIN, width: front + back, height: width + 2 * MARGIN };
}

/** Where to put an element over the pitch. @param {Frame} frame @param {Place} place */
export function placed({ left, top, width, height }, { x, y }) {
  const percent = (/** @type {number} */ share) => `${100 * Math.min(1, Math.max(0, share))}%`;
  return { left: percent((x - left) / width), top: percent((-y - top) / height) };
}

/** @param {Drawing} drawing */
function markings({ pitch: [length, width] }) {
  const [line, side] = [length / 2, width / 2];
  const box = (/** @type {number} */ depth, /** @type {number} */ half) =>
    `M${line} ${-half}h${-depth}V${half}H${line}`;
  const arc = `M${line - 16.5} -7.3a9.15 9.15 0 0 0 0 14.6M0 -9.15a9.15 9.15 0 0 1 0 18.3`;
  const half = `M0 ${-side}H${line}V${side}H0z${box(16.5, 20.16)}${box(5.5, 9.16)}${box(-2, 3.66)}${arc}`;
  return h("g", { class: "chalk" }, h("path", { d: half }), h("path", { d: half, transform: "scale(-1 1)" }));
}

/** The route that the headline advises. @param {Plan | undefined} plan */
function route(plan) {
  const clip = clipOf(plan);
  if (!plan || !clip) return [];
  const way = clip.leftward ? -1 : 1;
  /** @param {string} name @param {number} time */
  const where = (name, time) => {
    const at = clip.attackers.find((track) => track.name === name)?.at[Math.round((time - clip.begins) / TICK)];
    return at ? `${way * at[0]},${-way * at[1]}` : `${(way * clip.pitch[0]) / 2},0`;
  };
  /** @type {{ action: string, from: string, to: string, time: number, arrives: number }[]} */
  const steps = (plan.keep?.value > plan.goal_probability ? plan.keep : plan).route ?? [];
  return steps.map(({ action, from, to, time, arrives }) => {
    const ticks = action === "dribble" ? Math.round((arrives - time) / TICK) : 1;
    const along = Array.from({ length: ticks }, (_, tick) => where(from, time + tick * TICK));
    return h("polyline", { class: action, points: [...along, where(to, arrives)].join(" ") });
  });
}

/** @param {Drawing} drawing @param {Frame} frame @param {number | undefined} selected @param {Plan} [plan] */
export function grass(drawing, { left, top, width, height }, selected, plan) {
  const runs = drawing.runners.map(({ id, role, points }) =>
    h("polyline", {
      key: id,
      class: `${role}${id === selected ? " chosen" : ""}`,
      points: points.map(({ x, y }) => `${x},${-y}`).join(" "),
    }),
  );
  return h(
    "svg",
    { viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": true },
    markings(drawing),
    h("g", { class: "route" }, route(plan)),
    h("g", { class: "runs" }, runs),
  );
}
