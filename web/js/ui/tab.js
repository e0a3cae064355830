/** A tab: the user's own document and the example, one of them on show, and the context that its view is drawn from. */

import { exportPlan, MOST_BYTES, openPlan } from "../core/backend.js";
import { upload } from "../core/calls.js";
import { open, recognise, save } from "../core/saved.js";
import { Shelf } from "../core/shelf.js";
import { hasPlan } from "../core/steps.js";
import { chooseFiles } from "./files.js";
import { faultWords, hintWords } from "./messages.js";
import { reveal, saveAs, textIn } from "./page.js";
import { statusCard } from "./status.js";
import { toolbar } from "./toolbar.js";
import { draw, h } from "./tree.js";

/** @import { Saved } from "../core/saved.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Storage } from "../core/storage.js" */
/** @import { Doc, Fault, State, Upload } from "../core/types.js" */
/** @import { Commands, Context, View } from "./context.js" */

/**
 * @typedef {object} Host
 * @property {Storage} storage
 * @property {(words: string) => void} say
 * @property {(file: File, saved: Saved) => void} open in whichever tab it is for
 * @property {() => void} drawn
 */

/** @template {Doc} D @template L */
export class Tab {
  isExample = false;
  pasting = "";
  /** Files that are on their way into the document. */
  loading = 0;
  isDue = false;
  /** @type {{ act: () => void, past: unknown } | undefined} */
  waiting;
  /** The last reason for there being no plan. @type {unknown} */
  told;
  isTelling = false;

  /** @param {View<D, L>} view @param {HTMLElement} panel @param {Host} host */
  constructor(view, panel, host) {
    this.view = view;
    this.planner = view.planner;
    this.panel = panel;
    this.host = host;
    this.look = view.look();
    this.shelf = new Shelf(view.planner, host.storage, () => this.redraw());
  }

  /** The example is shown only to those who have no work of their own here. */
  async start() {
    const own = await this.shelf.open(false);
    const chosen = history.state?.[this.planner.name];
    await this.show(chosen ?? own.isUntouched);
  }

  get session() {
    return this.shelf.session(this.isExample);
  }

  /** @param {boolean} isExample */
  async show(isExample) {
    if (!this.shelf.session(isExample)) await this.whileLoading(() => this.shelf.open(isExample));
    if (isExample !== this.isExample) this.look = this.view.look();
    this.isExample = isExample;
    history.replaceState({ ...history.state, [this.planner.name]: isExample }, "");
    this.redraw();
  }

  /** Lets go of all that is in memory, once the storage has been emptied. */
  async forget() {
    this.shelf.clear();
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
        const saved = mayBeSaved ? recognise(await textIn(new Blob([bytes]))) : undefined;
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

  /** Acts on the plan once the search that is running has made it. @param {() => void} act */
  withPlan(act) {
    this.waiting = { act, past: this.session?.history.past };
    if (this.session?.standing.step) this.host.say("As soon as the plan is ready…");
    this.redraw();
  }

  actIfDue() {
    const { waiting, session } = this;
    // Another edit makes another plan than the one that was meant.
    const isMeant = waiting?.past === session?.history.past;
    if (!waiting || (isMeant && session?.standing.step)) return;
    this.waiting = undefined;
    if (isMeant && hasPlan(session?.standing.answer)) waiting.act();
  }

  /** @param {Session<D>} session @returns {Commands} */
  commands(session) {
    const { name } = this.planner;
    return {
      undo: () => session.undo(),
      redo: () => session.redo(),
      retry: () => session.retry(),
      stop: () => session.stop(),
      show: (isExample) => this.show(isExample),
      open: () => chooseFiles(false, (files) => this.take(files, undefined), ".json"),
      save: () => saveAs(`${name}.bestplan.json`, new Blob([save(this.planner, session.history.present)])),
      startAgain: async () => {
        session.replace(await this.whileLoading(() => this.shelf.firstState(this.isExample)));
        this.look = this.view.look();
        this.host.say("Started again. Undo brings back what was here.");
      },
      print: () => this.withPlan(() => window.print()),
      download: (format) =>
        this.withPlan(async () => {
          const { value, fault } = await exportPlan(session.standing.answer?.plan, format);
          if (fault) this.complain(fault);
          else saveAs(`${name}.${format}`, value);
        }),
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
      isKept: this.shelf.isKept,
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
    draw(this.panel, toolbar(context, this.view.aboutExample), this.cards(context));
    this.panel.ariaBusy = String(context.isBusy || this.loading > 0);
    this.host.drawn();
    this.tellOfTrouble(context);
    this.actIfDue();
  }

  /** @param {Context<D, L>} context */
  cards(context) {
    try {
      // The two documents share no element, so nothing half typed in one lands in the other.
      return [
        h("div", { key: `result ${this.isExample}`, class: "result" }, statusCard(context), this.view.plan(context)),
        h("div", { key: `inputs ${this.isExample}`, class: "inputs" }, this.view.inputs(context)),
      ];
    } catch (error) {
      // The document is kept as it is, so without the toolbar a fault here would lock the user out of it for good.
      reportError(error);
      return h(
        "p",
        { class: "banner bad", role: "alert" },
        "This cannot be shown, through a fault in bestplan. Undo goes back.",
      );
    }
  }

  /** A change far down the page must not cost the plan unseen. @param {Context<D, L>} context */
  tellOfTrouble({ fault, answer, isBusy }) {
    const trouble = fault ?? answer?.notes.reason;
    if (isBusy || trouble === this.told) return;
    if (this.isTelling) this.host.say("");
    this.told = trouble;
    const line = this.panel.querySelector(".headline p");
    this.isTelling = Boolean(trouble && line && line.getBoundingClientRect().top < 0);
    if (this.isTelling) this.host.say(`No plan. ${line?.textContent}`);
  }
}
