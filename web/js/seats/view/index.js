/** The seats tab, put together. */

import { h } from "../../ui/tree.js";
import { netMoves } from "../moves.js";
import { planner } from "../planner.js";
import { pagesOf } from "../question.js";
import { hallCard } from "./hall.js";
import { inputCards } from "./inputs.js";
import { firstLook } from "./look.js";
import { moveTable } from "./moves.js";
import { rosterCard } from "./roster.js";

/** @import { View } from "../../ui/context.js" */
/** @import { Exam } from "../document.js" */
/** @import { Look } from "./look.js" */

/** @type {View<Exam, Look>} */
export const view = {
  planner,
  aboutExample: "This is an example, with invented students.",
  look: firstLook,
  inputs: inputCards,
  plan: (context) => [hallCard(context), rosterCard(context)],
  // The plan knows only of the last edit, and staff need all since they last printed.
  paper({ doc }, pages) {
    const wanted = pagesOf(doc);
    const moves = netMoves(doc.moves);
    const heading = h("h1", {}, "Who moved ", h("small", {}, doc.rules.title));
    const list = h(
      "section",
      { class: "changes" },
      heading,
      moves.length > 0 ? moveTable(doc, moves) : h("p", {}, "Nobody."),
    );
    if (!wanted.includes("moves")) return pages;
    return wanted.length > 1 ? [h("div", { style: { "break-after": "page" } }, list), pages] : list;
  },
};
