import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, useBrowser } from "../browser.js";
import { cli, file, project, scratch } from "../harness.js";
import { SERVER_ONLY } from "../links.js";
import { ACTIONS, match, matchAndSquads, THREE_ON_TWO, threeOnTwo, twoPlays } from "../plays.js";

const open = useBrowser();
const CHOOSE = "Choose the match or play";
const DOWNLOADS = { json: "JSON", csv: "CSV", svg: "Picture", html: "Web page" };

const playersOf = (user) => user.panel.getByRole("group", { name: "Players" }).getByRole("button").allInnerTexts();
const startOf = (plan, name) => plan.problem.positions.attackers.find((track) => track.name === name).at[0];

async function assertAsCommandLine(user, downloads, ...words) {
  cli("attack", ...words, ...Object.keys(downloads).flatMap((format) => ["-o", `cli.${format}`]));
  for (const [format, label] of Object.entries(downloads)) {
    const own = await user.saved(`Download ${label}`);
    assert.ok(own.equals(readFileSync(join(scratch, `cli.${format}`))), format);
  }
}

/** The page that the command line last saved. */
async function savedPage(user) {
  const page = await user.context.newPage();
  await page.setContent(readFileSync(join(scratch, "cli.html"), "utf8"));
  return page;
}

test("a file gives the command line's downloads and replay, and can be dragged in one step", async () => {
  const user = await open("attack");
  await user.choose(CHOOSE, THREE_ON_TWO);
  await assertAsCommandLine(user, DOWNLOADS, THREE_ON_TWO);
  assert.equal(await user.button("Download Sportscode").count(), 0);

  for (const root of [user.panel, await savedPage(user)]) {
    const [ball, clock] = [root.locator("[data-track]").last(), root.locator(".controls output")];
    const label = root.locator("rect.label").first();
    const [start, decision] = [await ball.getAttribute("transform"), await clock.textContent()];
    await root.getByLabel("Time", { exact: true }).fill("3");
    assert.equal(await clock.textContent(), "0.3 s");
    assert.notEqual(await ball.getAttribute("transform"), start);
    assert.ok((await label.isHidden()) && (await root.locator("[data-moving]", { hasText: "Lee" }).isVisible()));
    await root.getByRole("button", { name: "Decision" }).click();
    assert.equal(await clock.textContent(), decision);
    assert.ok(await label.isVisible());
  }

  await user.page.bringToFront();
  const first = await user.headline();
  await user.drag(user.button("Ash at 3 s"), user.button("Lee at 3 s"));
  assert.notEqual(await user.headline(), first);
  await user.press("Undo");
  assert.equal(await user.headline(), first);
  await user.pick("Defenders", "Keep their recorded runs");
  await assertAsCommandLine(user, { json: "JSON" }, THREE_ON_TWO, "--defenders", "recorded");
});

test("the board shows the ball and the selection, and Remove takes the selected player", async () => {
  const user = await open("attack");
  assert.ok(await user.panel.getByRole("img", { name: "Kim has the ball" }).isVisible());
  await user.press("Add defender");
  await user.press("Lee at 3 s");
  assert.deepEqual(await user.panel.locator(".pitch [aria-pressed=true]").allInnerTexts(), ["3"]);
  await user.press("Give the ball");
  await user.type("Name", "Noor");
  assert.equal((await user.plan()).route[0].from, "Noor");
  await user.type("Name", "kim");
  assert.match(await user.message(), /not taken/);

  await user.press("Noor at 0 s");
  await user.pick("Role", "Defender");
  assert.match(await user.message(), /Kim now starts with the ball/);
  await user.press("Undo");
  await user.press("Remove Noor");
  assert.match(await user.message(), /Removed Noor. Kim now starts with the ball/);
  await user.press("Undo");

  await user.press("Ash at 0 s");
  await user.press("Remove Ash");
  await user.reload();
  assert.deepEqual(await playersOf(user), ["Kim", "Noor", "Sol", "Bay", "Cam", "D4", "Dee"]);
  assert.ok(await user.panel.getByRole("img", { name: "Noor has the ball" }).isVisible());
});

