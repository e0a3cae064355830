/** The attack tab. */

import { find } from "../dom.js";
import { Planner } from "../planner.js";
import { replay } from "../replay.js";
import { example, Source, textFile, textOf } from "../source.js";
import { Board } from "./board.js";

/** @import { AnyPlan } from "../planner.js" */
/** @import { Upload } from "../source.js" */

export class AttackTab {
  /** @type {Planner<AnyPlan>} */
  planner = new Planner("attack", this);

  constructor() {
    const { panel } = this.planner;
    this.clip = new Source(panel, "files", () => this.clipChanged());
    this.squads = new Source(panel, "squads", () => this.planner.update());
    this.board = new Board(find(panel, "[data-board]", SVGSVGElement), () => this.planner.update());
    for (const add of panel.querySelectorAll("[data-add]")) {
      add.addEventListener("click", () => this.board.addRunner(add.getAttribute("data-add") ?? ""));
    }
    find(panel, "[data-do=remove]", HTMLElement).addEventListener("click", () => this.board.removeRunner());
  }

  async start() {
    this.board.load(textOf(await example("attack/three-on-two.csv")));
    this.planner.update();
  }

  /** A new clip replaces the last. Only Metrica's files, whose first cells are empty, come in pairs. */
  clipChanged() {
    const last = this.clip.files.slice(-2);
    const isHalf = (/** @type {Upload} */ file) => /^\W{3}/.test(new TextDecoder().decode(file.bytes.subarray(0, 8)));
    this.clip.set(last.every(isHalf) ? last : last.slice(-1));
    this.planner.fileChanged();
  }

  question() {
    const { panel, fields } = this.planner;
    const isDrawn = this.clip.files.length === 0;
    find(panel, "[data-drawing]", HTMLElement).hidden = !isDrawn;
    find(panel, "[data-clip]", HTMLElement).hidden = isDrawn;
    const scan = !isDrawn && fields.control("scan").checked;
    find(panel, "[data-top]", HTMLElement).textContent = scan ? "Attacks to show" : "Routes to show";
    fields.control("top").placeholder = scan ? "all" : "3";
    const routes = {
      max_passes: fields.number("max_passes"),
      top: fields.number("top"),
      defenders: fields.text("defenders"),
    };
    if (isDrawn) {
      const request = { ...routes, files: ["drawn play.csv"], coords: "centre", toward: "right" };
      return { request, files: [textFile("drawn play.csv", this.board.csv())] };
    }
    const numbers = ["fps", "period", "from", "to"].map((name) => [name, fields.number(name)]);
    const texts = ["play", "attack", "toward", "coords", "pitch"].map((name) => [name, fields.text(name)]);
    const request = {
      ...routes,
      ...Object.fromEntries([...numbers, ...texts]),
      scan,
      files: this.clip.names,
      squads: this.squads.names[0],
    };
    return { request, files: [...this.clip.files, ...this.squads.files] };
  }

  show() {
    const view = find(this.planner.panel, "[data-view]", HTMLElement);
    this.planner.showView(view);
    replay(view);
  }
}
