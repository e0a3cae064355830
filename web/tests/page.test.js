/** Each tab's job from file to download, compared with the command line. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { cli, launch, project, scratch } from "./harness.js";

const { open, close, faults } = await launch();
after(close);
afterEach(() => assert.deepEqual(faults.splice(0), []));

const FORMATS = ["json", "csv", "xlsx", "svg", "html"];

async function load(tab, source, ...paths) {
  await tab.panel.locator(`[data-source=${source}] [type=file]`).setInputFiles(paths);
  await tab.panel.locator(`[data-source=${source}] li`, { hasText: paths[0].split(/[\\/]/).pop() }).waitFor();
  await tab.settled();
}

async function fill(tab, selector, value) {
  await tab.panel.locator(selector).fill(value);
  await tab.page.keyboard.press("Tab");
  await tab.settled();
}

async function download({ page, panel }, format) {
  const [file] = await Promise.all([page.waitForEvent("download"), panel.getByLabel(`Download ${format}`).click()]);
  return readFileSync(await file.path());
}

async function matchesCommandLine(tab, ...words) {
  cli(...words, ...FORMATS.flatMap((format) => ["-o", `cli.${format}`]));
  for (const format of FORMATS) {
    assert.ok((await download(tab, format)).equals(readFileSync(join(scratch, `cli.${format}`))), format);
  }
}

const headline = (tab) => tab.panel.locator(".headline").textContent();

test("seats: rooms and a roster to every download, then a late student", async () => {
  const [north, annex, roster] = ["north.txt", "annex.csv", "roster.csv"].map((name) =>
    project(`examples/seats/${name}`),
  );
  const tab = await open("seats");
  assert.match(await headline(tab), /Seated 60 students/);
  await load(tab, "rooms", north, annex);
  await load(tab, "roster", roster);
  await tab.panel.getByText("More", { exact: true }).click();
  await fill(tab, "[name=seed]", "7");
  await matchesCommandLine(tab, "seats", north, annex, "--roster", roster, "--versions", "2", "--seed", "7");

  const before = JSON.parse(readFileSync(join(scratch, "cli.json"))).assignments;
  const next = await open("seats");
  await load(next, "keep", join(scratch, "cli.json"));
  await next.panel.locator("[name=late-name]").fill("<b>Zed</b>");
  await next.panel.locator("[data-do=add]").click();
  await next.settled();
  const { assignments } = JSON.parse(await download(next, "json"));
  assert.deepEqual(assignments.slice(0, -1), before);
  assert.match(
    await next.panel.locator("[data-found]").textContent(),
    new RegExp(`<b>Zed</b>.*${assignments.at(-1).seat}`),
  );

  await next.page.evaluate(() => Object.assign(window, { print() {} }));
  await next.panel.getByText("Print", { exact: true }).click();
  await next.page.emulateMedia({ media: "print" });
  assert.ok(await next.page.locator("#print .door").first().isVisible());
  assert.ok(await next.panel.isHidden());
});

test("seats: edits move nobody else, and one that is refused changes nothing", async () => {
  const tab = await open("seats");
  const seats = async () => {
    const { assignments } = JSON.parse(await download(tab, "json"));
    return Object.fromEntries(assignments.map(({ id, seat }) => [id, seat]));
  };
  const edit = async (what, id, other = "") => {
    await tab.panel.locator("[name=late-id]").fill(id);
    await tab.panel.locator("[name=late-other]").fill(other);
    await tab.panel.locator(`[data-do=${what}]`).click();
    await tab.settled();
  };
  const { "004100": first, "004137": second, "004174": third, ...others } = await seats();
  await edit("swap", "004100", "004137");
  await edit("drop", "004174");
  await edit("place", "004100", third);
  const expected = { "004100": third, "004137": first, ...others };
  assert.deepEqual(await seats(), expected);
  assert.match(await tab.panel.locator("[data-changes]").textContent(), new RegExp(`${second} → north ${third}`));
  assert.equal(await tab.panel.locator("[data-changes] tr").count(), 4);

  await edit("drop", "nobody");
  assert.match(await tab.panel.locator(".error").textContent(), /nobody/);
  assert.deepEqual(await seats(), expected);
});

test("seats: an exam day has a map for each sitting, and downloads as on the command line", async () => {
  const [rooms, roster] = ["halls.csv", "exam-day.csv"].map((file) => project(`examples/seats/${file}`));
  const tab = await open("seats");
  await load(tab, "rooms", rooms);
  await tab.panel.getByText("More", { exact: true }).click();
  await tab.panel.locator("[name=order]").selectOption("id");
  for (const [name, value] of Object.entries({ versions: "", mix: "Paper", sittings: "Sitting", seed: "1" }))
    await fill(tab, `[name=${name}]`, value);
  await load(tab, "roster", roster);
  const flags = ["--mix", "Paper", "--sittings", "Sitting", "--order", "id", "--seed", "1"];
  cli("seats", rooms, "--roster", roster, ...flags, "-o", "day.csv", "-o", "day.json");
  assert.deepEqual(await download(tab, "csv"), readFileSync(join(scratch, "day.csv")));

  for (const { name, plan } of JSON.parse(readFileSync(join(scratch, "day.json"))).sittings) {
    await tab.panel.locator("[data-sitting]").selectOption(name);
    const inFirstRoom = plan.assignments.filter(({ room }) => room === plan.rooms[0].name);
    assert.equal(await tab.panel.locator("[data-editor] .taken").count(), inFirstRoom.length);
  }
});

test("seats: drawing by mouse and keyboard changes the capacity", async () => {
  const tab = await open("seats");
  await tab.panel.locator("[data-do=draw]").click();
  await tab.settled();
  const chosen = () => tab.panel.locator("[data-room] :checked").textContent();
  assert.equal(await chosen(), "room 1: capacity 36");
  const seats = tab.panel.locator("[data-editor] button");
  await seats.nth(0).hover();
  await tab.page.mouse.down();
  for (const at of [1, 2, 3]) await seats.nth(at).hover();
  await tab.page.mouse.up();
  await tab.settled();
  assert.equal(await chosen(), "room 1: capacity 34");
  await seats.nth(0).focus();
  for (const key of ["ArrowDown", "Space", "ArrowRight", "Space"]) await tab.page.keyboard.press(key);
  await tab.settled();
  assert.equal(await chosen(), "room 1: capacity 33");
});

test("seats: pasted cells with unknown headers are read by their contents, and can be corrected", async () => {
  const tab = await open("seats");
  await tab.panel.getByLabel("Paste the roster").click();
  await tab.panel.getByRole("textbox", { name: "Pasted roster" }).fill("Wer\tNummer\nAda\t1\nBo\t2\n");
  await tab.settled();
  const names = tab.panel.getByLabel("name in pasted roster.txt");
  assert.equal(await names.inputValue(), "Wer");
  await tab.panel.getByText("How the columns were read").click();
  await names.selectOption("Nummer");
  await tab.settled();
  const { assignments } = JSON.parse(await download(tab, "json"));
  assert.deepEqual(assignments.map((given) => given.name).sort(), ["1", "2"]);
  assert.match(await tab.panel.getByRole("textbox", { name: "Pasted roster" }).inputValue(), /Ada/);
});

test("seats: one file of many rooms, laid out and marked", async () => {
  const halls = project("examples/seats/halls.csv");
  const tab = await open("seats");
  await load(tab, "rooms", halls);
  assert.equal(await tab.panel.locator("[data-room] option").count(), 4);
  await tab.panel.getByText("More", { exact: true }).click();
  await fill(tab, "[name=columns]", "7");
  await tab.panel.locator("[data-room]").selectOption("Arts 102");
  await tab.panel.getByLabel("A7", { exact: true }).click();
  await tab.settled();
  await matchesCommandLine(tab, "seats", halls, "--columns", "7", "--broken", "Arts 102:A7");
});

test("lineup: who is here, a pin and a cap, and the coach's own order", async () => {
  const stats = project("examples/lineup/rec-league.csv");
  const tab = await open("lineup");
  await load(tab, "stats", stats);
  for (const name of ["Kai", "Finn"]) await tab.panel.getByRole("checkbox", { name }).uncheck();
  await fill(tab, "[aria-label='Slot of Dev']", "4");
  await fill(tab, "[name=run_cap]", "3");
  await fill(tab, "[name=in_a_row]", "M=2");
  const players = (...names) => names.flatMap((name) => ["--player", name]);
  const rest = ["Bo", "Dev", "Gia", "Hugo", "Jun"];
  await matchesCommandLine(
    tab,
    "lineup",
    stats,
    ...players("Ada", "Bo", "Cleo", ...rest.slice(1)),
    "--pin",
    "Dev=4",
    "--run-cap",
    "3",
    "--in-a-row",
    "M=2",
  );

  const own = tab.panel.locator("[data-own] li");
  await own.nth(2).dragTo(own.nth(0));
  const listed = JSON.parse(
    cli("lineup", stats, ...players("Cleo", "Ada", ...rest), "--run-cap", "3", "--as-listed", "--json"),
  );
  await tab.panel.locator("[data-own-runs]", { hasText: listed.expected_runs.toFixed(3) }).waitFor();
  assert.deepEqual(await own.locator("span").allTextContents(), listed.order);

  await fill(tab, "[aria-label='Slot of Dev']", "12");
  assert.match(await tab.panel.locator("fieldset .error").textContent(), /not a slot.*1 to 7/);
});

test("lineup: a list, stats, roles and a new player make one team", async () => {
  const [list, stats, roles] = ["opening-day.txt", "youth.csv", "youth-roles.csv"].map((name) =>
    project(`examples/lineup/${name}`),
  );
  const tab = await open("lineup");
  await fill(tab, "[name=innings]", "1");
  await load(tab, "stats", stats, list);
  await load(tab, "roles", roles);
  assert.equal(await tab.panel.locator("[data-squad] tr").count(), 14);
  const absent = ["Ben", "Eli", "Gus", "Hana", "Isaac"];
  for (const name of absent) await tab.panel.getByRole("checkbox", { name }).uncheck();
  await tab.panel.getByRole("checkbox", { name: "Noor" }).check();
  await fill(tab, "[name=add]", "Oak, Pia; Quinn");
  await tab.panel.getByRole("checkbox", { name: "Quinn" }).uncheck();
  await tab.settled();
  const { problem } = JSON.parse(await download(tab, "json"));
  const batters = Object.fromEntries(problem.batters.map((batter) => [batter.name, batter.plate_appearances]));
  assert.deepEqual(batters, { Amara: 29, Carmen: 28, Dev: 27, Freya: 26, Noor: 0, "Oak, Pia": 0 });
  assert.deepEqual(problem.batters[0].prefers, ["P", "SS"]);

  await fill(tab, "[name=add]", "");
  assert.equal(await tab.panel.locator("[data-squad] tr").count(), 14);
});

test("lineup: each rule reaches the request, and a remedy sets its control", async () => {
  const tab = await open("lineup");
  const answer = JSON.parse(await download(tab, "json"));
  const [first, second] = answer.order;
  const plan = {
    ...answer,
    order: [first, "Automatic out", second, first],
    problem: { batters: [{ name: first }, { name: "Automatic out", is_automatic_out: true }, { name: second }] },
    remedies: [{ text: "bat in turn", flag: "wheel" }],
  };
  const requests = [];
  await tab.page.route("**/api/lineup", (route) => {
    requests.push(route.request().postDataJSON().request);
    return route.fulfill({ json: { plan, headline: "", report: "", view: "" } });
  });
  await tab.panel.getByText("Youth and co-ed rules").click();
  await tab.panel.locator("[name=field]").check();
  const typed = { choose: "8", positions: "dh", open_innings: "1", automatic_out: "3, 7", walk_to_second: "M" };
  const lists = { at_least: "P,C=1; OF=2", at_most: "each=2", on_field: "F=4", assign: "Ada=P@1-2" };
  for (const [name, value] of Object.entries({ ...typed, ...lists })) await fill(tab, `[name=${name}]`, value);
  await tab.panel.getByLabel("Apply: bat in turn").click();
  await tab.settled();

  const request = requests.findLast(({ as_listed }) => !as_listed);
  assert.deepEqual(request, {
    ...request,
    ...{ choose: 8, positions: "dh", open_innings: 1, automatic_out: [3, 7], walk_to_second: "M", wheel: true },
    ...{ field: true, bench: "fair", at_least: ["P,C=1", "OF=2"], at_most: ["each=2"], on_field: ["F=4"] },
    ...{ assign: ["Ada=P@1-2"], player: [] },
  });
  await tab.panel.locator("[data-do=copy]").click();
  assert.equal(await tab.panel.locator("[data-best] li").count(), 4);
  assert.deepEqual(await tab.panel.locator("[data-own] li span").allTextContents(), [first, second]);
});

