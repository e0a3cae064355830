/** A tab: the user's own document and the example, one of them on show, and the context that its view is drawn from. */

import { ask, exampleFile, exportPlan, MOST_BYTES, openPlan } from "../core/backend.js";
import { upload } from "../core/calls.js";
import { begin } from "../core/history.js";
import { open, recognise, save, upgraded } from "../core/saved.js";
import { Session } from "../core/session.js";
import { hasPlan } from "../core/steps.js";
import { chooseFiles } from "./files.js";
import { faultWords, hintWords } from "./messages.js";
import { reveal, saveAs } from "./page.js";
import { statusCard } from "./status.js";
import { toolbar } from "./toolbar.js";
import { draw, h } from "./tree.js";

/** @import { History } from "../core/history.js" */
/** @import { Saved } from "../core/saved.js" */
/** @import { Progress } from "../core/session.js" */
/** @import { Storage } from "../core/storage.js" */
/** @import { Answer, Doc, Fault, Planner, State, Upload } from "../core/types.js" */
/** @import { Child, Tree } from "./tree.js" */

/**
 * All that a view may draw from, and all that it may do. `L` is its *look*: the selection, the mode, the zoom and
 * whatever else is neither undone nor kept.
 * @template {Doc} D
 * @template L
 * @typedef {object} Context
 * @property {Planner<D>} planner
 * @property {D} doc
 * @property {L} look
 * @property {Answer} [answer] the one for this very document
 * @property {Answer} [shown] that, or else the last one, which must be drawn `dimmed`
 * @property {Fault} [fault]
 * @property {string} [missing]
 * @property {boolean} isBusy
 * @property {Progress} [progress]
 * @property {boolean} isExample
 * @property {boolean} isKept
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string} pasting the drop zone whose box is open
 * @property {(change: (doc: D) => D) => void} edit one step to undo
 * @property {(change: (doc: D) => D) => void} editOwn the same, but it leaves the example for the user's own document
 * @property {<K extends keyof D>(name: K) => (value: D[K]) => void} set edits one field
 * @property {(change: Partial<L>) => void} setLook
 * @property {(words: string) => void} say for a moment, and to a screen reader
 * @property {(flag: string, file?: string | null, field?: string) => void} reveal leads to a setting's control
 * @property {(what: string) => void} paste
 * @property {(files: File[], add: (doc: D, files: Upload[]) => D, takesPlans?: boolean) => void} take
 * @property {Commands} commands
 */

/**
 * @typedef {Record<"undo" | "redo" | "retry" | "stop" | "startAgain" | "open" | "save", () => void> & {
 *   show(isExample: boolean): void, download(format: string): void }} Commands
 */

/**
 * @template {Doc} D
 * @template L
 * @typedef {object} View
 * @property {Planner<D>} planner
 * @property {string} aboutExample a sentence
 * @property {() => L} look as it starts
 * @property {(context: Context<D, L>) => Child} inputs the cards at the side
 * @property {(context: Context<D, L>) => Child} plan the cards under the result
 * @property {(context: Context<D, L>, pages: Tree) => Child} [paper] what is printed, if more than the plan's pages
 */

/**
 * @typedef {object} Host
 * @property {Storage} storage
 * @property {(words: string) => void} say
 * @property {(file: File, saved: Saved) => void} open in whichever tab it is for
 * @property {() => void} drawn
 */

/** @template {Doc} D @template L */
export class Tab {
  /** By their names in the storage. @type {Map<string, Session<D>>} */
  sessions = new Map();
  isExample = false;
  isKept = true;
  pasting = "";
  /** Files that are on their way into the document. */
  loading = 0;
  isDue = false;
  /** The last reason for there being no plan. @type {unknown} */
  told;

  /** @param {View<D, L>} view @param {HTMLElement} panel @param {Host} host */
  constructor(view, panel, host) {
    this.view = view;
    this.planner = view.planner;
    this.panel = panel;
    this.host = host;
    this.look = view.look();
    this.isKept = host.storage.database !== undefined;
  }

  /** The example is shown only to those who have no work of their own here. */
  async start() {
    const own = await this.load(false);
    const chosen = history.state?.[this.planner.name];
    await this.show(chosen ?? own.history.past.length + own.history.future.length === 0);
  }

  /** @param {boolean} isExample */
  nameOf(isExample) {
    return isExample ? `${this.planner.name} example` : this.planner.name;
  }

