/** The two modules that `web/bundle/build.js` supplies. */

declare module "bestplan-built" {
  /** The text of each file under `examples/`, by its path there. */
  export const EXAMPLES: Record<string, string>;
  /** `worker.js` with all that it imports. */
  export const WORKER: string;
}

declare module "bestplan-wasm" {
  export default function start(from: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  export function solve(planner: string, call: string): string;
  export function read(planner: string, call: string): string;
  export function open(plan: string): string;
  export function write(format: string, plan: string): Uint8Array<ArrayBuffer>;
}
