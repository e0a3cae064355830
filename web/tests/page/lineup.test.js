/** The lineup tab in a browser. All names are invented. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { WORDS } from "../../js/lineup/settings.js";
import { PHONE, useBrowser } from "../browser.js";
import { cli, file, project } from "../harness.js";
import { link } from "../links.js";

const open = useBrowser();
const inExamples = (name) => project(`examples/lineup/${name}`);
const HEADER = "Name,Group,AB,H,2B,3B,HR,BB";
const ROWS = [
  "Ada,F,50,9,0,0,0,1",
  "Bo,M,50,20,2,0,0,15",
  "Cy,M,50,18,5,0,8,2",
  "Dina,F,50,12,1,0,0,3",
  "Eli,M,40,15,3,1,0,4",
  "Finn,M,30,6,0,0,1,9",
];
const team = file("team.csv", [HEADER, ...ROWS].join("\n"));
const byCommand = (...words) => JSON.parse(cli("lineup", ...words, "--json"));

/** A user in their own document, with the stats file if there is one. */
async function coach(stats, options) {
  const user = await open("lineup", options);
  await user.press("My work");
  const region = (name) => user.panel.getByRole("region", { name, exact: true });
  const box = (name) => user.panel.getByRole("checkbox", { name, exact: typeof name === "string" });
  if (stats) await user.choose("Choose the stats", stats);
  return {
    ...user,
    region,
    box,
    tick: async (name, isTicked = true) => {
      await box(name).setChecked(isTicked);
      await user.settled();
    },
    order: (which) => region(which).locator(".name").allInnerTexts(),
    batter: (name) => region("Your order").locator("li", { hasText: name }),
    cell: (inning, place) => user.button(new RegExp(`^Inning ${inning}, ${place}:`)).first(),
  };
}

/** Six players have too few for nine positions, and the remedy says so. */
async function withRotation(user) {
  await user.type("Innings", 3);
  await user.tick(/^Plan who fields/);
  await user.press(/^Use only /);
}

test("a coach with no file types a team, is told of impossible numbers, and finds it after a reload", async () => {
  const user = await coach();
  for (const name of ["Ada", "Bo; Oak, Pia", "Cy"]) {
    await user.field("New player").fill(name);
    await user.page.keyboard.press("Enter");
  }
  await user.type("At-bats of Bo", 20);
  await user.page.keyboard.type("21");
  await user.page.keyboard.press("Tab");
  assert.match(await user.headline(), /Bo has more hits \(21\) than at-bats \(20\)/);
  await user.type("Hits of Bo", 12);
  await user.type("Name of Cy", "Cyrus");
  assert.equal(await user.panel.locator(":focus").getAttribute("aria-label"), "At-bats of Cyrus");
  await user.press("Positions of Bo");
  await user.panel.getByRole("group", { name: "Bo can play" }).getByText("SS").click();
  await user.settled();
  await user.reload();
  const { batters } = (await user.plan()).problem;
  assert.deepEqual(
    batters.map(({ name, plate_appearances, positions }) => [name, plate_appearances, positions]),
    [
      ["Ada", 0, undefined],
      ["Bo", 20, ["SS"]],
      ["Oak, Pia", 0, undefined],
      ["Cyrus", 0, undefined],
    ],
  );
  await user.press("Remove Ada");
  assert.match(await user.headline(), /Add 1 more player/);
});

test("ticks, a slot and rules download as on the command line, and outlast a new file", async () => {
  const user = await coach(team);
  await user.tick("Finn", false);
  await user.type("Slot of Cy", "4");
  await user.type("Runs an inning", 3);
  await user.press("Add: Most in a row");
  const flags = ["--batters", "all", "--without", "Finn", "--pin", "Cy=4", "--run-cap", "3", "--in-a-row", "M=2"];
  assert.deepEqual(await user.plan(), byCommand(team, ...flags));
  for (const [words, format] of Object.entries({ CSV: "csv", Picture: "svg", "Web page": "html", Excel: "xlsx" })) {
    const path = file(`card.${format}`, "");
    cli("lineup", team, ...flags, "-o", path);
    assert.deepEqual(await user.saved(`Download ${words}`), readFileSync(path), format);
  }

  await user.type("Group of Eli", "F");
  await user.press("Remove team.csv");
  await user.choose("Choose the stats", file("later.csv", [HEADER, ...ROWS.toReversed()].join("\n")));
  const { order, problem } = await user.plan();
  assert.deepEqual([order.length, order[3], problem.batters[0].group, problem.run_cap], [5, "Cy", "F", 3]);
  assert.match((await user.notes()).join(), /not batting: Finn/);
  await user.type("Slot of Cy", "12");
  assert.match(await user.headline(), /Cy has slot 12, but the slots are 1 to 5/);
});

/** Gives stats files, and does not wait for their search. */
async function startSearch(user, paths) {
  const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.button("Choose the stats").click()]);
  await chooser.setFiles(paths);
}