  get session() {
    return this.sessions.get(this.nameOf(this.isExample));
  }

  /** @param {boolean} isExample @returns {Promise<State<D>>} */
  async firstState(isExample) {
    return { doc: isExample ? await this.planner.example(exampleFile) : this.planner.blank() };
  }

  /** @param {string} name @returns {Promise<History<State<D>> | undefined>} */
  async stored(name) {
    const kept = await this.host.storage.load(name);
    const upgrade = (/** @type {State<D>} */ state) => ({ ...state, doc: upgraded(this.planner, state.doc) });
    return kept && { past: kept.past.map(upgrade), present: upgrade(kept.present), future: kept.future.map(upgrade) };
  }

  /** @param {boolean} isExample */
  async load(isExample) {
    const name = this.nameOf(isExample);
    const kept = this.sessions.has(name) ? undefined : await this.stored(name);
    const history = this.sessions.get(name)?.history ?? kept ?? begin(await this.firstState(isExample));
    /** An example that was only looked at leaves nothing behind. @param {History<State<D>>} history */
    const keep = async (history) => {
      if (!kept && history.past.length + history.future.length === 0) return;
      this.isKept = await this.host.storage.keep(name, history);
      this.redraw();
    };
    const session =
      this.sessions.get(name) ?? new Session(this.planner, history, { ask, keep, show: () => this.redraw() });
    this.sessions.set(name, session);
    return session;
  }

  /** @param {boolean} isExample */
  async show(isExample) {
    if (!this.sessions.has(this.nameOf(isExample))) await this.whileLoading(() => this.load(isExample));
    if (isExample !== this.isExample) this.look = this.view.look();
    this.isExample = isExample;
    history.replaceState({ ...history.state, [this.planner.name]: isExample }, "");
    this.redraw();
  }

  /** Another window has changed a document. @param {string} name */
  async follow(name) {
    const session = this.sessions.get(name);
    const before = session?.history;
    const history = session && (await this.stored(name));
    // An edit here in the meantime is the later one.
    if (history && session.history === before) session.follow(history);
  }

  stopWork() {
    for (const session of this.sessions.values()) session.close();
  }

  /** Lets go of all that is in memory, once the storage has been emptied. */
  async forget() {
    this.stopWork();
    this.sessions.clear();
    this.look = this.view.look();
    await this.whileLoading(() => this.start());
  }

  /** @template T @param {() => Promise<T>} work */
  async whileLoading(work) {
    this.loading++;
    this.panel.ariaBusy = "true";
    try {
      return await work();
    } finally {
      this.loading--;
      this.redraw();
    }
  }

  /** @param {(doc: D) => D} change */
  editOwn(change) {
    if (this.isExample) this.host.say("This is now your own work. The example is kept apart.");
    this.show(false);
    this.session?.edit(change);
  }

