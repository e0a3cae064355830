/** The cards for the files and for the search. */

import { filesOf, joined } from "../../core/source.js";
import { card, check, field, number, select, timeLimit } from "../../ui/controls.js";
import { dropZone, howRead } from "../../ui/files.js";
import { h } from "../../ui/tree.js";
import { slotOf, withRoles, withRows, withStats, yearsIn } from "../files.js";

/** @import { Upload } from "../../core/types.js" */
/** @import { Lineup } from "../document.js" */
/** @import { Tab } from "./index.js" */

/** @param {Lineup} doc */
const statsOf = (doc) => filesOf(doc.source, "stats");

/** @param {Lineup} doc @param {Upload[]} files */
export const addStats = (doc, files) => withStats(doc, joined(statsOf(doc), files));

/** @param {Lineup} doc @param {Upload} file */
function removeStats(doc, file) {
  const others = statsOf(doc).filter(({ name }) => name !== file.name);
  return withStats(doc, others);
}

/** @param {Tab} context */
export function filesCard(context) {
  const { doc } = context;
  const stats = statsOf(doc);
  const roles = filesOf(doc.source, "roles");
  const about =
    stats.length > 0 ? "Further files are added up with these." : "A scorebook’s export, or a list of names.";
  return card(
    "Files",
    dropZone(context, {
      what: "stats",
      settings: "stats team year",
      files: stats,
      add: addStats,
      remove: removeStats,
      many: true,
    }),
    h("p", { class: "note" }, about),
    dropZone(context, {
      what: "table of roles",
      settings: "groups",
      files: roles,
      add: withRoles,
      remove: (doc) => withRoles(doc, []),
    }),
    h("p", { class: "note" }, "Optional: a name on each row, with any of group, positions and prefers."),
    howRead(context, slotOf(doc)),
  );
}

/** The lists of teams and years, where the files have more than one. @param {Tab} context */
export function rowChoices({ doc: { choices, rows }, edit }) {
  const { teams, years } = choices;
  const set = (/** @type {"team" | "year"} */ name) => (/** @type {string} */ value) =>
    edit((doc) => withRows(doc, { [name]: value }));
  const [first = "", last] = years.includes(rows.year) ? [rows.year, rows.year] : yearsIn(rows.year);
  const isYear = (/** @type {string} */ year) => /^\d{4}$/.test(year);
  const later = years.filter((year) => isYear(first) && isYear(year) && year > first);
  const ends = [[first, "that year only"], ...later.map((year) => [`${first}-${year}`, year])];
  const listed = (/** @type {string} */ all, /** @type {string[]} */ some) => [["", all], ...some.map((one) => [one])];
  return [
    (teams.length > 1 || rows.team) &&
      field("Team", select(rows.team, listed("all teams", teams), set("team")), "team"),
    (years.length > 1 || rows.year) && field("Year", select(first, listed("all years", years), set("year")), "year"),
    later.length > 0 && field("Up to", select(first === last ? first : rows.year, ends, set("year"))),
  ];
}

/** @param {Tab} context */
export function searchCard({ doc, set }) {
  const shrink = number(doc.shrink, set("shrink"), { decimals: true, placeholder: "50" });
  return card(
    "The search",
    field("Pull toward the average, by plate appearances", shrink, "shrink"),
    h(
      "div",
      { class: "pairs" },
      timeLimit(doc.timeLimit, set("timeLimit")),
      field("Draw number", number(doc.seed, set("seed"), { max: 1e9, placeholder: "0" }), "seed"),
    ),
    check("Quick search: a good order, with no proof", doc.quick, set("quick"), "quick"),
  );
}
