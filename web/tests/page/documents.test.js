/** What holds for the document of any tab, tried in the seats tab: it is kept, saved, forgotten and printed. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useBrowser } from "../browser.js";
import { file, project } from "../harness.js";
import { SERVER_ONLY } from "../links.js";

const open = useBrowser();

async function ownWork() {
  const user = await open("seats");
  await user.choose("Choose the rooms", project("examples/seats/north.txt"));
  await user.choose("Choose the roster", project("examples/seats/class.csv"));
  return user;
}

const storedKeys = (user) =>
  user.page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await answer(indexedDB.open("bestplan"));
    return answer(database.transaction("documents").objectStore("documents").count());
  });

test("work outlasts a reload and a closed tab, with its undo and what was half typed", async () => {
  const user = await ownWork();
  const whole = await user.plan();
  await user.press("Drop Bo Elm");
  const plan = await user.plan();
  await user.reload();
  assert.deepEqual(await user.plan(), plan);
  await user.field("Heading").fill("Half typed");
  await user.reload();
  assert.equal(await user.field("Heading").inputValue(), "Half typed");
  await user.page.close();

  const again = await open("seats", { context: user.context });
  await again.press("Undo");
  assert.deepEqual(await again.plan(), plan);
  await again.press("Undo");
  assert.deepEqual(await again.plan(), whole);
  await again.press("Redo");
  assert.deepEqual(await again.plan(), plan);
});

test("two windows show the same work, and neither undoes the other's", async () => {
  const first = await ownWork();
  const second = await open("seats", { context: first.context });
  await first.press("Drop Bo Elm");
  await second.panel.getByText("Seated 21 students").waitFor();
  await second.press("Drop Kai Elm");
  await first.panel.getByText("Seated 20 students").waitFor();
  await first.reload();
  assert.match(await first.headline(), /Seated 20 students/);
});

test("one button forgets everything, in every window", async () => {
  const user = await ownWork();
  const other = await open("seats", { context: user.context });
  assert.match(await user.page.locator("header").first().innerText(), /kept in this browser only/);
  assert.ok((await storedKeys(user)) > 0);
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.page.getByRole("button", { name: "Forget everything" }).click();
  for (const window of [user, other]) {
    await window.panel.getByText("Seated 60 students").waitFor();
    await window.press("My work");
    assert.match(await window.headline(), /Draw a room/);
    assert.ok(await window.button("Undo").isDisabled());
  }
  assert.equal(await storedKeys(user), 0);
});

test("a saved document opens in its own tab, in another browser, and New can be undone", async () => {
  const user = await ownWork();
  await user.press("Drop Bo Elm");
  const plan = await user.plan();
  const saved = file("work.json", await user.saved("Save as a file"));
  await user.press("New");
  assert.match(await user.headline(), /Draw a room/);
  await user.press("Undo");
  assert.deepEqual(await user.plan(), plan);

  const other = await open("seats");
  await other.page.getByRole("tab", { name: "Attack" }).click();
  const [chooser] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.page.getByRole("button", { name: "Open…" }).click(),
  ]);
  await chooser.setFiles(saved);
  await other.panel.getByText("Seated 21 students").waitFor();
  assert.deepEqual(await other.plan(), plan);
  await other.press("Bring back Bo Elm");
  assert.match(await other.headline(), /Seated 22 students/);
});

test("a file that cannot be opened costs no work, and an edited plan is not called proved", async () => {
  const user = await ownWork();
  const plan = await user.plan();
  const saved = JSON.parse(await user.saved("Save as a file"));
  const refused = {
    "is not saved work": "<html></html>",
    "is damaged": JSON.stringify({ ...saved, document: { ...saved.document, rows: [{}] } }),
    "newer bestplan": JSON.stringify({ ...saved, format: 2 }),
    "not a saved plan": JSON.stringify({ ...plan, capacity: "many" }),
  };
  for (const [words, text] of Object.entries(refused)) {
    await user.choose("Open…", file("odd.json", text));
    assert.match(await user.message(), new RegExp(words));
    assert.deepEqual(await user.plan(), plan);
  }
  const assignments = plan.assignments.with(0, { ...plan.assignments[1], name: plan.assignments[0].name });
  await user.choose(
    "Open…",
    file("edited.json", Buffer.from(`\ufeff${JSON.stringify({ ...plan, assignments })}`, "utf16le")),
  );
  assert.match(await user.message(), /fails its check/);
  assert.equal(new Set((await user.plan()).assignments.map(({ seat }) => seat)).size, 22);
});

test("the browser's own Print gives the plan on show, and never one that is out of date", async () => {
  const user = await ownWork();
  const doorLine = (plan, name) =>
    new RegExp(`${name}\\s+${plan.assignments.find((given) => given.name === name).seat}\\b`);
  assert.match(await user.printed(), doorLine(await user.plan(), "Bo Elm"));

  await user.page.emulateMedia({ media: "print" });
  assert.match(await user.page.locator("#print").evaluate((paper) => getComputedStyle(paper).fontFamily), /sans-serif/);
  await user.page.emulateMedia({ media: null });

  const release = await user.hold("seats");
  await user.button("Drop Bo Elm").click();
  assert.match(await user.printed(), /^\s*The plan is still being worked out\. Print when it is done\.\s*$/);
  assert.ok(await user.button("Print").isDisabled());
  assert.equal(await user.panel.locator(".floor.dimmed").count(), 1);
  assert.doesNotMatch(await user.headline(), /Proved/);
  await release();
  const paper = await user.printed();
  assert.match(paper, doorLine(await user.plan(), "Kai Elm"));
  assert.doesNotMatch(paper, /Bo Elm|Undo|bestplan/);

  await user.field("Who moved").and(user.page.getByRole("checkbox")).check();
  assert.match(await user.printed(), /Who moved\s+Bo Elm\s+dropped/);
  await user.press("Example");
  assert.match(await user.printed(), /annex/);
});

test("a server that has gone is said to be so, and the work goes on when it is back", SERVER_ONLY, async () => {
  const user = await ownWork();
  await user.page.route("**/api/seats", (route) => route.abort(), { times: 1 });
  await user.press("Drop Bo Elm");
  assert.match(await user.headline(), /did not answer/);
  await user.press("Try again");
  assert.match(await user.headline(), /Seated 21 students/);
});

test("a click that ends the typing still downloads, and a button that goes leaves the focus nearby", async () => {
  const user = await ownWork();
  const release = await user.hold("seats");
  await user.field("Heading").fill("Typed last");
  const download = user.page.waitForEvent("download");
  await user.button("Download JSON").click();
  await release();
  assert.equal(JSON.parse(readFileSync(await (await download).path())).problem.title, "Typed last");

  await user.button("Remove class.csv").press("Enter");
  await user.page.keyboard.press("Tab");
  assert.equal(await user.page.evaluate(() => document.activeElement.ariaLabel), "Choose the roster");
});
