/** The result in a card: what is known of it, all that bears on that, and the buttons that print and download it. */

import { hasPlan } from "../core/steps.js";
import { capitalised, count, list } from "../core/words.js";
import { button } from "./controls.js";
import { faultWords, hintView, noteView } from "./messages.js";
import { classes, h } from "./tree.js";

/** @import { Answer, Note, Offer, Reading } from "../core/types.js" */
/** @import { Context } from "./context.js" */
/** @typedef {Context<any, any>} Any */

/** @type {Record<string, string>} */
const BADGES = { optimal: "Proved", best_found: "Best found", impossible: "Impossible", unknown: "Not settled" };
const FORMATS = [
  ["xlsx", "Excel"],
  ["csv", "CSV"],
  ["html", "Web page"],
  ["svg", "Picture"],
  ["json", "JSON"],
];
/** The kinds of warning after which the plan may answer another question than the user's. */
const DOUBTS = new Set(
  `encoding_guessed part_left_out seats_placed_by_position idle_apart_value several_teams_or_years blanks_taken_as_zero
  odd_positions players_left_out tracking_gap keeper_assumed doubtful_rows error_cells column_guessed too_many_players
  doubtful_reading rooms_guessed labels_like_dates namesakes counts_assumed column_missing subjects_alike
  doubtful_positions doubtful_join`.split(/\s+/),
);

/** @param {string} kind @param {string} words */
const badge = (kind, words) => h("span", { class: `badge ${kind}` }, words);

/** @param {Any} context */
export function statusCard(context) {
  const { answer, fault, missing, isBusy, shown } = context;
  const warnings = allWarnings(context);
  const hasDoubts = warnings.some(({ isDoubt }) => isDoubt);
  return h(
    "section",
    { class: "card status", "aria-label": "Result" },
    h(
      "div",
      { class: classes({ headline: true, dimmed: isBusy }), role: "status" },
      missing && h("p", { class: "missing" }, missing),
      fault && [badge("impossible", fault.mayPass ? "No answer" : "Check the input"), faultLine(context)],
      (answer || isBusy) && (shown ? headline(context, shown, hasDoubts) : h("p", {}, "Working…")),
    ),
    fault && h("div", { class: "hint" }, hintView(context, fault)),
    h(
      "ul",
      { class: classes({ notes: true, dimmed: isBusy }), "aria-label": "Notes" },
      warnings.map(({ note, isDoubt }) => h("li", { class: isDoubt ? "doubt" : "caution" }, noteView(context, note))),
      context.planner.offers?.(context.doc, answer).map((offer) => offerView(context, offer)),
      context.planner.leftOut(context.doc).map((words) => h("li", { class: "caution" }, h("p", {}, words))),
      allReadings(context).map((reading) =>
        skippedRows(
          reading,
          warnings.some(({ note }) => note.file === reading.file),
        ),
      ),
    ),
    !missing && actions(context),
  );
}

/** @param {Any} context */
const faultLine = (context) => context.fault && h("p", { role: "alert" }, faultWords(context, context.fault));

/** @param {Any} context @param {Answer} answer @param {boolean} hasDoubts */
function headline(context, { plan, headline, notes: { reason } }, hasDoubts) {
  const own = context.planner.badge?.(plan);
  const status = own && plan.status !== "impossible" ? "own" : plan.status;
  // A proof is about the files as they were read.
  const isQualified = hasDoubts && ["optimal", "impossible"].includes(status);
  const words = context.isBusy
    ? "Out of date"
    : `${own ?? BADGES[status] ?? status}${isQualified ? ", if read right" : ""}`;
  return [
    badge(context.isBusy ? "outdated" : isQualified && status === "optimal" ? "doubted" : status, words),
    reason ? noteView(context, reason) : h("p", {}, headline),
  ];
}

/** @param {Any} context @param {Offer<any>} offer */
function offerView({ edit }, { words, edits }) {
  const buttons = edits.map(({ label, change }) => button(label, () => edit(change), { class: "remedy" }));
  return h("li", { class: "caution" }, h("p", {}, words), buttons.length > 0 && h("div", { class: "bar" }, buttons));
}

/** Those of the reading first. A plan that was opened has them too. @param {Any} context */
function allWarnings({ planner, doc, answer, isBusy, shown }) {
  const ofFiles = planner.slots(doc).flatMap(({ source }) => source.read?.warnings ?? []);
  const ofPlan = (isBusy ? shown : answer)?.notes.warnings ?? [];
  const isDoubt = (/** @type {Note} */ note) => ofFiles.includes(note) || note.kind === null || DOUBTS.has(note.kind);
  const all = [...ofFiles, ...ofPlan].filter((note) => !planner.showsItself?.(note));
  const distinct = all.filter((note, at) => all.findIndex(({ text }) => text === note.text) === at);
  return distinct.map((note) => ({ note, isDoubt: isDoubt(note) }));
}

/** @param {Any} context */
function allReadings({ planner, doc, answer }) {
  const readings = answer?.plan.inputs ?? planner.slots(doc).flatMap(({ source }) => source.read?.inputs ?? []);
  return readings.filter(({ skipped }) => skipped.length > 0);
}

/** @param {Reading} reading @param {boolean} isFolded the warnings above have named the rows that matter */
function skippedRows({ file, skipped }, isFolded) {
  const byReason = Map.groupBy(skipped, ([, reason]) => reason);
  const words = [...byReason].map(([reason, rows]) => {
    const numbers = rows.map(([row]) => String(row));
    return `${rows.length === 1 ? "row" : "rows"} ${list(numbers, 5)} (${reason})`;
  });
  const [summary, rows] = [`${file}: ${count(skipped.length, "row")} not read`, `${list(words, 6)}.`];
  return h(
    "li",
    {},
    isFolded ? h("details", {}, h("summary", {}, summary), capitalised(rows)) : h("p", {}, `${summary}: ${rows}`),
  );
}

/** @param {Any} context */
function actions(context) {
  const { answer, fault, progress, commands } = context;
  if (fault?.mayPass) return h("div", { class: "bar" }, button("Try again", commands.retry));
  // Leaving a field starts a search, and the click that left it must still count.
  const state = { disabled: !context.isBusy && !hasPlan(answer), "aria-disabled": context.isBusy };
  const formats = answer?.plan.kind === "scan" ? [...FORMATS, ["xml", "Sportscode"]] : FORMATS;
  const download = (/** @type {string[]} */ [format = "", words]) =>
    button(words, () => commands.download(format), { ...state, "aria-label": `Download ${words}`, class: "small" });
  const notes = answer ? [answer.notes.reason, ...answer.notes.warnings] : [];
  const gap =
    progress?.gap && `${progress.gap.found.toFixed(3)} runs so far; none can pass ${progress.gap.bound.toFixed(3)}`;
  return [
    progress &&
      h(
        "div",
        { class: "bar searching" },
        h("progress", {
          key: String(progress.progress > 0),
          "aria-label": "Progress",
          value: progress.progress || undefined,
        }),
        gap && h("span", { class: "note" }, gap),
        button("Stop and keep the best so far", commands.stop),
      ),
    h(
      "div",
      { class: "bar" },
      button("Print", commands.print, { ...state, class: "main" }),
      (answer?.isStopped || notes.some((note) => note?.kind === "stopped")) && button("Search again", commands.retry),
      h("div", { class: "bar spaced downloads" }, h("span", { class: "note" }, "Download"), formats.map(download)),
    ),
  ];
}
