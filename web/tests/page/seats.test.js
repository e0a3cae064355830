/** A teacher's and an exam office's jobs in the seats tab. All names are invented. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, useBrowser } from "../browser.js";
import { cli, file, project, scratch } from "../harness.js";

const open = useBrowser();
const example = (name) => project(`examples/seats/${name}`);
const seatsOf = ({ assignments }) => Object.fromEntries(assignments.map(({ name, seat }) => [name, seat]));
const onMap = (user, name) => user.panel.locator(".floor").getByRole("button", { name });
const whoMoved = (user) => user.panel.getByRole("group", { name: "Who moved" }).locator("table").first().innerText();

/** 22 pupils in a room that holds 24. */
async function classroom(options) {
  const user = await open("seats", options);
  await user.choose("Choose the roster", example("class.csv"));
  await user.choose("Choose the rooms", file("lab.txt", "........\n".repeat(6)));
  return user;
}

async function addStudent(user, name) {
  await user.field("New student's name").fill(name);
  await user.press("Add student");
}

test("rooms and a roster give the command line's downloads", async () => {
  const user = await open("seats");
  await user.press("My work");
  await user.unfold("More rules");
  await user.type("Number of the shuffle", 7);
  await user.type("Versions of the paper", 2);
  await user.choose("Choose the rooms", example("north.txt"), example("annex.csv"));
  await user.choose("Choose the roster", example("roster.csv"));
  const formats = { json: "JSON", csv: "CSV", xlsx: "Excel", svg: "Picture", html: "Web page" };
  const flags = ["--versions", "2", "--seed", "7", "--print", "map,door,sign-in,notice,packing"];
  const outputs = Object.keys(formats).flatMap((format) => ["-o", `cli.${format}`]);
  cli("seats", example("north.txt"), example("annex.csv"), "--roster", example("roster.csv"), ...flags, ...outputs);
  for (const [format, words] of Object.entries(formats)) {
    assert.ok((await user.saved(`Download ${words}`)).equals(readFileSync(join(scratch, `cli.${format}`))), format);
  }
});

test("neighbours who share a version are counted beside the result", async () => {
  const user = await open("seats");
  await user.choose("Choose the roster", example("class.csv"));
  await user.choose("Choose the rooms", file("full.txt", "......\n".repeat(4)));
  await user.pick("Nobody sits", "(no rule: every seat may be used)");
  await user.type("Versions of the paper", 2);
  const pairs = (await user.plan()).same_version_pairs;
  assert.ok(pairs > 1);
  assert.ok((await user.notes()).join().includes(`${pairs} pairs of touching seats share a version`));
});

test("a room that is drawn has nothing of the example", async () => {
  const user = await open("seats");
  assert.match(await user.headline(), /60 students in 2 rooms/);
  await user.press("Draw a room");
  await user.type("Name", "Class 4b");
  await user.type("Rows", 6);
  await user.type("Columns", 8);
  await user.press("Aisle");
  await onMap(user, /^A4,/).click();
  await user.choose("Choose the roster", example("class.csv"));
  const { assignments, problem } = await user.plan();
  assert.equal(assignments.length, 22);
  assert.ok(assignments.every(({ room, version }) => room === "Class 4b" && version === null));
  assert.deepEqual(
    problem.rooms[0].seats.slice(3, 5).map(({ at }) => at[0]),
    [3, 5],
  );
  await user.press("Example");
  assert.match(await user.headline(), /60 students in 2 rooms/);
});

test("a click marks nothing until the room is edited, and then only one student moves", async () => {
  const names = Array.from({ length: 500 }, (_, at) => `${1000 + at},"Pupil${at}, Ada"\n`);
  const user = await open("seats");
  await user.choose("Choose the rooms", file("hall.txt", `${".".repeat(40)}\n`.repeat(26)));
  await user.choose("Choose the roster", file("many.csv", `id,name\n${names.join("")}`));
  const before = seatsOf(await user.plan());
  await onMap(user, /Pupil7,/).click();
  await user.settled();
  assert.deepEqual(seatsOf(await user.plan()), before);

  await user.press("Edit the room");
  await onMap(user, /Pupil7,/).click();
  await user.settled();
  const after = seatsOf(await user.plan());
  assert.deepEqual(
    Object.keys(before).filter((name) => before[name] !== after[name]),
    ["Pupil7, Ada"],
  );
  assert.match(await whoMoved(user), /Pupil7, Ada.*out of use/);

  const width = async () => (await onMap(user, /^A1,/).boundingBox()).width;
  const usual = await width();
  await user.press("Fit");
  assert.ok(await user.panel.locator(".hall").evaluate((hall) => hall.scrollWidth <= hall.clientWidth));
  const fitted = await width();
  await user.press("Zoom in");
  assert.ok(fitted < usual && fitted < (await width()));

  await user.press("Done");
  await user.press("Shuffle again");
  const shuffled = seatsOf(await user.plan());
  assert.ok(Object.keys(after).filter((name) => after[name] !== shuffled[name]).length > 400);
});

