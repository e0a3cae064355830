/**
 * The board. Its waypoints are buttons laid over the picture: they keep their size on a phone, and a browser heeds
 * `touch-action` on them as it does not on the parts of an SVG. So a finger on the grass still scrolls the page.
 */

import { button, check } from "../../ui/controls.js";
import { drag } from "../../ui/drag.js";
import { focusSoon } from "../../ui/page.js";
import { classes, h } from "../../ui/tree.js";
import { addRunner, move, placeAt, removeWaypoint, runnerOf, withRole } from "../board/drawing.js";
import { sidesOfNames } from "../board/names.js";
import { clipOf, isDrawn, traced } from "../board/trace.js";
import { clock, timeWords } from "../clock.js";
import { withDrawing } from "../document.js";
import { frameOf, grass, needsWholePitch, placed } from "./pitch.js";
import { playerPanel } from "./player.js";

/** @import { Plan } from "../../core/types.js" */
/** @import { Drawing, Role, Runner } from "../board/drawing.js" */
/** @import { Here } from "./index.js" */
/** @import { Frame } from "./pitch.js" */
/** @typedef {{ context: Here, drawing: Drawing, put(change: (drawing: Drawing) => Drawing): void }} Board */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** With more waypoints than this, only the selected player's show their times. */
const MOST_TIMED = 36;
/** Names are laid out for a board of this many pixels, and have more room on a wider one. */
const NARROW_BOARD = 460;

/** @param {Drawing} drawing */
const isCrowded = ({ runners }) => runners.flatMap(({ points }) => points).length > MOST_TIMED;

/** @type {WeakMap<Plan, Drawing>} */
const tracings = new WeakMap();

/** The user's drawing, or that of a drawn file, which becomes theirs with the first change. @param {Here} context */
function drawingOf({ doc, shown }) {
  if (doc.use !== "files") return doc.use === "drawing" ? doc.drawing : undefined;
  const clip = clipOf(shown?.plan);
  // The options at one moment keep only the seconds round it.
  if (!shown || !clip || !isDrawn(shown.plan) || shown.plan.holder) return undefined;
  if (!tracings.has(shown.plan)) tracings.set(shown.plan, traced(clip, true));
  return tracings.get(shown.plan);
}

/** @param {Here} context */
export function boardCard(context) {
  const drawing = drawingOf(context);
  if (!drawing) return undefined;
  const { doc, look, answer, setLook } = context;
  /** @type {Board["put"]} */
  const put = (change) =>
    context.edit((doc) => {
      const isOwn = doc.use === "drawing";
      if (!isOwn && doc.drawing) context.say("This is now your drawing. Undo brings back the earlier one.");
      // A name that was half typed is entered as a drag begins, so the drop must start from the latest.
      return withDrawing(doc, change((isOwn && doc.drawing) || drawing));
    });
  const board = { context, drawing, put };
  const isOfOldFile = doc.use === "files" && !answer;
  const isWhole = look.isWholePitch || needsWholePitch(drawing);
  const isTimed = !isCrowded(drawing) || runnerOf(drawing, look.selected?.id);
  const caption = isTimed ? "Numbers in the markers are seconds." : "Select a player to see their name and times.";
  const add = (/** @type {Role} */ role, /** @type {string} */ label) => {
    const onclick = () => {
      const next = addRunner(drawing, role);
      put(() => next);
      setLook({ selected: { id: next.runners.at(-1)?.id ?? 0, at: 0 } });
    };
    const disabled = role === "keeper" && withRole(drawing, "keeper").length > 0;
    return button(`+ ${label}`, onclick, { class: "small", disabled, "aria-label": `Add ${role}` });
  };
  return h(
    "section",
    { class: classes({ card: true, board: true, dimmed: isOfOldFile }), inert: isOfOldFile, "aria-label": "Board" },
    h("div", { class: "bar" }, h("h2", {}, "Board"), [
      add("attacker", "Attacker"),
      add("defender", "Defender"),
      add("keeper", "Keeper"),
    ]),
    h(
      "div",
      { class: classes({ sides: true, whole: isWhole }) },
      h(
        "div",
        { class: "stack" },
        pitch(board, frameOf(drawing, isWhole)),
        h(
          "div",
          { class: "bar" },
          h("span", { class: "note grow" }, `${caption} Orange is the best route.`),
          !needsWholePitch(drawing) && check("Whole pitch", isWhole, (isWholePitch) => setLook({ isWholePitch })),
        ),
      ),
      playerPanel(board),
    ),
  );
}

