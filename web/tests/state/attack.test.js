import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { actionsOf, changeAction } from "../../js/attack/actions.js";
import * as board from "../../js/attack/board/drawing.js";
import { sidesOfNames } from "../../js/attack/board/names.js";
import { clipOf, traced } from "../../js/attack/board/trace.js";
import { clock, seconds } from "../../js/attack/clock.js";
import {
  backToList,
  lookAlone,
  oneAttack,
  withDrawing,
  withNewDrawing,
  withOptions,
} from "../../js/attack/document.js";
import { addFiles, removeFile, useTogether } from "../../js/attack/files.js";
import { planner } from "../../js/attack/planner.js";
import { textFile } from "../../js/core/calls.js";
import { corrected } from "../../js/core/source.js";
import { Desk, example, useServer, wander } from "../desk.js";
import { cli, file, project } from "../harness.js";
import { ACTIONS, match, matchAndSquads, only, THREE_ON_TWO, threeOnTwo, twoPlays } from "../plays.js";

useServer();

const adding = (files) => (doc) =>
  addFiles(
    doc,
    Object.entries(files).map(([name, text]) => textFile(name, text)),
  );
const deskOf = (files) => Desk.of(planner, adding(files)(planner.blank()));
const setting = (change) => (doc) => withOptions(doc, change);
const names = (desk, part = "files") => desk.doc.source.files[part].map(({ name }) => name);
const savedBy = (...words) => cli("attack", ...words, "--json").toString();
const steps = ({ route }) => route.map(({ action, from, to, time }) => `${time} ${action} ${from} ${to}`);

function assertSameRoutes(plan, other) {
  assert.deepEqual([steps(plan), plan.window], [steps(other), other.window]);
  assert.ok(Math.abs(plan.goal_probability - other.goal_probability) < 1e-6);
  assert.deepEqual(plan.played && steps(plan.played), other.played && steps(other.played));
}

test("times are seconds or a clock", () => {
  const typed = ["400", "6:40", "6:40,5", "1:02:03", "-0:02", ".5", "7.5 s", "6:4", "6:70", "soon", ""];
  const none = undefined;
  assert.deepEqual(typed.map(seconds), [400, 400, 400.5, 3723, -2, 0.5, 7.5, none, none, none, none]);
  for (const time of [0, 7.5, 60, 365.04, 3723, -2]) assert.equal(seconds(clock(time)), time);
});

test("a drawn file gives the same routes from the board", async () => {
  const plays = {
    "as it is": threeOnTwo,
    leftward: threeOnTwo.replace(/,(-?\d+),(-?\d+)$/gm, (_, x, y) => `,${-x},${-y}`),
    "waypoints between ticks": threeOnTwo.replaceAll("\n3,", "\n3.25,"),
    "the ball's path": `${threeOnTwo}1.5,,ball,2,2.5\n3,,ball,13,21\n6,,ball,35,14\n`,
    "a late ball": threeOnTwo.replace("0,,ball,-8,2", "3,,ball,13,21"),
    "a player who waits": threeOnTwo.replace("7.5,defence,Ash,44,5\n", "").replace("0,attack,Sol,-14,-14\n", ""),
  };
  for (const [name, text] of Object.entries(plays)) {
    const desk = await deskOf({ "play.csv": text });
    const ofFile = desk.plan;
    const drawing = traced(clipOf(ofFile), true);
    assert.equal(drawing.runners.find((runner) => runner.name === "Lee").points.length, 4, name);
    await desk.edit((doc) => withDrawing(doc, drawing));
    assert.equal(desk.plan.inputs[0].file, "drawn play.csv");
    assertSameRoutes(desk.plan, ofFile);
  }
});

