/** A tab's two documents, the user's own and the example, each with its session and its place in the storage. */

import { ask, exampleFile } from "./backend.js";
import { begin } from "./history.js";
import { upgraded } from "./saved.js";
import { Session } from "./session.js";

/** @import { History } from "./history.js" */
/** @import { Storage } from "./storage.js" */
/** @import { Doc, Planner, State } from "./types.js" */

/** @template {Doc} D */
export class Shelf {
  /** By their names in the storage. @type {Map<string, Session<D>>} */
  sessions = new Map();

  /** @param {Planner<D>} planner @param {Storage} storage @param {() => void} show is called after every change */
  constructor(planner, storage, show) {
    this.planner = planner;
    this.storage = storage;
    this.show = show;
    this.isKept = storage.database !== undefined;
  }

  /** @param {boolean} isExample */
  nameOf(isExample) {
    return isExample ? `${this.planner.name} example` : this.planner.name;
  }

  /** None until it is opened. @param {boolean} isExample */
  session(isExample) {
    return this.sessions.get(this.nameOf(isExample));
  }

  /** @param {boolean} isExample @returns {Promise<State<D>>} */
  async firstState(isExample) {
    return { doc: isExample ? await this.planner.example(exampleFile) : this.planner.blank() };
  }

  /** @param {string} name @returns {Promise<History<State<D>> | undefined>} */
  async stored(name) {
    const kept = await this.storage.load(name);
    const upgrade = (/** @type {State<D>} */ state) => ({ ...state, doc: upgraded(this.planner, state.doc) });
    return kept && { past: kept.past.map(upgrade), present: upgrade(kept.present), future: kept.future.map(upgrade) };
  }

  /** @param {boolean} isExample */
  async open(isExample) {
    const name = this.nameOf(isExample);
    const kept = await this.stored(name);
    const history = kept ?? begin(await this.firstState(isExample));
    /** An example that was only looked at leaves nothing behind. @param {History<State<D>>} history */
    const keep = async (history) => {
      if (!kept && history.past.length + history.future.length === 0) return;
      const isKept = await this.storage.keep(name, history);
      if (isKept === this.isKept) return;
      this.isKept = isKept;
      this.show();
    };
    // It may have been opened twice at once.
    const session = this.sessions.get(name) ?? new Session(this.planner, history, { ask, keep, show: this.show });
    this.sessions.set(name, session);
    return session;
  }

  /** Another window has changed a document. @param {string} name */
  async follow(name) {
    const session = this.sessions.get(name);
    const before = session?.history;
    const history = session && (await this.stored(name));
    // An edit here in the meantime is the later one.
    if (history && session.history === before) session.follow(history);
  }

  /** Ends the searches, and lets go of all that is in memory. */
  clear() {
    for (const session of this.sessions.values()) session.close();
    this.sessions.clear();
  }
}
