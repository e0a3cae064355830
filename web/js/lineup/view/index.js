/** The lineup tab. */

import { hasPlan } from "../../core/steps.js";
import { classes, h } from "../../ui/tree.js";
import { planner } from "../planner.js";
import { fieldCard } from "./field.js";
import { filesCard, searchCard } from "./files.js";
import { leagueCard } from "./league.js";
import { orderCards } from "./orders.js";
import { playersCard } from "./players.js";
import { rotationCard } from "./rotation.js";

/** @import { Context, View } from "../../ui/context.js" */
/** @import { Lineup } from "../document.js" */
/** @import { Cell } from "../own.js" */

/**
 * @typedef {object} Look
 * @property {string} find
 * @property {boolean} showsAll of a long list
 * @property {string} columns those that a phone has room for: `numbers` or `roles`
 * @property {string} opened the player whose positions are being set
 * @property {{ id: string, to: number } | null} moving the batter who is being dragged
 * @property {Cell | null} held the cell of the rotation that is chosen or dragged
 * @property {string} over the cell that it is dragged over
 */

/** @typedef {Context<Lineup, Look>} Tab */

/** On a phone the rules come after the pages, which are long. @param {Element} pages */
const unfoldIfWide = (pages) => pages.toggleAttribute("open", matchMedia("(width >= 56rem)").matches);

/** @param {Tab} context */
function paper({ shown, answer }) {
  return h(
    "details",
    { key: "paper", class: "card pages", hidden: !hasPlan(shown), drawn: unfoldIfWide },
    h("summary", {}, "What prints"),
    hasPlan(shown) && h("div", { class: classes({ paper: true, dimmed: !answer }), markup: shown?.view }),
  );
}

/** @type {View<Lineup, Look>} */
export const view = {
  planner,
  aboutExample: "This is an invented co-ed slow-pitch team, with one player away.",
  look: () => ({ find: "", showsAll: false, columns: "numbers", opened: "", moving: null, held: null, over: "" }),
  inputs: (context) => [filesCard(context), leagueCard(context), fieldCard(context), searchCard(context)],
  plan: (context) => [orderCards(context), playersCard(context), rotationCard(context), paper(context)],
};