test("a player is removed alone, the ball finds another holder, and a keeper is one by any name", async () => {
  const desk = await Desk.of(planner, withDrawing(planner.blank(), board.newDrawing()));
  const draw = (change) => desk.edit((doc) => withDrawing(doc, change(doc.drawing)));
  await draw((drawing) => board.addRunner(board.addRunner(drawing, "attacker"), "keeper"));
  await draw((drawing) => board.rename(board.removeRunner(drawing, 1), 4, 'Noor, "the wall"'));
  const { attackers, defenders, holder, keepers } = clipOf(desk.plan);
  assert.deepEqual([attackers.length, attackers[holder].name], [1, "A2"]);
  assert.deepEqual([defenders.length, defenders[keepers[0]].name], [2, 'Noor, "the wall"']);
  await draw((drawing) => board.removeRunner(drawing, 3));
  assert.match(desk.standing.missing, /Add an attacker/);
});

test("a match opens as a list, and the way back from one attack needs no scan", async () => {
  const desk = await deskOf({ "match.csv": match() });
  const list = desk.plan;
  assert.deepEqual([list.kind, desk.doc.known.teams], ["scan", ["blue", "red"]]);
  await desk.edit((doc) => lookAlone(doc, list.attacks[1]));
  assertSameRoutes(desk.plan, list.attacks[1].plan);
  await desk.reload();
  desk.session.edit(backToList);
  assert.deepEqual(desk.standing.answer.plan, list);

  await desk.edit(setting({ scan: false }));
  assert.match(desk.standing.fault.message, /period 2/);
});

test("the list's times work in From and To, on any clock of the file, across half time and when saved", async () => {
  const runsOn = `${match({ periods: [1] })}\n${match({ begins: 4000.04, periods: [2] }).replace(/.*\n/, "")}`;
  for (const text of [match(), runsOn]) {
    const live = await deskOf({ "match.csv": text });
    const inOrder = ({ attacks }) => attacks.toSorted((one, other) => one.clock_seconds - other.clock_seconds);
    const clocks = (plan) => inOrder(plan).map((attack) => attack.clock);
    const all = inOrder(live.plan);
    const at = all.findIndex(({ period }) => period === 2);
    const [before, after] = all.slice(at - 1);
    for (const desk of [await Desk.opening(planner, JSON.stringify(live.plan)), live]) {
      await desk.edit(setting({ from: seconds(before.clock), to: seconds(after.clock) }));
      assert.deepEqual(clocks(desk.plan), [before.clock, after.clock]);
      await desk.edit(setting({ from: 3600, to: 3660 }));
      assert.equal(desk.standing.answer.headline, "No attack from 60:00 to 61:00 starts with a turnover.");
    }
    const [from, to] = [after.clock_seconds, after.clock_seconds + after.to - after.from];
    await live.edit((doc) => oneAttack(withOptions(doc, { from, to, attack: after.team })));
    assertSameRoutes(live.plan, after.plan);
  }
});

test("names keep clear of each other, and one with no room gives way", () => {
  const marker = (id, x, y) => ({ id, name: "10326", x, y, isLarge: false });
  assert.deepEqual([...sidesOfNames([marker(1, 0, 0), marker(2, 16, 0)]).values()], ["above", "below"]);
  const heap = sidesOfNames([1, 2, 3, 4, 5].map((id) => marker(id, 0, 0)));
  assert.deepEqual([...heap.keys()], [1, 2, 3, 4]);
});

test("files that go together are used together, in any order", async () => {
  const whole = (await deskOf({ "match.csv": match() })).plan.attacks;
  const [tracking, squads] = matchAndSquads();
  const side = (other) => only(match(), (row) => !row.includes(other));
  for (const files of [
    { "frames.csv": tracking, "squads.csv": squads },
    { "frames.csv": tracking, "kader.csv": squads.replace("player,team", "Spieler,Mannschaft") },
    { "reds.csv": side("blue"), "blues.csv": side("red") },
    { "cup half 1.csv": match({ periods: [1] }), "cup half 2.csv": match({ periods: [2] }) },
  ]) {
    const [first, second] = Object.entries(files).map(([name, text]) => ({ [name]: text }));
    for (const turns of [[files], [first, second], [second, first]]) {
      const desk = await Desk.of(planner);
      for (const turn of turns) await desk.edit(adding(turn));
      const missed = (attacks) => attacks.map((attack) => attack.missed);
      assert.deepEqual(missed(desk.plan.attacks), missed(whole), turns.map(Object.keys).join(" then "));
    }
  }
});

