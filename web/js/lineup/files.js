/** The stats and roles files, and the team and the years that are taken from them. */

import { filesOf, readingErrand, withFiles } from "../core/source.js";
import { ALL_ROWS } from "./document.js";
import { withTeamsWords } from "./rules.js";
import { everyone, idOf } from "./squad.js";

/** @import { Slot, Upload } from "../core/types.js" */
/** @import { Entry, Lineup } from "./document.js" */

/** @param {Lineup} doc @returns {Slot<Lineup>} */
export const slotOf = ({ source }) => ({ source, put: (doc, source) => ({ ...doc, source }) });

/** @param {Lineup} doc @param {Upload[]} files @returns {Lineup} */
export function withStats(doc, files) {
  // A saved plan's rates are shrunk already, but a file's counts are not.
  const isOfPlan = doc.shrink === 0 && filesOf(doc.source, "stats").length === 0 && doc.added.some((one) => one.rates);
  return {
    ...doc,
    source: withFiles(doc.source, "stats", files),
    rows: ALL_ROWS,
    earlierRows: doc.earlierRows ?? doc.rows,
    choices: { teams: [], years: [] },
    filed: files.length > 0 ? doc.filed : [],
    shrink: isOfPlan ? null : doc.shrink,
  };
}

/** @param {Lineup} doc @param {Upload[]} files @returns {Lineup} */
export const withRoles = (doc, files) => ({ ...doc, source: withFiles(doc.source, "roles", files) });

/** @param {Lineup} doc @param {Partial<Lineup["rows"]>} change @returns {Lineup} */
export const withRows = (doc, change) => ({ ...doc, rows: { ...doc.rows, ...change }, earlierRows: null });

/** The first and the last of a range such as `2021-2023`, or one season twice. @param {string} year */
export const yearsIn = (year) => /^(\d{4})-(\d{4})$/.exec(year)?.slice(1) ?? [year, year];

/** @param {Lineup} doc */
export function reading(doc) {
  const stats = filesOf(doc.source, "stats").map(({ name }) => name);
  const roles = filesOf(doc.source, "roles")[0]?.name;
  const request = {
    stats,
    roles,
    team: doc.rows.team || undefined,
    year: doc.rows.year || undefined,
    // Or the reading would say that they were left out.
    player: everyone(doc).flatMap(({ isIdle, isPitcher, name }) => (isIdle && !isPitcher ? name : [])),
    // Doubts about positions are told only where positions matter.
    field: doc.rules.field || doc.choose !== null,
  };
  const given = roles ? { players: doc.added } : undefined;
  return readingErrand(slotOf(doc), { request, given, after: given, merge });
}

/** @param {Lineup} doc @param {{ players: Entry[], teams: string[], years: string[] }} values @returns {Lineup} */
function merge(doc, { players, teams, years }) {
  // An added "Ada Elm" comes back beside a file's "Elm, Ada", since the server takes them for two.
  const isDouble = (/** @type {Entry} */ entry) =>
    doc.added.some(({ name }) => name === entry.name) &&
    players.find(({ name }) => idOf(name) === idOf(entry.name)) !== entry;
  const filed = players.filter((entry) => !isDouble(entry));
  const next = withTeamsWords({ ...doc, filed, choices: { teams, years } });
  if (!doc.earlierRows || filesOf(doc.source, "stats").length === 0) return next;
  const { team, year } = doc.earlierRows;
  const hasYear = years.includes(year) || yearsIn(year).every((end) => years.includes(end));
  return withRows(next, { team: teams.includes(team) ? team : "", year: hasYear ? year : "" });
}
