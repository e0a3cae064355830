/** The ways on from a list that has no attack, and from a file whose periods are each short enough to be one. */

import { button } from "../../ui/controls.js";
import { h } from "../../ui/tree.js";
import { isNarrowed, wholeList, wholePeriod, withOptions } from "../document.js";

/** @import { Here } from "./index.js" */

/** @param {Here} context */
export function onwardCard(context) {
  const way = wayOn(context);
  if (!way) return undefined;
  const props = { class: "card", "aria-label": "What next" };
  return h("section", props, h("p", {}, way.words), h("div", { class: "bar" }, way.buttons));
}

/** @param {Here} context */
function wayOn({ doc, answer, fault, edit }) {
  if (doc.use !== "files") return undefined;
  const periods = (doc.known.periods ?? []).map((period) =>
    button(`Plan period ${period}`, () => edit((doc) => wholePeriod(doc, period)), { class: "remedy" }),
  );
  const ofPeriods = periods.length > 0 && { words: "A short period can be planned as one attack.", buttons: periods };
  if (fault) return doc.options.scan === false && ofPeriods;
  const plan = answer?.plan;
  if (plan?.status !== "optimal" || plan.attacks?.length !== 0 || plan.unrated.length > 0) return undefined;
  if (isNarrowed(doc)) {
    const widen = button("List the whole match", () => edit(wholeList), { class: "remedy" });
    return { words: "Only a part of the match was looked at.", buttons: [widen] };
  }
  if (doc.savedScan) return undefined;
  const one = button("Plan one attack", () => edit((doc) => withOptions(doc, { scan: false })), { class: "remedy" });
  const words = "Any passage of up to two minutes can be planned as one attack. In a longer file, give From and To.";
  return ofPeriods || { words, buttons: [one] };
}
