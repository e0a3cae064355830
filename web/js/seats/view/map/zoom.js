/** Which part of a large hall is in view. All of it acts on the map once that is drawn. */

import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/tree.js";

/** @import { Look, Seats } from "../look.js" */

const STEP = 1.3;
const [NARROWEST, WIDEST] = [10, 180];

const find = (/** @type {string} */ selector) => document.querySelector(`#seats ${selector}`);

/** @param {string} selector */
export const scrollTo = (selector) =>
  setTimeout(() => find(selector)?.scrollIntoView({ block: "nearest", inline: "center" }));

/** Scrolls the map alone, so that the page stays under the hand. @param {string} selector */
export function centreOn(selector) {
  setTimeout(() => {
    const [seat, hall] = [find(`.floor ${selector}`), find(".hall")];
    if (!seat || !hall) return;
    const [inner, outer] = [seat.getBoundingClientRect(), hall.getBoundingClientRect()];
    hall.scrollBy(
      inner.x - outer.x - (outer.width - inner.width) / 2,
      inner.y - outer.y - (outer.height - inner.height) / 2,
    );
  });
}

/** A hall that fans out has no seats in its corners. @param {Element} hall */
export const startAtFront = (hall) => hall.scrollTo((hall.scrollWidth - hall.clientWidth) / 2, 0);

/** Keeps in the middle what was there. @param {Seats} context @param {Look["zoom"]} zoom */
function zoomTo({ setLook }, zoom) {
  const hall = find(".hall");
  if (!hall) return;
  const across = (hall.scrollLeft + hall.clientWidth / 2) / hall.scrollWidth;
  const down = (hall.scrollTop + hall.clientHeight / 2) / hall.scrollHeight;
  setLook({ zoom });
  queueMicrotask(() =>
    hall.scrollTo(across * hall.scrollWidth - hall.clientWidth / 2, down * hall.scrollHeight - hall.clientHeight / 2),
  );
}

/** With no names to read, the whole room is what matters. @param {Seats} context */
export const zoomOf = ({ look, doc }) => look.zoom ?? (doc.rows.length > 0 ? "names" : "fit");

/** @param {Seats} context */
export function zoomButtons(context) {
  const by = (/** @type {number} */ factor) => () => {
    const floor = find(".floor");
    const now = floor && floor.clientWidth / Number(getComputedStyle(floor).getPropertyValue("--columns"));
    if (now) zoomTo(context, Math.min(Math.max(Math.round(now * factor), NARROWEST), WIDEST));
  };
  const isFitted = zoomOf(context) === "fit";
  return h(
    "div",
    { class: "bar spaced zoom" },
    button("−", by(1 / STEP), { "aria-label": "Zoom out" }),
    button("+", by(STEP), { "aria-label": "Zoom in" }),
    button(isFitted ? "Close up" : "Fit", () => zoomTo(context, isFitted ? "names" : "fit")),
  );
}
