/** The page in a real Chromium, over either of the links in `links.js`. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { scratch } from "./harness.js";
import { link } from "./links.js";

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
/** What no message may show: a flag, a name from the source code, a placeholder or markup. Tests type `<b>`. */
const JARGON =
  /(^|[\s(“"])--[a-z]|\b(usize|u32|u64|f64|undefined|NaN|HEADER|FILE)\b|\[object|<\/?(?!b>)[a-z][^>]*>|&[a-z]+;/;

export async function launch() {
  const server = await link.start();
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-quic"],
  });
  const faults = [];

  /** A tab in a browser that has never seen the page, or with `context` in another window of one that has. */
  const open = async (tab, { context: known, address = server.address, ...options } = {}) => {
    const context = known ?? (await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options }));
    if (!known) await link.prepare(context);
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => line.text().includes("Content Security") && faults.push(line.text()));
    page.on("request", (request) => link.allows(request, address) || faults.push(`a request for ${request.url()}`));
    await page.goto(`${address}?${tab}`);
    const user = userOf(page, tab);
    await user.settled();
    return user;
  };
  const closeWindows = () => Promise.all(browser.contexts().map((context) => context.close()));
  const close = async () => {
    await browser.close();
    await server.stop();
  };
  return { open, closeWindows, close, faults };
}

/** Gives a test file its `open`. A test fails if the page throws, breaks its policy or asks elsewhere. */
export function useBrowser() {
  let browser;
  before(async () => {
    browser = await launch();
  });
  afterEach(async () => {
    await browser.closeWindows();
    assert.deepEqual(browser.faults.splice(0), []);
  });
  after(() => browser.close());
  return (tab, options) => browser.open(tab, options);
}

/** What a user does. Each act waits for the plan, and then looks for jargon. */
export function userOf(page, tab) {
  const panel = page.locator(`#${tab}`);
  const settled = async () => {
    await page.waitForSelector(`#${tab}[aria-busy=false]`);
    const lines = `${await panel.innerText()}\n${await page.locator("#message").innerText()}`.split("\n");
    assert.deepEqual(
      lines.filter((line) => JARGON.test(line)),
      [],
    );
  };
  const button = (name) => panel.getByRole("button", { name, exact: typeof name === "string" });
  const field = (name) =>
    panel.getByLabel(name, { exact: true }).or(panel.getByRole("combobox", { name, exact: true }));
  const acting =
    (act) =>
    async (...given) => {
      await act(...given);
      await settled();
    };
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return readFileSync(await download.path());
  };
  return {
    page,
    panel,
    context: page.context(),
    settled,
    button,
    field,
    saved,
    press: acting((name) => button(name).click()),
    unfold: (summary) => panel.locator("summary", { hasText: summary }).click(),
    type: acting(async (name, text) => {
      await field(name).fill(String(text));
      await page.keyboard.press("Tab");
    }),
    pick: acting((name, label) => field(name).selectOption({ label })),
    /** Gives files to the button of that name, such as "Choose the roster" or "Open…". */
    choose: acting(async (name, ...paths) => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).click()]);
      await chooser.setFiles(paths);
    }),
    reload: acting(() => page.reload()),
    headline: () => panel.locator(".headline").innerText(),
    notes: () => panel.getByRole("list", { name: "Notes" }).locator("li").allInnerTexts(),
    message: () => page.locator("#message").innerText(),
    plan: async () => JSON.parse(await saved("Download JSON")),
    /** The text that the browser's own Print puts on paper. */
    printed: async () => {
      const path = join(scratch, "printed.pdf");
      await page.pdf({ path, preferCSSPageSize: true });
      return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" });
    },
    drag: acting(async (from, to) => {
      const [start, end] = await ends(from, to);
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 6 });
      await page.mouse.up();
    }),
    /** A real touch, which the browser would take for scrolling if the page let it. */
    swipe: acting(async (from, to) => {
      const [start, end] = await ends(from, to);
      const device = await page.context().newCDPSession(page);
      const touch = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [start]);
      for (let step = 1; step <= 10; step++) {
        const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / 10;
        await touch("touchMove", [{ x: along("x"), y: along("y") }]);
      }
      await touch("touchEnd", []);
    }),
    /** Holds back the calls to a planner until the function that this gives is called. */
    hold: async (planner) => acting(await link.hold(page, planner)),
    isTooWide: () => page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth),
  };
}

/** The middles of two elements. `to` may instead be the pixels to move by, as `{ x, y }`. */
async function ends(from, to) {
  await from.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const start = await middle(from);
  return [start, to.boundingBox ? await middle(to) : { x: start.x + to.x, y: start.y + to.y }];
}