test("a play is drawn from nothing, apart from the example, and by keyboard too", async () => {
  const user = await open("attack");
  await user.press("Draw a new play");
  await user.press("Add keeper");
  assert.deepEqual(await playersOf(user), ["A1", "D1", "Keeper"]);
  assert.match(String((await user.plan()).detected), /The keeper is Keeper/);

  await user.button("A1 at 0 s").focus();
  for (const key of ["ArrowUp", "Shift+ArrowLeft"]) await user.page.keyboard.press(key);
  await user.press("Add a waypoint at 3 s");
  await user.type("Time of waypoint 3", "0:08");
  const plan = await user.plan();
  assert.deepEqual(
    [startOf(plan, "A1"), plan.window],
    [
      [-5, 1],
      [0, 8],
    ],
  );
  await user.button("A1 at 3 s").press("Delete");
  await user.settled();
  assert.equal(await user.button(/^A1 at/).count(), 2);

  await user.press("Example");
  assert.equal((await playersOf(user)).length, 7);
});

test("a finger drags a player across the pitch of a phone", async () => {
  const user = await open("attack", { ...PHONE, colorScheme: "dark" });
  const { width } = await user.button("Sol at 0 s").boundingBox();
  assert.ok(width >= 44);
  const metre = (await user.panel.locator(".pitch").boundingBox()).width / 80.5;
  await user.swipe(user.button("Sol at 0 s"), { x: 10 * metre, y: 18 * metre });
  assert.deepEqual(startOf(await user.plan(), "Sol").map(Math.round), [-4, -32]);
  assert.equal(await user.isTooWide(), false);

  await user.choose(CHOOSE, file("match.csv", match()));
  await user.panel.locator("[data-opens]").first().tap();
  const paper = user.panel.locator(".paper section");
  assert.ok(await paper.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
  assert.equal(await user.isTooWide(), false);
});

test("a match opens as a list whose rows replay apart, by keyboard too", async () => {
  const path = file("match.csv", match());
  const user = await open("attack");
  await user.choose(CHOOSE, path);
  await assertAsCommandLine(user, { ...DOWNLOADS, xml: "Sportscode" }, path, "--scan");
  for (const root of [user.panel, await savedPage(user)]) {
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

test("tracking and its squads are narrowed, one attack is edited, and the list is not scanned again", async () => {
  const [tracking, squads] = matchAndSquads();
  const user = await open("attack");
  await user.choose(CHOOSE, file("frames.csv", tracking), file("squads.csv", squads));
  await user.pick("Attacking team", "blue");
  await user.type("From", "52:00");
  const { attacks } = await user.plan();
  assert.deepEqual([...new Set(attacks.map(({ team, from }) => `${team} ${Math.round(from)}`))], ["blue 424"]);
  const list = await user.headline();

  await user.panel.locator("[data-opens]").first().click();
  await user.press("Look at this attack alone");
  assert.equal((await user.plan()).goal_probability, attacks[0].plan.goal_probability);
  assert.match(await user.panel.getByRole("region", { name: "What was detected" }).innerText(), /attacks to the left/);
  await user.press("Edit on the board");
  assert.ok((await playersOf(user)).includes("blue 9"));

  await user.reload();
  await user.hold("attack");
  await user.press("Back to all attacks");
  assert.equal(await user.headline(), list);
});

test("a fault leads to its control or has a button that mends it", async () => {
  const user = await open("attack");
  const plays = file("plays.csv", twoPlays());
  await user.choose(CHOOSE, plays);
  assert.match(await user.headline(), /early.*late/);
  await user.pick("Play", "late");
  await assertAsCommandLine(user, { json: "JSON" }, plays, "--play", "late");

  await user.choose(CHOOSE, file("odd.csv", threeOnTwo.replace("player", "wer")));
  await user.pick("player in odd.csv", "wer");
  await user.press("Change Goal under attack");
  assert.ok(await user.field("Goal under attack").evaluate((control) => control === document.activeElement));

  await user.choose(CHOOSE, file("page.html", "<div><p>Sign in</p></div>"));
  assert.match(await user.headline(), /is a web page with no table/);

  await user.choose(CHOOSE, ACTIONS);
  await user.type("Most passes", 0);
  await user.type("To on line 11", "Lee");
  await user.press("Remove line 13");
  await user.press("Use at most 1 pass");
  assert.match(await user.headline(), /Proved/);
});

test("saved plans open ready to edit", async () => {
  const user = await open("attack");
  await user.choose("Open…", project("tests/saved/attack-positions-1.json"));
  assert.match(await user.headline(), /21\.8%/);
  await user.press("Lee at 3 s");
  await user.type("Name", "Noor");
  assert.match(await user.panel.locator(".paper").innerText(), /Noor/);

  await user.choose(CHOOSE, project("tests/saved/attack-table-1.json"));
  await user.type("Success on line 17", "0.76");
  assert.match(await user.headline(), /34\.5%/);

  await user.choose("Open…", file("scan.json", cli("attack", file("match.csv", match()), "--scan", "--json")));
  await user.type("How many to show", 2);
  assert.equal(await user.panel.locator("tr.attack").count(), 2);
});

test("what is printed is what is shown, and never an old plan", async () => {
  const user = await open("attack");
  assert.match(await user.printed(), /Lee/);
  await user.press("Lee at 0 s");
  const release = await user.hold("attack");
  await user.button("Remove Lee").click();
  await user.panel.locator(".dimmed .paper").waitFor();
  assert.ok(await user.button("Print").isDisabled());
  assert.match(await user.printed(), /^\s*The plan is still being worked out/);
  await release();
  const paper = await user.printed();
  assert.ok(paper.includes((await user.headline()).match(/[\d.]+%/)[0]) && !paper.includes("Lee"));
});

test("a doubt names its time, and is once on the screen, on paper and in the saved page", async () => {
  const user = await open("attack");
  await user.button("Sol at 3 s").focus();
  for (let press = 0; press < 4; press++) await user.page.keyboard.press("Shift+ArrowRight");
  await user.settled();
  const doubts = (text) => text.match(/faster than anyone can run: Sol \(at 3 s\)/gi)?.length;
  const texts = [await user.panel.innerText(), await user.printed(), String(await user.saved("Download Web page"))];
  assert.deepEqual(texts.map(doubts), [1, 1, 1]);
});

test("an open replay is printed at its moment, and nothing that is to be pressed", async () => {
  const user = await open("attack");
  await user.choose(CHOOSE, file("match.csv", match()));
  const opener = user.panel.locator("[data-opens]").nth(1);
  await opener.click();
  const replay = user.panel.locator(".replay").nth(1);
  await replay.getByLabel("Time", { exact: true }).fill("13");
  const paper = await user.printed();
  assert.deepEqual(paper.match(/No\. \d+:/g), ["No. 2:"]);
  assert.ok(paper.includes(`The picture is at ${await replay.locator("output").innerText()}`));
  assert.doesNotMatch(paper, /Choose a row|(attack|it) alone|Decision/);
  await opener.click();
  assert.doesNotMatch(await user.printed(), /No\. \d+:/);
});

test("an empty list has a way on, and One attack gives a plan", async () => {
  const user = await open("attack");
  await user.choose(CHOOSE, file("match.csv", match()));
  await user.type("From", "80:00");
  assert.match(await user.headline(), /No attack from 80:00 on/);
  await user.press("List the whole match");
  const [first] = (await user.plan()).attacks;
  await user.press("One attack");
  assert.equal((await user.plan()).goal_probability, first.plan.goal_probability);

  await user.choose(CHOOSE, file("brief.csv", match({ seconds: 4 })));
  assert.doesNotMatch(await user.panel.innerText(), /leave out/);
  await user.press("Plan period 2");
  assert.equal((await user.plan()).kind, "attack");
  await user.press("Undo");
  await user.press("One attack");
  assert.equal((await user.plan()).kind, "attack");
});

test("a scan shows its progress, and Stop ends that very search", SERVER_ONLY, async () => {
  const user = await open("attack");
  // The scan is held back until Stop, and is then given no time, so nothing hangs on the speed of the machine.
  let stop;
  const stopped = new Promise((resolve) => {
    stop = resolve;
  });
  let job;
  await user.page.route("**/api/jobs/*", (route) => {
    if (route.request().method() === "DELETE") stop(route.request().url());
    return route.fulfill({ json: { running: true, progress: 0.25, gap: null } });
  });
  await user.page.route("**/api/attack", async (route) => {
    const call = route.request().postDataJSON();
    if (!call.request.scan) return route.continue();
    job = call.job;
    await stopped;
    return route.continue({ postData: JSON.stringify({ ...call, time_limit: 1e-9 }) });
  });
  const chosen = user.choose(CHOOSE, file("match.csv", match()));
  await user.panel.locator('progress[value="0.25"]').waitFor();
  while (!job) await user.page.waitForRequest("**/api/jobs/*");
  await user.press("Stop and keep the best so far");
  await chosen;
  assert.ok((await stopped).endsWith(job));
  assert.match(await user.headline(), /the scan was stopped/i);

  await user.page.unrouteAll();
  await user.press("Search again");
  assert.match(await user.headline(), /^Proved/);
});
