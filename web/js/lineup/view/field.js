/** The league's rules for the field. */

import { card, check, field, select } from "../../ui/controls.js";
import { h } from "../../ui/tree.js";
import { AREAS, NINE, POSITIONS, TEN, WITH_DH } from "../positions.js";
import { positionsToFill } from "../rules.js";
import { groupsOf, presentOf, squadOf } from "../squad.js";
import { ruleSetter } from "./league.js";
import { chips, groupList, ruleList, smallNumber } from "./parts.js";

/** @import { Lineup } from "../document.js" */
/** @import { Tab } from "./index.js" */

const BENCH = [
  ["fair", "everyone sits in turn"],
  ["any", "no rule"],
];
const SETS = [
  [NINE.join(), "baseball’s nine"],
  [TEN.join(), "slow-pitch’s ten"],
  [WITH_DH.join(), "eight and a designated hitter"],
];

/** @param {Tab} context */
export function fieldCard(context) {
  const { rules, choose } = context.doc;
  const set = ruleSetter(context);
  // A message that names a rule which is not on show leads to what would show it.
  const settings = rules.field ? "field" : "field bench at-least at-most on-field assign";
  const hasPositions = rules.field || choose !== null;
  return card(
    "In the field",
    check(
      "Plan who fields where in each inning",
      rules.field,
      set("field"),
      settings + (hasPositions ? "" : " positions"),
    ),
    hasPositions && positions(context),
    rules.field && [
      field("The bench", select(rules.bench, BENCH, set("bench")), "bench"),
      limits(context, "atLeast", "Fewest innings for each", "at-least"),
      limits(context, "atMost", "Most innings for each", "at-most"),
      quotas(context),
      assignments(context),
    ],
  );
}

/** @param {Tab} context */
function positions(context) {
  const filled = positionsToFill(context.doc);
  const set = ruleSetter(context)("positions");
  const sets = SETS.some(([one]) => one === filled.join())
    ? SETS
    : [...SETS, [filled.join(), `these ${filled.length}`]];
  const choice = select(filled.join(), sets, (chosen) => set(chosen.split(",")));
  return [
    field("Positions to fill", choice, "positions"),
    chips("Positions that are filled", POSITIONS, filled, (chosen) => chosen.length > 0 && set(chosen)),
  ];
}

/** @param {Lineup} doc @param {string} label @param {string} area @param {(area: string) => void} set */
function areaChoice(doc, label, area, set, areas = AREAS) {
  const filled = positionsToFill(doc);
  const isNamed = areas.some(([name]) => name === area);
  const listed = isNamed ? [] : area.split(",");
  const choices = [...areas, [isNamed ? (filled[0] ?? "") : area, "at these positions"]];
  const all = POSITIONS.filter((position) => filled.includes(position) || listed.includes(position));
  return [
    select(area, choices, set, { "aria-label": `${label}: where` }),
    !isNamed && chips(`${label}: positions`, all, listed, (chosen) => chosen.length > 0 && set(chosen.join())),
  ];
}

/** @param {Tab} context @param {"atLeast" | "atMost"} name @param {string} title @param {string} settings */
function limits(context, name, title, settings) {
  const { doc } = context;
  const rules = doc.rules[name];
  const likely = name === "atLeast" ? ["infield", "outfield", "field"] : ["each", "P", "outfield"];
  const area = likely.find((one) => rules.every((rule) => rule.area !== one)) ?? "C";
  return ruleList({
    title,
    settings,
    rules,
    set: ruleSetter(context)(name),
    fresh: { area, innings: name === "atLeast" ? 1 : 2 },
    sentence: ({ area, innings }, change, label) => [
      smallNumber(`${label}: innings`, innings, (innings) => change({ innings })),
      ...areaChoice(doc, label, area, (area) => change({ area })),
    ],
  });
}

/** @param {Tab} context */
function quotas(context) {
  const { doc } = context;
  const [group] = groupsOf(doc);
  const areas = AREAS.filter(([name]) => name !== "each");
  const area = doc.rules.onField.length > 0 ? "infield" : "field";
  return ruleList({
    title: "Fewest of a group in every inning",
    settings: "on-field",
    rules: doc.rules.onField,
    set: ruleSetter(context)("onField"),
    fresh: group === undefined ? undefined : { group, least: 2, area },
    sentence: ({ group, least, area }, change, label) => [
      smallNumber(`${label}: players`, least, (least) => change({ least })),
      "of",
      groupList(doc, `${label}: group`, group, (group) => change({ group })),
      ...areaChoice(doc, label, area, (area) => change({ area }), areas),
    ],
  });
}

/** @param {Tab} context */
function assignments({ doc, set }) {
  const present = presentOf(doc);
  const places = [
    ...positionsToFill(doc).map((position) => [position, `at ${position}`]),
    ["bench", "sits or is away"],
  ];
  const players = (/** @type {string} */ id) => {
    const choices = present.map((player) => [player.id, player.name]);
    const name = squadOf(doc).find((player) => player.id === id)?.name ?? "Someone";
    return present.some((player) => player.id === id) ? choices : [...choices, [id, `${name} (not here)`]];
  };
  return ruleList({
    title: "Fixed places",
    settings: "assign",
    rules: doc.assignments,
    set: set("assignments"),
    fresh: present[0] && { id: present[0].id, position: positionsToFill(doc)[0] ?? "bench", first: 1, last: 1 },
    sentence: ({ id, position, first, last }, change, label) => [
      select(id, players(id), (id) => change({ id }), { "aria-label": `${label}: player` }),
      select(position, places, (position) => change({ position }), { "aria-label": `${label}: place` }),
      h(
        "span",
        { class: "bar" },
        "in innings",
        smallNumber(`${label}: from`, first, (first) => change({ first, last: Math.max(first, last) }), 1),
        "to",
        smallNumber(`${label}: to`, last, (last) => change({ first: Math.min(first, last), last }), 1),
      ),
    ],
  });
}
