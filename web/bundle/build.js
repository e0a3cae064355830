/** The last step of `tools/build-page`: puts the page, its examples and the built library into one HTML file. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";
import { build, transformSync } from "esbuild";

/** @import { BuildOptions, Plugin } from "esbuild" */

const project = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const textOf = (/** @type {string} */ path) => readFileSync(project(path), "utf8");

/** @param {string} entry @param {BuildOptions} options */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [project(entry)],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

function examples() {
  const pathsIn = (/** @type {string} */ tab) =>
    readdirSync(project(`examples/${tab}`)).map((name) => `${tab}/${name}`);
  const paths = ["seats", "lineup", "attack"].flatMap(pathsIn).sort();
  return Object.fromEntries(paths.map((path) => [path, textOf(`examples/${path}`)]));
}

/** Puts the link to the worker where the page has that to the server. @param {string} worker @returns {Plugin} */
function onDevice(worker) {
  const contents = JSON.stringify({ EXAMPLES: examples(), WORKER: worker });
  return {
    name: "device",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /link\/server\.js$/ }, () => ({ path: project("web/js/link/device.js") }));
      onResolve({ filter: /^bestplan-built$/ }, ({ path }) => ({ path, namespace: "built" }));
      onLoad({ filter: /./, namespace: "built" }, () => ({ contents, loader: "json" }));
    },
  };
}

/** Has the browser refuse every request, and any script or style but these. @param {string} script @param {string[]} styles */
function policy(script, styles) {
  const allowed = (/** @type {string} */ text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const rules = [
    "default-src 'none'",
    `script-src ${allowed(script)} 'wasm-unsafe-eval' blob:`,
    `style-src ${styles.map(allowed).join(" ")}`,
    "img-src data:",
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}">`;
}

/** The file travels without the manual, so it carries what the licences ask for. */
const notice = () => `<!--\n${[textOf("LICENSE-MIT"), textOf("docs/credits.md")].join("\n").replaceAll("--", "–")}-->`;

/** @param {string} id @param {Buffer} bytes */
const embedding = (id, bytes) => `<script type="text/plain" id="${id}">${bytes.toString("base64")}</script>`;

/** The server's page, with all that it links to written into it. @param {string} script @param {Buffer} library */
function page(script, library) {
  /** @type {string[]} */
  const styles = [];
  const inlineStyle = (/** @type {string} */ _, /** @type {string} */ path, /** @type {string} */ media) => {
    const source = textOf(path === "page.css" ? "src/write/page.css" : `web/static/${path}`);
    const { code } = transformSync(source, { loader: "css", minifyWhitespace: true });
    styles.push(code);
    return `<style${media}>${code}</style>`;
  };
  const icon = `data:image/svg+xml,${encodeURIComponent(textOf("web/static/icon.svg"))}`;
  const scripts = [
    embedding("brotli", readFileSync(new URL(import.meta.resolve("brotli-dec-wasm/web/bg.wasm")))),
    embedding("library", library),
    `<script type="module">${script}</script>`,
  ];
  // The replacements are functions, since a `$` in a text would be taken for a pattern.
  return textOf("web/static/index.html")
    .replaceAll("icon.svg", () => icon)
    .replaceAll(/<link rel="stylesheet" href="([^"]+)"([^>]*)>/g, inlineStyle)
    .replace(/<script .*<\/script>\s*/, "")
    .replace("<title>", (title) => `${policy(script, styles)}\n  ${title}`)
    .replace("</body>", (end) => [...scripts, notice(), end].join("\n"));
}

// A page from a disk may start only a classic worker, not a module.
const alias = {
  "bestplan-wasm": project("target/page/bestplan_wasm.js"),
  "bestplan-host": project("web/js/link/host.js"),
};
const worker = await bundle("web/js/link/worker.js", { format: "iife", alias });
const script = await bundle("web/js/main.js", { format: "esm", plugins: [onDevice(worker)] });
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
const library = brotliCompressSync(readFileSync(project("target/page/bestplan_wasm_bg.wasm")), { params });
const html = page(script, library);
writeFileSync(project("target/bestplan.html"), html);
console.log(`target/bestplan.html: ${(Buffer.byteLength(html) / 1e6).toFixed(2)} MB`);
