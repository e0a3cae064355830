/** The attack tab. */

import { planner } from "../planner.js";
import { actionsCard } from "./actions.js";
import { boardCard } from "./board.js";
import { inputs } from "./inputs.js";
import { onwardCard } from "./onward.js";
import { paper } from "./paper.js";
import { detectedCard, paperCard, wayBack } from "./result.js";

/** @import { Context, View } from "../../ui/context.js" */
/** @import { Play } from "../document.js" */
/** @import { Place } from "../board/drawing.js" */

/**
 * @typedef {object} Look
 * @property {{ id: number, at: number } | undefined} selected a runner, and one of their waypoints
 * @property {Place | undefined} dragged where that waypoint is, until it is dropped
 * @property {boolean} isWholePitch
 */

/** @typedef {Context<Play, Look>} Here */

/** @type {View<Play, Look>} */
export const view = {
  planner,
  aboutExample: "This is an invented three-on-two. Drag a player to see the best route change.",
  look: () => ({ selected: undefined, dragged: undefined, isWholePitch: false }),
  inputs,
  plan: (context) => [
    wayBack(context),
    onwardCard(context),
    boardCard(context),
    detectedCard(context),
    actionsCard(context),
    paperCard(context),
  ],
  paper,
};