test("a new file keeps the settings that still make sense, and the drawing", async () => {
  const desk = await deskOf({ "match.csv": match() });
  await desk.edit((doc) => ({ ...doc, drawing: board.newDrawing() }));
  await desk.edit(setting({ "max-passes": 1, attack: "red", coords: "centre", period: 2, from: 410 }));
  await desk.edit(adding({ "next.csv": match({ begins: 0 }) }));
  const kept = ({ options }) => [options["max-passes"], options.attack, options.coords, options.period, options.from];
  assert.deepEqual([names(desk), kept(desk.doc)], [["next.csv"], [1, "red", "centre", null, null]]);
  assert.deepEqual(useTogether(desk.doc).source.files.files.length, 2);

  await desk.edit(adding({ "play.csv": threeOnTwo }));
  assert.deepEqual([desk.plan.kind, kept(desk.doc)], ["attack", [1, null, null, null, null]]);
  await desk.edit((doc) => removeFile(doc, doc.source.files.files[0]));
  assert.deepEqual([names(desk), desk.doc.drawing], [["next.csv"], board.newDrawing()]);
});

test("a corrected column lasts for as long as it fits", async () => {
  const odd = threeOnTwo.replace("player", "wer");
  const desk = await deskOf({ "a.csv": odd });
  assert.ok(desk.standing.fault.reading);
  await desk.edit((doc) => ({ ...doc, source: corrected(doc.source, "column", "player=wer") }));
  const { goal_probability } = desk.plan;
  for (const files of [{ "b.csv": odd }, { "c.csv": threeOnTwo }]) {
    assert.equal((await desk.edit(adding(files))).plan.goal_probability, goal_probability);
  }
});

test("the plays and the teams that a fault names become lists", async () => {
  assert.deepEqual((await deskOf({ "plays.csv": twoPlays() })).doc.known.plays, ["early", "late"]);
  const desk = await deskOf({ "clip.csv": match({ seconds: 16, periods: [1] }) });
  assert.deepEqual([desk.standing.fault.flag, desk.doc.known.teams], ["attack", ["blue", "red"]]);
});

test("a saved attack opens as it was, and is planned again to the same routes", async () => {
  const params = file("params.csv", "name,value\ndefender_speed,3\n");
  const clip = [file("clip.csv", match()), "--period", "1", "--from", "408", "--to", "415.5"];
  for (const [use, ...words] of [
    ["drawing", THREE_ON_TWO, "--max-passes", "1", "--defenders", "recorded"],
    ["drawing", THREE_ON_TWO, "--params", params, "--top", "5"],
    ["files", ...clip],
    ["actions", ACTIONS],
  ]) {
    const saved = JSON.parse(savedBy(...words));
    const desk = await Desk.opening(planner, JSON.stringify(saved));
    assert.deepEqual([desk.doc.use, desk.plan.inputs], [use, saved.inputs]);
    await desk.edit((doc) => ({ ...doc, timeLimit: 100 }));
    assert.notDeepEqual(desk.plan.inputs, saved.inputs);
    assertSameRoutes(desk.plan, saved);
    assert.equal(desk.plan.alternatives.length, saved.alternatives.length);
  }
});

test("the options at one moment open as that moment", async () => {
  const saved = savedBy(THREE_ON_TWO, "--options-at", "3");
  const desk = await Desk.opening(planner, saved);
  await desk.edit((doc) => ({ ...doc, timeLimit: 100 }));
  const rated = ({ options }) => options.map(({ to, success }) => [to, success.toFixed(5)]);
  assert.deepEqual(rated(desk.plan), rated(JSON.parse(saved)));
});

test("the plans of the first release can be edited", async () => {
  const opened = (kind) => Desk.opening(planner, readFileSync(project(`tests/saved/attack-${kind}-1.json`), "utf8"));
  const drawn = await opened("positions");
  await drawn.edit((doc) => withDrawing(doc, board.rename(doc.drawing, 1, "Kai")));
  assert.equal(drawn.plan.route[0].from, "Kai");
  const table = await opened("table");
  await table.edit((doc) => ({ ...doc, actions: changeAction(doc.actions, 15, { value: 0.76 }) }));
  assert.equal(table.plan.goal_probability.toFixed(6), "0.344736");
});

