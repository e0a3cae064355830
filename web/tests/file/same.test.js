/** The library as WebAssembly gives the server's very bytes, on calls that reach each of its searches. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { useBrowser } from "../browser.js";
import { project, serve } from "../harness.js";
import { askWorker } from "../links.js";
import { match } from "../plays.js";

const MADE = { "hall.txt": `${".".repeat(21)}\n`.repeat(17), "match.csv": match() };
const TEAM = { stats: "rec-league.csv", batters: "all", running: "slowpitch", innings: 7 };
const CALLS = {
  "needs, groups and versions": ["seats", { rooms: ["north.txt", "annex.csv"], roster: "roster.csv", versions: 3 }],
  "sittings with subjects mixed": [
    "seats",
    { rooms: ["halls.csv"], roster: "exam-day.csv", mix: "Paper", sittings: "Sitting" },
  ],
  "a hall under a distance": ["seats", { rooms: ["hall.txt"], rule: ["distance=3.2"] }],
  "the five best orders": ["lineup", { stats: "braves-2023.csv", top: 5 }],
  "an order under rules and a cap": ["lineup", { ...TEAM, in_a_row: ["M=2"], run_cap: 5 }],
  "a quick order with its bound": ["lineup", { ...TEAM, quick: true }],
  "a wheel": ["lineup", { ...TEAM, wheel: true }],
  "a choice of players": ["lineup", { stats: "youth.csv", roles: "youth-roles.csv", choose: 9 }],
  "a rotation": [
    "lineup",
    { stats: "youth.csv", roles: "youth-roles.csv", batters: "all", as_listed: true, field: true },
  ],
  "a drawn play": ["attack", { files: ["three-on-two.csv"], top: 3, options_at: 0 }],
  "a table of actions": ["attack", { files: ["actions.csv"] }],
  "a scan": ["attack", { files: ["match.csv"], scan: true }],
};

/** The files that a request names, in base64. */
function filesOf(planner, request) {
  const names = Object.values(request)
    .flat()
    .filter((value) => /\.(csv|txt)$/.test(value));
  const bytesOf = (name) => Buffer.from(MADE[name] ?? readFileSync(project(`examples/${planner}/${name}`)));
  return Object.fromEntries(names.map((name) => [name, bytesOf(name).toString("base64")]));
}

const open = useBrowser();
let server;
before(async () => {
  server = await serve();
});
after(() => server.stop());

async function ofServer(route, body) {
  const response = await fetch(`${server.address}api/${route}`, { method: "POST", body });
  return Buffer.from(await response.arrayBuffer());
}

for (const [name, [planner, request]] of Object.entries(CALLS)) {
  test(name, async () => {
    const body = JSON.stringify({
      request: { ...request, seed: 7 },
      files: filesOf(planner, request),
      time_limit: 600,
    });
    const { page } = await open("attack");
    const ofWorker = async (route, body) => (await askWorker(page, route, body)).bytes;
    const answer = await ofWorker(planner, body);
    assert.deepEqual(JSON.parse(answer), JSON.parse(await ofServer(planner, body)));
    const plan = JSON.stringify(JSON.parse(answer).plan);
    for (const format of ["json", "csv", "xlsx", "svg", "html"]) {
      assert.ok((await ofServer(`export/${format}`, plan)).equals(await ofWorker(`export/${format}`, plan)), format);
    }
  });
}
