/** The document that a saved plan opens as. */

import { textFile } from "../core/calls.js";
import { sourceOfPlan, withFiles } from "../core/source.js";
import { teamsOf } from "./absorb.js";
import { actionsFile, actionsOf, isEditable } from "./actions.js";
import { clipOf, isDrawn, traced } from "./board/trace.js";
import { blank, NOTHING_KNOWN, withDrawing, withOptions } from "./document.js";
import { addFiles } from "./files.js";
import { paramsFile, trackedFile } from "./tracked.js";

/** @import { Answer, Plan } from "../core/types.js" */
/** @import { Play } from "./document.js" */

const [USUAL_PASSES, USUAL_ROUTES] = [3, 3];

/** With the settings that a plan was made by. @param {Answer} answer @param {Plan | undefined} plan one attack's */
function withSettings(answer, plan) {
  const doc = { ...blank(), source: sourceOfPlan(answer) };
  if (!plan) return doc;
  const clip = clipOf(plan);
  const hasParams = answer.plan.inputs.some(({ columns }) => columns.map(([field]) => field).join() === "name,value");
  if (clip && hasParams) doc.source = withFiles(doc.source, "params", [paramsFile(clip)]);
  const passes = plan.problem.max_passes;
  const routes = plan.alternatives.length + 1;
  return withOptions(doc, {
    "max-passes": clip && passes === USUAL_PASSES ? null : passes,
    top: routes > USUAL_ROUTES ? routes : null,
    defenders: clip?.defending === "recorded" ? "recorded" : null,
    "options-at": plan.holder ? plan.window[0] : null,
  });
}

/** @param {Answer} answer @returns {Play} */
export function ofPlan(answer) {
  const { plan } = answer;
  if (plan.kind === "scan") {
    const savedScan = textFile("saved scan.json", JSON.stringify(plan));
    const known = { ...NOTHING_KNOWN, teams: teamsOf(plan) };
    return { ...withSettings(answer, plan.attacks[0]?.plan), savedScan, known };
  }
  const doc = withSettings(answer, plan);
  const clip = clipOf(plan);
  if (clip) return isDrawn(plan) ? withDrawing(doc, traced(clip, true)) : { ...doc, savedClip: trackedFile(clip) };
  const actions = actionsOf(plan);
  return isEditable(plan) ? { ...doc, use: "actions", actions } : addFiles(doc, [actionsFile(actions)]);
}
