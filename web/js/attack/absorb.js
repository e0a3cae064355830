/** What an answer or a fault tells of the files, and the faults that the page mends by itself. */

import { filesOf, isCorrected, uncorrected } from "../core/source.js";
import { withOptions } from "./document.js";
import { asSquads } from "./files.js";
import { withShifts } from "./times.js";

/** @import { Answer, Fault, Outcome, Plan } from "../core/types.js" */
/** @import { Known, Play } from "./document.js" */

/** @param {Fault} fault @param {string} flag */
const advises = ({ hint_parts }, flag) => hint_parts?.some((part) => typeof part !== "string" && part.flag === flag);

/** @param {Plan} plan @returns {string[]} */
export const teamsOf = ({ attacks = [], unrated = [] }) =>
  [...new Set([...attacks, ...unrated].map(({ team }) => team))].sort();

/** @param {Known} known @param {Fault} fault @returns {Known} */
function toldBy(known, { flag, choices, partial = false }) {
  return {
    ...known,
    teams: (flag === "attack" && choices) || known.teams,
    plays: (flag === "play" && choices) || known.plays,
    isPartial: partial,
  };
}

/** @param {Play} doc @param {Fault} fault @returns {Play | undefined} */
function mended(doc, fault) {
  const { source, options } = doc;
  const isWhole = options.from === null && options.to === null && options["options-at"] === null;
  if (options.scan === null && isWhole && advises(fault, "scan")) return withOptions(doc, { scan: true });

  const found = new Map(fault.reading?.columns);
  const file = filesOf(source, "files").find(({ name }) => name === fault.file);
  const hasOnlyPeople = !["x", "y", "time", "frame"].some((field) => found.get(field));
  if (file && found.get("player") && found.get("team") && hasOnlyPeople) return asSquads(doc, file);

  // What was chosen for an earlier file lapses if it does not fit this one.
  if (!source.isInherited) return undefined;
  if (fault.flag === "attack" && options.attack !== null) return withOptions(doc, { attack: null });
  const isOfTable = fault.reading || ["column", "sheet"].includes(fault.flag ?? "");
  return isOfTable && isCorrected(source)
    ? { ...doc, source: { ...uncorrected(source), isInherited: true } }
    : undefined;
}

/** @param {Play} asked @param {Outcome<Answer>} outcome @returns {Play} */
export function absorb(asked, { value, fault }) {
  if (asked.use !== "files") return asked;
  const periods = fault && advises(fault, "period") && !fault.flag && fault.choices?.map(Number);
  const doc = periods ? { ...asked, known: { ...asked.known, periods } } : asked;
  const next = fault && mended(doc, fault);
  if (next) return next;
  const source = doc.source.isInherited ? { ...doc.source, isInherited: false } : doc.source;
  if (fault) return { ...doc, source, known: toldBy(doc.known, fault) };
  const teams = [...new Set([...doc.known.teams, ...teamsOf(value.plan)])].sort();
  const shifts = withShifts(doc.known.shifts ?? {}, value.plan.attacks ?? []);
  return { ...doc, source, known: { ...doc.known, teams, shifts, isPartial: false } };
}
