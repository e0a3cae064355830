/** Starts the real server and a real Chromium, and runs the command line beside them. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "bestplan-"));
const binary = process.env.BESTPLAN ?? project("target/debug/bestplan");

export const cli = (...words) => execFileSync(binary, words, { cwd: scratch, stdio: ["ignore", "pipe", "ignore"] });

export async function launch() {
  const server = spawn(binary, ["serve", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const [address] = await once(createInterface(server.stdout), "line");
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-quic"],
  });
  const faults = [];
  const open = async (tab, options = {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security") && faults.push(line.text()));
    await page.goto(`${address}?${tab}`);
    const panel = page.locator(`#${tab}`);
    const settled = () => page.waitForSelector(`#${tab}[aria-busy=false]`);
    await settled();
    return { page, panel, settled };
  };
  const close = async () => {
    await browser.close();
    server.kill();
  };
  return { open, close, faults };
}
