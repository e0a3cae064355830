/** The settings that the server's messages name: the page's words for each, and how a remedy sets it. */

import { fold, list } from "../core/words.js";
import { areaWords } from "./positions.js";
import { withRules } from "./rules.js";
import { withPlayer } from "./squad.js";

/** @import { Lineup } from "./document.js" */

/** @type {Record<string, string>} */
export const WORDS = {
  stats: "the stats files",
  team: "the list of teams",
  year: "the list of years",
  player: "the list of players",
  batters: "the ticks",
  without: "the list of players",
  add: "a new player",
  roles: "the Plays column",
  group: "the Group column",
  groups: "a table of roles",
  pin: "fixed slot",
  choose: "“Pick the best”",
  running: "“Running”",
  innings: "“Innings”",
  "run-cap": "cap on runs",
  "open-innings": "“Open last innings”",
  "home-run-cap": "the cap on home runs",
  "in-a-row": "“Most in a row”",
  wheel: "the wheel",
  "walk-to-second": "“A walk goes to second”",
  "automatic-out": "automatic out",
  field: "a rotation",
  positions: "“Positions to fill”",
  bench: "the rule for the bench",
  "at-least": "the fewest innings for each",
  "at-most": "the most innings for each",
  "on-field": "the rule for a group in the field",
  assign: "fixed place",
  "as-listed": "your own order",
  shrink: "“Pull toward the average”",
  quick: "quick search",
  seed: "“Draw number”",
};

/** The parts of `NAME=N@AREA`. @param {string} value */
function partsOf(value) {
  const [, name = "", number = "", area = "field"] = /^(.*)=(\d+)(?:@(.+))?$/.exec(value) ?? [];
  return { name, number: Number(number), area };
}

/** @param {string} flag @param {string} [value] */
export function word(flag, value) {
  if (value === undefined) return WORDS[flag];
  const { name, number, area } = partsOf(value);
  const innings = `${number} ${number === 1 ? "inning" : "innings"} ${areaWords(name)}`;
  /** @type {Record<string, string>} */
  const words = {
    add: `${value} as a new player`,
    "in-a-row": `${number} of group ${name} in a row`,
    "automatic-out": `an out in slot ${value}`,
    positions: `only ${list(value.split(","), 13)}`,
    bench: value === "any" ? "a bench with no rule" : "a fair bench",
    "at-least": number === 0 ? `no minimum ${areaWords(name)}` : `at least ${innings}`,
    "at-most": `at most ${innings}`,
    "on-field": `at least ${number} of group ${name} ${areaWords(area)}`,
  };
  return words[flag] ?? WORDS[flag];
}

/** @template T @param {T[]} rules @param {T} rule @param {(other: T) => boolean} isSame */
const replacing = (rules, rule, isSame) => [...rules.filter((other) => !isSame(other)), rule];

/** @param {Lineup} doc @param {string} flag @param {string} value @returns {Lineup | undefined} */
export function apply(doc, flag, value) {
  const { rules } = doc;
  const { name, number, area } = partsOf(value);
  const limit = { area: name, innings: number };
  switch (flag) {
    case "add":
      return withPlayer(doc, value);
    case "wheel":
      return withRules(doc, { wheel: true, automaticOuts: [] });
    case "automatic-out":
      return withRules(doc, {
        automaticOuts: replacing(rules.automaticOuts, Number(value), (one) => `${one}` === value),
      });
    case "in-a-row":
      return withRules(doc, { inARow: replacing(rules.inARow, { group: name, most: number }, isOf(name)) });
    case "positions":
      return withRules(doc, { positions: value.split(",") });
    case "bench":
      return withRules(doc, { bench: value });
    case "at-least":
      return withRules(doc, { atLeast: replacing(rules.atLeast, limit, (other) => other.area === name) });
    case "at-most":
      return withRules(doc, { atMost: replacing(rules.atMost, limit, (other) => other.area === name) });
    case "on-field": {
      const quota = { group: name, least: number, area };
      return withRules(doc, {
        onField: replacing(rules.onField, quota, (one) => isOf(name)(one) && one.area === area),
      });
    }
    default:
      return undefined;
  }
}

/** @param {string} name */
const isOf = (name) => (/** @type {{ group: string }} */ rule) => fold(rule.group) === fold(name);
