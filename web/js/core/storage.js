/** Keeps documents in this browser's IndexedDB, and tells the page's other windows when one changes. */

import { FORMAT, pack, unpack } from "./packing.js";

/** @import { History } from "./history.js" */
/** @import { State } from "./types.js" */

const STORE = "documents";
const HEAD = "head";
/** The name that stands for every document. */
export const EVERYTHING = "*";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction @returns {Promise<boolean>} whether it was written */
function commit(transaction) {
  // Left to itself, a transaction waits for the page's next turn, which a closing page never has.
  transaction.commit();
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
}

/** Every key of one document. @param {string} name */
const keysOf = (name) => IDBKeyRange.bound([name], [name, []]);

export class Storage {
  /** For each document, the parts that are written. @type {Map<string, Set<string>>} */
  written = new Map();
  channel = new BroadcastChannel("bestplan");

  /** @param {IDBDatabase | undefined} database none if the browser keeps nothing for this page */
  constructor(database) {
    this.database = database;
  }

  static async open() {
    try {
      const request = indexedDB.open("bestplan", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      return new Storage(await answerTo(request));
    } catch {
      return new Storage(undefined);
    }
  }

  /** @param {(name: string) => void} hear is called when another window has changed a document */
  listen(hear) {
    this.channel.addEventListener("message", ({ data }) => hear(data));
  }

  /** @param {string} name @returns {Promise<History<State<any>> | undefined>} */
  async load(name) {
    const store = this.database?.transaction(STORE).objectStore(STORE);
    if (!store) return undefined;
    const [keys, texts] = await Promise.all([
      answerTo(store.getAllKeys(keysOf(name))),
      answerTo(store.getAll(keysOf(name))),
    ]);
    const parts = new Map(keys.map((key, at) => [String(/** @type {string[]} */ (key)[1]), texts[at]]));
    const head = parts.get(HEAD);
    parts.delete(HEAD);
    this.written.set(name, new Set(parts.keys()));
    return head?.format === FORMAT ? unpack(head, parts) : undefined;
  }

  /** @param {string} name @param {History<State<object>>} history @returns {Promise<boolean>} whether it is kept */
  async keep(name, history) {
    if (!this.database) return false;
    const { head, parts } = pack(history);
    const written = this.written.get(name);
    this.written.set(name, new Set(parts.keys()));
    const isKept = await this.write((store) => {
      if (!written) store.delete(keysOf(name));
      for (const key of written ?? []) if (!parts.has(key)) store.delete([name, key]);
      for (const [key, text] of parts) if (!written?.has(key)) store.put(text, [name, key]);
      store.put(head, [name, HEAD]);
    });
    if (isKept) this.channel.postMessage(name);
    else this.written.delete(name);
    return isKept;
  }

  async forgetEverything() {
    this.written.clear();
    await this.write((store) => store.clear());
    this.channel.postMessage(EVERYTHING);
  }

  /** @param {(store: IDBObjectStore) => void} change */
  async write(change) {
    try {
      const transaction = this.database?.transaction(STORE, "readwrite");
      if (!transaction) return false;
      change(transaction.objectStore(STORE));
      return await commit(transaction);
    } catch {
      return false;
    }
  }
}
