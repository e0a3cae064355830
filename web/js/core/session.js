/** One open document: its history, and the one call at a time that brings its result up to date. */

import { amend, push, redo, undo } from "./history.js";
import { askedOf, standing } from "./steps.js";

/** @import { History } from "./history.js" */
/** @import { Standing, Step } from "./steps.js" */
/** @import { Call, Doc, Fault, Outcome, Planner, State } from "./types.js" */
/** @typedef {{ progress: number, gap: { found: number, bound: number } | null }} Progress */

/**
 * @typedef {object} Search
 * @property {Promise<Outcome<any>>} outcome
 * @property {() => void} stop ends it with the best so far
 * @property {() => void} abandon
 */

/** @typedef {(route: string, planner: string, call: Call, watch: (progress: Progress) => void) => Search} Ask */

/** @template {Doc} D */
export class Session {
  /** @type {{ asked: string, search: Search, progress?: Progress, isStopped?: boolean } | undefined} */
  running;
  /** A call that failed through no fault of the document, and so is not kept in it. @type {[string, Fault] | []} */
  trouble = [];
  /** While another window works on the document, this one only shows it. */
  isPassive = false;

  /**
   * @param {Planner<D>} planner
   * @param {History<State<D>>} history
   * @param {{ ask: Ask, show(): void, keep(history: History<State<D>>): void }} host
   */
  constructor(planner, history, host) {
    this.planner = planner;
    this.history = history;
    this.host = host;
    /** @type {Standing<D>} */
    this.standing = {};
    this.work();
  }

  get doc() {
    return this.history.present.doc;
  }

  get isUntouched() {
    return this.history.past.length + this.history.future.length === 0;
  }

  /** @param {(doc: D) => D} change */
  edit(change) {
    const doc = change(this.doc);
    if (doc !== this.doc) this.replace(this.recalled(doc) ?? { ...this.history.present, doc });
  }

  /** The document with the answer that an earlier step had to the same call. @param {D} doc */
  recalled(doc) {
    if (!this.planner.recalls) return undefined;
    const { past, present, future } = this.history;
    const asked = askedOf(this.planner, doc);
    const known = [...future, ...past, present].findLast(({ result }) => result?.value && result.asked === asked);
    if (!asked || !known?.result) return undefined;
    const absorbs = this.planner.recalls === "absorbed";
    return { doc: absorbs ? this.planner.absorb(doc, known.result) : doc, result: known.result };
  }

  /** @param {State<D>} state */
  replace(state) {
    this.moveTo(push(this.history, state));
  }

  undo() {
    this.moveTo(undo(this.history));
  }

  redo() {
    this.moveTo(redo(this.history));
  }

  /** Asks again after trouble, or after a search was stopped. */
  retry() {
    const { doc, result } = this.history.present;
    this.trouble = [];
    this.moveTo(amend(this.history, { doc, result: result && { ...result, asked: "" } }));
  }

  /** Shows what another window has made of the document. @param {History<State<D>>} history */
  follow(history) {
    this.isPassive = true;
    this.history = history;
    this.work();
  }

  wake() {
    this.isPassive = false;
    this.work();
  }

  /** Ends the search with the best so far. */
  stop() {
    if (!this.running) return;
    this.running.isStopped = true;
    this.running.search.stop();
  }

  close() {
    this.running?.search.abandon();
    this.running = undefined;
  }

  /** @param {History<State<D>>} history */
  moveTo(history) {
    if (history === this.history) return;
    this.history = history;
    this.host.keep(history);
    this.wake();
  }

  work() {
    try {
      this.standing = standing(this.planner, this.history.present);
    } catch (error) {
      // The document is kept as it is, so the session must live on for its undo.
      this.standing = { fault: { message: "bestplan has a fault, and cannot plan this", hint: "Undo goes back" } };
      reportError(error);
    }
    const [troubled, fault] = this.trouble;
    if (fault && troubled === this.standing.step?.asked) this.standing = { fault };
    else this.trouble = [];
    const step = this.isPassive ? undefined : this.standing.step;
    if (step?.asked !== this.running?.asked) {
      this.close();
      if (step) this.start(step);
    }
    this.host.show();
  }

  /** @param {Step<D>} step */
  async start({ route, call, asked }) {
    const search = this.host.ask(route, this.planner.name, call, (progress) => {
      if (this.running?.search !== search) return;
      this.running.progress = progress;
      this.host.show();
    });
    this.running = { asked, search };
    const outcome = await search.outcome;
    // The document may have changed since, but then in nothing that was asked.
    const { step } = this.standing;
    if (this.running?.search !== search || !step) return;
    if (this.running.isStopped && outcome.value) outcome.value.isStopped = true;
    this.running = undefined;
    if (outcome.fault?.mayPass) {
      this.trouble = [asked, outcome.fault];
      this.work();
    } else {
      this.moveTo(amend(this.history, step.done(this.history.present, outcome)));
    }
  }
}
