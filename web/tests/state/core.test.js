/** History, storage and sessions, on a planner that only counts. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingerprint, textFile, textOf } from "../../js/core/calls.js";
import { begin, MOST_STEPS, push, redo, undo } from "../../js/core/history.js";
import { pack, unpack } from "../../js/core/packing.js";
import { open, recognise, save } from "../../js/core/saved.js";
import { Session } from "../../js/core/session.js";
import { matcher, plainWords } from "../../js/core/words.js";
import { seeded } from "../harness.js";

const planner = {
  name: "seats",
  blank: () => ({ timeLimit: null, number: 0, note: "" }),
  slots: () => [],
  errand: () => undefined,
  question: ({ number }) => ({ request: { number: number.toFixed() } }),
  absorb: (doc) => doc,
};

/** A session whose searches end when the test says so. */
function counting() {
  const searches = [];
  const ask = (_route, _planner, call) => {
    const search = { call, abandoned: false, abandon: () => Object.assign(search, { abandoned: true }) };
    search.outcome = new Promise((resolve) => {
      search.end = (outcome = { value: { plan: call.request } }) => resolve(outcome) ?? new Promise(setImmediate);
    });
    searches.push(search);
    return search;
  };
  const session = new Session(planner, begin({ doc: planner.blank() }), { ask, show() {}, keep() {} });
  return { session, searches, set: (change) => session.edit((doc) => ({ ...doc, ...change })) };
}

test("random pushes, undos, redos and reloads match a plain list", () => {
  for (let seed = 0; seed < 20; seed++) {
    const dice = seeded(seed);
    const files = ["", "a", "b"].map((text) => textFile("same name.csv", text));
    let history = begin({ doc: { number: 0, files: [], flag: null } });
    const seen = [history.present];
    let at = 0;
    for (let step = 0; step < 300; step++) {
      const act = dice.pick(["push", "push", "push", "undo", "redo", "reload"]);
      if (act === "push") {
        const change = dice.pick([{ number: step }, { files: [dice.pick(files), { inner: dice.pick(files) }] }]);
        history = push(history, { doc: { ...history.present.doc, ...change } });
        seen.splice(++at, seen.length, history.present);
        if (at > MOST_STEPS) seen.splice(0, at-- - MOST_STEPS);
      } else if (act === "reload") {
        const { head, parts } = pack(history);
        history = unpack(structuredClone(head), parts);
      } else {
        history = { undo, redo }[act](history);
        at = Math.min(Math.max(at + (act === "undo" ? -1 : 1), 0), seen.length - 1);
      }
      const docs = (states) => states.map(({ doc }) => doc);
      assert.deepEqual(docs([...history.past, history.present, ...history.future]), docs(seen));
      assert.equal(history.past.length, at);
    }
  }
});

test("a file is stored once, and the oldest steps go when the store is full", () => {
  const big = textFile("match.csv", "x".repeat(3000));
  let history = begin({ doc: { source: { big, step: 0 } } });
  for (let step = 1; step < 50; step++) history = push(history, { doc: { source: { big, step } } });
  const whole = pack(history);
  assert.equal([...whole.parts.values()].filter((text) => text.length > 3000).length, 1);

  const { head, parts } = pack(history, 500);
  const { past, present } = unpack(head, parts);
  assert.equal(textOf(present.doc.source.big), "x".repeat(3000));
  assert.ok(past.length > 0 && past.length < 49);
  assert.equal(past.at(-1).doc.source.step, 48);

  whole.parts.delete(whole.head.past[40].doc.source);
  assert.equal(unpack(whole.head, whole.parts).past.length, 8);
});

test("a fingerprint tells files apart by their bytes", () => {
  const of = (text) => fingerprint({ request: {}, files: [textFile("a.csv", text)] });
  assert.equal(of("Ada"), of("Ada"));
  assert.notEqual(of("Ada"), of("Adb"));
});

test("an answer to an older document is never shown as fresh", async () => {
  const { session, searches, set } = counting();
  set({ number: 1 });
  assert.ok(searches[0].abandoned);
  await searches[0].end();
  assert.equal(session.standing.answer, undefined);
  set({ note: "nothing that is asked" });
  assert.equal(searches.length, 2);
  await searches[1].end();
  assert.deepEqual(session.standing.answer.plan, { number: "1" });
  assert.equal(session.doc.note, "nothing that is asked");

  set({ number: 2 });
  assert.equal(session.standing.answer, undefined);
  session.undo();
  assert.deepEqual(session.standing.answer.plan, { number: "1" });
  assert.ok(searches[2].abandoned);
});

test("a server that is away leaves no mark on the document", async () => {
  const { session, searches } = counting();
  await searches[0].end({ fault: { message: "no answer", mayPass: true } });
  assert.equal(session.standing.fault.message, "no answer");
  assert.equal(session.history.present.result, undefined);
  session.retry();
  await searches[1].end();
  assert.deepEqual(session.standing.answer.plan, { number: "0" });
});

test("a saved document says its format, and a newer or damaged one is refused", async () => {
  const saved = JSON.parse(save(planner, { doc: { number: 7 } }));
  assert.deepEqual(saved, { format: 1, kind: "document", planner: "seats", document: { number: 7 } });
  const opened = (change) => open(planner, recognise(JSON.stringify({ ...saved, ...change })));
  assert.deepEqual((await opened({})).value.state.doc, { timeLimit: null, number: 7, note: "" });
  assert.match((await opened({ format: 2 })).fault.message, /newer/);
  assert.match((await opened({ document: { number: [] } })).fault.message, /damaged/);
  for (const text of ["", "null", "[]", "<html>", '{"format": 1, "kind": "toString"}']) {
    assert.equal(recognise(text), undefined);
  }
});

test("a name is found in any order, case or accents", () => {
  for (const typed of ["Tariq Young", "young tariq", "Young, Tariq", "tar you"])
    assert.ok(matcher(typed)(plainWords("Young, Tariq")));
  assert.ok(matcher("lea obrien")(plainWords("O’Brien, Léa")));
  assert.ok(matcher("민준")(plainWords("김민준")));
  assert.ok(!matcher("Tariq Yang")(plainWords("Young, Tariq")));
});