test("a whole youth team bats and fields, from a list, stats and roles", async () => {
  const user = await coach();
  await user.press("Youth");
  await user.choose("Choose the table of roles", inExamples("youth-roles.csv"));
  await startSearch(user, ["youth.csv", "opening-day.txt"].map(inExamples));
  await user.press("Use my order");
  const { order, fielding, problem } = await user.plan();
  assert.deepEqual([order.length, fielding.innings.length, problem.innings], [14, 6, 6]);
  assert.deepEqual(problem.batters[0].prefers, ["P", "SS"]);
  assert.doesNotMatch((await user.notes()).join(), /left out/);
});

test("a long search shows its bound, and keeps its best when it is stopped", async () => {
  const user = await coach();
  await user.type("Runs an inning", 5);
  // How soon the search has a bound depends on the machine, so one is put into its real progress.
  await link.showGap(user.page, { found: 6.5, bound: 6.75 });
  // No build proves twenty under a run cap.
  const rows = Array.from(
    { length: 20 },
    (_, at) => `${String.fromCharCode(65 + at)}x Oak,M,60,${10 + at},3,0,${at % 4},4`,
  );
  await startSearch(user, [file("twenty.csv", [HEADER, ...rows].join("\n"))]);
  await user.panel.getByText("6.500 runs so far; none can pass 6.750").waitFor();
  await user.press("Stop and keep the best so far");
  assert.match(await user.headline(), /^Best found/);
  assert.equal((await user.plan()).order.length, 20);
  assert.ok(await user.button("Search again").isVisible());
});

test("team and year are lists, and changing them keeps the ticks", async () => {
  const seasons = ["Owls,2021", "Owls,2022", "Owls,2023"].flatMap((when) => ROWS.map((row) => `${row},${when}`));
  const others = Array.from(
    { length: 22 },
    (_, at) => `${String.fromCharCode(65 + at)}x ${at < 4 ? "Oak" : "Ash"},M,${20 + at},5,0,0,0,1,Elks,2023`,
  );
  const user = await coach(file("league.csv", [`${HEADER},Team,Year`, ...seasons, ...others].join("\n")));
  assert.match(await user.headline(), /Choose a team/);
  await user.pick("Team", "Owls");
  await user.tick("Bo", false);
  await user.pick("Year", "2022");
  await user.pick("Up to", "2023");
  assert.equal(await user.field("At-bats of Ada").inputValue(), "100");
  assert.deepEqual((await user.plan()).as_listed.order, ["Ada", "Cy", "Dina", "Eli", "Finn"]);
  await user.pick("Team", "Elks");
  await user.press("Tick none");
  await user.field("Find").fill("oak");
  await user.press("Tick all");
  assert.deepEqual((await user.plan()).as_listed.order, ["Ax Oak", "Bx Oak", "Cx Oak", "Dx Oak"]);
});

test("a remedy is a button, and the best can be picked", async () => {
  const user = await coach(team);
  await user.press("Add: Most in a row");
  await user.type("Most in a row 1: batters", 1);
  assert.match(await user.headline(), /^Impossible/);
  await user.press("Use the wheel");
  assert.deepEqual((await user.plan()).order, byCommand(team, "--wheel").order);
  await user.tick(/the wheel/, false);
  await user.type("Pick the best", 4);
  const chosen = byCommand(team, "--in-a-row", "M=1", "--choose", "4");
  assert.deepEqual(await user.order("Best order"), chosen.order);
  assert.ok((await user.notes()).includes(`Not picked: ${chosen.left_out.join(" and ")}.`));
});

test("the coach's order and rotation go by mouse and keyboard, are checked, and print", async () => {
  const user = await coach(team);
  await withRotation(user);
  const best = await user.order("Best order");
  await user.drag(user.batter("Finn"), user.batter("Ada"));
  await user.button("Move Ada down").focus();
  for (const _ of [1, 2]) await user.page.keyboard.press("Enter");
  await user.settled();
  const own = ["Finn", "Bo", "Cy", "Ada", "Dina", "Eli"];
  assert.deepEqual([await user.order("Your order"), await user.order("Best order")], [own, best]);
  const listed = byCommand(team, "--innings", "3", "--as-listed", ...own.flatMap((name) => ["--player", name]));
  assert.ok((await user.region("Your order").innerText()).includes(listed.expected_runs.toFixed(3)));
  assert.match(await user.headline(), /^Your own/);

  const [second, third] = [await user.cell(1, "2B").innerText(), await user.cell(1, "3B").innerText()];
  await user.drag(user.cell(1, "2B"), user.cell(1, "3B"));
  const plan = await user.plan();
  assert.deepEqual([plan.order, plan.fielding.innings[0]["2B"], plan.fielding.innings[0]["3B"]], [own, third, second]);
  cli("check", file("own.json", JSON.stringify(plan)));
  const paper = await user.printed();
  assert.match(paper, new RegExp(own.map((name, at) => `${at + 1}\\s+${name}`).join("[^]*")));
  assert.match(paper, new RegExp(`^\\s*2B\\s+${third}\\s`, "m"));

  await user.press("Add: Fixed places");
  await user.pick("Fixed places 1: player", third);
  await user.pick("Fixed places 1: place", "at 3B");
  assert.match(await user.headline(), new RegExp(`^Breaks a rule[^]*${third} at 3B in inning 1`));
  assert.match(await user.printed(), /no plan to print/);
  await user.cell(1, "2B").focus();
  for (const key of ["Enter", "ArrowDown", "Enter"]) await user.page.keyboard.press(key);
  await user.settled();
  assert.match(await user.headline(), /^Your own/);
});

