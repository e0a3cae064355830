/** The document that a saved plan opens as. A plan has rates that are shrunk already, and no counts. */

import { textFile, toCsv } from "../core/calls.js";
import { sourceOfPlan } from "../core/source.js";
import { blank } from "./document.js";
import { WITH_DH } from "./positions.js";
import { absorb } from "./question.js";
import { marked, squadOf } from "./squad.js";

/** @import { Answer } from "../core/types.js" */
/** @import { Entry, Lineup, Rules } from "./document.js" */
/** @typedef {Entry & { is_automatic_out?: boolean }} Batter */
/** @typedef {Record<string, any> & { batters: Batter[] }} Problem */

/** @param {Answer} answer @returns {Lineup} */
export function ofPlan(answer) {
  /** @type {Problem} */
  const problem = answer.plan.problem;
  const batters = problem.batters.filter((batter) => !batter.is_automatic_out);
  /** @type {Entry[]} */
  const rated = [...batters, ...(problem.not_chosen ?? [])];
  const hasNumbers = rated.some((entry) => entry.plate_appearances);
  /** @type {string[]} */
  const others = answer.plan.left_out.filter((/** @type {string} */ name) => rated.every((one) => one.name !== name));
  const entries = hasNumbers ? rated : rated.map(({ rates, plate_appearances, ...entry }) => entry);
  const isChosen = rated.length > batters.length || Boolean(answer.plan.most_played);
  /** @type {Lineup} */
  let doc = {
    ...blank(),
    source: sourceOfPlan(answer),
    added: [...entries, ...others.map((name) => ({ name }))],
    rules: rulesOf(problem, isChosen),
    transitions: problem.running.table ? tableOf(problem.running.table) : null,
    choose: isChosen ? batters.length : null,
    shrink: hasNumbers ? 0 : null,
  };

  const ids = new Map(squadOf(doc).map(({ name, id }) => [name, id]));
  const idFor = (/** @type {string} */ name) => ids.get(name) ?? "";
  doc = marked(doc, others.map(idFor), { isAbsent: true });
  for (const { name, first, last } of problem.pins) {
    // One who has several pins must keep them all.
    const [from = first, to = last] = doc.marks[idFor(name)]?.slots ?? [];
    doc = marked(doc, [idFor(name)], { slots: [Math.max(from, first), Math.min(to, last)] });
  }
  const assignments = (problem.field?.assignments ?? []).map((/** @type {any} */ { name, position, first, last }) => {
    return { id: idFor(name), position: position ?? "bench", first, last };
  });
  /** @type {Record<string, string>[] | undefined} */
  const innings = problem.field?.listed ?? (problem.as_listed ? answer.plan.fielding?.innings : undefined);
  const rotation = innings?.map((inning) =>
    Object.fromEntries(Object.entries(inning).map(([position, name]) => [position, idFor(name)])),
  );
  const own = {
    order: problem.as_listed ? batters.map(({ name }) => idFor(name)) : [],
    usesOrder: problem.as_listed,
    rotation: rotation ?? null,
    usesRotation: rotation !== undefined,
  };
  return absorb({ ...doc, assignments, ...own }, { value: answer });
}

/** @param {Problem} problem @param {boolean} isChosen @returns {Rules} */
function rulesOf(problem, isChosen) {
  const { field, positions } = problem;
  const withArea = (/** @type {any} */ rule) => ({ ...rule, area: rule.area.positions?.join() ?? rule.area });
  return {
    running: problem.running.table ? "table" : problem.running,
    innings: problem.innings,
    runCap: problem.run_cap,
    openInnings: problem.open_innings ?? null,
    homeRunCap: problem.home_run_cap,
    inARow: Object.entries(problem.in_a_row).map(([group, most]) => ({ group, most })),
    wheel: problem.wheel ?? false,
    walkToSecond: problem.walk_to_second ?? "",
    automaticOuts: problem.batters.flatMap((batter, at) => (batter.is_automatic_out ? at + 1 : [])),
    field: Boolean(field),
    // Fewer than nine may be picked only while the positions are not named.
    positions: isChosen && positions?.join() === WITH_DH.join() ? null : (positions ?? null),
    bench: field?.bench ?? "fair",
    atLeast: field?.at_least.map(withArea) ?? [],
    atMost: field?.at_most.map(withArea) ?? [],
    onField: field?.on_field.map(withArea) ?? [],
  };
}

/** @param {Record<string, string | number>[]} rows */
function tableOf(rows) {
  const headers = ["event", "bases", "outs", "bases_after", "outs_after", "runs", "n"];
  return textFile("running.csv", toCsv([headers, ...rows.map((row) => headers.map((header) => row[header] ?? ""))]));
}