test("lineup: a co-ed team gets its wheel and its rotation, and then picks its best", async () => {
  const stats = project("examples/lineup/rec-league.csv");
  const tab = await open("lineup");
  await fill(tab, "[name=innings]", "3");
  await load(tab, "stats", stats);
  await tab.panel.locator("[data-do=everyone]").click();
  await fill(tab, "[name=in_a_row]", "M=1");
  await tab.panel.getByLabel("Apply: let the groups bat in turn").click();
  await tab.panel.locator("[name=field]").check();
  await tab.settled();
  const flags = ["--batters", "all", "--innings", "3", "--in-a-row", "M=1"];
  const wheel = JSON.parse(await download(tab, "json"));
  assert.deepEqual(wheel.order, JSON.parse(cli("lineup", stats, ...flags, "--wheel", "--json")).order);
  assert.equal(wheel.fielding.innings.length, 3);

  await tab.panel.locator("[name=wheel]").uncheck();
  await tab.panel.locator("[name=field]").uncheck();
  await fill(tab, "[name=choose]", "6");
  const chosen = JSON.parse(cli("lineup", stats, ...flags, "--choose", "6", "--json"));
  assert.deepEqual(JSON.parse(await download(tab, "json")).order, chosen.order);
});

test("lineup: a long search shows progress, and stopping keeps the best so far", async () => {
  const rows = Array.from({ length: 15 }, (_, at) => `P${at},60,${14 + at},${at % 5},0,${at % 4},${at % 7}\n`);
  writeFileSync(join(scratch, "long.csv"), `Name,AB,H,2B,3B,HR,BB\n${rows.join("")}`);
  const tab = await open("lineup");
  await load(tab, "stats", join(scratch, "long.csv"));
  for (const box of await tab.panel.locator("[data-squad] [type=checkbox]").all()) await box.check();
  await tab.panel.getByText("Stop and keep the best so far").click();
  await tab.settled();
  assert.match(await headline(tab), /Best found/);
  assert.equal(await tab.panel.locator("[data-best] li").count(), 15);
});

