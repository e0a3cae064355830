/** The lineup tab's logic, as the shared code takes it. */

import { list } from "../core/words.js";
import { blank } from "./document.js";
import { reading, slotOf, withStats } from "./files.js";
import { offers } from "./offers.js";
import { ofPlan } from "./opening.js";
import { NINE } from "./positions.js";
import { absorb, freshBest, isOfBrokenOrder, question, searching } from "./question.js";
import { withLeague, withRules } from "./rules.js";
import { apply, word } from "./settings.js";
import { everyone, idOf, marked } from "./squad.js";

/** @import { Plan, Planner, Upload } from "../core/types.js" */
/** @import { Lineup } from "./document.js" */
/** @import { Player } from "./squad.js" */

const MOST_NAMED = 20;

/** @param {Lineup} doc */
function leftOut(doc) {
  const picked = (doc.choose !== null && freshBest(doc)?.order) || [];
  /** @type {[string, (player: Player) => boolean][]} */
  const kinds = [
    // The reading names the pitchers.
    ["Not ticked, so not batting", ({ isHere, isRemoved, isPitcher }) => !isHere && !isRemoved && !isPitcher],
    [
      "Not picked",
      ({ isHere, isRemoved, name }) => isHere && !isRemoved && picked.length > 0 && !picked.includes(name),
    ],
    ["In the files, but removed from the list", ({ isRemoved }) => isRemoved],
  ];
  return kinds.flatMap(([why, test]) => {
    const names = everyone(doc).flatMap((player) => (test(player) ? player.name : []));
    return names.length > 0 ? `${why}: ${list(names, MOST_NAMED)}.` : [];
  });
}

/** Nothing is proved of an order that was only scored. @param {Plan} plan */
function badge({ problem, status, reason }) {
  if (!problem.as_listed && !problem.field?.listed) return undefined;
  if (status === "impossible") return reason.startsWith("the listed") ? "Breaks a rule" : undefined;
  return status === "unknown" ? undefined : "Your own";
}

/** With one away, nine are left, who are proved at once. @param {Upload} stats */
function exampleOf(stats) {
  const doc = withRules(withLeague(withStats(blank(), [stats]), "co-ed"), { positions: NINE });
  return marked(doc, [idOf("Kai")], { isAbsent: true });
}

/** @type {Planner<Lineup>} */
export const planner = {
  name: "lineup",
  blank,
  example: async (load) => exampleOf(await load("lineup/rec-league.csv")),
  ofPlan,
  slots: (doc) => [slotOf(doc)],
  errand: (doc) => reading(doc) ?? searching(doc),
  question,
  absorb,
  recalls: "absorbed",
  word,
  apply,
  leftOut,
  offers,
  badge,
  showsItself: ({ text }) => isOfBrokenOrder(text),
};
