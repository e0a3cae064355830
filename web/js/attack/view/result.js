/** The server's view of the plan, what it took the files to mean, and the ways into and out of one attack. */

import { hasPlan } from "../../core/steps.js";
import { replay } from "../../replay.js";
import { button } from "../../ui/controls.js";
import { focusSoon } from "../../ui/page.js";
import { classes, draw, h } from "../../ui/tree.js";
import { clipOf, isDrawn, traced } from "../board/trace.js";
import { backToList, lookAlone, withNewDrawing } from "../document.js";
import { LABELS } from "../options.js";

/** @import { Here } from "./index.js" */

/** The sentences of a plan that a setting can overrule. @type {[RegExp, keyof typeof LABELS][]} */
const DETECTED = [
  [/^Team .* attacks/, "attack"],
  [/^It attacks/, "toward"],
  [/^Coordinates/, "coords"],
  [/frames a second/, "fps"],
  [/^This is play/, "play"],
];

/** @param {Here} context */
export function wayBack({ doc, edit }) {
  if (!doc.alone) return undefined;
  const where = doc.use === "drawing" ? "On the board" : `One attack: ${doc.alone.title}`;
  const back = button("← All attacks", () => edit(backToList), { class: "back", "aria-label": "Back to all attacks" });
  return h("div", { class: "bar banner" }, back, h("strong", {}, where));
}

/** What was guessed of the files. A drawing leaves nothing to guess. @param {Here} context */
export function detectedCard({ doc, shown, answer, reveal }) {
  /** @type {string[]} */
  const all = doc.use === "files" ? (shown?.plan.detected ?? []) : [];
  const hasFiles = !doc.savedScan && !doc.savedClip;
  const items = all.flatMap((sentence) => {
    const flag = DETECTED.find(([pattern]) => pattern.test(sentence))?.[1];
    const isSettled = (hasFiles ? /, (as given|by its name)\.$/ : /, (as given|by its name)/).test(sentence);
    if (isSettled || !(flag || /^(The keeper|Turnovers)/.test(sentence))) return [];
    const props = { class: "link", "aria-label": flag && `Change ${LABELS[flag]}` };
    return h("li", {}, `${sentence} `, flag && hasFiles && button("Change", () => reveal(flag), props));
  });
  if (items.length === 0) return undefined;
  const props = { class: classes({ card: true, detected: true, dimmed: !answer }), "aria-label": "What was detected" };
  return h("section", props, h("h2", {}, "What was detected"), h("ul", {}, items));
}

/** A saved page can only say how to plan an attack alone. @param {Element} paper */
function enliven(paper) {
  for (const note of paper.querySelectorAll("[data-alone]")) {
    note.replaceChildren();
    note.parentElement?.prepend(note);
    draw(note, h("button", { type: "button" }, "Look at this attack alone"));
  }
  replay(paper);
}

/** @param {Here} context */
export function paperCard(context) {
  const { doc, shown, answer, edit } = context;
  if (!shown || !hasPlan(shown)) return undefined;
  const { plan } = shown;
  const onclick = (/** @type {MouseEvent} */ { target }) => {
    const rank = /** @type {Element} */ (target).closest("button")?.parentElement?.dataset.alone;
    if (!rank) return;
    edit((doc) => lookAlone(doc, plan.attacks[Number(rank) - 1]));
    scrollTo(0, 0);
    focusSoon(".back");
  };
  const clip = doc.use === "files" && !isDrawn(plan) && !plan.holder ? clipOf(plan) : undefined;
  const toBoard = () => {
    if (clip) edit((doc) => withNewDrawing(doc, traced(clip, false)));
    context.setLook({ selected: undefined });
    const replaced = doc.drawing ? " Undo brings back your earlier drawing." : "";
    context.say(`The runs are now a few waypoints each, so the numbers will differ.${replaced}`);
  };
  return h(
    "section",
    { class: classes({ card: true, dimmed: !answer }), inert: !answer, "aria-label": "Plan" },
    clip &&
      h(
        "div",
        { class: "bar" },
        h("span", { class: "note grow" }, "What if somebody had run elsewhere?"),
        button("Edit on the board", toBoard),
      ),
    h("div", { key: "paper", class: "paper", markup: shown.view, drawn: enliven, onclick }),
  );
}
