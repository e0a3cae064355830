/** The call that a document makes. */

import { filesOf, provenance, tableOptions } from "../core/source.js";
import { actionsFile } from "./actions.js";
import { drawnFile, lackOf } from "./board/drawing.js";
import { isList } from "./document.js";
import { onFileClock } from "./times.js";

/** @import { Call, Upload } from "../core/types.js" */
/** @import { Play } from "./document.js" */
/** @import { Options } from "./options.js" */

/** Those of the settings that are given, under a request's keys. @param {Play} doc @param {(keyof Options)[]} flags */
function given({ options }, ...flags) {
  const set = flags.filter((flag) => options[flag] !== null);
  return Object.fromEntries(set.map((flag) => [flag === "listed" ? "top" : flag.replace("-", "_"), options[flag]]));
}

/** @param {Play} doc */
const routes = (doc) =>
  isList(doc)
    ? given(doc, "max-passes", "defenders", "listed")
    : given(doc, "max-passes", "defenders", "top", "seed", "options-at");

/** @param {Play} doc */
function times(doc) {
  const flags = /** @type {const} */ (["period", "from", "to"]);
  if (!isList(doc)) return given({ ...doc, options: onFileClock(doc.known.shifts ?? {}, doc.options) }, ...flags);
  const hasTimes = doc.options.from !== null || doc.options.to !== null;
  return { ...given(doc, ...flags), ...(hasTimes && { match_clock: true }) };
}

/** Positions that the page has written, whose units it knows.
 * @param {Play} doc @param {Upload} file @param {{ pitch: number[], way: number }} frame @returns {Call} */
function ofOwnPositions(doc, file, { pitch, way }) {
  const params = filesOf(doc.source, "params");
  const framing = { coords: "centre", pitch: pitch.join("x"), toward: way > 0 ? "right" : "left" };
  const request = { ...routes(doc), ...framing, files: [file.name], params: params[0]?.name };
  return { request, files: [file, ...params], source: provenance([doc.source]) };
}

/** @param {Play} doc @returns {Call | string} */
function ofFiles(doc) {
  const [files = [], squads = [], params = []] = ["files", "squads", "params"].map((part) => filesOf(doc.source, part));
  if (files.length === 0) return "Choose a match, a clip or a table of actions, or draw a play.";
  const request = {
    ...routes(doc),
    ...times(doc),
    ...given(doc, "play", "attack", "toward", "coords", "y", "pitch", "fps"),
    scan: isList(doc),
    files: files.map(({ name }) => name),
    squads: squads[0]?.name,
    params: params[0]?.name,
    table: tableOptions(doc.source),
  };
  return { request, files: [...files, ...squads, ...params] };
}

/** @param {Play} doc @returns {Call | string} */
export function question(doc) {
  const { use, drawing, actions, savedClip, savedScan } = doc;
  if (use === "drawing" && drawing) return lackOf(drawing) ?? ofOwnPositions(doc, drawnFile(drawing), drawing);
  if (use === "actions" && actions) {
    const file = actionsFile(actions);
    const request = { ...given(doc, "max-passes", "top"), files: [file.name] };
    return actions.rows.length > 0 ? { request, files: [file] } : "Add an action to the table.";
  }
  if (savedClip) return ofOwnPositions(doc, savedClip.file, savedClip);
  if (!savedScan) return ofFiles(doc);
  const request = { ...times(doc), ...given(doc, "attack", "listed") };
  return { request, given: { scan: savedScan.name }, files: [savedScan] };
}