test("students swap by dragging, by choosing and by keyboard", async () => {
  const user = await classroom();
  const before = seatsOf(await user.plan());
  const swapped = { ...before, "Rosa Alder": before["Bo Elm"], "Bo Elm": before["Rosa Alder"] };
  await user.drag(onMap(user, "Rosa Alder"), onMap(user, "Bo Elm"));
  assert.deepEqual(seatsOf(await user.plan()), swapped);
  assert.match(await whoMoved(user), new RegExp(`Rosa Alder\\s+${before["Rosa Alder"]} → ${before["Bo Elm"]}`));

  await onMap(user, "Rosa Alder").click();
  await onMap(user, "Bo Elm").click();
  await user.settled();
  assert.deepEqual(seatsOf(await user.plan()), before);

  await onMap(user, "Rosa Alder").press("Enter");
  await user.page.keyboard.press(before["Rosa Alder"].startsWith("F") ? "ArrowUp" : "ArrowDown");
  const target = await user.page.evaluate(() => new Promise(setTimeout).then(() => document.activeElement.ariaLabel));
  assert.doesNotMatch(target, /Rosa Alder/);
  await onMap(user, "Bo Elm").press("Space");
  await user.settled();
  assert.deepEqual(seatsOf(await user.plan()), swapped);
  await user.page.keyboard.press("Control+z");
  assert.deepEqual(seatsOf(await user.plan()), before);
});

test("a move that has no plan says why, and can be taken back", async () => {
  const user = await classroom();
  const before = seatsOf(await user.plan());
  await user.drag(onMap(user, "Léa Larch"), onMap(user, /^D1,/));
  assert.match(await user.headline(), /Impossible.*Léa Larch.*front/s);
  assert.ok(await user.button("Print").isDisabled());
  await user.press("Take it back");
  assert.deepEqual(seatsOf(await user.plan()), before);
});

test("the roster is edited in place, and a new one keeps the late add and the needs", async () => {
  const user = await classroom();
  await addStudent(user, "<b>Zed</b> Pine");
  await user.press("Edit Bo Elm");
  await user.field("Back row").check();
  await user.field("Keep apart from").fill("alder rosa");
  await user.press("+ Rosa Alder");
  await user.press("Drop Kai Elm");
  assert.ok((await user.notes()).some((note) => /Dropped.*Kai Elm/.test(note)));
  const { "Cleo Fern": _, ...before } = seatsOf(await user.plan());

  const names = readFileSync(example("class.csv"), "utf8")
    .match(/^[^,]+/gm)
    .slice(2, -1);
  await user.choose("Choose the roster", file("week 2.csv", `Name\n${names.join("\n")}\n`));
  const plan = await user.plan();
  assert.deepEqual(seatsOf(plan), before);
  const { needs, apart } = plan.problem.students.find(({ name }) => name === "Bo Elm");
  assert.deepEqual([needs, apart], [["back"], ["bo elm and rosa alder"]]);
  assert.match(await whoMoved(user), /Cleo Fern\s+dropped/);
  assert.match(await user.printed(), /<b>Zed<\/b> Pine/);
});

test("marks outlast a second room, and a saved plan keeps its rooms", async () => {
  const user = await classroom();
  await user.press("Edit the room");
  await user.press("Left-handed");
  await user.drag(onMap(user, /^C1,/), onMap(user, /^C3,/));
  const before = await user.plan();
  const marked = ({ problem }) => problem.rooms[0].seats.filter(({ tags }) => tags).map(({ label }) => label);
  assert.deepEqual(marked(before), ["C1", "C2", "C3"]);

  const next = await open("seats");
  await next.choose("Open…", file("plan.json", JSON.stringify(before)));
  await next.choose("Choose the rooms", example("annex.csv"));
  const after = await next.plan();
  assert.deepEqual([after.rooms.map(({ name }) => name), marked(after)], [["lab", "annex"], marked(before)]);
  assert.deepEqual(after.assignments, before.assignments);
  assert.match(await next.panel.locator(".banner").innerText(), /the rooms.*Shuffle again/);
});

test("Find takes a name in either order, in any room", async () => {
  const user = await open("seats");
  const { name, room, seat } = (await user.plan()).assignments.find(({ room }) => room === "annex");
  await user.field("Find").fill(name.split(", ").reverse().join(" "));
  assert.match(
    await user.panel.getByRole("status", { name: "Found" }).innerText(),
    new RegExp(`${name} · ${room} ${seat}`),
  );
  assert.match(await user.panel.locator(".floor .found").first().getAttribute("aria-label"), new RegExp(name));
});

