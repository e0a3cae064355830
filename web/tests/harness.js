/** Starts the real server, and runs the command line beside it. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "bestplan-"));
const binary = process.env.BESTPLAN ?? project("target/debug/bestplan");

export const cli = (...words) => execFileSync(binary, words, { cwd: scratch, stdio: ["ignore", "pipe", "ignore"] });

/** Writes a file for one test, and gives its path. */
export function file(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export async function serve(port = 0) {
  const server = spawn(binary, ["serve", "--port", port, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const [address] = await once(createInterface(server.stdout), "line");
  const stop = async () => {
    if (server.kill()) await once(server, "exit");
  };
  return { address, stop };
}

/** Numbers from 0 to 1 that repeat for a seed, with helpers. */
export function seeded(seed) {
  let state = seed * 2654435761 + 1;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, pick: (items) => items[below(items.length)] };
}
