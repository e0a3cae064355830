/** The league's rules: starting points for them, and the request that they come to. */

import { fold } from "../core/words.js";
import { BASEBALL } from "./document.js";
import { NINE, TEN, WITH_DH } from "./positions.js";
import { groupsOf } from "./squad.js";

/** @import { Lineup, Rules } from "./document.js" */
/** @import { Player } from "./squad.js" */

export const LEAGUES = [
  ["baseball", "Baseball"],
  ["youth", "Youth"],
  ["co-ed", "Co-ed"],
];

const MEN = /^(m|males?|m[ae]n|boys?)$/i;
const WOMEN = /^([fw]|females?|wom[ae]n|girls?)$/i;

/** The team's own word for a group, such as Women for F. @param {Lineup} doc @param {string} group */
function teamsWord(doc, group) {
  const groups = groupsOf(doc);
  if (groups.some((one) => fold(one) === fold(group))) return group;
  const kind = [MEN, WOMEN].find((words) => words.test(group));
  return groups.find((one) => kind?.test(one)) ?? group;
}

/** The rules may have been set before the players came. @param {Lineup} doc */
export function withTeamsWords(doc) {
  const { inARow, walkToSecond, onField } = doc.rules;
  return withRules(doc, {
    inARow: inARow.map((rule) => ({ ...rule, group: teamsWord(doc, rule.group) })),
    walkToSecond: teamsWord(doc, walkToSecond),
    onField: onField.map((rule) => ({ ...rule, group: teamsWord(doc, rule.group) })),
  });
}

/** docs/web-lineup.md has the leagues that these follow. @param {Lineup} doc @param {string} league @returns {Rules} */
function rulesOf(doc, league) {
  if (league === "youth") {
    const atLeast = [
      { area: "field", innings: 3 },
      { area: "infield", innings: 2 },
    ];
    return { ...BASEBALL, innings: 6, runCap: 5, openInnings: 1, field: true, atLeast };
  }
  if (league !== "co-ed") return BASEBALL;
  const [men, women] = [teamsWord(doc, "M"), teamsWord(doc, "F")];
  return {
    ...BASEBALL,
    running: "slowpitch",
    innings: 7,
    inARow: [{ group: men, most: 2 }],
    walkToSecond: men,
    field: true,
    positions: TEN,
    // With just four women, none of them can take a turn on the bench.
    bench: "any",
    onField: [{ group: women, least: 4, area: "field" }],
  };
}

/** A whole youth team under a run cap may take the whole minute, and an order is wanted after every tick.
 * @param {Lineup} doc @param {string} league @returns {Lineup} */
export const withLeague = (doc, league) => ({ ...doc, rules: rulesOf(doc, league), quick: league === "youth" });

/** The starting point that the rules still are, if any. @param {Lineup} doc */
export const leagueOf = (doc) =>
  LEAGUES.find(([league = ""]) => JSON.stringify(rulesOf(doc, league)) === JSON.stringify(doc.rules))?.[0] ?? "";

/** @param {Lineup} doc @param {Partial<Rules>} change @returns {Lineup} */
export const withRules = (doc, change) => ({ ...doc, rules: { ...doc.rules, ...change } });

/** @param {Lineup} doc */
export const positionsToFill = ({ rules, choose }) => rules.positions ?? (choose === null ? NINE : WITH_DH);

/** Those that a rule in force is about. @param {Rules} rules */
export function groupsNamed({ inARow, walkToSecond, field, onField }) {
  return [...inARow, ...(field ? onField : []), { group: walkToSecond }].flatMap(({ group }) => group || []);
}

/** @param {Lineup} doc @param {Player[]} batters */
export function battingRequest({ rules, transitions, shrink, seed }, batters) {
  return {
    running: rules.running === "table" ? transitions?.name : rules.running,
    innings: rules.innings,
    run_cap: rules.runCap,
    open_innings: rules.runCap && rules.openInnings ? Math.min(rules.openInnings, rules.innings) : null,
    home_run_cap: rules.homeRunCap,
    in_a_row: rules.inARow.map(({ group, most }) => `${group}=${most}`),
    wheel: rules.wheel,
    walk_to_second: rules.walkToSecond || null,
    automatic_out: rules.automaticOuts,
    pin: batters.flatMap(({ name, slots }) => (slots ? `${name}=${slots.join("-")}` : [])),
    shrink,
    seed,
  };
}

/** A fixed place waits while its player is away, or the game is too short.
 * @param {Lineup} doc @param {Player[]} batters */
export function fieldRequest({ rules, assignments }, batters) {
  if (!rules.field) return {};
  const assign = assignments.flatMap(({ id, position, first, last }) => {
    const player = batters.find((one) => one.id === id);
    return player && first <= rules.innings
      ? `${player.name}=${position}@${first}-${Math.min(last, rules.innings)}`
      : [];
  });
  return {
    field: true,
    bench: rules.bench,
    at_least: rules.atLeast.map(({ area, innings }) => `${area}=${innings}`),
    at_most: rules.atMost.map(({ area, innings }) => `${area}=${innings}`),
    on_field: rules.onField.map(({ group, least, area }) => `${group}=${least}@${area}`),
    assign,
  };
}
