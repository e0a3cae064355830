/** Who moved: in the last change, and in all since the shuffle. */

import { count } from "../../core/words.js";
import { button, folded } from "../../ui/controls.js";
import { classes, h } from "../../ui/tree.js";
import { clearMoves, netMoves } from "../moves.js";
import { spotWords } from "./look.js";

/** @import { Exam, Move } from "../document.js" */
/** @import { Seats } from "./look.js" */

const MOST_MOVES = 12;

/** @param {Exam} doc @param {Move[]} moves */
export function moveTable(doc, moves) {
  const line = (/** @type {Move} */ { key, who, from, to, why, versions = [] }) => {
    const [was, now] = [spotWords(doc, from), spotWords(doc, to)];
    const moved = was === now ? `stays in ${now}` : `${was} → ${now}`;
    const [before, after] = versions.map((version) => version ?? "none");
    const seat = from && to ? moved : to ? `added, in ${now}` : `dropped, from ${was}`;
    const what = before === after ? seat : `${seat}; version ${before} → ${after}`;
    return h("tr", { key }, h("td", {}, who), h("td", {}, what), h("td", { class: "note" }, why));
  };
  return h("table", { class: "moves" }, h("tbody", {}, moves.map(line)));
}

/** @param {Seats} context */
export function moveList(context) {
  const { doc } = context;
  const [last, ...earlier] = doc.moves;
  if (!last) return undefined;
  const all = netMoves(doc.moves);
  const hasMore = all.length > 0 && (earlier.length > 0 || last.length > MOST_MOVES);
  return h(
    "div",
    { class: classes({ stack: 1, details: 1, dimmed: context.isBusy }), role: "group", "aria-label": "Who moved" },
    h(
      "div",
      { class: "bar" },
      h(
        "h3",
        { "aria-live": "polite" },
        last.length > 0 ? `The last change concerns ${count(last.length, "student")}` : "The last change moved nobody",
      ),
      button("Clear the list", () => context.edit(clearMoves), { class: "small quiet spaced" }),
    ),
    last.length > 0 && moveTable(doc, last.slice(0, MOST_MOVES)),
    hasMore && folded(`All changes so far: ${count(all.length, "student")}`, moveTable(doc, all)),
  );
}
