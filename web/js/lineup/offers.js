/** What the page says beside the result that the server cannot, each with the edits that would mend it. */

import { filesOf } from "../core/source.js";
import { count, list } from "../core/words.js";
import { withStats } from "./files.js";
import { battersOf, gapsIn, rotationOf, withGapsFilled } from "./own.js";
import { lacking, ownScore } from "./question.js";
import { groupsNamed, withTeamsWords } from "./rules.js";

/** @import { Answer, Offer } from "../core/types.js" */
/** @import { Lineup } from "./document.js" */

/** @param {Lineup} doc @param {Answer} [answer] @returns {Offer<Lineup>[]} */
export function offers(doc, answer) {
  const ofPlan = lacking(doc) ? [] : [...ofOrder(doc), ...ofRotation(doc, answer)];
  return [...ofPlan, ...ofGroups(doc), ...ofFiles(doc)];
}

/** Nothing in a file tells one week's games from the season to date. @param {Lineup} doc @returns {Offer<Lineup>[]} */
function ofFiles({ source }) {
  const hasCounts = (/** @type {string} */ name) =>
    source.read?.inputs.some(({ file, columns }) => file === name && columns.some(isCount));
  const earlier = filesOf(source, "stats").flatMap(({ name }) => (hasCounts(name) ? name : []));
  const latest = earlier.pop();
  if (earlier.length === 0) return [];
  const change = (/** @type {Lineup} */ doc) => {
    const kept = filesOf(doc.source, "stats").filter(({ name }) => !earlier.includes(name));
    return withStats(doc, kept);
  };
  const words = `Added to ${list(earlier)}: ${latest}. If it has the season to date, the earlier games count twice.`;
  return [{ words, edits: [{ label: `Use it in ${earlier.length === 1 ? "its" : "their"} place`, change }] }];
}

/** @param {[string, string | null]} column */
const isCount = ([field, header]) => header !== null && ["PA", "AB", "H"].includes(field);

/** @param {Lineup} doc @returns {Offer<Lineup>[]} */
function ofGroups(doc) {
  const named = groupsNamed(doc.rules);
  const theirs = [...new Set(groupsNamed(withTeamsWords(doc).rules))].filter((group) => !named.includes(group));
  if (theirs.length === 0) return [];
  const edits = [{ label: `Use ${list(theirs)} in the rules`, change: withTeamsWords }];
  return [{ words: `The Group column says ${list(theirs)}.`, edits }];
}

/** @param {Lineup} doc @returns {Offer<Lineup>[]} */
function ofOrder(doc) {
  if (!doc.usesOrder || !ownScore(doc)?.isBroken) return [];
  const change = (/** @type {Lineup} */ doc) => ({ ...doc, usesOrder: false });
  return [{ words: "Your order is kept if you go back.", edits: [{ label: "Go back to the best order", change }] }];
}

/** @param {Lineup} doc @param {Answer} [answer] @returns {Offer<Lineup>[]} */
function ofRotation(doc, answer) {
  const innings = doc.usesRotation && rotationOf(doc);
  if (!innings) return [];
  const fielders = new Set(innings.flatMap(Object.values));
  const sitting = battersOf(doc).flatMap(({ id, name }) => (fielders.has(id) ? [] : name));
  const gaps = gapsIn(doc).length;
  const isStopped = answer?.plan.status === "impossible" && !ownScore(doc)?.isBroken;
  const sentences = [
    gaps > 0 && `Your rotation has ${count(gaps, "gap")}.`,
    sitting.length > 0 && `${list(sitting)} ${sitting.length === 1 ? "sits" : "sit"} the whole game in your rotation.`,
  ].filter(Boolean);
  if (sentences.length === 0 && !isStopped) return [];
  const fill = { label: "Fill the gaps from the bench", change: withGapsFilled };
  const plan = {
    label: "Plan the field again",
    change: (/** @type {Lineup} */ doc) => ({ ...doc, usesRotation: false }),
  };
  const words = sentences.join(" ") || "Your rotation is kept if you plan another.";
  return [{ words, edits: withGapsFilled(doc) === doc ? [plan] : [fill, plan] }];
}
