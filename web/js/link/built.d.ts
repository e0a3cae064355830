/** The two modules that `web/bundle/build.js` supplies, and what TypeScript does not know of WebAssembly. */

declare module "bestplan-built" {
  /** The text of each file under `examples/`, by its path there. */
  export const EXAMPLES: Record<string, string>;
  /** `worker.js` with all that it imports. */
  export const WORKER: string;
}

declare module "bestplan-wasm" {
  export default function start(from: {
    module_or_path: WebAssembly.Module;
  }): Promise<{ work: () => void; memory: WebAssembly.Memory }>;
}

/** JavaScript Promise Integration, which not every browser has. */
declare namespace WebAssembly {
  const Suspending: (new (imported: () => Promise<unknown>) => object) | undefined;
  const promising: ((exported: () => void) => () => Promise<void>) | undefined;
}
