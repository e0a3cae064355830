/** Beside the board: who is on it, and the selected player's name, role and run. */

import { button, field, parsed, select } from "../../ui/controls.js";
import { focusSoon } from "../../ui/page.js";
import { classes, h } from "../../ui/tree.js";
import {
  addWaypoint,
  ballNews,
  giveBall,
  isFreeName,
  isFreeTime,
  LONGEST,
  removeRunner,
  removeWaypoint,
  rename,
  retime,
  runnerOf,
  setRole,
  waypointAfter,
} from "../board/drawing.js";
import { clock, seconds, timeWords } from "../clock.js";

/** @import { Runner } from "../board/drawing.js" */
/** @import { Board } from "./board.js" */

const ROLES = [
  ["attacker", "Attacker"],
  ["defender", "Defender"],
  ["keeper", "Keeper"],
];

/** @param {Board} board */
export function playerPanel(board) {
  const { context, drawing } = board;
  const { selected } = context.look;
  const runner = runnerOf(drawing, selected?.id);
  const chip = (/** @type {Runner} */ { id, role, name }) =>
    button(name, () => context.setLook({ selected: { id, at: 0 } }), {
      key: id,
      class: classes({ small: true, [role]: true, holder: id === drawing.holder }),
      "aria-pressed": id === runner?.id,
    });
  const inOrder = drawing.runners.toSorted((one, other) => one.role.localeCompare(other.role));
  return h(
    "div",
    { class: "stack player" },
    h("div", { class: "bar chips", role: "group", "aria-label": "Players" }, inOrder.map(chip)),
    runner
      ? h("div", { key: runner.id, class: "stack" }, who(board, runner), run(board, runner), leaving(board, runner))
      : h("p", { class: "note" }, "Drag a waypoint to move it. Select a player to name them or change their run."),
  );
}

/** @param {Board} board @param {Runner} runner */
function who({ context, drawing, put }, { id, role, name }) {
  if (role === "ball") return h("p", { class: "note" }, "The ball’s path is rated as what was played.");
  const free = (/** @type {string} */ typed) => (isFreeName(drawing, id, typed) ? typed : undefined);
  const setName = (/** @type {string} */ typed) => put((now) => rename(now, id, typed));
  const changeRole = (/** @type {Runner["role"]} */ chosen) => {
    put((now) => setRole(now, id, chosen));
    const news = ballNews(drawing, setRole(drawing, id, chosen));
    if (news) context.say(news);
  };
  return h(
    "div",
    { class: "pairs" },
    field("Name", parsed(name, free, setName, "a name that no other player has, and not “ball”", { maxlength: 40 })),
    field("Role", select(role, ROLES, changeRole)),
  );
}

/** @param {Board} board @param {Runner} runner */
function run({ context, drawing, put }, runner) {
  const { id, points } = runner;
  const selected = Math.min(context.look.selected?.at ?? 0, points.length - 1);
  const choose = (/** @type {number} */ at) => context.setLook({ selected: { id, at } });
  const rows = points.map((point, at) => {
    const before = points[at - 1];
    const speed = before && Math.hypot(point.x - before.x, point.y - before.y) / (point.time - before.time);
    const free = (/** @type {string} */ typed) => {
      const time = seconds(typed);
      return time !== undefined && isFreeTime(drawing, runner, at, time) ? time : undefined;
    };
    const setTime = (/** @type {number} */ time) => put((now) => retime(now, id, at, time));
    const wanted = `seconds, half a second or more from the other waypoints, in a play of at most ${LONGEST} s`;
    const props = { "aria-label": `Time of waypoint ${at + 1}`, inputmode: "decimal", onfocus: () => choose(at) };
    const remove = () => {
      put((now) => removeWaypoint(now, id, at));
      choose(Math.max(0, at - 1));
      focusSoon(".player .more");
    };
    return h(
      "li",
      { class: at === selected && "chosen" },
      parsed(clock(point.time), free, setTime, wanted, props),
      h("span", { class: "note grow" }, speed === undefined ? "s, the start" : `s, at ${speed.toFixed(1)} m/s`),
      button("×", remove, {
        class: "quiet small",
        disabled: points.length === 1,
        "aria-label": `Remove the waypoint at ${timeWords(point.time)}`,
      }),
    );
  });
  const next = waypointAfter(drawing, runner, selected);
  const add = () => {
    if (next) put((now) => addWaypoint(now, id, next));
    choose(selected + 1);
  };
  const label = next ? `Add a waypoint at ${timeWords(next.time)}` : "No time for a waypoint after this one";
  return [h("ol", { "aria-label": "Waypoints" }, rows), button(label, add, { class: "more", disabled: !next })];
}

/** @param {Board} board @param {Runner} runner */
function leaving({ context, drawing, put }, { id, role, name }) {
  const remove = () => {
    put((now) => removeRunner(now, id));
    context.setLook({ selected: undefined });
    const news = ballNews(drawing, removeRunner(drawing, id));
    context.say(`Removed ${name}. ${news && `${news} `}Undo brings ${news ? name : "them"} back.`);
    focusSoon(".player .chips button");
  };
  const hasBall = id === drawing.holder;
  const give = () => put((now) => giveBall(now, id));
  return h(
    "div",
    { class: "bar" },
    role === "attacker" && button(hasBall ? "Starts with the ball" : "Give the ball", give, { disabled: hasBall }),
    button(role === "ball" ? "Remove the ball’s path" : `Remove ${name}`, remove),
  );
}
