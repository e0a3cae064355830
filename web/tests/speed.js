/**
 * Races the page as one file, in Chromium, against the command line on one thread: node tests/speed.js DATA
 * BESTPLAN names a release build and BESTPLAN_PAGE the file. DATA is the folder of real data.
 */

import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { launch } from "./browser.js";
import { cli, file, project } from "./harness.js";
import { askWorker } from "./links.js";

const ROUNDS = 3;
const data = (path) => resolve(process.argv[2], path);
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
const halls = file("halls.csv", `name,rows,columns\n${lines(60, (at) => `H${at},20,22`)}`);
const roster = file("roster.csv", `id,name\n${lines(12_000, (at) => `${at},Student ${at}`)}`);
const SLOW_PITCH = { batters: "all", running: "slowpitch", innings: 7 };
const [thirteen, fifteen] = [13, 15].map((size) => data(`batting/gamechanger-${size}.csv`));

/** The planner, its file, and its flags. */
const JOBS = {
  "12,000 students in 60 halls": ["seats", halls, { roster, versions: 3 }],
  "9 batters": ["lineup", data("batting/braves-2023.csv"), {}],
  "12 batters": ["lineup", data("batting/braves-2023.csv"), { batters: "12" }],
  "13 slow-pitch batters": ["lineup", thirteen, SLOW_PITCH],
  "15 slow-pitch batters": ["lineup", fifteen, SLOW_PITCH],
  "the best 9 of 15": ["lineup", fifteen, { running: "slowpitch", innings: 7, choose: 9 }],
  "a team under a run cap": ["lineup", project("examples/lineup/rec-league.csv"), { ...SLOW_PITCH, run_cap: 5 }],
  "a clip": ["attack", data("football/lastrow-liverpool-chelsea.csv"), {}],
  "a scan": ["attack", data("football/skillcorner-match-long.csv.gz"), { scan: true }],
};

function onCommandLine(planner, path, flags) {
  const words = Object.entries(flags).map(
    ([key, value]) => `--${key.replace("_", "-")}${value === true ? "" : `=${value}`}`,
  );
  const start = performance.now();
  cli(planner, path, ...words, "--seed=1", "--threads=1");
  return performance.now() - start;
}

async function inBrowser(page, planner, path, flags) {
  const paths = [path, flags.roster].filter(Boolean);
  const files = Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path, "base64")]));
  const request = {
    ...flags,
    [{ seats: "rooms", lineup: "stats", attack: "files" }[planner]]: [basename(path)],
    seed: 1,
  };
  if (flags.roster) request.roster = basename(flags.roster);
  return (await askWorker(page, planner, JSON.stringify({ request, files }))).milliseconds;
}

const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;

const { open, closeWindows, close } = await launch();
console.log("| job | one thread | the file | times as long | its first run |");
for (const [name, job] of Object.entries(JOBS)) {
  const { page } = await open("seats");
  const [native, browser] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    native.push(onCommandLine(...job));
    browser.push(await inBrowser(page, ...job));
  }
  const ratio = (median(browser) / median(native)).toFixed(1);
  console.log(
    `| ${name} | ${seconds(median(native))} | ${seconds(median(browser))} | ${ratio} | ${seconds(browser[0])} |`,
  );
  await closeWindows();
}
await close();
