/** What can be done to a document as a whole. */

import { button, segments } from "./controls.js";
import { h } from "./tree.js";

/** @import { Context } from "./context.js" */

const DOCUMENTS = [
  ["own", "My work"],
  ["example", "Example"],
];

/** @param {Context<any, any>} context @param {string} aboutExample */
export function toolbar({ isExample, canUndo, canRedo, isKept, commands }, aboutExample) {
  return [
    h(
      "div",
      { class: "toolbar bar" },
      segments("Document", isExample ? "example" : "own", DOCUMENTS, (chosen) => commands.show(chosen === "example")),
      h(
        "div",
        { class: "bar" },
        button("Undo", commands.undo, { disabled: !canUndo }),
        button("Redo", commands.redo, { disabled: !canRedo }),
      ),
      h(
        "div",
        { class: "bar spaced" },
        button(isExample ? "Reset" : "New", commands.startAgain),
        button("Open…", commands.open),
        button("Save as a file", commands.save),
      ),
    ),
    !isKept &&
      h("p", { class: "banner bad", role: "alert" }, "This browser is not keeping your work. Save it as a file."),
    isExample &&
      h(
        "p",
        { class: "banner" },
        `${aboutExample} Nothing from it goes into your own work. `,
        button("Go to my own", () => commands.show(false), { class: "link" }),
      ),
  ];
}
