/** The best order, and beside it the coach's own, which is dragged or moved by its buttons. */

import { button } from "../../ui/controls.js";
import { drag, under } from "../../ui/drag.js";
import { classes, h } from "../../ui/tree.js";
import { FEWEST_BATTERS } from "../document.js";
import { bestOrder, moved, ownOrder, withOrder } from "../own.js";
import { freshBest, hasTooMany, lacking, ownScore, withComparison } from "../question.js";
import { presentOf } from "../squad.js";

/** @import { Child, Tree } from "../../ui/tree.js" */
/** @import { Lineup } from "../document.js" */
/** @import { Player } from "../squad.js" */
/** @import { Tab } from "./index.js" */

/** @param {Tab} context */
export function orderCards(context) {
  const { doc } = context;
  if (presentOf(doc).length < FEWEST_BATTERS || hasTooMany(doc) || doc.source.read?.fault) return undefined;
  return h("div", { key: "orders", class: "orders" }, bestCard(context), ownCard(context));
}

/** @param {Tab} context @param {boolean} isOwn @param {string} title @param {Child} runs @param {Child[]} children */
function orderCard({ doc, set }, isOwn, title, runs, ...children) {
  const isUsed = doc.usesOrder === isOwn;
  const label = isOwn ? "Use my order" : "Use the best order";
  return h(
    "section",
    { class: classes({ card: true, used: isUsed }), "aria-label": isOwn ? "Your order" : "Best order" },
    h(
      "div",
      { class: "bar", "data-setting": !isOwn && "as-listed" },
      h("h2", {}, title),
      button(isUsed ? "✓ On the card" : "Use this", () => set("usesOrder")(isOwn), {
        class: "small spaced use",
        "aria-label": label,
        "aria-pressed": isUsed,
      }),
    ),
    h("p", { class: "runs" }, runs),
    ...children,
  );
}

/** @param {number} runs */
const figure = (runs) => [h("strong", {}, runs.toFixed(3)), " runs a game"];

/** The gap is that of the figures as they are shown. @param {number} runs @param {number | null | undefined} best */
function beside(runs, best) {
  if (typeof best !== "number") return ".";
  const gap = Number(runs.toFixed(3)) - Number(best.toFixed(3));
  return gap === 0 ? ", as good." : `, ${Math.abs(gap).toFixed(3)} ${gap < 0 ? "fewer" : "more"}.`;
}

/** @param {Tab} context */
function bestCard(context) {
  const { doc, edit, isBusy } = context;
  const fresh = freshBest(doc);
  const order = doc.best?.order.length ? bestOrder(doc) : [];
  const positions = new Map(doc.rules.field ? [] : Object.entries(doc.best?.positions ?? {}));
  const item = (/** @type {Player} */ player, /** @type {string} */ slot) =>
    h("li", { key: player.id }, batter(player, slot), h("span", { class: "note" }, positions.get(player.name)));
  const waiting = isBusy && !fresh ? "Searching…" : fresh ? "There is none." : "Not worked out yet.";
  return orderCard(
    context,
    false,
    fresh?.runs && !fresh.isProved ? "Best order found" : "Best order",
    typeof fresh?.runs === "number" ? figure(fresh.runs) : waiting,
    h("ol", { class: classes({ order: true, dimmed: !fresh }) }, slotted(doc, order, item)),
    doc.usesOrder &&
      !fresh &&
      button("Compare with the best", () => edit(withComparison), { class: "small", disabled: Boolean(lacking(doc)) }),
  );
}

/** @param {Tab} context */
function ownCard(context) {
  const { doc, edit, isBusy } = context;
  const [score, best] = [ownScore(doc), freshBest(doc)?.runs];
  const order = ownOrder(doc);
  const broken = score?.isBroken && h("span", { class: "broken" }, " Breaks a rule.");
  const waiting = isBusy ? "…" : doc.usesOrder ? "Not scored yet." : "Use it to see its runs.";
  return orderCard(
    context,
    true,
    "Your order",
    score ? [...figure(score.runs), beside(score.runs, best), broken] : waiting,
    h(
      "ol",
      { class: "order own" },
      slotted(doc, order, (player, slot) => ownItem(context, order, player, slot)),
    ),
    button("Start from the best order", () => edit((doc) => withOrder(doc, bestOrder(doc))), {
      class: "small",
      disabled: typeof best !== "number",
    }),
  );
}

/** @param {Player} player @param {string} slot */
const batter = ({ name, group }, slot) => [
  h("span", { class: "slot" }, slot),
  h("span", { class: "name" }, name),
  group && h("span", { class: "group" }, group),
];

/** With the automatic outs in their slots. Under a wheel, each group is numbered by itself.
 * @param {Lineup} doc @param {Player[]} order @param {(player: Player, slot: string) => Tree} item */
function slotted({ rules }, order, item) {
  /** @type {Tree[]} */
  const items = [];
  const addOuts = () => {
    while (order.length > 0 && rules.automaticOuts.includes(items.length + 1)) {
      const slot = h("span", { class: "slot" }, items.length + 1);
      items.push(h("li", { key: items.length, class: "out" }, slot, "Automatic out"));
    }
  };
  for (const [at, player] of order.entries()) {
    addOuts();
    const turn = order.slice(0, at + 1).filter(({ group }) => group === player.group).length;
    items.push(item(player, rules.wheel ? `${player.group.charAt(0)}${turn}` : String(items.length + 1)));
  }
  addOuts();
  return items;
}

/** @param {Tab} context @param {Player[]} order @param {Player} player @param {string} slot */
function ownItem({ look: { moving }, edit, setLook }, order, player, slot) {
  const { id, name } = player;
  const at = order.indexOf(player);
  const from = order.findIndex((one) => one.id === moving?.id);
  const move = (/** @type {number} */ to) => edit((doc) => moved(doc, id, to));
  const onpointerdown = (/** @type {PointerEvent} */ down) => {
    // A finger anywhere but on the grip scrolls the page.
    if (down.pointerType === "touch" && !(/** @type {Element} */ (down.target).closest(".grip"))) return;
    let to = at;
    drag(down, {
      move: (event) => {
        to = Number(under(event, "place") ?? to);
        setLook({ moving: { id, to } });
      },
      drop: () => {
        setLook({ moving: null });
        move(to);
      },
      cancel: () => setLook({ moving: null }),
    });
  };
  const isTarget = moving?.to === at;
  // A button that was disabled would lose the focus.
  const arrow = (/** @type {string} */ sign, /** @type {string} */ way, /** @type {number} */ to) =>
    button(sign, () => move(to), { class: "quiet", "aria-label": `Move ${name} ${way}`, "aria-disabled": !order[to] });
  return h(
    "li",
    {
      key: id,
      class: classes({ lifted: at === from, above: isTarget && at < from, below: isTarget && at > from }),
      "data-place": at,
      onpointerdown,
    },
    h("span", { class: "grip", "aria-hidden": true }),
    batter(player, slot),
    arrow("↑", "up", at - 1),
    arrow("↓", "down", at + 1),
  );
}
