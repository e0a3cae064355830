/** What is particular to the page as one file. All names are invented. */

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { useBrowser } from "../browser.js";
import { file, project } from "../harness.js";
import { ONE_FILE } from "../links.js";
import { match } from "../plays.js";

const open = useBrowser();
/** The test itself answers for this host, and sees whatever is asked of it. */
const HOST = "http://school.test/";

async function teacher(options) {
  const user = await open("seats", options);
  await user.choose("Choose the rooms", project("examples/seats/north.txt"));
  await user.choose("Choose the roster", project("examples/seats/class.csv"));
  return user;
}

test("it is under 4 MB, and names no folder of whoever built it", () => {
  assert.ok(statSync(ONE_FILE).size < 4e6);
  const [, packed] = readFileSync(ONE_FILE, "utf8").match(/id="library">([^<]*)/);
  const library = brotliDecompressSync(Buffer.from(packed, "base64"));
  assert.ok(!library.includes(`${homedir()}/`) && !library.includes(project("")));
});

test("it works from a static host, even one without HTTPS, and the browser lets it send nothing", async () => {
  const { context } = await open("seats");
  const address = `${HOST}exams/bestplan.html`;
  const asked = [];
  await context.route(`${HOST}**`, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ path: ONE_FILE });
  });
  const user = await teacher({ context, address });
  assert.equal(await user.page.evaluate(() => isSecureContext), false);
  const plan = await user.plan();
  await user.reload();
  assert.deepEqual(await user.plan(), plan);

  const watched = await context.newPage();
  await watched.goto(address);
  await assert.rejects(watched.evaluate(() => fetch("leak")));
  assert.ok(asked.every((url) => url.startsWith(address)));
});

test("each shuffle has a seed of its own", async () => {
  const seeds = [];
  for (let count = 0; count < 3; count++) seeds.push((await (await teacher()).plan()).seed);
  assert.equal(new Set(seeds).size, 3);
  // A clock's reading would be far smaller.
  assert.ok(Math.max(...seeds) > 2 ** 44);
});

test("a workbook that crashes its reader becomes a message, and the work is kept", async () => {
  const user = await teacher();
  const plan = await user.plan();
  const workbook = readFileSync(project("tests/files/class.xls"));
  // This cuts a record short, and calamine indexes past its end.
  workbook[1584] = 0;
  await user.choose("Choose the roster", file("damaged.xls", workbook));
  assert.match(await user.panel.innerText(), /damaged\.xls.*cannot be read as a workbook/s);
  await user.press("Undo");
  assert.deepEqual(await user.plan(), plan);
  await user.press("Drop Bo Elm");
  assert.match(await user.headline(), /Seated 21 students/);
});

async function stopScan(user) {
  await user.press("My work");
  // The page itself presses Stop as soon as that appears, which is long before six hundred attacks are solved.
  await user.panel.evaluate((panel) => {
    const stop = () => panel.querySelector(".searching:has(progress[value]) button")?.click();
    new MutationObserver(stop).observe(panel, { childList: true, subtree: true });
  });
  await user.choose("Choose the match or play", file("match.csv", match({ seconds: 2400 })));
  assert.match(await user.headline(), /^Best found/);
  assert.match((await user.notes()).join(), /the scan was stopped/i);
}

test("a scan shows its progress, and Stop keeps what it has", async () => {
  await stopScan(await open("attack"));
});

test("Stop also works in a browser that cannot suspend WebAssembly", async () => {
  const { context } = await open("seats");
  await context.route(`${HOST}**`, (route) => route.fulfill({ path: ONE_FILE }));
  const user = await open("attack", { context, address: HOST });
  // The next worker starts with that taken away.
  await context.addInitScript(() => {
    const Whole = Blob;
    const without = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
    globalThis.Blob = class extends Whole {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [without, ...parts] : parts, options);
      }
    };
  });
  await user.reload();
  assert.equal(
    await user.page
      .workers()
      .at(-1)
      .evaluate(() => typeof WebAssembly.Suspending),
    "undefined",
  );
  await stopScan(user);
});