test("a remedy is a button, and a number out of range is put back", async () => {
  const user = await open("seats");
  await user.choose("Choose the roster", example("class.csv"));
  await user.choose("Choose the rooms", example("classroom.txt"));
  assert.match(await user.headline(), /Impossible.*22 don't fit/s);
  await user.press("Use no rule");
  assert.match(await user.headline(), /Proved.*Seated 22/s);
  for (const typed of ["-1", "1.5", "two", "99999999999"]) {
    await user.type("Versions of the paper", typed);
    assert.match(await user.message(), /Versions of the paper.*whole number from 1/);
    assert.equal(await user.field("Versions of the paper").inputValue(), "");
  }
});

test("a guessed column is beside the result, which is not plainly proved", async () => {
  const user = await open("seats");
  await user.choose("Choose the rooms", example("classroom.txt"));
  await user.press("Paste the roster");
  await user.field("Pasted roster").fill("Wer\tNummer\nAda Elm\t1\nBo Fern\t2\n");
  await user.press("Use this");
  assert.match(await user.headline(), /Proved, if read right/);
  assert.match((await user.notes()).join(), /Wer/);
  await user.unfold("How pasted roster.txt was read");
  await user.pick("name in pasted roster.txt", "Nummer");
  assert.deepEqual(Object.keys(seatsOf(await user.plan())), ["1", "2"]);
});

test("a wrong file is named, nothing is lost, and nothing prints until it is gone", async () => {
  const user = await classroom();
  const before = seatsOf(await user.plan());
  await user.choose("Choose the rooms", file("page.txt", "..?..\n"));
  assert.match(await user.headline(), /Check the input.*page\.txt, line 1/s);
  assert.match(await user.printed(), /no plan to print/);
  await user.press("Remove page.txt");
  assert.deepEqual(seatsOf(await user.plan()), before);
});

test("an exam day has a map for each sitting, and a late add joins the one on show", async () => {
  const user = await open("seats");
  await user.choose("Choose the rooms", example("halls.csv"));
  await user.choose("Choose the roster", example("exam-day.csv"));
  await user.press("the column of sittings");
  await user.pick("Column of sittings", "Sitting");
  await user.pick("Column of subjects, which may sit together", "Paper");
  const [, second] = (await user.plan()).sittings;
  await user.pick("Sitting", second.name);
  const inFirstRoom = second.plan.assignments.filter(({ room }) => room === second.plan.rooms[0].name);
  assert.equal(await user.panel.locator(".floor .taken").count(), inFirstRoom.length);
  await addStudent(user, "Zed Pine");
  const { assignments } = (await user.plan()).sittings[1].plan;
  assert.deepEqual([assignments.slice(0, -1), assignments.at(-1).name], [second.plan.assignments, "Zed Pine"]);
});

test("on a phone, names are tapped or dragged by finger", async () => {
  const user = await classroom({ ...PHONE, colorScheme: "dark" });
  await user.press("Fit");
  const before = seatsOf(await user.plan());
  await onMap(user, "Rosa Alder").tap();
  await onMap(user, "Bo Elm").tap();
  await user.settled();
  assert.equal(seatsOf(await user.plan())["Rosa Alder"], before["Bo Elm"]);
  await onMap(user, "Rosa Alder").tap();
  await user.swipe(onMap(user, "Rosa Alder"), onMap(user, "Bo Elm"));
  assert.deepEqual(seatsOf(await user.plan()), before);
  await user.press("Edit Bo Elm");
  await user.press("Edit the room");
  assert.ok(!(await user.isTooWide()));
});

test("a pasted list is added, needs are set from pupil to pupil, and next month's seats are new", async () => {
  const user = await open("seats");
  await user.press("Draw a room");
  await user.press("Done");
  await user.field("New student's name").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "Gus Oak\r\nHal Elm\r\nIda Ash\r\n");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await user.settled();
  const before = seatsOf(await user.plan());
  assert.deepEqual(Object.keys(before), ["Gus Oak", "Hal Elm", "Ida Ash"]);
  await onMap(user, "Gus Oak").click();
  await user.field(`Fixed to ${before["Gus Oak"]}`).check();
  await user.field(`Fixed to ${before["Gus Oak"]}`).uncheck();
  await onMap(user, "Hal Elm").click();
  assert.equal(await user.panel.locator(".details h3").first().innerText(), "Hal Elm");
  assert.deepEqual(seatsOf(await user.plan()), before);

  const saved = file("september.json", await user.saved("Save as a file"));
  await user.unfold("New seats and neighbours");
  await user.press("Shuffle, and avoid the plan on show");
  await user.choose("Choose the plans to avoid", saved);
  const after = await user.plan();
  assert.ok(after.repeats === 0 && after.assignments.every(({ name, seat }) => before[name] !== seat));
});
