/** The page round the tabs: choosing one, printing it, passing messages, and forgetting everything. */

import { EVERYTHING, Storage } from "./core/storage.js";
import { Tab } from "./ui/tab.js";
import { draw } from "./ui/tree.js";

/** @import { View } from "./ui/context.js" */
/** @import { Host } from "./ui/tab.js" */

/** @type {Record<string, () => Promise<{ view: View<any, any> }>>} */
const VIEWS = {
  seats: () => import("./seats/view/index.js"),
  lineup: () => import("./lineup/view/index.js"),
  attack: () => import("./attack/view/index.js"),
};
const NAMES = Object.keys(VIEWS);
/** A message stays for this many milliseconds, and then some for each character. */
const [SHORTEST_STAY, STAY_PER_CHARACTER] = [3000, 60];

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, Promise<Tab<any, any>>>} */
const tabs = new Map();
/** @type {Tab<any, any> | undefined} */
let current;
let messageTimer = 0;

/** @type {Host} */
const host = {
  storage: await Storage.open(),
  say(words) {
    byId("message").textContent = words;
    clearTimeout(messageTimer);
    messageTimer = setTimeout(
      () => byId("message").replaceChildren(),
      SHORTEST_STAY + STAY_PER_CHARACTER * words.length,
    );
  },
  open: async (file, saved) => (await select(saved.tab)).open(file, saved),
  // The browser's own Print can come at any moment, so the paper is always ready.
  drawn: () => draw(byId("print"), current?.paper),
};

/** @param {string} name */
async function start(name) {
  const { view } = await /** @type {(typeof VIEWS)[string]} */ (VIEWS[name])();
  const tab = new Tab(view, byId(name), host);
  await tab.start();
  return tab;
}

/** @param {string} name */
async function select(name) {
  for (const other of NAMES) {
    Object.assign(byId(`tab-${other}`), { ariaSelected: String(other === name), tabIndex: other === name ? 0 : -1 });
    byId(other).hidden = other !== name;
  }
  history.replaceState(history.state, "", `?${name}`);
  current = undefined;
  host.drawn();
  const starting = tabs.get(name) ?? start(name);
  tabs.set(name, starting);
  const tab = await starting;
  if (!tab.panel.hidden) current = tab;
  tab.redraw();
  return tab;
}

/** @param {(tab: Tab<any, any>) => unknown} act */
const inEveryTab = (act) => Promise.all([...tabs.values()].map(async (tab) => act(await tab)));

function forgetInMemory() {
  history.replaceState(null, "");
  host.storage.written.clear();
  return inEveryTab((tab) => tab.forget());
}

async function forgetEverything() {
  const question = "Forget the work in all three tabs? This cannot be undone. Files that you have saved stay.";
  if (!confirm(question)) return;
  // A search that ended now would write its document back.
  await inEveryTab((tab) => tab.shelf.clear());
  await host.storage.forgetEverything();
  await forgetInMemory();
  host.say("Everything is forgotten.");
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const { target, key, shiftKey } = event;
  // A field has its own undo for what is being typed.
  const isTyping = target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=range])");
  const letter = key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(letter)) return;
  event.preventDefault();
  if (letter === "y" || shiftKey) current?.session?.redo();
  else current?.session?.undo();
}

/** What is half typed counts as entered before the page is left or printed. */
function finishTyping() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

for (const [at, name] of NAMES.entries()) {
  byId(`tab-${name}`).addEventListener("click", () => select(name));
  byId(`tab-${name}`).addEventListener("keydown", ({ key }) => {
    const step = { ArrowRight: 1, ArrowLeft: NAMES.length - 1 }[key];
    const next = step && NAMES[(at + step) % NAMES.length];
    if (!next) return;
    select(next);
    byId(`tab-${next}`).focus();
  });
}
byId("forget").addEventListener("click", forgetEverything);
host.storage.listen((name) => (name === EVERYTHING ? forgetInMemory() : inEveryTab((tab) => tab.shelf.follow(name))));
addEventListener("focus", () => current?.session?.wake());
addEventListener("keydown", undoByKey);
addEventListener("refusal", (event) => host.say(/** @type {CustomEvent} */ (event).detail));
for (const type of ["beforeunload", "pagehide", "beforeprint"]) addEventListener(type, finishTyping);
// A file dropped beside the boxes would otherwise replace the page.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  current?.take([...(event.dataTransfer?.files ?? [])], undefined);
});
select(NAMES.find((name) => location.search === `?${name}`) ?? "seats");
