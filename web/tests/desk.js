/** A tab's logic without a page: a real session over the real server, and a store that is only a map. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, before } from "node:test";
import { ask, openPlan } from "../js/core/backend.js";
import { upload } from "../js/core/calls.js";
import { begin } from "../js/core/history.js";
import { pack, unpack } from "../js/core/packing.js";
import { open, recognise, save } from "../js/core/saved.js";
import { Session } from "../js/core/session.js";
import { project, seeded, serve } from "./harness.js";

export const uploadOf = (path) => upload(basename(path), readFileSync(path));
export const example = async (path) => uploadOf(project(`examples/${path}`));

/** Sends the page's requests, whose addresses are relative, to a server of this test file's own. */
export function useServer() {
  const realFetch = globalThis.fetch;
  let server;
  before(async () => {
    server = await serve();
    globalThis.fetch = (path, options) => realFetch(new URL(path, server.address), options);
  });
  after(() => server.stop());
}

export class Desk {
  constructor(planner, history) {
    this.planner = planner;
    this.start(history);
  }

  static async of(planner, doc = planner.blank()) {
    return new Desk(planner, begin({ doc })).settled();
  }

  /** Opens the text of a saved plan or document. */
  static async opening(planner, text) {
    const { value, fault } = await open(planner, recognise(text), openPlan);
    assert.equal(fault, undefined);
    assert.deepEqual(value.faults, []);
    return new Desk(planner, begin(value.state)).settled();
  }

  start(history) {
    this.stored = pack(history);
    const keep = (next) => {
      this.stored = pack(next);
    };
    this.session = new Session(this.planner, history, { ask, keep, show: () => this.wake?.() });
  }

  get doc() {
    return this.session.doc;
  }

  get standing() {
    return this.session.standing;
  }

  get plan() {
    assert.ok(this.standing.answer, JSON.stringify(this.standing));
    return this.standing.answer.plan;
  }

  get saved() {
    return save(this.planner, this.session.history.present);
  }

  async settled() {
    for (let steps = 0; this.standing.step; steps++) {
      assert.ok(steps < 2000, "the session never settles");
      await new Promise((resolve) => {
        this.wake = resolve;
      });
    }
    return this;
  }

  edit(change) {
    this.session.edit(change);
    return this.settled();
  }

  reload() {
    this.session.close();
    this.start(unpack(structuredClone(this.stored.head), new Map(this.stored.parts)));
    return this.settled();
  }
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

/**
 * Edits at random, with undo, redo, reloads and saving in between, beside a plain list of what was on show.
 * `edits` are functions of a document and the dice. `check` is given the desk and the document before each edit.
 */
export async function wander(desk, seed, steps, edits, check = () => {}) {
  const dice = seeded(seed);
  const onShow = () => asJson({ doc: desk.doc, plan: desk.standing.answer?.plan });
  const seen = [onShow()];
  let at = 0;
  for (let step = 0; step < steps; step++) {
    const act = dice.pick(["edit", "edit", "edit", "edit", "edit", "undo", "redo", "reload", "save"]);
    if (act === "edit") {
      const was = desk.doc;
      const next = dice.pick(edits)(was, dice);
      await desk.edit(() => next);
      if (next !== was) seen.splice(++at, seen.length, onShow());
      assert.doesNotMatch(desk.standing.fault?.message ?? "", /malformed/);
      await check(desk, was);
    } else if (act === "undo" || act === "redo") {
      desk.session[act]();
      assert.equal(desk.standing.step, undefined, `${act} needs no search`);
      at = Math.min(Math.max(at + (act === "undo" ? -1 : 1), 0), seen.length - 1);
    } else if (act === "reload") {
      await desk.reload();
    } else {
      const copy = await Desk.opening(desk.planner, desk.saved);
      assert.deepEqual(asJson({ doc: copy.doc, plan: copy.standing.answer?.plan }), seen[at]);
    }
    assert.deepEqual(onShow(), seen[at], `seed ${seed}, step ${step}: ${act}`);
  }
}