test("attack: a dragged waypoint, then a file to every download and the replay", async () => {
  const play = project("examples/attack/three-on-two.csv");
  const tab = await open("attack");
  const first = await headline(tab);
  await tab.panel.getByLabel("Ash at 3 s").dragTo(tab.panel.getByLabel("Lee at 3 s"));
  await tab.settled();
  assert.notEqual(await headline(tab), first);
  await load(tab, "files", play);
  assert.equal(await headline(tab), first);
  await matchesCommandLine(tab, "attack", play);

  const saved = await tab.page.context().browser().newPage();
  await saved.setContent(readFileSync(join(scratch, "cli.html"), "utf8"));
  for (const root of [tab.panel, saved]) {
    const ball = root.locator("[data-track]").last();
    const clock = root.locator(".controls output");
    const label = root.locator("rect.label").first();
    const [start, decision] = [await ball.getAttribute("transform"), await clock.textContent()];
    assert.ok((await root.locator(".replay svg").textContent()).includes(`The players at ${decision}`));
    await root.getByLabel("Time", { exact: true }).fill("3");
    assert.equal(await clock.textContent(), "0.3 s");
    assert.notEqual(await ball.getAttribute("transform"), start);
    assert.ok((await label.isHidden()) && (await root.locator("[data-moving]", { hasText: "Lee" }).isVisible()));
    await root.getByRole("button", { name: "Decision" }).click();
    assert.equal(await clock.textContent(), decision);
    assert.ok(await label.isVisible());
  }

  assert.ok(await tab.panel.getByLabel("Download xml").isHidden());
  await tab.panel.locator("[name=defenders]").selectOption("recorded");
  await tab.settled();
  await matchesCommandLine(tab, "attack", play, "--defenders", "recorded");
});