/** @param {Board} board @param {Frame} frame */
function pitch(board, frame) {
  const { selected, dragged } = board.context.look;
  const drawing = selected && dragged ? move(board.drawing, selected.id, selected.at, dragged) : board.drawing;
  const holder = withRole(drawing, "ball").length === 0 ? runnerOf(drawing, drawing.holder) : undefined;
  const sides = nameSides(drawing, frame, selected?.id);
  const ballAt = holder && placed(frame, placeAt(holder, drawing.starts));
  return h(
    "div",
    {
      class: classes({ pitch: true, crowded: isCrowded(drawing), leftward: drawing.way < 0 }),
      role: "group",
      "aria-label": "Waypoints. The arrow keys move the one in focus.",
      onpointerdown: (/** @type {PointerEvent} */ event) => grab(board, frame, event),
      // The focus has gone to the nearest waypoint, which need not be the one on top.
      onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
    },
    grass(drawing, frame, selected?.id, dragged ? undefined : board.context.answer?.plan),
    drawing.runners.map((runner) => waypoints(board, frame, runner, sides.get(runner.id))),
    holder &&
      h("span", {
        key: "ball",
        class: "ball",
        role: "img",
        "aria-label": `${holder.name} has the ball`,
        style: ballAt,
      }),
  );
}

/** @param {Drawing} drawing @param {Frame} frame @param {number | undefined} selected */
function nameSides(drawing, frame, selected) {
  const scale = NARROW_BOARD / frame.width;
  const rank = (/** @type {Runner} */ { id }) => (id === selected ? 0 : id === drawing.holder ? 1 : 2);
  const inOrder = drawing.runners.toSorted((one, other) => rank(one) - rank(other));
  const areLarge = !isCrowded(drawing);
  const markers = inOrder.flatMap(({ id, name, points: [first] }) =>
    first ? { id, name, x: scale * first.x, y: -scale * first.y, isLarge: areLarge || id === selected } : [],
  );
  return sidesOfNames(markers);
}

/** @param {Board} board @param {Frame} frame @param {Runner} runner @param {string | undefined} side of the name */
function waypoints({ context, put }, frame, { id, role, name, points }, side) {
  const { selected } = context.look;
  const isChosen = selected?.id === id;
  return points.map((point, at) => {
    const isSelected = isChosen && selected.at === at;
    const select = () => context.setLook({ selected: { id, at } });
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const [right, up] = ARROWS[event.key] ?? [];
      const metres = event.shiftKey ? 5 : 1;
      if (right !== undefined && up !== undefined) {
        put((now) => move(now, id, at, { x: point.x + metres * right, y: point.y + metres * up }));
        select();
      } else if (["Delete", "Backspace"].includes(event.key) && points.length > 1) {
        put((now) => removeWaypoint(now, id, at));
        focusSoon(`[data-waypoint="${id} ${Math.max(0, at - 1)}"]`);
      } else {
        return;
      }
      event.preventDefault();
    };
    return h(
      "button",
      {
        type: "button",
        key: `${id} ${at}`,
        class: classes({ waypoint: true, [role]: true, first: at === 0, chosen: isChosen }),
        style: placed(frame, point),
        // Tab goes from player to player, and through the run of the one who is selected.
        tabindex: at === 0 || isChosen ? 0 : -1,
        "data-waypoint": `${id} ${at}`,
        "aria-label": `${name} at ${timeWords(point.time)}`,
        "aria-pressed": isSelected,
        onfocus: select,
        onkeydown,
      },
      h("span", { class: "dot" }, clock(point.time)),
      at === 0 && h("span", { class: `name ${side ?? "hemmed"}` }, name),
    );
  });
}

/** Targets for a finger overlap, so it takes the waypoint that is nearest. @param {Element} area
 * @param {PointerEvent} down */
function nearest(area, { clientX, clientY }) {
  const distance = (/** @type {HTMLElement} */ waypoint) => {
    const { x, y, width, height } = waypoint.getBoundingClientRect();
    // Of two in one place, the selected one is taken.
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) - (waypoint.ariaPressed === "true" ? 1 : 0);
  };
  return [...area.querySelectorAll("button")].sort((one, other) => distance(one) - distance(other))[0];
}

/** @param {Board} board @param {Frame} frame @param {PointerEvent} down */
function grab({ context, drawing, put }, frame, down) {
  const area = /** @type {Element} */ (down.currentTarget);
  const taken = /** @type {Element} */ (down.target).closest(".waypoint") && nearest(area, down);
  if (!taken) return;
  const [id = 0, at = 0] = (taken.dataset.waypoint ?? "").split(" ").map(Number);
  const from = runnerOf(drawing, id)?.points[at] ?? { x: 0, y: 0 };
  taken.focus({ preventScroll: true });
  context.setLook({ selected: { id, at } });

  /** The page may scroll or shift during a drag. @param {PointerEvent} event */
  const metres = ({ clientX, clientY }) => {
    const box = area.getBoundingClientRect();
    return { x: ((clientX - box.x) * frame.width) / box.width, y: ((box.y - clientY) * frame.height) / box.height };
  };
  const start = metres(down);
  const placeOf = (/** @type {PointerEvent} */ event) => {
    const { x, y } = metres(event);
    return { x: from.x + x - start.x, y: from.y + y - start.y };
  };
  const cancel = () => context.setLook({ dragged: undefined });
  drag(down, {
    move: (event) => context.setLook({ dragged: placeOf(event) }),
    drop(event) {
      cancel();
      put((now) => move(now, id, at, placeOf(event)));
    },
    cancel,
  });
}
