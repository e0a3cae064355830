/** The cards at the side: the files, which attack of them is meant, and how routes are found. */

import { filesOf } from "../../core/source.js";
import { list } from "../../core/words.js";
import { button, card, folded, segments, timeLimit } from "../../ui/controls.js";
import { dropZone, howRead } from "../../ui/files.js";
import { h } from "../../ui/tree.js";
import { backToList, isList, oneAttack, startDrawing, withOptions } from "../document.js";
import { addFiles, removeFile, roughReadings, useTogether, withPart } from "../files.js";
import { LABELS } from "../options.js";
import { knowsClock } from "../times.js";
import { fieldsOf } from "./fields.js";

/** @import { Play } from "../document.js" */
/** @import { Here } from "./index.js" */

/** @param {Here} context */
export function inputs(context) {
  const { doc, shown } = context;
  const hasFiles = doc.use === "files" && filesOf(doc.source, "files").length > 0;
  const isTable = doc.use === "actions" || (hasFiles && shown?.plan.problem?.actions !== undefined);
  const isSavedList = isList(doc) && doc.savedScan !== null;
  return [
    filesCard(context),
    (isSavedList || (hasFiles && (!isTable || doc.options.play !== null))) && windowCard(context, hasFiles, isTable),
    !isSavedList && routesCard(context, isTable),
    // Columns that were not found are the first thing to mend.
    hasFiles && h("div", { class: context.fault?.reading && "urgent" }, readingCard(context, isTable)),
  ];
}

/** @param {Here} context */
function filesCard(context) {
  const { doc, edit, editOwn, setLook } = context;
  const files = filesOf(doc.source, "files");
  const saved = doc.savedScan ? "scan" : doc.savedClip && "attack";
  const uses = [
    (files.length > 0 || saved) && ["files", saved ? `Saved ${saved}` : "Files"],
    doc.drawing && ["drawing", "My drawing"],
    doc.actions && ["actions", "My table"],
  ].filter((use) => Array.isArray(use));
  const names = (/** @type {Play["aside"]} */ some) => list(some.map(({ name }) => name));
  const draw = () => {
    editOwn(startDrawing);
    setLook({ selected: undefined });
  };
  return card(
    LABELS.files,
    uses.some(([use]) => use !== doc.use) && segments("What to plan", doc.use, uses, context.set("use")),
    saved && doc.use === "files" && h("p", { class: "note" }, aboutSaved(doc)),
    dropZone(context, {
      what: "match or play",
      settings: "files",
      files: [...files, ...filesOf(doc.source, "squads")],
      add: addFiles,
      remove: removeFile,
      many: true,
    }),
    doc.aside.length > 0 &&
      !context.isExample &&
      h(
        "p",
        { class: "note" },
        `This took the place of ${names(doc.aside)}. `,
        button("Use them together", () => edit(useTogether), { class: "link" }),
      ),
    files.length === 0 &&
      !saved &&
      h("p", { class: "note" }, "Tracking, with its squads if it has any; a drawn play; or a table of actions."),
    button("Draw a new play", draw),
  );
}

/** @param {Play} doc */
function aboutSaved({ savedClip }) {
  return savedClip
    ? "The files are not here, so it is planned from its saved positions. Its numbers may differ."
    : "The match is not here, so the list can be narrowed, but not made again. Open an attack to plan it in other ways.";
}

/** @param {Here} context @param {boolean} hasFiles @param {boolean} isTable */
function windowCard(context, hasFiles, isTable) {
  const { doc, edit, fault, answer } = context;
  const fields = fieldsOf(context);
  const { teams, plays } = doc.known;
  const hasPlays = plays.length > 0 || doc.options.play !== null || fault?.flag === "play";
  const play = hasFiles && hasPlays && fields.name("play", plays, "Choose one");
  if (isTable) return card("Which attack", play);
  const all = isList(doc);
  const setScan = (/** @type {string} */ chosen) => {
    const scan = chosen === "all";
    if (scan === all) return;
    if (scan) edit((doc) => (doc.alone ? backToList(doc) : withOptions(doc, { scan })));
    else edit((doc) => oneAttack(doc, answer?.plan.attacks?.[0]));
  };
  const whose =
    all || knowsClock(doc.known.shifts ?? {}, doc.options)
      ? "the match clock, as in the list: the second half starts at 45:00"
      : "the file’s own clock, which need not be the match’s";
  const choices = [
    ["one", "One attack"],
    ["all", LABELS.scan],
  ];
  return card(
    all ? "Which attacks" : "Which attack",
    hasFiles &&
      h("div", { "data-setting": "scan" }, segments("How many attacks", all ? "all" : "one", choices, setScan)),
    play,
    h(
      "div",
      { class: "pairs" },
      fields.name("attack", teams, all ? "Both teams" : "As detected"),
      fields.number("period", { max: 1000, placeholder: all ? "All" : "Any" }),
      fields.time("from", "such as 6:40"),
      fields.time("to", "such as 6:55"),
      all && fields.number("top", { min: 1, max: 1000, placeholder: "All" }, "listed"),
    ),
    h("p", { class: "note" }, `Times are by ${whose}.`),
  );
}

/** @param {Here} context @param {string} part @param {string} what */
function sideZone(context, part, what) {
  const files = filesOf(context.doc.source, part);
  const add = (/** @type {Play} */ doc, /** @type {Play["aside"]} */ added) => withPart(doc, part, added);
  return dropZone(context, { what, settings: part, files, add, remove: removeFile });
}

/** @param {Here} context @param {boolean} isTable */
function routesCard(context, isTable) {
  const { doc } = context;
  const fields = fieldsOf(context);
  const isOne = !isList(doc);
  const hasParams = filesOf(doc.source, "params").length > 0;
  return card(
    "Routes",
    h(
      "div",
      { class: "pairs" },
      fields.number("max-passes", { max: 1000, placeholder: isTable ? "Any" : "3" }),
      isOne && fields.number("top", { min: 1, max: 1000, placeholder: "3" }),
    ),
    !isTable && fields.choice("defenders"),
    isOne && !isTable && fields.time("options-at", "A time of the replay"),
    folded(
      hasParams ? "More settings, with your own parameters" : "More settings",
      timeLimit(doc.timeLimit, context.set("timeLimit")),
      isOne && !isTable && fields.number("seed", { placeholder: "0" }),
      !isTable && sideZone(context, "params", "table of parameters"),
    ),
  );
}

/** @param {Here} context @param {boolean} isTable */
function readingCard(context, isTable) {
  const { planner, doc, fault, shown } = context;
  const fields = fieldsOf(context);
  const { toward, coords, y, pitch, fps } = doc.options;
  const readings = fault?.reading ? [fault.reading] : (shown?.plan.inputs ?? (fault ? roughReadings(doc) : []));
  const isGiven = [toward, coords, y, pitch, fps].some((value) => value !== null);
  return card(
    "Reading",
    !isTable &&
      folded(
        isGiven ? "Units and direction, as you gave them" : "Units and direction",
        fields.choice("coords"),
        h(
          "div",
          { class: "pairs" },
          fields.choice("toward"),
          fields.choice("y"),
          fields.pitch(),
          fields.number("fps", { min: 0.01, max: 10_000, decimals: true }),
        ),
      ),
    !isTable && folded(`${LABELS.squads}, for tracking without teams`, sideZone(context, "squads", "table of squads")),
    planner.slots(doc).map((slot) => howRead(context, slot, readings)),
  );
}
