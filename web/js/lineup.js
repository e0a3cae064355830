/** The lineup tab. */

import { button, find, make } from "./dom.js";
import { ask, Planner } from "./planner.js";
import { example, Source } from "./source.js";

/** @import { Answer, AnyPlan, Fault } from "./planner.js" */
/** @typedef {{ batters: { name: string, group: string | null }[] }} Problem */
/** @typedef {AnyPlan & { order: string[], expected_runs: number | null, left_out: string[], problem: Problem }} LineupPlan */
/** @typedef {{ name: string, bats: HTMLInputElement, pin: HTMLInputElement, group: HTMLInputElement }} Player */

export class LineupTab {
  /** @type {Planner<LineupPlan>} */
  planner = new Planner("lineup", this);
  /** Empty until a plan has said who is in the file. @type {Player[]} */
  squad = [];
  /** The coach's own order. @type {string[]} */
  own = [];
  ownTurn = 0;

  constructor() {
    const { panel, fields } = this.planner;
    this.stats = new Source(panel, "stats", () => {
      this.squad = [];
      this.planner.fileChanged();
    });
    for (const name of ["team", "year"]) fields.control(name).addEventListener("change", () => this.squad.splice(0));
    this.planner.columns.root.addEventListener("change", () => this.squad.splice(0));
    this.list = find(panel, "[data-own]", HTMLElement);
    find(panel, "[data-do=copy]", HTMLElement).addEventListener("click", () => {
      const best = this.planner.answer?.plan.order ?? [];
      if (best.length > 0) this.reorder([...best]);
    });
  }

  async start() {
    this.stats.set([await example("lineup/braves-2023.csv")]);
    this.planner.update();
  }

  question() {
    if (this.stats.files.length === 0) return "Load a stats export.";
    const { fields } = this.planner;
    const batting = this.squad.filter((player) => player.bats.checked);
    if (this.squad.length > 0 && batting.length === 0) return "Tick who is here.";
    const pairs = (/** @type {"pin" | "group"} */ key) =>
      batting
        .filter((player) => player[key].value.trim() !== player[key].defaultValue)
        .map((player) => `${player.name}=${player[key].value}`);
    const request = {
      stats: this.stats.names[0],
      team: fields.text("team"),
      year: fields.text("year"),
      running: fields.text("running"),
      innings: fields.number("innings"),
      run_cap: fields.number("run_cap"),
      home_run_cap: fields.number("home_run_cap"),
      shrink: fields.number("shrink"),
      in_a_row: fields.list("in_a_row"),
      player: batting.map((player) => player.name),
      pin: pairs("pin"),
      group: pairs("group"),
    };
    return { request, files: this.stats.files };
  }

  /** @param {Answer<LineupPlan>} answer */
  show({ plan }) {
    const { panel } = this.planner;
    const names = plan.problem.batters.map((batter) => batter.name);
    if (this.squad.length === 0) this.listSquad(plan);
    // A plan tells the groups only of those who bat.
    for (const { name, group } of this.squad.filter(({ group }) => group.value === group.defaultValue))
      group.defaultValue = plan.problem.batters.find((batter) => batter.name === name)?.group ?? group.defaultValue;
    find(panel, "[data-best]", HTMLElement).replaceChildren(
      ...plan.order.map((name) => make("li", {}, make("span", {}, name))),
    );
    find(panel, "[data-best-runs]", HTMLElement).textContent =
      plan.expected_runs === null ? "" : `${plan.expected_runs.toFixed(3)} runs`;
    this.planner.showView(find(panel, "[data-view]", HTMLElement));
    this.reorder([...new Set([...this.own.filter((name) => names.includes(name)), ...names])]);
  }

  /** @param {LineupPlan} plan */
  listSquad({ problem, left_out }) {
    const onchange = () => this.planner.update();
    const player = (
      /** @type {string} */ name,
      /** @type {boolean} */ checked,
      /** @type {string | null} */ group,
    ) => ({
      name,
      bats: make("input", { type: "checkbox", checked, onchange }),
      pin: make("input", {
        ariaLabel: `Slot of ${name}`,
        placeholder: "any",
        title: "A slot such as 4, or a range such as 1-3",
        onchange,
      }),
      group: make("input", { ariaLabel: `Group of ${name}`, defaultValue: group ?? "", onchange }),
    });
    this.own = [];
    this.squad = [
      ...problem.batters.map(({ name, group }) => player(name, true, group)),
      ...left_out.map((name) => player(name, false, null)),
    ];
    const row = (/** @type {Player} */ { name, bats, pin, group }) =>
      make(
        "tr",
        {},
        ...[make("label", { className: "check" }, bats, name), pin, group].map((cell) => make("td", {}, cell)),
      );
    find(this.planner.panel, "[data-squad]", HTMLElement).replaceChildren(...this.squad.map(row));
  }

  /**
   * @param {string} name
   * @param {number} slot
   */
  move(name, slot) {
    if (this.own.includes(name) && slot >= 0)
      this.reorder(this.own.filter((other) => other !== name).toSpliced(slot, 0, name));
  }

  /** @param {string[]} order */
  reorder(order) {
    const focused = this.list.querySelector(":focus")?.ariaLabel;
    const item = (/** @type {string} */ name, /** @type {number} */ slot) => {
      const arrows = [
        button("↑", () => this.move(name, slot - 1), `Move ${name} up`),
        button("↓", () => this.move(name, slot + 1), `Move ${name} down`),
      ];
      const row = make("li", { draggable: true }, make("span", {}, name), ...arrows);
      row.addEventListener("dragstart", (event) => event.dataTransfer?.setData("text/plain", name));
      row.addEventListener("dragover", (event) => event.preventDefault());
      row.addEventListener("drop", (event) => {
        event.preventDefault();
        this.move(event.dataTransfer?.getData("text/plain") ?? "", slot);
      });
      return row;
    };
    this.own = order;
    this.list.replaceChildren(...order.map(item));
    [...this.list.querySelectorAll("button")].find((arrow) => arrow.ariaLabel === focused)?.focus();
    this.scoreOwn();
  }

  /** Scores the coach's order under the caps, whether or not it keeps the pins and groups. */
  async scoreOwn() {
    const [question, turn] = [this.question(), ++this.ownTurn];
    const runs = find(this.planner.panel, "[data-own-runs]", HTMLElement);
    runs.textContent = "…";
    if (typeof question === "string") return;
    const request = {
      ...question.request,
      player: this.own,
      pin: [],
      in_a_row: [],
      as_listed: true,
      table: this.planner.columns.options,
    };
    /** @type {Answer<LineupPlan> | Fault} */
    const answer = await ask("lineup", { ...question, request }, `${this.planner.job}-own`);
    if (turn !== this.ownTurn) return;
    const own = "plan" in answer ? answer.plan.expected_runs : null;
    const gap = (own ?? 0) - (this.planner.answer?.plan.expected_runs ?? own ?? 0);
    const beside = Math.abs(gap) < 5e-4 ? "" : ` (${gap > 0 ? "+" : "−"}${Math.abs(gap).toFixed(3)})`;
    runs.textContent = own === null ? "" : `${own.toFixed(3)} runs${beside}`;
  }
}