test("a finger drags a batter and a fielder on a phone, which nothing overflows", async () => {
  const user = await coach(team, PHONE);
  await withRotation(user);
  await user.swipe(user.batter("Eli").locator(".grip"), user.batter("Bo"));
  const first = await user.cell(2, "1B").innerText();
  await user.swipe(user.cell(2, "1B"), user.cell(2, "3B"));
  const { order, fielding } = await user.plan();
  assert.deepEqual([order.slice(0, 3), fielding.innings[1]["3B"]], [["Ada", "Eli", "Bo"], first]);
  assert.equal(await user.isTooWide(), false);
  await user.press("Group, slot, positions");
  await user.press("Positions of Ada");
  assert.equal(await user.isTooWide(), false);
});

test("during a search the old card is dimmed, and does not print with an absent player on it", async () => {
  const user = await coach(team);
  assert.match(await user.printed(), /Dina/);
  const release = await user.hold("lineup");
  await user.box("Dina").uncheck();
  await user.panel.locator(".paper.dimmed").waitFor();
  assert.equal(await user.button("Print").isDisabled(), true);
  assert.doesNotMatch(await user.printed(), /Dina|Lineup card/);
  await release();
  const paper = await user.printed();
  assert.match(paper, /Lineup card/);
  assert.doesNotMatch(paper, /Dina|--[a-z]/);
});

test("the example has a control for every setting and lends nothing, and a saved plan opens editable", async () => {
  const user = await open("lineup");
  assert.match(await user.headline(), /^Proved/);
  for (const flag of Object.keys(WORDS)) {
    assert.ok((await user.panel.locator(`[data-setting~="${flag}"]`).count()) > 0, flag);
  }
  await user.choose("Choose the stats", team);
  assert.deepEqual(await user.plan(), byCommand(team));

  await user.choose("Open…", project("tests/saved/lineup-1.json"));
  assert.equal(await user.field("Slot of Dev").inputValue(), "3-5");
  await user.press("Use 3 of group M in a row");
  assert.equal((await user.plan()).order.length, 7);
});

test("Enter goes down a column, Escape closes the positions, and a saved plan's fractions fit", async () => {
  const user = await coach(team);
  const focused = () => user.panel.locator(":focus").getAttribute("aria-label");
  await user.press("Positions of Ada");
  await user.field("At-bats of Ada").fill("555");
  await user.page.keyboard.press("Enter");
  await user.settled();
  assert.equal(await focused(), "At-bats of Bo");
  const places = user.panel.getByRole("group", { name: "Ada can play" });
  await places.getByText("SS").focus();
  await user.page.keyboard.press("Escape");
  assert.deepEqual([await places.count(), await focused()], [0, "Positions of Ada"]);

  await user.choose("Open…", file("plan.json", JSON.stringify(await user.plan())));
  assert.match(await user.field("At-bats of Ada").inputValue(), /^5\d\d\.\d$/);
  const clipped = (inputs) => inputs.filter((input) => input.scrollWidth > input.clientWidth).length;
  assert.equal(await user.panel.locator(".count input").evaluateAll(clipped), 0);
});

test("a short co-ed team is led to a card by buttons, and its own order is compared on request", async () => {
  const user = await coach();
  await user.press("Co-ed");
  await user.choose("Choose the stats", file("week1.csv", [HEADER, ...ROWS].join("\n")));
  const later = [HEADER, ...ROWS].join("\n").replace("50,9", "60,12");
  await user.choose("Choose the stats", file("week2.csv", later));
  await user.press("Use it in its place");
  assert.match(await user.headline(), /6 players cannot fill 10 positions.*the group has 2 players/);
  await user.press(/^Use only /);
  await user.press("Use at least 2 of group F in the field");
  await user.press("Use my order");
  await user.type("Innings", 3);
  assert.match(await user.headline(), /^Your own/);
  assert.doesNotMatch(await user.region("Best order").innerText(), /runs a game/);
  await user.press("Compare with the best");
  assert.match(await user.region("Best order").innerText(), /runs a game/);
});
