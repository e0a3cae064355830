/** The attack tab's logic, as the shared code asks for it. */

import { list } from "../core/words.js";
import { absorb } from "./absorb.js";
import { blank, isList, withOptions } from "./document.js";
import { addFiles } from "./files.js";
import { optionOf, word } from "./options.js";
import { question } from "./question.js";
import { ofPlan } from "./saved.js";

/** @import { Planner } from "../core/types.js" */
/** @import { Play } from "./document.js" */

/** @type {Planner<Play>} */
export const planner = {
  name: "attack",
  blank,
  example: async (load) => addFiles(blank(), [await load("attack/three-on-two.csv")]),
  ofPlan,
  slots: (doc) => [{ source: doc.source, put: (next, source) => ({ ...next, source }) }],
  errand: () => undefined,
  question,
  absorb,
  recalls: true,
  word,
  apply(doc, flag, value) {
    const change = flag === "top" && isList(doc) ? { listed: Number(value) } : optionOf(flag, value);
    return change && withOptions(doc, change);
  },
  // The view has buttons for an empty list. The note of a saved scan has no kind.
  showsItself: ({ kind, parts }) =>
    kind === "no_turnover" || parts.some((part) => typeof part !== "string" && part.flag === "scan"),
  leftOut({ use, drawing }) {
    const names = use === "drawing" ? (drawing?.leftOut ?? []) : [];
    return names.length > 0 ? [`Not on the board, since they were seldom in view: ${list(names)}.`] : [];
  },
};
