/** What is printed: the plan as it stands on the screen, with the replays that are open, each at its moment. */

import { h } from "../../ui/tree.js";

/** @import { Here } from "./index.js" */

/** Which rows are open and where a replay stands is in the page alone, so it is copied as printing starts. */
function copyShown() {
  const copy = document.querySelector("#attack .paper > section")?.cloneNode(true);
  if (!(copy instanceof Element)) return;
  for (const part of copy.querySelectorAll("tr[hidden], [data-alone]")) part.remove();
  for (const opener of copy.querySelectorAll("[data-opens]")) opener.replaceWith(...opener.childNodes);
  for (const clock of copy.querySelectorAll(".controls output")) {
    clock.parentElement?.nextElementSibling?.prepend(`The picture is at ${clock.textContent}. `);
  }
  document.querySelector("#print [data-as-shown]")?.replaceChildren(copy);
}

/** @param {Here} context */
export function paper({ planner, doc, answer }) {
  const drawn = () => addEventListener("beforeprint", copyShown);
  return [
    h("div", { key: "as shown", "data-as-shown": true, markup: answer?.view, drawn }),
    planner.leftOut(doc).map((words) => h("p", {}, words)),
  ];
}
