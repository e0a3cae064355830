/** A field for each kind of setting. An empty one leaves the setting to the planner. */

import { capitalised } from "../../core/words.js";
import { field, number, parsed, select, text } from "../../ui/controls.js";
import { clock, seconds } from "../clock.js";
import { withOptions } from "../document.js";
import { CHOICES, LABELS, pitchSize } from "../options.js";

/** @import { Props } from "../../ui/tree.js" */
/** @import { Options } from "../options.js" */
/** @import { Here } from "./index.js" */
/** @typedef {keyof Options & keyof typeof LABELS} Flag */

/** @param {Here} context */
export function fieldsOf({ doc: { options }, edit }) {
  const set = (/** @type {keyof Options} */ key) => (/** @type {unknown} */ value) =>
    edit((doc) => withOptions(doc, { [key]: value === "" ? null : value }));
  const shown = (/** @type {Flag} */ flag) => String(options[flag] ?? "");
  return {
    /** @param {Flag} flag @param {Props} props @param {keyof Options} key */
    number(flag, props, key = flag) {
      return field(LABELS[flag], number(/** @type {number | null} */ (options[key]), set(key), props), flag);
    },
    /** @param {"from" | "to" | "options-at"} flag @param {string} placeholder */
    time(flag, placeholder) {
      const value = options[flag] === null ? "" : clock(options[flag]);
      const parse = (/** @type {string} */ typed) => (typed === "" ? null : seconds(typed));
      return field(
        LABELS[flag],
        parsed(value, parse, set(flag), "seconds, or a time like 6:40", { placeholder }),
        flag,
      );
    },
    /** @param {Flag} flag */
    choice(flag) {
      const own = Object.entries(CHOICES[flag] ?? {}).map(([value, words]) => [value, capitalised(words)]);
      // Defenders are not detected: the first way is the usual one.
      const choices = flag === "defenders" ? own.with(0, ["", own[0]?.[1] ?? ""]) : [["", "As detected"], ...own];
      return field(LABELS[flag], select(shown(flag), choices, set(flag)), flag);
    },
    /** A list, once the names are known. @param {Flag} flag @param {string[]} names @param {string} none */
    name(flag, names, none) {
      const choices = [["", none], ...names.map((name) => [name])];
      const value = shown(flag);
      // A remedy may give a play by its number.
      const chosen = names.includes(value) ? value : (names[Number(value) - 1] ?? value);
      const control =
        names.length > 1 ? select(chosen, choices, set(flag)) : text(value, set(flag), { placeholder: none });
      return field(LABELS[flag], control, flag);
    },
    pitch() {
      const parse = (/** @type {string} */ typed) => (typed === "" ? null : pitchSize(typed));
      const wanted = "the length and the width in metres, like 105x68";
      return field(
        LABELS.pitch,
        parsed(shown("pitch"), parse, set("pitch"), wanted, { placeholder: "105x68" }),
        "pitch",
      );
    },
  };
}
