/** Documents of format 1 must open in every release. Those in tests/saved, whose people are invented, never change. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Desk, useServer } from "../desk.js";
import { project } from "../harness.js";

useServer();

/** What planning again must give again. */
const GIST = {
  seats: ({ assignments, problem }) => [
    assignments,
    problem.rooms,
    problem.students.map(({ needs, apart }) => [needs, apart]),
  ],
  lineup: ({ order, expected_runs }) => [order, expected_runs.toFixed(3)],
  attack: ({ problem }) => problem.positions,
};

for (const [name, gist] of Object.entries(GIST)) {
  test(`a ${name} document of format 1 opens with its plan, and asks the same question`, async () => {
    const { planner } = await import(`../../js/${name}/planner.js`);
    const text = readFileSync(project(`web/tests/saved/${name}-1.bestplan.json`), "utf8");
    const { plan } = JSON.parse(text);
    const desk = await Desk.opening(planner, text);
    assert.deepEqual(desk.plan, plan);
    desk.session.retry();
    assert.ok(desk.standing.step);
    await desk.settled();
    assert.ok(gist(plan));
    assert.deepEqual(gist(desk.plan), gist(plan));
  });
}