test("a saved scan is narrowed, opens its attacks, and is whole again afterwards", async () => {
  const desk = await Desk.opening(planner, savedBy(file("match.csv", match()), "--scan"));
  const { attacks } = desk.plan;
  await desk.edit(setting({ attack: "red", period: 2 }));
  assert.deepEqual(
    desk.plan.attacks,
    attacks.filter(({ team, period }) => team === "red" && period === 2),
  );
  await desk.edit((doc) => lookAlone(doc, attacks[0]));
  assertSameRoutes(desk.plan, attacks[0].plan);
  await desk.edit(setting({ "max-passes": 0 }));

  // A document that is saved here has the one attack as its plan, and no history.
  const copy = await Desk.opening(planner, desk.saved);
  await copy.edit((doc) => withOptions(backToList(doc), { attack: null, period: null }));
  assert.deepEqual(copy.plan.attacks, attacks);
});

test("every setting that a message can name has words, and a value can be applied", () => {
  const values = { toward: "left", coords: "centre", play: "1", "max-passes": "2", "options-at": "400", scan: "true" };
  const others = "files squads params top seed attack y fps period from to pitch defenders".split(" ");
  for (const flag of [...Object.keys(values), ...others]) assert.match(planner.word(flag), /^“[A-Z]/, flag);
  for (const [flag, value] of Object.entries(values)) {
    assert.equal(String(planner.apply(planner.blank(), flag, value).options[flag]), value);
  }
  assert.equal(planner.word("options-at", "400"), "the options at 6:40");
});

test("random edits undo, reload and save to what was on show", async () => {
  const short = match({ seconds: 24 });
  for (const seed of [1, 2, 3]) {
    const desk = await Desk.of(planner, await planner.example(example));
    const plan = () => desk.standing.answer?.plan;
    const drawn = (change) => (doc, dice) => {
      const drawing = doc.drawing ?? board.newDrawing();
      const runner = dice.pick(drawing.runners);
      return runner ? withDrawing(doc, change(drawing, runner, dice.below(runner.points.length), dice)) : doc;
    };
    const edits = [
      drawn((now, { id }, at, dice) => board.move(now, id, at, { x: dice.below(140) - 70, y: dice.below(80) - 40 })),
      drawn((now, _, __, dice) => board.addRunner(now, dice.pick(["attacker", "defender", "keeper"]))),
      drawn((now, { id }) => board.removeRunner(now, id)),
      drawn((now, { id }, _, dice) => board.setRole(now, id, dice.pick(["attacker", "defender", "keeper"]))),
      drawn((now, { id }, at) => board.removeWaypoint(now, id, at)),
      drawn((now, runner, at) => {
        const point = board.waypointAfter(now, runner, at);
        return point ? board.addWaypoint(now, runner.id, point) : now;
      }),
      drawn((now, runner, at, dice) => {
        const time = dice.below(100) / 10;
        return board.isFreeTime(now, runner, at, time) ? board.retime(now, runner.id, at, time) : now;
      }),
      (doc, dice) => withOptions(doc, { "max-passes": dice.below(3), defenders: dice.pick([null, "recorded"]) }),
      (doc, dice) => adding(dice.pick([{ "m.csv": short }, { "p.csv": threeOnTwo }]))(doc),
      adding({ "t.csv": readFileSync(ACTIONS, "utf8") }),
      (doc, dice) => (plan()?.attacks?.length ? lookAlone(doc, dice.pick(plan().attacks)) : backToList(doc)),
      (doc) => (clipOf(plan()) ? withNewDrawing(doc, traced(clipOf(plan()), false)) : doc),
      (doc) => (plan()?.problem?.actions ? { ...doc, use: "actions", actions: actionsOf(plan()) } : doc),
    ];
    await wander(desk, seed, 50, edits, ({ doc, standing }) => {
      assert.equal(standing.fault?.message, undefined);
      if (doc.use === "drawing" && standing.answer) assert.match(String(standing.answer.plan.detected), /waypoints/);
    });
  }
});