  /** @param {File[]} files @param {((doc: D, files: Upload[]) => D) | undefined} add none if they must be saved work */
  take(files, add, takesPlans = false) {
    return this.whileLoading(async () => {
      if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES && add) {
        return this.host.say(`The page takes ${MOST_BYTES >> 20} MB of files. Compress them, or use the command line.`);
      }
      /** @type {Upload[]} */
      const uploads = [];
      for (const file of files) {
        const bytes = await file.arrayBuffer().catch(() => undefined);
        if (!bytes) return this.host.say(`${file.name} cannot be read. If it is a folder, choose the files in it.`);
        const mayBeSaved = !takesPlans && (!add || /\.json$/i.test(file.name));
        const saved = mayBeSaved ? recognise(new TextDecoder().decode(bytes)) : undefined;
        if (saved) await this.host.open(file, saved);
        else if (add) uploads.push(upload(file.name, new Uint8Array(bytes)));
        else this.host.say(`${file.name} is not saved work or a saved plan. Other files go in the dashed boxes.`);
      }
      if (add && uploads.length > 0) this.editOwn((doc) => add(doc, uploads));
    });
  }

  /** @param {File} file @param {Saved} saved */
  async open(file, saved) {
    const { value, fault } = await this.whileLoading(() => open(this.planner, saved, openPlan));
    if (fault) return this.complain({ ...fault, file: file.name, place: null });
    if (!this.canDraw(value.state)) return this.complain({ file: file.name, message: "is damaged" });
    this.show(false);
    this.look = this.view.look();
    this.session?.replace(value.state);
    const [first] = value.faults;
    this.host.say(first ? `${file.name} fails its check (${first}), so it is planned again.` : `Opened ${file.name}.`);
  }

  /** @param {State<D>} state */
  canDraw({ doc }) {
    try {
      const context = { ...this.context(), doc, look: this.view.look(), answer: undefined, shown: undefined };
      return Boolean([this.view.inputs(context), this.view.plan(context), statusCard(context)]);
    } catch {
      return false;
    }
  }

  /** @param {Fault} fault */
  complain(fault) {
    const context = this.context();
    this.host.say(`${faultWords(context, fault)} ${hintWords(context, fault)}`);
  }

  /** @param {Session<D>} session @returns {Commands} */
  commands(session) {
    const { name } = this.planner;
    return {
      undo: () => session.undo(),
      redo: () => session.redo(),
      retry: () => session.retry(),
      stop: () => session.running?.search.stop(),
      show: (isExample) => this.show(isExample),
      open: () => chooseFiles(false, (files) => this.take(files, undefined), ".json"),
      save: () => saveAs(`${name}.bestplan.json`, new Blob([save(this.planner, session.history.present)])),
      startAgain: async () => {
        session.replace(await this.whileLoading(() => this.firstState(this.isExample)));
        this.look = this.view.look();
        this.host.say("Started again. Undo brings back what was here.");
      },
      download: async (format) => {
        const { value, fault } = await exportPlan(session.standing.answer?.plan, format);
        if (fault) this.complain(fault);
        else saveAs(`${name}.${format}`, value);
      },
    };
  }

  /** @returns {Context<D, L>} */
  context() {
    const session = /** @type {Session<D>} */ (this.session);
    const { step, ...standing } = session.standing;
    const { past, present, future } = session.history;
    return {
      ...standing,
      planner: this.planner,
      doc: present.doc,
      look: this.look,
      shown: standing.missing ? undefined : present.result?.value,
      isBusy: step !== undefined,
      progress: session.running?.progress,
      isExample: this.isExample,
      isKept: this.isKept,
      canUndo: past.length > 0,
      canRedo: future.length > 0,
      pasting: this.pasting,
      edit: (change) => session.edit(change),
      editOwn: (change) => this.editOwn(change),
      set: (name) => (value) => session.edit((doc) => (doc[name] === value ? doc : { ...doc, [name]: value })),
      setLook: (change) => {
        this.look = { ...this.look, ...change };
        this.redraw();
      },
      say: this.host.say,
      reveal: (flag, file, field) => reveal(this.panel, flag, file, field),
      paste: (what) => {
        this.pasting = what;
        this.redraw();
      },
      take: (files, add, takesPlans) => this.take(files, add, takesPlans),
      commands: this.commands(session),
    };
  }

  /** What is printed: the plan on show, or why there is none. */
  get paper() {
    const { answer, step } = this.session?.standing ?? {};
    if (step) return h("p", {}, "The plan is still being worked out. Print when it is done.");
    if (!hasPlan(answer)) return h("p", {}, "There is no plan to print.");
    const pages = h("div", { key: "pages", markup: answer?.view });
    return this.view.paper?.(this.context(), pages) ?? pages;
  }

  /** Several changes in one turn are drawn once. */
  redraw() {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      if (this.session) this.draw();
    });
  }

  draw() {
    const context = this.context();
    // The two documents share no element, so nothing half typed in one lands in the other.
    const key = this.nameOf(this.isExample);
    draw(
      this.panel,
      toolbar(context, this.view.aboutExample),
      h("div", { key: `result ${key}`, class: "result" }, statusCard(context), this.view.plan(context)),
      h("div", { key: `inputs ${key}`, class: "inputs" }, this.view.inputs(context)),
    );
    this.panel.ariaBusy = String(context.isBusy || this.loading > 0);
    this.host.drawn();
    this.tellOfTrouble(context);
  }

  /** A change far down the page must not cost the plan unseen. @param {Context<D, L>} context */
  tellOfTrouble({ fault, answer, isBusy }) {
    const trouble = fault ?? answer?.notes.reason;
    if (isBusy || trouble === this.told) return;
    this.told = trouble;
    const line = this.panel.querySelector(".headline p");
    if (trouble && line && line.getBoundingClientRect().top < 0) this.host.say(`No plan. ${line.textContent}`);
  }
}
