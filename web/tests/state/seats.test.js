/** The seats document, edited as its tab does it, against the real planner. All names are invented. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { textFile } from "../../js/core/calls.js";
import { corrected } from "../../js/core/source.js";
import * as listing from "../../js/seats/listing.js";
import * as moves from "../../js/seats/moves.js";
import { planner } from "../../js/seats/planner.js";
import * as rooms from "../../js/seats/rooms.js";
import * as roster from "../../js/seats/roster.js";
import * as seating from "../../js/seats/seating.js";
import * as shape from "../../js/seats/shape.js";
import { withTable } from "../../js/seats/table.js";
import { Desk, example, useServer, wander } from "../desk.js";
import { cli, file, project } from "../harness.js";

useServer();

const NAMES = ["Ada Elm", "Bo Fern", "Cy Oak", "Di Reed", "Eli Ash", "Fay Yew"];
const EXAM_DAY = [
  ...[project("examples/seats/halls.csv"), "--roster", project("examples/seats/exam-day.csv")],
  ...["--mix", "Paper", "--sittings", "Sitting", "--order", "id"],
];
const csv = (name, ...lines) => [textFile(name, `${lines.join("\n")}\n`)];
const classOf = (names) => csv("class.csv", "id,name", ...names.map((name) => `10${name.charCodeAt(0)},${name}`));
const lab = csv("lab.txt", "......", "......", "......", "......");
const smallClass = () =>
  Desk.of(planner, { ...listing.withRoster(rooms.addRoomFiles(planner.blank(), lab), classOf(NAMES)), seed: 1 });
const rowOf = (doc, name) => doc.rows.find((row) => roster.titleOf(row) === name);
const seatsOf = (plan) => Object.fromEntries(plan.assignments.map(({ name, room, seat }) => [name, `${room} ${seat}`]));
const chairsOf = (plan) => plan.assignments.map(({ name, x, y }) => [name, x, y]);
const needsOf = (desk, name) => desk.plan.problem.students.find((student) => student.name === name).needs;
const inLab = (change) => (doc) => rooms.changeRoom(doc, doc.rooms[0].name, change);
const mark = (labels, kind) =>
  inLab((room) =>
    shape.withMarks(
      room,
      labels.map((label) => ({ label })),
      kind,
    ),
  );

test("the first plan is the command line's", async () => {
  const desk = await Desk.of(planner, await planner.example(example));
  const path = (name) => project(`examples/seats/${name}`);
  const files = [path("north.txt"), path("annex.csv"), "--roster", path("roster.csv"), "--needs", path("needs.csv")];
  const flags = ["--versions", "2", "--seed", "1", "--print", "map,door,sign-in,notice,packing", "--json"];
  assert.deepEqual(desk.plan, JSON.parse(cli("seats", ...files, ...flags)));
});

test("a swap, a late add and a drop move nobody else, and are listed", async () => {
  const desk = await smallClass();
  const { "Ada Elm": ada, "Bo Fern": bo, "Cy Oak": cy, ...others } = seatsOf(desk.plan);
  await desk.edit((doc) => seating.move(doc, rowOf(doc, "Ada Elm"), bo.split(" ")));
  assert.deepEqual(
    desk.doc.moves[0].map(({ who, to }) => [who, to.join(" ")]),
    [
      ["Ada Elm", bo],
      ["Bo Fern", ada],
    ],
  );
  await desk.edit((doc) => roster.addStudent(doc, { name: "Zed Pine" }));
  await desk.edit((doc) => roster.setDropped(doc, rowOf(doc, "Cy Oak").key, true));
  const { "Zed Pine": zed, ...rest } = seatsOf(desk.plan);
  assert.deepEqual(rest, { "Ada Elm": bo, "Bo Fern": ada, ...others });
  const net = moves.netMoves(desk.doc.moves).map(({ who, from, to }) => [who, from?.join(" "), to?.join(" ")]);
  assert.deepEqual(net.slice(2), [
    ["Zed Pine", undefined, zed],
    ["Cy Oak", cy, undefined],
  ]);
  assert.match(planner.leftOut(desk.doc)[0], /Cy Oak/);
});

test("a new roster keeps late adds, needs, pairs and seats", async () => {
  const desk = await smallClass();
  await desk.edit((doc) => roster.addStudent(doc, { name: "Zed Pine" }));
  await desk.edit((doc) => roster.addStudent(doc, { name: "Yan Fir" }));
  await desk.edit((doc) => roster.setValue(doc, rowOf(doc, "Ada Elm").key, "needs", "front", true));
  await desk.edit((doc) =>
    listing.withNeeds(doc, csv("needs.csv", "name,needs", "Ada Elm,aisle", "Zed Pine,back", "Fay Yew,back")),
  );
  await desk.edit((doc) => roster.keepApart(doc, rowOf(doc, "Bo Fern"), rowOf(doc, "Cy Oak")));
  const { "Fay Yew": _, "Yan Fir": yan, ...before } = seatsOf(desk.plan);

  await desk.edit((doc) => listing.withRoster(doc, classOf(['"Fir, Yan"', ...NAMES.slice(0, -1)])));
  assert.deepEqual(seatsOf(desk.plan), { ...before, "Fir, Yan": yan });
  assert.deepEqual([needsOf(desk, "Ada Elm"), needsOf(desk, "Zed Pine")], [["aisle", "front"], ["back"]]);
  assert.equal(desk.plan.problem.students.filter(({ apart }) => apart).length, 2);
  assert.deepEqual(planner.leftOut(desk.doc), ["Not on the new roster, and so not seated: Fay Yew."]);

  await desk.edit((doc) => listing.withNeeds(doc, []));
  assert.deepEqual([needsOf(desk, "Ada Elm"), needsOf(desk, "Zed Pine")], [["front"], undefined]);
});

test("needs from a roster outlast one that has no column for them, but not a corrected column", async () => {
  const desk = await smallClass();
  await desk.edit((doc) => listing.withRoster(doc, csv("a.csv", "name,needs", "Ada Elm,front", "Bo Fern,")));
  await desk.edit((doc) => ({ ...doc, people: corrected(doc.people, "column", "needs=") }));
  assert.equal(needsOf(desk, "Ada Elm"), undefined);
  desk.session.undo();
  await desk.edit((doc) => listing.withRoster(doc, csv("b.csv", "name,email", "Bo Fern,", "Ada Elm,")));
  assert.deepEqual(needsOf(desk, "Ada Elm"), ["front"]);
});

test("a column that was chosen holds for the next export, and lapses for another kind", async () => {
  const desk = await smallClass();
  await desk.edit((doc) => listing.withRoster(doc, csv("a.csv", "name,called", "Adelaide,Ada")));
  await desk.edit((doc) => ({ ...doc, people: corrected(doc.people, "column", "name=called") }));
  await desk.edit((doc) => listing.withRoster(doc, csv("b.csv", "name,called", "Adelaide,Ada", "Robert,Bo")));
  assert.deepEqual(Object.keys(seatsOf(desk.plan)), ["Ada", "Bo"]);
  await desk.edit((doc) => listing.withRoster(doc, classOf(NAMES)));
  assert.deepEqual(Object.keys(seatsOf(desk.plan)), NAMES);
});

test("students keep their chairs through a gap, a turned room and a new name", async () => {
  const desk = await smallClass();
  const before = chairsOf(desk.plan);
  const fixed = desk.plan.assignments.find(({ x }) => x > 1);
  await desk.edit((doc) => roster.editStudent(doc, rowOf(doc, fixed.name).key, { room: "lab", seat: fixed.seat }));
  const toItsLeft = desk.doc.rooms[0].seats.find(({ at }) => at[0] === fixed.x - 1 && at[1] === fixed.y);
  await desk.edit(mark([toItsLeft.label], "gap"));
  assert.match(desk.doc.moves[0].find(({ who }) => who === fixed.name).why, /same chair/);
  await desk.edit(inLab((room) => ({ ...room, front: "bottom" })));
  await desk.edit((doc) => rooms.renameRoom(doc, "lab", "Room 12"));
  assert.deepEqual(chairsOf(desk.plan), before);
  assert.deepEqual(desk.doc.moves[0], []);
  const { room, seat } = desk.plan.assignments.find(({ name }) => name === fixed.name);
  const student = desk.plan.problem.students.find(({ name }) => name === fixed.name);
  assert.deepEqual([student.room, student.seat, room], ["Room 12", seat, "Room 12"]);
});

test("an aisle is inserted without costing a seat, and marks outlast another room and a new reading", async () => {
  const desk = await Desk.of(planner, rooms.addRoomFiles(planner.blank(), lab));
  await desk.edit(inLab((room) => shape.withAisle(room, 0, 2)));
  const drawn = JSON.parse(cli("seats", file("lab.txt", "..._...\n".repeat(4)), "--json"));
  assert.deepEqual(desk.plan.problem.rooms, drawn.problem.rooms);
  await desk.edit(mark(["A1", "B2"], "broken"));
  await desk.edit((doc) =>
    rooms.addRoomFiles(doc, [...csv("other.txt", ".."), ...csv("lab.txt", ...Array(4).fill("L..__..."))]),
  );
  const broken = desk.plan.problem.rooms[0].seats.filter(({ broken }) => broken).map(({ label }) => label);
  assert.deepEqual(
    [broken, desk.plan.rooms.map(({ name }) => name)],
    [
      ["A1", "B2"],
      ["lab", "other"],
    ],
  );
});

test("a wish for a room that has gone is reported, and does not stop the plan", async () => {
  const desk = await smallClass();
  await desk.edit(rooms.drawRoom);
  await desk.edit((doc) => roster.editStudent(doc, doc.rows[0].key, { room: "Room", seat: "" }));
  assert.match(seatsOf(desk.plan)["Ada Elm"], /^Room/);
  await desk.edit((doc) => rooms.removeRooms(doc, ({ name }) => name === "Room"));
  assert.match(seatsOf(desk.plan)["Ada Elm"], /^lab/);
  assert.match(planner.leftOut(desk.doc)[0], /Ada Elm \(Room\)/);
});

test("an exam day has a plan for each sitting, and a move stays in its own", async () => {
  const [halls, day] = await Promise.all(["halls.csv", "exam-day.csv"].map((name) => example(`seats/${name}`)));
  const doc = listing.withRoster(rooms.addRoomFiles(planner.blank(), [halls]), [day]);
  const desk = await Desk.of(planner, seating.withRules(doc, { mix: "Paper", sittings: "Sitting", order: "id" }));
  const expected = JSON.parse(cli("seats", ...EXAM_DAY, "--json"));
  const assignments = (plan) => plan.sittings.map((sitting) => sitting.plan.assignments);
  assert.deepEqual(assignments(desk.plan), assignments(expected));
  const [first] = assignments(expected);
  const twin = first.slice(1).find(({ subject }) => subject === first[0].subject);
  await desk.edit((doc) => seating.move(doc, doc.rows[0], [twin.room, twin.seat]));
  assert.equal(desk.doc.moves[0].length, 2);
  assert.deepEqual(assignments(desk.plan).slice(1), assignments(expected).slice(1));
});

test("a saved plan opens whole, and another room joins its own", async () => {
  const day = cli("seats", ...EXAM_DAY, "--json");
  for (const text of [readFileSync(project("tests/saved/seats-1.json")), day].map(String)) {
    const desk = await Desk.opening(planner, text);
    const plans = (whole) => [...moves.plansOf(whole).values()];
    const saved = plans(JSON.parse(text));
    await desk.edit((doc) => rooms.addRoomFiles(doc, csv("extra.txt", "....")));
    for (const [at, plan] of plans(desk.plan).entries()) {
      assert.deepEqual(plan.assignments, saved[at].assignments);
      assert.equal(plan.rooms.length, saved[at].rooms.length + 1);
      const wishes = ({ problem }) =>
        problem.students.map(({ needs, apart, room, seat }) => [needs, apart, room, seat]);
      assert.deepEqual(wishes(plan), wishes(saved[at]));
      assert.equal(plan.rooms[0].capacity, saved[at].rooms[0].capacity);
    }
  }
});

test("a plan that was saved as a table waits for its rooms, and then keeps its seats", async () => {
  const table = csv("plan.csv", "id,name,room,seat,version", "1,Ada Elm,lab,c3,2", "2,Bo Fern,hall,A1,1");
  const doc = planner.blank();
  const desk = await Desk.of(planner, withTable(doc, table));
  await desk.edit((doc) => rooms.addRoomFiles(doc, lab));
  assert.match(desk.standing.missing, /hall/);
  await desk.edit((doc) => rooms.addRoomFiles(doc, csv("hall.txt", "...")));
  assert.deepEqual(
    desk.plan.assignments.map(({ seat, version }) => [seat, version]),
    [
      ["C3", 2],
      ["A1", 1],
    ],
  );
});

test("the wrong roster, or none, and then the right one again, lose nothing", async () => {
  const desk = await smallClass();
  await desk.edit((doc) => roster.setValue(doc, rowOf(doc, "Ada Elm").key, "needs", "front", true));
  await desk.edit((doc) => roster.setDropped(doc, rowOf(doc, "Cy Oak").key, true));
  const before = seatsOf(desk.plan);
  const wrong = (doc) => listing.withRoster(doc, csv("other.csv", "id,name", "7001,Gus Ash", "7002,Hal Fir"));
  for (const slip of [wrong, listing.withoutRoster]) {
    await desk.edit(slip);
    if (slip === wrong) assert.match(planner.leftOut(desk.doc)[0], /Not on the new roster.*Ada Elm.*Fay Yew/);
    await desk.edit((doc) => listing.withRoster(doc, classOf(NAMES)));
    assert.deepEqual([seatsOf(desk.plan), needsOf(desk, "Ada Elm")], [before, ["front"]]);
  }
});

test("chairs that are taken away and put back are the same chairs, and new versions are listed", async () => {
  const desk = await smallClass();
  const before = seatsOf(desk.plan);
  await desk.edit(inLab((room) => shape.resized(room, 6, 1)));
  assert.equal(desk.plan.status, "impossible");
  await desk.edit(inLab((room) => shape.resized(room, 6, 4)));
  assert.deepEqual([seatsOf(desk.plan), desk.doc.moves[0]], [before, []]);
  await desk.edit((doc) => seating.withRules(doc, { versions: 2 }));
  const dealt = desk.plan.assignments.map(({ version }) => [null, version]);
  assert.deepEqual([seatsOf(desk.plan), desk.doc.moves[0].map(({ versions }) => versions)], [before, dealt]);
});

test("a table keeps its subjects, and its seats come back once its rule is set", async () => {
  const mixed = csv("mixed.csv", "name,room,seat,subject", "Ada Elm,lab,A1,Art", "Bo Fern,lab,A2,Latin");
  const desk = await Desk.of(planner, withTable(rooms.addRoomFiles(planner.blank(), lab), mixed));
  const seats = { "Ada Elm": "lab A1", "Bo Fern": "lab A2" };
  assert.deepEqual(seatsOf(desk.plan), seats);
  const close = csv("close.csv", "name,room,seat", "Ada Elm,lab,A1", "Bo Fern,lab,A2");
  await desk.edit(() => withTable(rooms.addRoomFiles(planner.blank(), lab), close));
  assert.match(planner.leftOut(desk.doc)[0], /cannot keep their seats in close\.csv/);
  await desk.edit((doc) => rooms.inEveryRoom(doc, { rule: "none" }));
  assert.deepEqual([seatsOf(desk.plan), planner.leftOut(desk.doc)], [seats, []]);
});

const anyRoom = (change) => (doc, dice) =>
  doc.rooms.length > 0 ? rooms.changeRoom(doc, dice.pick(doc.rooms).name, (room) => change(room, dice)) : doc;
const anyRow = (change) => (doc, dice) => (doc.rows.length > 0 ? change(doc, dice.pick(doc.rows), dice) : doc);
const moveAnyone = anyRow((doc, row, dice) => {
  const room = dice.pick(doc.rooms);
  return room && !row.isDropped ? seating.move(doc, row, [room.name, dice.pick(room.seats).label]) : doc;
});
const EDITS = [
  moveAnyone,
  moveAnyone,
  (doc) => ({ ...doc, asked: {} }),
  anyRoom((room, dice) =>
    shape.withMarks(room, [dice.pick(room.seats)], dice.pick(["broken", "gap", "seat", "tag:left"])),
  ),
  anyRoom((room, dice) => shape.withAisle(room, dice.below(2), dice.below(3))),
  anyRoom((room, dice) => shape.resized(room, 5 + dice.below(3), 4 + dice.below(2))),
  anyRoom((room, dice) => ({ ...room, front: dice.pick(["top", "bottom"]) })),
  (doc, dice) => (doc.rooms[0] ? rooms.renameRoom(doc, doc.rooms[0].name, dice.pick(["Room", "A:1", "b=2"])) : doc),
  rooms.drawRoom,
  (doc) => rooms.removeRooms(doc, (room) => room === doc.rooms[1]),
  (doc) => rooms.addRoomFiles(doc, lab),
  (doc, dice) => rooms.inEveryRoom(doc, { rule: dice.pick(["sides", "diagonals", "none"]) }),
  (doc, dice) => roster.addStudent(doc, { name: dice.pick(["Zed Pine", "Yan Fir", "Ada Elm"]) }),
  (doc, dice) => listing.withRoster(doc, classOf(NAMES.filter((_, at) => at === 0 || dice.next() < 0.8))),
  anyRow((doc, row) => roster.setDropped(doc, row.key, !row.isDropped)),
  anyRow((doc, row, dice) => roster.setValue(doc, row.key, "needs", dice.pick(["front", "aisle"]), dice.next() < 0.6)),
  anyRow((doc, row) => (row === doc.rows[0] ? doc : roster.keepApart(doc, row, doc.rows[0]))),
  (doc, dice) => seating.withRules(doc, { versions: dice.pick([null, 2, 3]) }),
];

test("random edits, undone, redone, reloaded and saved, list exactly who moved", async () => {
  let moved = 0;
  /** The map shows the plan, and whoever is not listed has the label that they had. */
  const check = ({ doc, standing: { answer, fault } }, was) => {
    assert.equal(fault, undefined);
    if (!answer?.plan.assignments.length) return;
    const rows = roster.present(doc);
    const shown = rows.map((row) => [roster.titleOf(row), ...seating.spotOf(doc, row.key)]);
    assert.deepEqual(
      shown,
      answer.plan.assignments.map(({ name, room, seat }) => [name, room, seat]),
    );
    const listed = doc.moves === was.moves ? [] : (doc.moves[0] ?? []).map(({ key }) => key);
    moved += listed.length;
    for (const { key } of rows.filter(({ key }) => !listed.includes(key) && was.places[key] && !was.places[key].was)) {
      assert.equal(doc.places[key].seat, was.places[key].seat);
    }
  };
  for (const seed of [1, 2, 3, 4]) await wander(await smallClass(), seed, 70, EDITS, check);
  assert.ok(moved > 20);
});
