/** The lineup tab's logic, over the real server. All names are invented. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { textFile } from "../../js/core/calls.js";
import { withRoles, withRows, withStats } from "../../js/lineup/files.js";
import { moved, ownOrder, rotationOf, swapped } from "../../js/lineup/own.js";
import { planner } from "../../js/lineup/planner.js";
import { freshBest, ownScore, withComparison } from "../../js/lineup/question.js";
import { leagueOf, withLeague, withRules } from "../../js/lineup/rules.js";
import * as squad from "../../js/lineup/squad.js";
import { Desk, useServer, wander } from "../desk.js";
import { cli, file, project } from "../harness.js";

useServer();

const { idOf, marked, presentOf, renamed, squadOf, withCount, withoutPlayer, withPlayer } = squad;
const HEADER = "Name,Group,AB,H,2B,3B,HR,BB";
const ROWS = ["Ada Elm,F,50,9,0,0,0,1", "Bo,M,50,20,2,0,0,15", "Cy,M,50,18,5,0,8,2", "Di,F,50,12,1,0,0,3"];
const TEAM = [HEADER, ...ROWS, "Eve,F,40,15,3,1,0,4", "Flo,M,30,6,0,0,1,9"].join("\n");
const team = () => withStats(planner.blank(), [textFile("team.csv", TEAM)]);
const teamFile = file("team.csv", TEAM);
const byCommand = (...words) => JSON.parse(cli("lineup", ...words, "--json"));
const names = (players) => players.map(({ name }) => name);
const player = (doc, name) => squadOf(doc).find(({ id }) => id === idOf(name));
const mark = (name, change) => (doc) => marked(doc, [idOf(name)], change);
const offered = (desk) => planner.offers(desk.doc, desk.standing.answer);
const edits = (desk) => offered(desk).flatMap(({ edits }) => edits);
const take = (desk, label) => desk.edit(edits(desk).find((edit) => edit.label === label).change);
const FIELD = { field: true, innings: 3, positions: ["P", "C", "1B", "LF"] };

test("every rule gives the plan that the command line does", async () => {
  const rules = {
    ...FIELD,
    running: "station",
    runCap: 4,
    openInnings: 1,
    homeRunCap: 2,
    inARow: [{ group: "M", most: 2 }],
    walkToSecond: "M",
    automaticOuts: [6],
    bench: "any",
    atLeast: [{ area: "P,C", innings: 1 }],
    atMost: [{ area: "each", innings: 2 }],
    onField: [{ group: "F", least: 1, area: "infield" }],
  };
  const assignments = [{ id: idOf("Bo"), position: "P", first: 1, last: 2 }];
  const doc = mark("Cy", { slots: [1, 2] })(mark("Flo", { isAbsent: true })(withRules(team(), rules)));
  const desk = await Desk.of(planner, { ...doc, assignments, shrink: 20, seed: 3 });
  const flags = `--batters all --without Flo --pin Cy=1-2 --innings 3 --positions P,C,1B,LF --running station
    --run-cap 4 --open-innings 1 --home-run-cap 2 --in-a-row M=2 --walk-to-second M --automatic-out 6 --bench any
    --at-least P,C=1 --at-most each=2 --on-field F=1@infield --assign Bo=P@1-2 --shrink 20 --seed 3`;
  assert.equal(desk.plan.status, "optimal");
  assert.deepEqual(desk.plan, byCommand(teamFile, ...flags.split(/\s+/)));

  const opened = await Desk.opening(planner, JSON.stringify(desk.plan));
  assert.deepEqual(opened.doc.rules, desk.doc.rules);
  assert.deepEqual(opened.doc.assignments, assignments);
  await opened.edit((doc) => ({ ...doc, seed: 3 }));
  assert.deepEqual([opened.plan.order, opened.plan.fielding], [desk.plan.order, desk.plan.fielding]);
});

test("typed numbers give the plan of a file that has them, and impossible ones name their player", async () => {
  let doc = planner.blank();
  for (const [name, , ...counts] of ROWS.map((row) => row.split(","))) {
    doc = withPlayer(doc, name);
    for (const [at, column] of HEADER.split(",").slice(2).entries())
      doc = withCount(doc, idOf(name), column, +counts[at]);
  }
  const desk = await Desk.of(planner, doc);
  assert.equal(desk.plan.expected_runs, byCommand(file("four.csv", [HEADER, ...ROWS].join("\n"))).expected_runs);
  await desk.edit((doc) => withCount(doc, idOf("Bo"), "HR", 19));
  assert.match(desk.standing.missing, /^Bo has more doubles, triples and home runs \(21\) than hits \(20\)/);
});

test("a new file keeps what the coach has said, however it writes the names", async () => {
  const desk = await Desk.of(planner, withRules(team(), { innings: 2 }));
  await desk.edit(mark("Ada Elm", { group: "X", slots: [2, 2], positions: ["C"] }));
  await desk.edit((doc) => withCount(withPlayer(mark("Di", { isAbsent: true })(doc), "Gil"), idOf("Ada Elm"), "H", 11));
  await desk.edit((doc) => withStats(doc, []));
  await desk.edit((doc) =>
    withStats(doc, [textFile("later.csv", TEAM.replace("Ada Elm,F,50,9", '"Elm, Ada",F,60,14'))]),
  );
  const { name, group, slots, positions, line } = player(desk.doc, "Ada Elm");
  assert.deepEqual([name, group, slots, positions, line.H], ["Elm, Ada", "X", [2, 2], ["C"], 14]);
  assert.deepEqual(desk.plan.as_listed.order, ["Elm, Ada", "Bo", "Cy", "Eve", "Flo", "Gil"]);
  assert.deepEqual([desk.plan.problem.innings, planner.leftOut(desk.doc)], [2, ["Not ticked, so not batting: Di."]]);
});

test("a team and a year outlast a new file that has them, and lapse with one that has not", async () => {
  const rows = ["Owls,2022", "Owls,2023", "Elks,2023"].flatMap((when) => ROWS.map((row) => `${row},${when}`));
  const league = (name) => textFile(name, [`${HEADER},Team,Year`, ...rows].join("\n"));
  const desk = await Desk.of(planner, withStats(planner.blank(), [league("a.csv")]));
  assert.deepEqual(desk.doc.choices, { teams: ["Elks", "Owls"], years: ["2022", "2023"] });
  await desk.edit((doc) => withRows(doc, { team: "Owls", year: "2022-2023" }));
  await desk.edit((doc) => withStats(doc, []));
  await desk.edit((doc) => withStats(doc, [league("b.csv")]));
  assert.deepEqual([desk.doc.rows, player(desk.doc, "Bo").line.AB], [{ team: "Owls", year: "2022-2023" }, 100]);
  await desk.edit((doc) => withStats(doc, [textFile("team.csv", TEAM)]));
  assert.equal(desk.plan.order.length, 6);
});

test("a club's pitchers start unticked, but a child who has not batted bats", async () => {
  const idle = (count) => Array.from({ length: count }, (_, at) => `\nP${at},M,0,0,0,0,0,0`).join("");
  const desk = await Desk.of(planner, withStats(planner.blank(), [textFile("a.csv", TEAM + idle(1))]));
  assert.equal(desk.plan.order.length, 7);
  assert.doesNotMatch(desk.plan.warnings.join(), /left out/);
  await desk.edit((doc) => withStats(doc, [textFile("a.csv", TEAM + idle(15))]));
  assert.equal(desk.plan.order.length, 6);
  assert.match(desk.plan.warnings.join(), /left out: P0, P1/);
});

test("roles reach a typed player, who keeps all that is said of them under a new name", async () => {
  const roles = textFile("roles.csv", "name,positions,prefers\nGil,C,C\nBo,P;LF,P\n");
  const desk = await Desk.of(planner, withRoles(team(), [roles]));
  const { flag, value } = desk.doc.source.read.warnings[0].parts.at(-1);
  await desk.edit((doc) => planner.apply(doc, flag, value));
  assert.deepEqual([player(desk.doc, "Gil").prefers, desk.doc.source.read.warnings], [["C"], []]);
  await desk.edit((doc) => moved(mark("Gil", { group: "M" })(withRoles(doc, [])), idOf("Gil"), 0));
  await desk.edit((doc) => renamed(doc, idOf("Gil"), "Gilbert"));
  assert.deepEqual([desk.plan.order[0], desk.plan.problem.batters[0].group], ["Gilbert", "M"]);
  assert.deepEqual(player(desk.doc, "Bo").positions, []);
});

test("the coach's order is the plan, beside the best, and moving a batter keeps the rotation", async () => {
  const desk = await Desk.of(planner, withRules(team(), FIELD));
  const best = desk.plan;
  await desk.edit((doc) => moved(doc, idOf("Flo"), 0));
  assert.deepEqual(desk.plan.order, ["Flo", "Ada Elm", "Bo", "Cy", "Di", "Eve"]);
  assert.deepEqual(desk.plan.fielding.innings, best.fielding.innings);
  assert.deepEqual([freshBest(desk.doc).runs, ownScore(desk.doc).runs], [best.expected_runs, desk.plan.expected_runs]);
  assert.equal(planner.badge(desk.plan), "Your own");
  desk.session.edit((doc) => ({ ...doc, usesOrder: false }));
  assert.deepEqual(desk.plan, best, "going back takes no search");
  desk.session.undo();

  await desk.edit(mark("Bo", { isAbsent: true }));
  assert.deepEqual([freshBest(desk.doc), desk.plan.order.length], [undefined, 5], "the best is not searched for");
  const { innings } = desk.plan.fielding;
  await desk.edit(withComparison);
  assert.deepEqual([freshBest(desk.doc).order.length, freshBest(desk.doc).innings], [5, innings]);
  await desk.edit((doc) => mark("Bo", { isAbsent: false, slots: [1, 1] })(moved(doc, idOf("Eve"), 0)));
  assert.deepEqual(names(ownOrder(desk.doc)), ["Eve", "Flo", "Bo", "Ada Elm", "Cy", "Di"]);
  assert.match(desk.plan.reason, /Bo in slot 1/);
  assert.equal(planner.badge(desk.plan), "Breaks a rule");
  await take(desk, "Go back to the best order");
  assert.equal(desk.plan.order[0], "Bo");
});

test("an absent player leaves a gap in the coach's rotation, which is named and can be filled", async () => {
  const desk = await Desk.of(planner, withRules(team(), { ...FIELD, innings: 1 }));
  const [{ P, C }] = rotationOf(desk.doc);
  await desk.edit((doc) => swapped(doc, { inning: 0, position: "P", id: P }, { inning: 0, position: "C", id: C }));
  assert.equal(idOf(desk.plan.fielding.innings[0].P), C);
  assert.deepEqual((await Desk.opening(planner, JSON.stringify(desk.plan))).doc.rotation, desk.doc.rotation);
  await desk.edit((doc) => marked(doc, [C], { isAbsent: true }));
  assert.match(desk.plan.reason, /P has no player of its own in inning 1/);
  const { id } = presentOf(desk.doc).find(({ id }) => !Object.values(rotationOf(desk.doc)[0]).includes(id));
  await desk.edit((doc) => swapped(doc, { inning: 0, position: "P" }, { inning: 0, id }));
  assert.equal(idOf(desk.plan.fielding.innings[0].P), id);
});

test("a late arrival who never fields is named, and gaps are filled or the field planned again", async () => {
  const desk = await Desk.of(planner, withRules(team(), { ...FIELD, bench: "any" }));
  await desk.edit((doc) => withPlayer({ ...doc, rotation: rotationOf(doc), usesRotation: true }, "Gil"));
  assert.match(offered(desk)[0].words, /Gil sits? the whole game/);
  await desk.edit((doc) => marked(doc, [doc.rotation[0].C], { isAbsent: true }));
  assert.equal(desk.plan.status, "impossible");
  await take(desk, "Fill the gaps from the bench");
  assert.equal(planner.badge(desk.plan), "Your own");
  await desk.edit((doc) => withRules(doc, { atMost: [{ area: "field", innings: 2 }] }));
  await desk.edit((doc) => withPlayer(doc, "Hal"));
  await take(desk, "Plan the field again");
  assert.deepEqual([desk.plan.status, offered(desk)], ["optimal", []]);
});

test("a saved plan of the coach's own opens with no search", async () => {
  const desk = await Desk.of(planner, withRules(team(), FIELD));
  await desk.edit((doc) => moved(doc, idOf("Flo"), 0));
  const opened = await Desk.opening(planner, JSON.stringify(desk.plan));
  assert.deepEqual([opened.doc.best, opened.plan.order], [null, desk.plan.order]);
});

test("a second file of stats is said to be added, and can take the first one's place", async () => {
  const files = [textFile("week1.csv", TEAM), textFile("names.txt", "Bo\nCy\nDi\nEve\nFlo\nAda Elm\n")];
  const desk = await Desk.of(planner, withStats(planner.blank(), files));
  assert.deepEqual(offered(desk), []);
  await desk.edit((doc) => withStats(doc, [...files, textFile("week2.csv", TEAM.replace("50,20", "70,25"))]));
  assert.match(offered(desk)[0].words, /^Added to week1.csv: week2.csv/);
  await take(desk, "Use it in its place");
  assert.deepEqual([player(desk.doc, "Bo").line.AB, offered(desk)], [70, []]);
});

test("rules that were set first follow a file's words for the groups, and offer to follow typed ones", async () => {
  const worded = textFile("team.csv", TEAM.replaceAll(",M,", ",Male,").replaceAll(",F,", ",W,"));
  const desk = await Desk.of(planner, withStats(withLeague(planner.blank(), "co-ed"), [worded]));
  assert.deepEqual([desk.doc.rules.inARow[0].group, leagueOf(desk.doc)], ["Male", "co-ed"]);
  await desk.edit((doc) => marked(doc, ["Bo", "Cy", "Flo"].map(idOf), { group: "Men" }));
  await take(desk, "Use Men in the rules");
  assert.deepEqual([desk.standing.missing, desk.doc.rules.walkToSecond], [undefined, "Men"]);
});

test("each remedy that is one setting gives a plan", async () => {
  const clashes = [
    mark("Eve", { group: "M" })(withRules(team(), { innings: 2, inARow: [{ group: "m", most: 1 }] })),
    withRules(team(), { field: true, innings: 2 }),
    withRules(team(), { ...FIELD, atLeast: [{ area: "outfield", innings: 1 }] }),
    withRules(team(), { ...FIELD, atMost: [{ area: "P,C", innings: 0 }] }),
    withRules(team(), { ...FIELD, onField: [{ group: "F", least: 3, area: "infield" }] }),
  ];
  for (const doc of clashes) {
    const desk = await Desk.of(planner, doc);
    const [stuck, remedies] = [desk.doc, desk.plan.remedies.filter(({ flag }) => flag)];
    assert.ok(remedies.length > 0, desk.plan.reason);
    for (const { flag, value = "true" } of remedies) {
      assert.doesNotMatch(planner.word(flag, value), /[=@]/);
      await desk.edit(() => planner.apply(stuck, flag, value));
      assert.equal(desk.plan.status, "optimal", `${flag} ${value}`);
    }
  }
});

test("a saved plan opens with its rates, and scores the same when it is solved again", async () => {
  const running = project("src/lineup/mlb.csv");
  const plans = [
    JSON.parse(readFileSync(project("tests/saved/lineup-1.json"))),
    byCommand(teamFile, "--add", "Gil", "--without", "Cy", "--running", running, "--innings", "2"),
    byCommand(teamFile, "--choose", "4"),
    byCommand(teamFile, "--wheel", "--as-listed"),
    byCommand(project("examples/lineup/opening-day.txt"), "--batters", "5"),
  ];
  for (const plan of plans) {
    const desk = await Desk.opening(planner, JSON.stringify(plan));
    assert.deepEqual(desk.plan.problem, plan.problem);
    await desk.edit((doc) => ({ ...doc, seed: 1 }));
    assert.deepEqual([desk.plan.status, desk.plan.order], [plan.status, plan.order]);
    assert.ok(Math.abs(desk.plan.as_listed.expected_runs - plan.as_listed.expected_runs) < 1e-9);
  }
});

test("the co-ed starting point takes the team's own words for its groups, or asks for some", async () => {
  const worded = textFile("team.csv", TEAM.replaceAll(",M,", ",Men,").replaceAll(",F,", ",Women,"));
  const desk = await Desk.of(planner, withStats(planner.blank(), [worded]));
  const doc = withLeague(desk.doc, "co-ed");
  assert.deepEqual([doc.rules.walkToSecond, doc.rules.onField[0].group, leagueOf(doc)], ["Men", "Women", "co-ed"]);
  await desk.edit(() => withLeague(["A", "B", "C", "D"].reduce(withPlayer, planner.blank()), "co-ed"));
  assert.match(desk.standing.missing, /group M, and nobody is in it/);
});

const anyone = (doc, dice) => dice.pick(squadOf(doc))?.id ?? "";
const EDITS = [
  (doc, dice) => marked(doc, [anyone(doc, dice)], { isAbsent: dice.next() < 0.4 }),
  (doc, dice) => marked(doc, [anyone(doc, dice)], { group: dice.pick(["M", "F"]), slots: dice.pick([null, [1, 3]]) }),
  (doc, dice) => withCount(doc, anyone(doc, dice), dice.pick(["AB", "BB"]), 50 + dice.below(20)),
  (doc, dice) => withPlayer(doc, dice.pick(["Gil", "constructor", "Bo"])),
  (doc, dice) => withoutPlayer(doc, anyone(doc, dice)),
  (doc, dice) => renamed(doc, anyone(doc, dice), dice.pick(["Hal", "Bo"])),
  (doc, dice) => withStats(doc, [textFile(`${dice.below(2)}.csv`, TEAM.replace("50,20", `5${dice.below(9)},20`))]),
  (doc, dice) => withRules(doc, { innings: 1 + dice.below(3), field: dice.next() < 0.8 }),
  (doc, dice) => withRules(doc, { inARow: dice.pick([[], [{ group: "M", most: 2 }]]) }),
  (doc, dice) => ({ ...doc, choose: dice.pick([null, null, 4]) }),
  (doc, dice) => ({ ...doc, usesOrder: dice.next() < 0.5, usesRotation: Boolean(doc.rotation) && dice.next() < 0.5 }),
  withComparison,
  (doc, dice) => dice.pick(planner.offers(doc).flatMap(({ edits }) => edits))?.change(doc) ?? doc,
  (doc, dice) => moved(doc, anyone(doc, dice), dice.below(4)),
  (doc) => {
    const [one, other] = ["C", "LF"].map((position) => ({ inning: 0, position, id: rotationOf(doc)?.[0][position] }));
    return swapped(doc, one, other);
  },
];

test("random edits, with undo and reloads, never put an absent player on the card", async () => {
  for (const seed of [1, 2, 3]) {
    await wander(await Desk.of(planner, withRules(team(), FIELD)), seed, 45, EDITS, ({ doc, standing }) => {
      assert.equal(standing.fault, undefined);
      const { order = [], fielding } = standing.answer?.plan ?? {};
      const present = names(presentOf(doc));
      for (const name of [...order, ...(fielding?.innings.flatMap(Object.values) ?? [])]) {
        assert.ok(present.includes(name), name);
      }
      if (order.length === 0) return;
      assert.equal(order.length, doc.choose ?? present.length);
      assert.deepEqual(order, doc.usesOrder ? names(ownOrder(doc)) : freshBest(doc).order);
    });
  }
});
