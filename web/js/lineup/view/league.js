/** The league's rules for batting. */

import { card, check, field, number, parsed, segments, select } from "../../ui/controls.js";
import { h } from "../../ui/tree.js";
import { MOST_BATTERS } from "../document.js";
import { LEAGUES, leagueOf, withLeague, withRules } from "../rules.js";
import { groupsOf } from "../squad.js";
import { groupList, ruleList, smallNumber } from "./parts.js";

/** @import { Rules } from "../document.js" */
/** @import { Tab } from "./index.js" */

const RUNNING = [
  ["mlb", "baseball"],
  ["slowpitch", "slow-pitch"],
  ["station", "base to base"],
];

/** Sets one rule. @param {Tab} context */
export const ruleSetter =
  ({ edit }) =>
  /** @template {keyof Rules} K @param {K} name */
  (name) =>
  (/** @type {Rules[K]} */ value) =>
    edit((doc) => withRules(doc, { [name]: value }));

/** @param {string} typed */
function slotsIn(typed) {
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const slots = [...new Set(words.map(Number))].sort((one, other) => one - other);
  return slots.every((slot) => Number.isInteger(slot) && slot >= 1 && slot <= MOST_BATTERS) ? slots : undefined;
}

/** @param {Tab} context */
export function leagueCard(context) {
  const { doc, edit } = context;
  const { rules } = doc;
  const set = ruleSetter(context);
  const running = doc.transitions ? [...RUNNING, ["table", "the plan’s own"]] : RUNNING;
  const open = number(rules.openInnings, set("openInnings"), { max: 100, placeholder: "0", disabled: !rules.runCap });
  const outs = parsed(rules.automaticOuts.join(", "), slotsIn, set("automaticOuts"), "slots, such as 5, 10", {
    placeholder: "none",
  });
  return card(
    "League rules",
    segments("Start from", leagueOf(doc), LEAGUES, (league) => edit((doc) => withLeague(doc, league))),
    h("p", { class: "note" }, "These are starting points. Check them against your league’s book."),
    h(
      "div",
      { class: "pairs" },
      field("Innings", number(rules.innings, set("innings"), { min: 1, max: 100, required: true }), "innings"),
      field("Running", select(rules.running, running, set("running")), "running"),
      field(
        "Runs an inning",
        number(rules.runCap, set("runCap"), { min: 1, max: 1e5, placeholder: "no cap" }),
        "run-cap",
      ),
      field("Open last innings", open, "open-innings"),
      field(
        "Home runs a game",
        number(rules.homeRunCap, set("homeRunCap"), { max: 1e5, placeholder: "no cap" }),
        "home-run-cap",
      ),
      field("Automatic out in slots", outs, "automatic-out"),
    ),
    groupRules(context),
  );
}

/** @param {Tab} context */
function groupRules(context) {
  const { doc } = context;
  const { rules } = doc;
  const set = ruleSetter(context);
  const groups = groupsOf(doc);
  const free = groups.findLast((group) => rules.inARow.every((rule) => rule.group !== group));
  const walkers = [["", "for nobody"], ...groups.map((group) => [group, `for group ${group}`])];
  return [
    ruleList({
      title: "Most in a row",
      settings: "in-a-row",
      rules: rules.inARow,
      set: set("inARow"),
      fresh: free === undefined ? undefined : { group: free, most: 2 },
      sentence: ({ group, most }, change, label) => [
        "At most",
        smallNumber(`${label}: batters`, most, (most) => change({ most }), 1),
        "of group",
        groupList(doc, `${label}: group`, group, (group) => change({ group })),
      ],
    }),
    field("A walk goes to second", select(rules.walkToSecond, walkers, set("walkToSecond")), "walk-to-second"),
    check("Two groups bat in turn (the wheel)", rules.wheel, set("wheel"), "wheel"),
    groups.length === 0 && h("p", { class: "note" }, "These three need groups, such as M and F, in the Group column."),
  ];
}