/** Two a side and their keepers. The teams take turns to run at goal for eight seconds, and lose the ball there. */
function match() {
  const rows = ["period,time,team,player,x,y"];
  for (let frame = 0; frame < 400; frame++) {
    const way = Math.floor(frame / 80) % 2 === 0 ? 1 : -1;
    const x = way * (-24 + 0.6 * (frame % 80));
    // Nobody is on an axis, since JavaScript's JSON drops the sign of -0.
    const put = (team, player, x, y) => rows.push([1, frame / 10, team, player, (x + 0.1).toFixed(2), y + 1].join());
    const apart = Math.min(frame % 80, 80 - (frame % 80), 10) / 2;
    put("", "ball", x, 0);
    for (const [team, toward] of Object.entries({ red: 1, blue: -1 })) {
      put(team, `${team} 9`, x, toward === way ? 0 : 0.5 + apart);
      put(team, `${team} 7`, x - toward * 3, toward * 15);
      put(team, `${team} keeper`, -toward * 50, 0);
    }
  }
  return rows.join("\n");
}

test("attack: a scan's rows open replays that move apart, by keyboard too", async () => {
  const file = join(scratch, "match.csv");
  writeFileSync(file, match());
  const tab = await open("attack");
  await load(tab, "files", file);
  await tab.panel.locator("[name=scan]").check();
  await tab.settled();
  await matchesCommandLine(tab, "attack", file, "--scan", "-o", "cli.xml");
  assert.ok((await download(tab, "xml")).equals(readFileSync(join(scratch, "cli.xml"))));

  const saved = await tab.page.context().browser().newPage();
  await saved.setContent(readFileSync(join(scratch, "cli.html"), "utf8"));
  for (const root of [tab.panel, saved]) {
    const [first, second] = [0, 1].map((place) => root.locator(".replay").nth(place));
    assert.ok(await first.isHidden());
    await root.locator("[data-opens]").first().press("Enter");
    await root.locator("tr.attack").nth(1).click();
    const [moved, still] = [await first.innerHTML(), await second.innerHTML()];
    await first.getByLabel("Time", { exact: true }).fill("13");
    assert.notEqual(await first.innerHTML(), moved);
    assert.equal(await second.innerHTML(), still);
    await root.locator("[data-opens]").first().press("Space");
    assert.ok((await first.isHidden()) && (await second.isVisible()));
  }
});

test("attack: a file of two plays asks for one", async () => {
  const [header, ...rows] = readFileSync(project("examples/attack/three-on-two.csv"), "utf8").trim().split("\n");
  const plays = ["early", "late"].flatMap((play) => rows.map((row) => `${play},${row}`));
  const file = join(scratch, "plays.csv");
  writeFileSync(file, [`play,${header}`, ...plays].join("\n"));
  const tab = await open("attack");
  await load(tab, "files", file);
  assert.match(await tab.panel.locator(".error").textContent(), /early.*late/);
  await fill(tab, "[name=play]", "late");
  await matchesCommandLine(tab, "attack", file, "--play", "late");
});

test("the tabs work by keyboard and fit a phone", async () => {
  const { page } = await open("seats", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  await page.keyboard.press("Tab");
  for (const name of ["lineup", "attack", "seats"]) {
    await page.keyboard.press("ArrowRight");
    await page.waitForSelector(`#${name}[aria-busy=false]`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }
});
